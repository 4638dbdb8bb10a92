"""The records and constants that Python shares with the kernels. Powers and gains are linear, not in dB."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Floats, Ints
from songwreck.hearing.bands import BANDS

Records = NDArray[Any]

SPEED_MPS = 343.0
BARRIER_CAP_DB = 24.0
JOINT_M = 0.005  # every wall is this much longer at both ends, which seals its joints
TOUCH_M = 1e-6  # a place this near a wall is on both sides of it, as a creaking door is
CLEARANCE_M = 0.02  # between a corner and the way round it
LONGEST_DETOUR_M = 40.0
LONGEST_HOP_M = 100.0  # from one corner to the next
PATHS_PER_EAR = 24  # that are remembered
TERRAIN_STEPS = 32  # the most along one line
LIFT_M = 0.5  # above the ground, so that a footstep is not hidden by the bump beside it
NEGLIGIBLE_DB = 12.0  # a noise this far under the quiet in every band would add under 0.3 dB


def _record(*names: str, **others: Any) -> np.dtype[Any]:
    return np.dtype([*((name, np.float64) for name in names), *others.items()], align=True)


_EIGHT = (np.float64, BANDS)

# Python packs these three with `struct`, so they hold nothing but doubles.
SOUND = _record("x", "y", "z", "channel", "emitter", "name", "kind", "serial", power=_EIGHT)
EAR = _record(
    "serial",
    "channel",
    "attention",
    "headroom",  # the most that filters written in Python may add, or 0 if there are none
    "exponent",  # of distance
    "range",
    "air",
    "walls",
    "terrain",
    "masking",  # the share of a masker that a sound must exceed
    "by_band",
    "bias",
    "most_bias",
    "tastes",  # how many records of them are this ear's
    threshold=_EIGHT,
)
TASTE = _record(word=_EIGHT, gain=_EIGHT)  # for kinds of sound and emitters' names

PAIR = _record("saliency", "bias", "distance", ear=np.int64, sound=np.int64, power=_EIGHT, keenness=_EIGHT)
WALL = _record("x", "y", "east", "north", "length", "top", passes=_EIGHT)
CORNER = _record(
    *("x", "y", "top", "left_x", "left_y", "right_x", "right_y"),  # and the directions of its two walls
    *("from_start", "to_end", "reached", "best"),  # of the search under way
    first_link=np.int32,
    last_link=np.int32,
    state=np.int32,
)
LINK = _record("length", "top", corner=np.int64)  # `top` is of the highest wall in the way
CROSSING = _record("along", "top", wall=np.int64)
BLOCK = _record("east", x=_EIGHT, y=_EIGHT, z=_EIGHT, loudest=_EIGHT, channel=_EIGHT)  # of eight sounds
CANDIDATE = _record("hope", "bias", "most", sound=np.int64)  # `most` is the bias times the spreading
TAGS = _record(
    serial=(np.float64, PATHS_PER_EAR), turn=(np.float64, PATHS_PER_EAR)
)  # whose path, and when used
PATH = _record(
    *("x", "y", "z", "end_x", "end_y", "end_z"),
    "longest",  # in plan, of the ways that were considered
    epoch=np.int64,  # of the doors
    gain=_EIGHT,  # without the spreading
)
GRID = _record("x", "y", "cell", columns=np.int64, rows=np.int64)


class Scenery(NamedTuple):
    """Walls, corners and ground. Cells run up one column after another."""

    grids: Records  # of the walls, then of the ground
    walls: Records
    wall_starts: Ints  # for each cell, where its part of `wall_cells` begins
    wall_cells: Ints
    corners: Records  # in order of cell
    corner_starts: Ints
    links: Records
    heights: Floats
    crossings: Records  # room to work in
    nearby: Ints  # likewise


class Recall(NamedTuple):
    """Paths that were traced before, in a row for each ear."""

    tags: Records
    paths: Records
    swung: Records  # the doors that moved between the last epoch and this one
    tolerance: float
    turn: float
    epoch: int


class Scene(NamedTuple):
    """What there is to hear. Sounds and noises are each in order from west to east."""

    scenery: Scenery
    background: Floats
    sounds: Records
    sound_blocks: Records  # room to work in, as are the other blocks and the lists of those that are near
    near_sounds: Records
    noises: Records
    noise_blocks: Records
    near_noises: Records
