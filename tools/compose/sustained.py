"""Instruments that are blown, bowed or sung, and last as long as the note."""

import numpy as np

from tools.compose.dsp import Signal, Spectrum, clock, envelope, noise, oscillator, saw, sweep
from tools.compose.score import Touch


def flute(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.1)
    wobble = vibrato(t, touch, 5.1)
    tone = oscillator(_pipe, touch.hz, 11 * wobble + 1.5 * _wander(t, touch) - 22 * np.exp(-t / 0.03))
    # The overtones speak after the fundamental, and flutter with the breath.
    tone = sweep(
        tone, touch.hz * (1.2 + 4 * touch.velocity * (1 - np.exp(-t / 0.07))) * (1 + wobble / 6), 0.6
    )
    breath = noise(t, 1500, 6500, touch.rng) * (0.012 + 0.04 * np.exp(-t / 0.04))
    return (tone + breath) * _phrased(t) * (1 + 0.09 * wobble) * envelope(t, 0.035, 0.11)


def cello(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.22)
    wobble = vibrato(t, touch, 5.4)
    tone = oscillator(_wooden_body, touch.hz, 15 * wobble + 3 * _wander(t, touch) - 25 * np.exp(-t / 0.05))
    tone = sweep(tone, (1200 + 3200 * touch.velocity * (1 - np.exp(-t / 0.18))) * (1 + wobble / 5), 0.6)
    rosin = noise(t, 1200, 4500, touch.rng) * (0.012 + 0.025 * np.exp(-t / 0.08))
    return (tone + rosin) * _phrased(t) * (1 + 0.1 * wobble) * envelope(t, 0.08, 0.22)


def violins(touch: Touch) -> Signal:
    """A section that speaks quickly enough to carry a tune."""
    t = clock(touch.seconds + 0.25)
    section = _ensemble(t, touch, _wooden_body, players=6, cents=10)
    return _muted(section, 2000 + 4500 * touch.velocity * (1 - np.exp(-t / 0.2))) * envelope(t, 0.08, 0.25)


def strings(touch: Touch) -> Signal:
    """A slow, soft section for holding chords."""
    t = clock(touch.seconds + 0.5)
    section = _ensemble(t, touch, saw, players=4, cents=7)
    cutoff_hz = 600 + 4000 * touch.velocity**2 * (1 - np.exp(-t / 0.4))
    return _muted(section, cutoff_hz) * envelope(t, 0.22, 0.5)


def spiccato(touch: Touch) -> Signal:
    """Short bounced strokes of the low strings."""
    t = clock(0.32)
    section = _ensemble(t, touch, _wooden_body, players=4, cents=9)
    cutoff_hz = 600 + 4000 * touch.velocity * np.exp(-t / 0.07)
    return _muted(section, cutoff_hz) * np.exp(-t / 0.1) * envelope(t, 0.008, 0.12)


def horns(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.18)
    section = _ensemble(t, touch, saw, players=3, cents=5)
    cutoff_hz = 300 + 1700 * touch.velocity * (1 - np.exp(-t / 0.08))
    return _muted(section, cutoff_hz) * _phrased(t) * envelope(t, 0.05, 0.2)


def choir(touch: Touch) -> Signal:
    t = clock(touch.seconds + 0.6)
    return _ensemble(t, touch, _open_vowel, players=6, cents=13) * envelope(t, 0.28, 0.6)


def vibrato(t: Signal, touch: Touch, hz: float) -> Signal:
    """From -1 to 1. It comes in late, as a player's does."""
    rate = hz * touch.rng.uniform(0.9, 1.1)
    return np.clip((t - 0.15) / 0.35, 0, 1) * np.sin(2 * np.pi * (rate * t + touch.rng.random()))


def _wander(t: Signal, touch: Touch) -> Signal:
    """The unsteadiness of a breath or a bow, with an RMS near 1."""
    moments = np.arange(0, t[-1] + 0.04, 0.04)
    return np.interp(t, moments, touch.rng.standard_normal(len(moments)))


def _phrased(t: Signal) -> Signal:
    """A long note blooms and then eases off."""
    return 0.8 + 0.2 * np.sin(np.pi * np.linspace(0, 1, len(t)) ** 0.7)


def _ensemble(t: Signal, touch: Touch, spectrum: Spectrum, *, players: int, cents: float) -> Signal:
    """Players seated from left to right, each a little out of tune and with a vibrato of their own."""
    out = np.zeros((2, len(t)))
    mistunings = touch.rng.permutation(np.linspace(-cents, cents, players))
    for seat, mistuning in zip(np.linspace(0.1, 0.9, players), mistunings, strict=True):
        voice = oscillator(spectrum, touch.hz, mistuning + cents * vibrato(t, touch, 5.3), touch.rng.random())
        out += np.outer(np.sqrt([1 - seat, seat]), voice)
    # A leader, in tune and louder, keeps the others from cancelling one another.
    out += 0.6 * np.sqrt(players) * oscillator(spectrum, touch.hz, cents * vibrato(t, touch, 5.3))
    return out


def _muted(stereo: Signal, cutoff_hz: Signal) -> Signal:
    return np.stack([sweep(side, cutoff_hz, 0.65) for side in stereo])


def _resonances(hz: Signal, *peaks: tuple[float, float, float]) -> Signal:
    """A sum of peaks, each a centre, a width and a height."""
    return np.asarray(sum(height / (1 + ((hz - centre) / width) ** 2) for centre, width, height in peaks))


def _pipe(numbers: Signal, _hz: Signal) -> Signal:
    return np.where(numbers % 2, 1.0, 0.8) / numbers**1.7 * (numbers < 9)


def _wooden_body(numbers: Signal, hz: Signal) -> Signal:
    body = _resonances(hz, (220, 70, 0.6), (460, 110, 0.7), (1050, 220, 0.7), (2300, 550, 0.8))
    return (0.35 + body) / numbers


def _open_vowel(numbers: Signal, hz: Signal) -> Signal:
    throat = _resonances(hz, (300, 150, 0.35), (680, 130, 1), (1080, 130, 0.7), (2800, 220, 0.3))
    return throat / numbers**0.7
