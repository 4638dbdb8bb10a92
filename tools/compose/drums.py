"""Percussion and washes of noise. Only the toms and hand drums heed the written pitch."""

import numpy as np

from tools.compose.dsp import Signal, clock, envelope, highpass, modes, noise, sine, sweep
from tools.compose.score import Touch

_MEMBRANE = np.array([1, 1.59, 2.14, 2.3, 2.65, 2.92])  # the modes of a round skin


def soft_kick(touch: Touch) -> Signal:
    t = clock(0.3)
    thump = sine(55 + 75 * np.exp(-t / 0.02)) * np.exp(-t / 0.07)
    return (thump + _burst(t, touch, 600, 3000, 0.006, 0.07)) * envelope(t, 0.001, 0.1)


def club_kick(touch: Touch) -> Signal:
    t = clock(0.26)
    thump = sine(52 + 115 * np.exp(-t / 0.024) + 300 * np.exp(-t / 0.003)) * np.exp(-t / 0.075)
    return (np.tanh(1.8 * thump) + _burst(t, touch, 1500, 7000, 0.005, 0.12)) * envelope(t, 0.0005, 0.1)


def great_drum(touch: Touch) -> Signal:
    t = clock(1.1)
    boom = sine(49 + 50 * np.exp(-t / 0.03)) * np.exp(-t / 0.19)
    skin = modes(t, 82 * _MEMBRANE, (0.4, 0.35, 0.3, 0.2, 0.15, 0.1), 0.12 / _MEMBRANE)
    return (boom + skin + _burst(t, touch, 250, 2200, 0.018, 0.18)) * envelope(t, 0.001, 0.4)


def snare(touch: Touch) -> Signal:
    t = clock(0.4)
    shell = modes(t, (185, 288, 335, 470), (1, 0.5, 0.4, 0.25), (0.04, 0.03, 0.025, 0.02))
    wires = _burst(t, touch, 1400, 9000, 0.03 + 0.035 * touch.velocity, 0.42)
    return (shell + wires + _burst(t, touch, 500, 3000, 0.012, 0.3)) * envelope(t, 0.0006, 0.15)


def clap(touch: Touch) -> Signal:
    """Several hands, not quite together."""
    t = clock(0.35)
    slaps = sum((t >= at) * np.exp(-np.abs(t - at) / 0.004) for at in (0, 0.009, 0.017))
    shape = (slaps + 0.6 * (t >= 0.017) * np.exp(-t / 0.055)) * envelope(t, 0.0005, 0.1)
    middle = noise(t, 900, 3200, touch.rng)
    return np.stack([(middle + 0.6 * noise(t, 1200, 6000, touch.rng)) * shape for _side in range(2)])


def rim(touch: Touch) -> Signal:
    t = clock(0.15)
    wood = modes(t, (465, 810, 1690, 2480), (0.7, 0.6, 0.8, 0.35), (0.017, 0.012, 0.009, 0.006))
    return (wood + _burst(t, touch, 1500, 7000, 0.008, 0.2)) * envelope(t, 0.0004, 0.05)


def tom(touch: Touch) -> Signal:
    t = clock(0.7)
    head = sine(touch.hz * (1 + 0.45 * np.exp(-t / 0.035))) * np.exp(-t / 0.13)
    skin = modes(t, touch.hz * _MEMBRANE[1:], (0.4, 0.3, 0.2, 0.15, 0.1), 0.09 / _MEMBRANE[1:])
    return (head + skin + _burst(t, touch, 500, 4500, 0.014, 0.16)) * envelope(t, 0.0008, 0.25)


def hand_drum(touch: Touch) -> Signal:
    t = clock(0.35)
    skin = modes(t, touch.hz * _MEMBRANE, (1, 0.4, 0.3, 0.2, 0.15, 0.1), 0.07 / _MEMBRANE**2)
    return (skin + _burst(t, touch, 900, 4500, 0.007, 0.18)) * envelope(t, 0.0008, 0.1)


def shaker(touch: Touch) -> Signal:
    t = clock(0.14)
    return _burst(t, touch, 4500, 10_000, 0.026, 1) * envelope(t, 0.012, 0.04)


def tambourine(touch: Touch) -> Signal:
    t = clock(0.35)
    rattle = 1 + 0.5 * np.cos(2 * np.pi * 42 * t)
    return _metal(t, touch, 5000, 0.06, partials=40) * rattle * envelope(t, 0.002, 0.1)


def closed_hat(touch: Touch) -> Signal:
    t = clock(0.14)
    return _metal(t, touch, 6000, 0.012 + 0.014 * touch.velocity, partials=60) * envelope(t, 0.0005, 0.04)


def open_hat(touch: Touch) -> Signal:
    t = clock(0.24)
    return _metal(t, touch, 5500, 0.11, partials=80) * envelope(t, 0.001, 0.06)


def crash(touch: Touch) -> Signal:
    t = clock(3.5)
    sides = [_metal(t, touch, low_hz, 0.75, partials=250) for low_hz in (2300, 2500)]
    return np.stack([sweep(side, 5000 + 9000 * np.exp(-t / 0.6), 0.6) for side in sides]) * envelope(
        t, 0.002, 1.5
    )


def riser(touch: Touch) -> Signal:
    """Noise that opens and grows until the note ends."""
    t = clock(touch.seconds)
    progress = np.linspace(0, 1, len(t))
    sides = [sweep(noise(t, 400, 12_000, touch.rng), 600 * 16**progress, 1.4) for _side in range(2)]
    return np.stack(sides) * progress**2 * envelope(t, 0.05, 0.03)


def surf(touch: Touch) -> Signal:
    """One wave: it gathers, breaks and draws back."""
    t = clock(touch.seconds + 2)
    progress = np.linspace(0, 1, len(t))
    surge: Signal = np.sin(np.pi * progress**0.6) ** 2
    sides = [sweep(noise(t, 200, 7000, touch.rng), 450 + 2200 * surge**2, 0.5) for _side in range(2)]
    return np.stack(sides) * surge


def _burst(t: Signal, touch: Touch, low_hz: float, high_hz: float, decay: float, level: float) -> Signal:
    return level * noise(t, low_hz, high_hz, touch.rng) * np.exp(-t / decay)


def _metal(t: Signal, touch: Touch, low_hz: float, decay: float, *, partials: int) -> Signal:
    """Clangorous partials under a hiss. They are the same at every stroke, as a real cymbal's are."""
    alloy = np.random.default_rng(int(low_hz))
    hz = np.geomspace(0.7 * low_hz, 14_000, partials) * alloy.uniform(0.97, 1.03, partials)
    amplitudes = touch.rng.normal(size=partials) / np.sqrt(partials)
    clang = modes(t, hz, amplitudes, decay * alloy.uniform(0.6, 1.3, partials))
    return highpass(clang, low_hz) + _burst(t, touch, low_hz, 13_000, decay, 0.6)
