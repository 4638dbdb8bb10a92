"""Oscillators, filters and envelopes. Nothing here makes a partial above the audible band."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import signal

from songwreck.native import kernel

RATE = 48_000
_HIGHEST_HZ = 18_000.0
_TABLE_SIZE = 8192

Signal = NDArray[np.float64]
# The amplitudes of the harmonics, from their numbers and their frequencies.
Spectrum = Callable[[Signal, Signal], Signal]


def gain(db: float) -> float:
    return float(10 ** (db / 20))


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def envelope(t: Signal, attack: float, release: float) -> Signal:
    """Rises from silence at the start of `t`, and dies to silence over its last `release` seconds."""
    shape = np.ones(len(t))
    rise, fall = min(len(t), round(attack * RATE)), min(len(t), round(release * RATE))
    shape[:rise] = np.sin(np.pi / 2 * t[:rise] / attack) ** 2
    shape[len(t) - fall :] *= np.linspace(1, 0, fall) ** 3
    return shape


def sine(hz: Signal) -> Signal:
    """A sine that follows a frequency curve."""
    return np.sin(2 * np.pi * np.cumsum(hz) / RATE)


def modes(t: Signal, hz: ArrayLike, amplitudes: ArrayLike, decay_seconds: ArrayLike) -> Signal:
    """A struck body: a sum of sines, each dying away with its own time constant."""
    frequencies = np.asarray(hz, dtype=float)
    audible = np.asarray(amplitudes, dtype=float) * (frequencies < _HIGHEST_HZ)
    return _ring(len(t), frequencies, audible, np.asarray(decay_seconds, dtype=float))


def oscillator(spectrum: Spectrum, hz: float, cents: Signal, phase: float = 0.0) -> Signal:
    """A periodic wave, bent by a curve of at most a semitone or so."""
    return _scan(_table(spectrum, hz), hz / RATE * (1 + cents * np.log(2) / 1200), phase)


def saw(numbers: Signal, _hz: Signal) -> Signal:
    return 1 / numbers


def pulse(numbers: Signal, _hz: Signal) -> Signal:
    return np.sin(0.35 * np.pi * numbers) / numbers


def highpass(sound: Signal, hz: float) -> Signal:
    return np.asarray(signal.sosfilt(_butterworth("highpass", hz), sound))


def lowpass(sound: Signal, hz: float) -> Signal:
    return np.asarray(signal.sosfilt(_butterworth("lowpass", hz), sound))


def noise(t: Signal, low_hz: float, high_hz: float, rng: np.random.Generator) -> Signal:
    """A band of noise with an RMS of 1."""
    band = lowpass(highpass(rng.standard_normal(len(t)), low_hz), high_hz)
    return band / float(band.std())


@kernel
def sweep(sound: Signal, cutoff_hz: Signal, resonance: float) -> Signal:
    """A two-pole low-pass with a moving cutoff (a trapezoidal state-variable filter). `resonance` is Q."""
    out = np.empty(len(sound))
    band_state = low_state = g = 0.0
    for i in range(len(sound)):
        if i % 8 == 0:
            g = np.tan(np.pi * min(cutoff_hz[i], _HIGHEST_HZ) / RATE)
        band = (band_state + g * (sound[i] - low_state)) / (1 + g * (g + 1 / resonance))
        out[i] = low_state + g * band
        band_state = 2 * band - band_state
        low_state = 2 * out[i] - low_state
    return out


@cache
def _butterworth(kind: str, hz: float) -> Signal:
    if kind == "highpass":
        return signal.butter(2, hz, "highpass", fs=RATE, output="sos")
    return signal.butter(2, hz, "lowpass", fs=RATE, output="sos")


@cache
def _table(spectrum: Spectrum, hz: float) -> Signal:
    numbers = np.arange(1.0, _HIGHEST_HZ // hz + 1)
    bins = np.concatenate([[0], -0.5j * _TABLE_SIZE * spectrum(numbers, numbers * hz)])
    return np.fft.irfft(bins, _TABLE_SIZE)


@kernel
def _scan(table: Signal, steps: Signal, phase: float) -> Signal:
    out = np.empty(len(steps))
    for i in range(len(steps)):
        position = phase * _TABLE_SIZE
        index = int(position)
        out[i] = table[index] + (position - index) * (table[(index + 1) % _TABLE_SIZE] - table[index])
        phase += steps[i]
        if phase >= 1:
            phase -= 1
    return out


@kernel
def _ring(samples: int, hz: Signal, amplitudes: Signal, decay_seconds: Signal) -> Signal:
    out = np.zeros(samples)
    for mode in range(len(hz)):
        turn = np.exp((2j * np.pi * hz[mode] - 1 / decay_seconds[mode]) / RATE)
        state = amplitudes[mode] + 0j
        for i in range(min(samples, int(12 * decay_seconds[mode] * RATE))):  # by then it is 104 dB down
            out[i] += state.imag
            state *= turn
    return out
