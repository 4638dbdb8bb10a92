"""Subtractive synthesisers: band-limited waves through moving filters."""

import numpy as np

from tools.compose.dsp import Signal, clock, envelope, oscillator, pulse, saw, sweep
from tools.compose.score import Touch
from tools.compose.sustained import vibrato


def saw_lead(touch: Touch) -> Signal:
    """A steady centre, which holds the pitch, between detuned saws, which give the width."""
    t = clock(touch.seconds + 0.06)
    bend = 14 * vibrato(t, touch, 5.8) - 45 * np.exp(-t / 0.018)
    sides = 1.1 * oscillator(pulse, touch.hz, bend) + 0.6 * _detuned(t, touch, 13, bend)
    cutoff_hz = touch.velocity * (4200 + 4500 * np.exp(-t / 0.14))
    return _filtered(sides, cutoff_hz, 0.85) * (0.75 + 0.25 * np.exp(-t / 0.12)) * envelope(t, 0.004, 0.09)


def pulse_lead(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.05)
    wave = oscillator(pulse, touch.hz, 12 * vibrato(t, touch, 5.5))
    tone = sweep(wave, touch.velocity * (1700 + 4000 * np.exp(-t / 0.09)), 1.2)
    return tone * (0.55 + 0.45 * np.exp(-t / 0.15)) * envelope(t, 0.003, 0.08)


def saw_chords(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.1)
    cutoff_hz = touch.velocity * (3500 + 6000 * np.exp(-t / 0.16))
    stack = _filtered(_detuned(t, touch, 18, np.zeros(len(t))), cutoff_hz, 0.8)
    return stack * (0.55 + 0.45 * np.exp(-t / 0.14)) * envelope(t, 0.004, 0.14)


def saw_pad(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.4)
    cutoff_hz = 500 + 3800 * touch.velocity**2 * (1 - np.exp(-t / 0.35))
    return _filtered(_detuned(t, touch, 11, np.zeros(len(t))), cutoff_hz, 0.8) * envelope(t, 0.12, 0.4)


def saw_pluck(touch: Touch) -> Signal:
    t = clock(0.3)
    wave = oscillator(saw, touch.hz, np.zeros(len(t)))
    tone = sweep(wave, touch.hz + 9000 * touch.velocity**2 * np.exp(-t / 0.045), 1.5)
    return tone * np.exp(-t / 0.09) * envelope(t, 0.0015, 0.1)


def saw_bass(touch: Touch) -> Signal:
    t = clock(0.9 * touch.seconds + 0.02)
    wave = oscillator(saw, touch.hz, np.zeros(len(t)))
    growl = sweep(wave, 320 + 2400 * touch.velocity**2 * np.exp(-t / 0.07), 1.3)
    return (growl + 0.4 * np.sin(2 * np.pi * touch.hz * t)) * envelope(t, 0.003, 0.04)


def deep_bass(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.08)
    wave = oscillator(saw, touch.hz, np.zeros(len(t)))
    tone = sweep(wave, 170 + 600 * touch.velocity**2 * np.exp(-t / 0.5), 0.9)
    return tone * (0.6 + 0.4 * np.exp(-t / 0.5)) * envelope(t, 0.012, 0.16)


def glass(touch: Touch) -> Signal:
    """A chime by frequency modulation."""
    t = clock(touch.seconds + 0.7)
    phase = 2 * np.pi * touch.hz * t
    depth = 1.3 * touch.velocity * min(1.0, 700 / touch.hz)  # keeps high notes' sidebands in the band
    tone: Signal = np.sin(phase + depth * np.exp(-t / 0.3) * np.sin(3 * phase))
    return tone * np.exp(-t / 0.7) * envelope(t, 0.002, 0.7)


def _detuned(t: Signal, touch: Touch, cents: float, bend: Signal) -> Signal:
    """Three saws on each side."""
    out = np.zeros((2, len(t)))
    for index, offset in enumerate((-1, -0.6, 0.15, -0.2, 0.65, 1)):
        out[index % 2] += oscillator(saw, touch.hz, bend + offset * cents, touch.rng.random())
    return out / 2


def _filtered(stereo: Signal, cutoff_hz: Signal, resonance: float) -> Signal:
    return np.stack([sweep(side, cutoff_hz, resonance) for side in stereo])
