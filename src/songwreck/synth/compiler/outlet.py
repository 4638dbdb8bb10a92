"""What follows every patch: a guard, the muffling of distance, the fade and the stereo gains."""

from typing import NamedTuple

from songwreck.synth import rows
from songwreck.synth.graph import Feedback, Signal
from songwreck.synth.units import clip, feedback, maximum, minimum, where
from songwreck.synth.units.basis import FRAMES, glide, ramp, row, slow_memory
from songwreck.synth.units.maths import quarter_sine

PLACE_GLIDE_S = 0.012  # a little more than the time between the mixer's updates


class Outlet(NamedTuple):
    left: Signal
    right: Signal
    send: Signal
    bare: Signal
    peak: Signal


def outlet(sound: Signal) -> Outlet:
    safe = where(abs(sound) < rows.LOUDEST, sound, 0)
    peak = Feedback("feedback", value=rows.PEAK)
    peak.feed(maximum(peak, minimum(abs(sound), rows.LOUDEST)))
    muffled, clarity = safe, glide(row(rows.CLARITY), PLACE_GLIDE_S)
    for _ in range(2):
        level = feedback()
        muffled = level.feed(level * (1 - clarity) + muffled * clarity)
    before, after = (quarter_sine(share * 0.25) for share in fader(rows.FADE, rows.FADE_STEP))
    gains = [glide(row(index), PLACE_GLIDE_S) for index in (rows.LEFT, rows.RIGHT, rows.SEND)]
    left, right, send = (muffled * ramp(gain * after, gain * before) for gain in gains)
    given, giving = fader(rows.GIFT, rows.GIFT_STEP)
    return Outlet(left, right, send, safe * ramp(giving * after, given * before), peak)


def fader(level_row: int, step_row: int) -> tuple[Signal, Signal]:
    """A level between 0 and 1 that moves at the mixer's bidding, before this block and after it."""
    level = slow_memory(level_row)
    return level, level.feed(clip(level + row(step_row) * FRAMES))
