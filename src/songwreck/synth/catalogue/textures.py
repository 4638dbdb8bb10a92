"""Noises of a known level, and the chance that stirs them: the raw stuff of weather, water and fire."""

import math

from songwreck.synth.format import RATE
from songwreck.synth.units import (
    Input,
    Signal,
    bandpass,
    distance,
    dust,
    latch,
    lowpass,
    maximum,
    noise,
    slow,
    sqrt,
    wander,
)

# White noise has a power of 1/3, spread up to half the rate. A band passes pi/2 times its width of that.
_WHITE_HZ = 3 * RATE / math.pi
_EDDY_STEP = 2.7  # between the rates of a churn's layers; not whole, so that they never fall into step


def rush(hz: Input, q: Input = 1, source: Signal | None = None) -> Signal:
    """A band of noise with an RMS near 1. A `source` with the power of white noise may stand in for it."""
    return bandpass(noise() if source is None else source, hz, q) * sqrt(_WHITE_HZ * q / maximum(hz, 10))


def rumble(hz: Input, q: Input = 0.707) -> Signal:
    """Noise below a frequency, with an RMS near 1."""
    return lowpass(noise(), hz, q) * sqrt(_WHITE_HZ / (maximum(hz, 10) * q))


def ticks(hz: Input) -> Signal:
    """Impulses of either sign at random times. Most are faint, and a few reach 1."""
    return dust(hz) * noise() ** 3


def churn(hz: Input, layers: int = 3) -> Signal:
    """Slow turbulence between -1 and 1. Each faster layer is weaker by Kolmogorov's cube root."""
    weights = [_EDDY_STEP ** (-layer / 3) for layer in range(layers)]
    eddies: list[Signal] = [
        wander(hz * _EDDY_STEP**layer) * (each / sum(weights)) for layer, each in enumerate(weights)
    ]
    return sum(eddies[1:], eddies[0])


def swell(depth: Input, stir: Signal) -> Signal:
    """A gain around 1 that never goes below 0, and leaps further up than down, as turbulence does."""
    return (1 + stir * (depth * 0.5)) ** 2


def drawn(trigger: Input) -> Signal:
    """A slow number between -1 and 1, drawn anew at each trigger."""
    return slow(latch(noise(), trigger))


def within_earshot(metres: float) -> Signal:
    """1 close by, a half at that distance, and soon nothing: for a detail that does not carry."""
    return 1 / (1 + (distance() / metres) ** 2)
