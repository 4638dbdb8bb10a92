"""Instruments that are plucked or struck, and then die away."""

import numpy as np

from tools.compose.dsp import Signal, clock, envelope, modes, noise
from tools.compose.score import Touch


def guitar(touch: Touch) -> Signal:
    """Nylon strings on a wooden box."""
    t = clock(touch.seconds + 0.12)
    string = _string(t, touch, place=0.17, bright_hz=5200, sustain=1.1)
    box = modes(t, (104, 205, 395), (0.05, 0.06, 0.03), (0.04, 0.03, 0.02))
    return (string + box + _knock(t, touch, 0.025, 5000)) * envelope(t, 0.0015, 0.12)


def harp(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.5)
    string = _string(t, touch, place=0.29, bright_hz=4500, sustain=1.3)
    return (string + _knock(t, touch, 0.015, 3500)) * envelope(t, 0.002, 0.5)


def finger_bass(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.04)
    return _string(t, touch, place=0.21, bright_hz=900, sustain=0.8) * envelope(t, 0.005, 0.08)


def piano(touch: Touch) -> Signal:
    """Stiff strings in slightly mistuned pairs, so that each note beats and then lingers."""
    t = clock(touch.seconds + 0.4)
    numbers = np.arange(1.0, 25)
    hz = touch.hz * numbers * np.sqrt(1 + 3e-4 * (numbers**2 - 1))
    amplitudes = np.sin(np.pi * numbers / 8.3) / numbers**1.3 / (1 + (hz / (3200 * touch.velocity)) ** 2)
    decays = 2.6 * (262 / touch.hz) ** 0.6 / (1 + (hz / 1800) ** 1.5)
    strings = modes(t, hz * 1.0006, amplitudes, decays / 4) + modes(t, hz * 0.9996, amplitudes / 2, decays)
    return (strings + _knock(t, touch, 0.015, 1200)) * envelope(t, 0.002, 0.4)


def electric_piano(touch: Touch) -> Signal:
    """A tine by frequency modulation, barking when it is hit hard, with a stereo tremolo."""
    t = clock(touch.seconds + 0.2)
    phase = 2 * np.pi * touch.hz * t
    bark = touch.velocity * (0.7 + 1.5 * np.exp(-t / 0.25))
    tone: Signal = np.sin(phase + bark * np.sin(phase)) * np.exp(-t / 1.7)
    tine = modes(t, (7 * touch.hz, 14 * touch.hz), (0.1, 0.03), (0.09, 0.03)) * touch.velocity
    tremolo = 0.25 * np.sin(2 * np.pi * 3.2 * t)
    return np.stack([1 + tremolo, 1 - tremolo]) * (tone + tine) * envelope(t, 0.002, 0.2)


def marimba(touch: Touch) -> Signal:
    """A bar carved so that its overtones lie near 4 and 10 times its pitch."""
    decay = 0.36 * (440 / touch.hz) ** 0.6
    t = clock(5 * decay)
    hard = touch.velocity
    bar = modes(
        t,
        touch.hz * np.array([1, 2, 3.99, 9.9]),
        (1, 0.06, 0.55 * hard, 0.22 * hard**2),
        decay * np.array([1, 0.5, 0.24, 0.07]),
    )
    return (bar + _knock(t, touch, 0.1, 2500)) * envelope(t, 0.001, decay)


def glockenspiel(touch: Touch) -> Signal:
    t = clock(min(2.2, touch.seconds + 0.8))  # damped, so that it does not ring into the next chord
    ratios = np.array([1, 2.76, 5.4, 8.93])
    bar = modes(t, touch.hz * ratios, (1, 0.22, 0.1, 0.04), (0.6, 0.16, 0.06, 0.025))
    return bar * envelope(t, 0.0008, 0.8)


def church_bell(touch: Touch) -> Signal:
    """Hum, prime, minor third, fifth and nominal, each a slowly beating pair."""
    t = clock(7)
    hz = touch.hz * np.array([0.5, 1, 1.19, 1.5, 2, 3, 4.04, 5.35, 6.8])
    amplitudes = np.array([0.4, 0.7, 0.5, 0.2, 1, 0.45, 0.3, 0.15, 0.08])
    decays = (3, 2.2, 1.5, 1.1, 1.3, 0.7, 0.45, 0.25, 0.12)
    pair = modes(t, hz, amplitudes, decays) + modes(t, hz + 0.9, amplitudes / 2, decays)
    return pair * envelope(t, 0.002, 3)


def _string(t: Signal, touch: Touch, *, place: float, bright_hz: float, sustain: float) -> Signal:
    """A string plucked at `place` along its length. High partials die first."""
    numbers = np.arange(1.0, 41)
    hz = touch.hz * numbers * np.sqrt(1 + 2e-5 * (numbers**2 - 1))
    comb = np.sin(np.pi * numbers * place * touch.rng.uniform(0.92, 1.08))
    amplitudes = comb / numbers**1.25 / (1 + (hz / (bright_hz * touch.velocity)) ** 2)
    decays = sustain * (196 / touch.hz) ** 0.4 / (1 + 0.12 * (numbers - 1) + (hz / (0.4 * bright_hz)) ** 2)
    return modes(t, hz, amplitudes, decays)


def _knock(t: Signal, touch: Touch, level: float, high_hz: float) -> Signal:
    """The sound of the finger or the mallet itself."""
    out = np.zeros(len(t))
    brief = t[t < 0.05]
    out[: len(brief)] = noise(brief, high_hz / 6, high_hz, touch.rng) * np.exp(-brief / 0.005)
    return level * touch.velocity * out
