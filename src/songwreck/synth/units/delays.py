"""Delay lines, and the strings and pipes made of them."""

import math

from songwreck.synth.format import RATE
from songwreck.synth.graph import Input, Signal, unit
from songwreck.synth.units.basis import SAMPLE_S
from songwreck.synth.units.controls import feedback
from songwreck.synth.units.filters import SIXTY_DB
from songwreck.synth.units.maths import clip, exp, maximum, where

_SLOWEST_PACE = 0.8  # lines are this much longer, for a source that recedes at 85 m/s


@unit
def delay(signal: Input, seconds: Input, longest: Input = 0.02) -> Signal:
    """The signal as it was that long ago: from one sample to `longest`, which must be a plain number."""
    return _line(signal, seconds / SAMPLE_S, longest)


@unit
def allpass(signal: Input, seconds: Input, gain: Input = 0.6, longest: Input = 0.02) -> Signal:
    """Smear a signal in time without colouring it (Schroeder)."""
    inside, held = feedback(), clip(gain, -0.99, 0.99)
    late = _line(inside, seconds / SAMPLE_S - 1, longest)
    return late - held * inside.feed(signal + held * late)


@unit
def waveguide(
    signal: Input, hz: Input, seconds: Input, dull: Input = 0.3, closed: Input = 0, lowest: Input = 50
) -> Signal:
    """A string or a pipe, ringing at `hz` and its harmonics, and falling by 60 dB in `seconds`.

    `dull`, from 0 to 1, shortens the high harmonics. A pipe that is `closed` at one end has only
    the odd ones. `lowest`, a plain number, is the lowest pitch that it has room for.
    """
    trip_s = where(closed, 0.5, 1) / maximum(hz, lowest)
    kept = exp(trip_s * -SIXTY_DB / maximum(seconds, 1e-4)) * where(closed, -1, 1)
    pole = clip(dull) * 0.9
    wave, smoothed = feedback(), feedback()
    angle = maximum(hz, lowest) * (SAMPLE_S * math.tau)
    lateness = pole / (1 - pole)  # the low-pass delays the wave too, and less as the pitch rises
    lateness = lateness / (1 + angle * angle * (1 + lateness) * (1 + 2 * lateness) / 6)
    late = _line(wave, trip_s / SAMPLE_S - 1 - lateness, 1 / lowest)
    return wave.feed(signal + kept * smoothed.feed(late + pole * (smoothed - late)))


def _line(signal: Input, frames: Signal, longest_s: Input) -> Signal:
    return Signal("_delay", signal, Signal("_smoothly", frames), longest_s * (RATE / _SLOWEST_PACE))
