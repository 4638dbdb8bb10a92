"""The ride's own instruments. They are short and high, where a song leaves room."""

from songwreck.synth import patch
from songwreck.synth.units import (
    Signal,
    age,
    bandpass,
    decay,
    envelope,
    highpass,
    lowpass,
    noise,
    param,
    resonator,
    sine,
    slow,
    square,
    strike,
    wander,
)


def _hz(default: int) -> Signal:
    """Declare `pitch`."""
    return 440 * 2 ** ((param("pitch", 24, 108, default, "MIDI note", glide=0) - 69) / 12)


@patch()
def star_hit() -> Signal:
    """A snap, which tells the ear when, and a ping too brief to quarrel with a chord."""
    hz, shine = _hz(84), param("shine", 0, 1, 1, glide=0)
    snap = bandpass(noise(), 2200 + 3000 * shine, 0.9) * decay(strike(), 0.045)
    ping = resonator(strike(), hz, 0.1 + 0.16 * shine) + 0.5 * shine * resonator(strike(), 2 * hz, 0.18)
    return 0.7 * snap + 0.27 * ping + 0.16 * resonator(strike(), hz / 2, 0.05)


@patch(continuous=True)
def star_hold() -> Signal:
    """Shimmering octaves, under a hiss that rises while the star is held."""
    hz, risen = _hz(84), age() / (age() + 1)
    octaves = sine(hz) + sine(2 * hz) * (0.3 + 0.2 * sine(11))
    return 0.1 * octaves + 0.12 * bandpass(noise(), 3000 + 6000 * risen, 4)


@patch()
def star_miss() -> Signal:
    """A falling puff with no pitch. It comes late by nature, so it must not sound like a beat."""
    fall = slow(decay(strike(), 0.9))
    return 1.5 * bandpass(noise(), 220 + 1100 * fall, 2.5) * envelope(strike(), 0.025, 0.45)


@patch()
def star_lock() -> Signal:
    """A bolt shot home."""
    buzz = lowpass(square(_hz(48), 0.3), 1800) * envelope(strike(), 0.002, 0.3)
    clank = resonator(strike(), 1370, 0.05) + resonator(strike(), 2110, 0.04)
    return 0.32 * highpass(buzz, 220) + 0.2 * clank


@patch()
def empty_tap() -> Signal:
    """A dry tick, so that a tap at nothing is still felt."""
    return 0.5 * bandpass(noise(), 1700, 1.5) * decay(strike(), 0.025)


@patch(continuous=True)
def ship_drive() -> Signal:
    """A jet with no pitch, which opens with the thrust."""
    thrust = param("thrust", 0, 1, 0.5, glide=0.5)
    roar = lowpass(highpass(noise(), 70), 160 + 420 * thrust * (1 + 0.15 * wander(2)))
    return (0.3 + 0.25 * thrust) * roar + 0.025 * thrust * bandpass(noise(), 2600, 0.8)
