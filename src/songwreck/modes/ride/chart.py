"""The stars of one ride: when, where and for how long."""

import itertools
import math
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from songwreck.modes.ride.holds import with_holds
from songwreck.modes.ride.rhythm import PHRASE_BEATS, SLOTS, Stroke, choose_strokes
from songwreck.music import Analysis
from songwreck.sim.contract import Difficulty

LANES = 4
LANE_WIDTH = 2 / LANES
HEIGHT = 0.6
HAND_PER_S = 4.8  # how far a pointer can be asked to move
SAME_FINGER_S = 0.26  # two stars closer than this are never in one lane
APART, TOGETHER_S = 0.44, 1.0  # stars that close in time keep that far apart in a lane, so that both show
LANE_COST, OVERLAP_COST = 0.5, 6.0  # against straying up or down from the figure
STRAIN_S = 4.0
_MOTIFS = (
    (0, 1, 2, 3, 2, 1),
    (3, 2, 1, 0, 1, 2),
    (1, 2, 1, 2, 3, 2, 1, 0),
    (0, 2, 1, 3),
    (2, 0, 1, 3, 2, 1),
    (1, 0, 2, 3),
    (0, 1, 0, 1, 3, 2, 3, 2),
)


class Star(NamedTuple):
    time_s: float  # in the song
    lane: int
    x: float  # right and up from the middle of the way ahead, from -1 to 1
    y: float
    hold_s: float  # 0 for a tap
    weight: float  # how strong the stroke is, from 0 to about 1.4


def make_chart(song: Analysis, difficulty: Difficulty) -> list[Star]:
    strokes, stars = with_holds(song, choose_strokes(song, difficulty)), list[Star]()
    for _, phrase in itertools.groupby(strokes, lambda each: (each[0].section, each[0].phrase)):
        for count, (stroke, hold_s) in enumerate(phrase):
            lane, y = _wished(stroke, count)
            if stars:
                lane, y = _placed(stars, stroke.time_s, lane, y)
            stars.append(Star(stroke.time_s, lane, lane_x(lane), y, hold_s, stroke.weight))
    return stars


def lane_x(lane: int) -> float:
    return LANE_WIDTH * (lane + 0.5) - 1


def rating(stars: Sequence[Star]) -> float:
    """How hard a chart is, from 0 to about 10: the pace and travel of its busiest tenth."""
    if len(stars) < 2:
        return 0
    times = np.array([star.time_s for star in stars[1:]])
    toil = np.cumsum([0, *(1 + math.dist(a[2:4], b[2:4]) for a, b in itertools.pairwise(stars))])
    strains = (toil[1:] - toil[np.searchsorted(times, times - STRAIN_S)]) / STRAIN_S
    return round(float(np.percentile(strains, 90)), 1)


def _wished(stroke: Stroke, count: int) -> tuple[int, float]:
    """A phrase's figure depends only on its place in its section, so that repeats look alike."""
    seed = zlib.crc32(f"{stroke.label} {stroke.phrase}".encode())
    motif = _MOTIFS[seed % len(_MOTIFS)]
    turn = (1 + seed // 8 % 2) * stroke.slot / (SLOTS * PHRASE_BEATS) + seed // 16 % 4 / 4
    return motif[count % len(motif)], HEIGHT * math.sin(math.tau * turn)


def _placed(stars: Sequence[Star], time_s: float, lane: int, y: float) -> tuple[int, float]:
    """The nearest place to that one which a hand can reach, and which no star before it covers."""
    recent = itertools.takewhile(
        lambda each: time_s - each.time_s - each.hold_s < TOGETHER_S, reversed(stars)
    )
    shown = list(recent)

    def cost(place: tuple[int, float]) -> float:
        overlap = sum(max(APART - abs(star.y - place[1]), 0) for star in shown if star.lane == place[0])
        return round(OVERLAP_COST * overlap + LANE_COST * abs(place[0] - lane) + abs(place[1] - y), 6)

    heights = [y, *(star.y + way * APART for star in shown for way in (-1, 1))]
    return min(_within_reach(stars[-1], time_s, heights), key=cost)


def _within_reach(last: Star, time_s: float, heights: Sequence[float]) -> Iterator[tuple[int, float]]:
    """In each lane that can be reached, the nearest place to each height."""
    free_s = time_s - last.time_s - last.hold_s
    reach = HAND_PER_S * free_s
    for lane in range(LANES):
        across = LANE_WIDTH * abs(lane - last.lane)
        if across <= max(reach, LANE_WIDTH) and (across or free_s >= SAME_FINGER_S):
            rise = math.sqrt(max(reach**2 - across**2, 0))
            lowest, highest = max(last.y - rise, -HEIGHT), min(last.y + rise, HEIGHT)
            yield from ((lane, min(max(y, lowest), highest)) for y in heights)
