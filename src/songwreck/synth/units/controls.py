"""Parameters and slow signals. They step once a block, 750 times a second, so they cost almost nothing."""

from collections.abc import Iterable

from songwreck.synth import rows
from songwreck.synth.errors import SynthError, unknown
from songwreck.synth.graph import Feedback, Input, Signal, unit
from songwreck.synth.params import GLIDE_S, Param
from songwreck.synth.units.basis import BLOCK_S, at_first, glide, random_bits, row, slow_memory
from songwreck.synth.units.maths import maximum, mix, where, wrap


def param(
    name: str, low: float, high: float, default: float, unit: str = "", *, glide: float = GLIDE_S
) -> Signal:
    """Declare a parameter. It glides to each new value; give `glide=0` to one that a strike reads."""
    return Signal("_param", value=Param(name, low, high, default, unit, glide))


def choice(name: str, choices: Iterable[str], default: str | None = None) -> Signal:
    """Declare a parameter that takes one of some names, and gives its index for `pick`."""
    names = tuple(choices)
    if not names:
        raise SynthError(f"{name} needs at least one choice.")
    if default is not None and default not in names:
        raise unknown(f"a choice of {name}", default, names)
    index = 0 if default is None else names.index(default)
    return Signal("_param", value=Param(name, 0, len(names) - 1, index, "", 0, names))


def feedback() -> Feedback:
    """The start of a loop. It gives what its `feed` was given one sample ago."""
    return Feedback("feedback")


def slow(signal: Input) -> Signal:
    """Read a signal once a block, a block late. A filter that it tunes then costs much less."""
    return Signal("slow", signal)


def fine(signal: Input) -> Signal:
    """Mark a component that fades out, and is no longer computed, when the voice is far or the load high."""
    return Signal("fine", signal)


@unit
def distance() -> Signal:
    """Metres from the listener, and 0 for a sound with no position."""
    return glide(row(rows.DISTANCE), GLIDE_S)


@unit
def random(low: Input = 0, high: Input = 1) -> Signal:
    """A number drawn once for each voice."""
    return mix(low, high, _drawn_once() * 0.5 + 0.5)


@unit
def age() -> Signal:
    """Seconds since the voice began."""
    seconds = slow_memory()
    return seconds.feed(seconds + BLOCK_S)


@unit
def cycle(hz: Input) -> Signal:
    """A slow phasor: a ramp from 0 to 1 that repeats. Use it through `sine_of`, or another smooth shape."""
    turns = slow_memory()
    return turns.feed(wrap(turns + slow(hz) * BLOCK_S))


@unit
def wander(hz: Input) -> Signal:
    """Drift smoothly between -1 and 1, toward a new random goal `hz` times a second."""
    turns, start, goal = slow_memory(), slow_memory(), slow_memory()
    ahead = at_first(_drawn_once() * 0.5 + 0.5, turns) + slow(hz) * BLOCK_S
    share, old_goal = turns.feed(wrap(ahead)), at_first(_drawn_once(), goal)
    return mix(
        start.feed(where(ahead < 1, at_first(_drawn_once(), start), old_goal)),
        goal.feed(where(ahead < 1, old_goal, random_bits(slow=True))),
        share * share * (3 - 2 * share),
    )


@unit
def lag(signal: Input, rise: Input, fall: Input) -> Signal:
    """Start at the signal's value, and follow it with these time constants in seconds."""
    now, target = slow_memory(), slow(signal)
    return now.feed(at_first(target, _follow(now, target, rise, fall)))


@unit
def spin_up(signal: Input, rise: Input, fall: Input) -> Signal:
    """The same as `lag`, but from 0: a machine that starts from rest."""
    now = slow_memory()
    return now.feed(_follow(now, slow(signal), rise, fall))


@unit
def change(signal: Input) -> Signal:
    """How fast a slow signal rises, in its units a second."""
    before = slow_memory()
    return at_first(0, (before.feed(slow(signal)) - before) / BLOCK_S)


def _drawn_once() -> Signal:
    state = Feedback("_fixed_seed")
    state.feed(state)
    return Signal("_integer", state) * 2.0**-31


def _follow(now: Signal, target: Signal, rise: Input, fall: Input) -> Signal:
    blocks = where(now < target, slow(rise), slow(fall)) / BLOCK_S
    return now + (target - now) / (0.5 + maximum(blocks, 0.5))
