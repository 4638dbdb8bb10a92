"""What units are built from, and patches never see: time steps, slow memories and random bits."""

from songwreck.synth import rows
from songwreck.synth.format import RATE
from songwreck.synth.graph import Feedback, Input, Signal

_PACE_GLIDE_S = 0.015


def row(index: int) -> Signal:
    """A value that the mixer writes."""
    return Signal("_row", value=index)


def slow_memory(index: int | None = None) -> Feedback:
    """What it was last fed in the block before."""
    return Feedback("_slow_memory", value=index)


def random_bits(*, slow: bool) -> Signal:
    """A stream of its own between -1 and 1, drawn anew for each sample or for each block."""
    state = Feedback("_slow_seed" if slow else "_seed")
    return Signal("_integer", state.feed(Signal("_scramble", state))) * 2.0**-31


def at_first(value: Input, otherwise: Input) -> Signal:
    """`value` in a voice's first block."""
    return Signal("where", FRESH, value, otherwise)


def approach(target: Input, blocks: Input) -> Signal:
    """Start at the target, then follow it with a time constant of so many blocks."""
    now = slow_memory()
    return now.feed(at_first(target, now + (target - now) / (0.5 + Signal("maximum", blocks, 0.5))))


def glide(target: Input, seconds: float) -> Signal:
    """The same, by the listener's clock."""
    return approach(target, seconds * RATE / FRAMES)


def ramp(signal: Input, first: "Input | None" = None) -> Signal:
    """Join a slow signal's steps with straight lines, so that it can scale a sound without a buzz."""
    before = slow_memory()
    start = at_first(before.feed(signal) if first is None else first, before)
    if first is not None:
        before.feed(signal)
    return start + (signal - start) * Signal("_progress")


FRESH = slow_memory(rows.FRESH)
FRESH.feed(0)
FRAMES = Signal("_frames")  # in this block
# Every unit measures time with these two, so a change of pace shifts the whole sound, as Doppler's does.
SAMPLE_S = glide(row(rows.PACE), _PACE_GLIDE_S) * (1 / RATE)
BLOCK_S = SAMPLE_S * FRAMES
