"""Triggers, and the envelopes and grains that they start.

A trigger is 0 except for single samples above 0, whose height is the event's strength.
"""

from songwreck.synth import rows
from songwreck.synth.graph import Feedback, Input, Signal, unit
from songwreck.synth.units.basis import SAMPLE_S
from songwreck.synth.units.controls import feedback
from songwreck.synth.units.filters import retained
from songwreck.synth.units.maths import hump, maximum, minimum, sine_of, where, wrap
from songwreck.synth.units.sources import noise, phasor

NEVER_S = 1000.0

_STRIKE = Feedback("feedback", value=rows.STRIKE)
_STRIKE.feed(0)


@unit
def strike() -> Signal:
    """A trigger on the voice's first sample, and at each `Voice.strike`."""
    return _STRIKE


@unit
def dust(hz: Input) -> Signal:
    """Triggers at random times, `hz` a second on average."""
    return abs(noise()) < hz * SAMPLE_S


@unit
def metro(hz: Input) -> Signal:
    """Triggers at even times, the first after one period."""
    return turned(phasor(hz))


@unit
def turned(turns: Input) -> Signal:
    """A trigger each time that a rising phase wraps from 1 to 0."""
    before = feedback()
    return before.feed(turns) < before - 0.5


@unit
def crossed(signal: Input, level: Input = 0) -> Signal:
    """A trigger each time that a signal rises above a level, and at the start if it is above it."""
    was_above = feedback()
    return was_above.feed(Signal("less", level, signal)) > was_above


@unit
def after(trigger: Input, seconds: Input) -> Signal:
    """The trigger again, later. A new one replaces one that is still waiting."""
    return crossed(maximum(elapsed(trigger), 0) + SAMPLE_S * 0.5, seconds) * latch(trigger, trigger)


@unit
def latch(signal: Input, trigger: Input) -> Signal:
    """The signal's value at the last trigger, and 0 before the first."""
    held = feedback()
    return held.feed(where(trigger, signal, held))


@unit
def count(trigger: Input, reset: Input = 0) -> Signal:
    """How many triggers there have been since the last reset."""
    total = feedback()
    return total.feed(where(reset, 0, total) + where(trigger, 1, 0))


@unit
def elapsed(trigger: Input) -> Signal:
    """Seconds since the last trigger, up to a few minutes, and 1,000 before the first."""
    seconds = feedback()
    now = where(trigger, 0, where(seconds, seconds, NEVER_S))
    seconds.feed(now + SAMPLE_S)
    return now


@unit
def decay(trigger: Input, seconds: Input) -> Signal:
    """Jump to each trigger's height, then fall by 60 dB in that time."""
    level = feedback()
    return level.feed(maximum(level * retained(seconds), trigger))


@unit
def envelope(trigger: Input, attack: Input, seconds: Input) -> Signal:
    """Rise in a line to each trigger's height in `attack` seconds, then fall by 60 dB in `seconds`."""
    level, height = feedback(), latch(trigger, trigger)
    rising = maximum(level, minimum(level + height * (SAMPLE_S / maximum(attack, SAMPLE_S)), height))
    return level.feed(where(elapsed(trigger) < maximum(attack, SAMPLE_S), rising, level * retained(seconds)))


@unit
def contact(trigger: Input, seconds: Input) -> Signal:
    """The force of a blow that lasts that long. Its samples add up to the trigger's height."""
    samples = maximum(seconds / SAMPLE_S, 2)
    share = (elapsed(trigger) / SAMPLE_S + 0.5) * (1 / samples)
    return hump(share) * latch(trigger, trigger) * (15 / 8 / samples)


@unit
def grain(trigger: Input, hz: Input, seconds: Input, rise: Input = 0) -> Signal:
    """A sine that starts at each trigger and dies in that time, as a bubble does.

    It keeps the values that its inputs had then. Its pitch climbs by `rise` times `hz` on the way.
    """
    turns, share = feedback(), elapsed(trigger) * latch(1 / maximum(seconds, 1e-4), trigger)
    left = maximum(1 - share, 0)
    step = latch(hz * SAMPLE_S, trigger) * (1 + latch(rise, trigger) * (1 - left))
    now = turns.feed(where(trigger, 0, wrap(turns + minimum(step, 0.45))))
    before, cut_off = feedback(), feedback()  # a grain that is cut short fades, or it would click
    tail = cut_off.feed(where(trigger, before, cut_off * 0.95))
    return before.feed(sine_of(now) * latch(trigger, trigger) * left**3 + tail)
