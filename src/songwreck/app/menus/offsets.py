"""Finds how late a player taps, from their taps along with a steady beat."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from songwreck.library.settings import LEAST_OFFSET_S, MOST_OFFSET_S

BEAT_S = MOST_OFFSET_S - LEAST_OFFSET_S  # so that no two offsets look alike
AGREEING_S = 0.06  # taps this near to one another are the same habit
ENOUGH_TAPS, RECENT_TAPS = 12, 20


class Habit(NamedTuple):
    late_s: float
    spread_s: float  # the median distance of its taps from that
    taps: int  # it can be trusted from `ENOUGH_TAPS`


def find_habit(taps_s: Sequence[float]) -> Habit:
    """The median of the largest cluster among the recent taps. Beats fall on multiples of `BEAT_S`."""
    recent = taps_s[-RECENT_TAPS:]
    if not recent:
        return Habit(0, 0, 0)
    late_s = max(recent, key=lambda tap_s: len(_near(recent, tap_s)))
    for _ in range(2):  # the first centre may be at the cluster's edge
        late_s += statistics.median(_near(recent, late_s))
    gaps_s = _near(recent, late_s)
    late_s = (late_s - LEAST_OFFSET_S) % BEAT_S + LEAST_OFFSET_S
    return Habit(bounded(late_s), statistics.median(map(abs, gaps_s)), len(gaps_s))


def bounded(offset_s: float) -> float:
    """As a setting can hold it, to the millisecond."""
    return round(min(max(float(offset_s), LEAST_OFFSET_S), MOST_OFFSET_S), 3)


def in_ms(offset_s: float) -> str:
    return f"{round(1000 * offset_s):+} ms".replace("+0 ", "0 ")


def _near(taps_s: Sequence[float], centre_s: float) -> list[float]:
    """How far from the centre each tap that agrees with it is, whichever beat it answered."""
    gaps_s = (math.remainder(tap_s - centre_s, BEAT_S) for tap_s in taps_s)
    return [gap_s for gap_s in gaps_s if abs(gap_s) <= AGREEING_S]
