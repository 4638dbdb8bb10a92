"""An island: its height map, its flags and its mission, with what can be read off them."""

import enum
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Bytes, Floats, Ints, Mask
from songwreck.terrain import grid
from songwreck.terrain.algorithms import TerrainError
from songwreck.terrain.mission import MAX_HEIGHT_M, Kind, Mission, Placed

LEVEL_M = MAX_HEIGHT_M / 255
_SMOOTHING_PASSES = 6


class Flag(enum.IntFlag):
    """The bits of the flag byte: what stands on a cell."""

    TREE = 1
    ANIMAL = 2
    ITEM = 4
    HOSTILE = 8
    BUSH = 16
    ROCK = 32
    TRAIL = 64
    TALL_GRASS = 128


_FLAG_OF_KIND: dict[Kind, Flag] = {
    "tree": Flag.TREE,
    "animal": Flag.ANIMAL,
    "fruit": Flag.ITEM,
    "hunter": Flag.HOSTILE,
    "rock": Flag.ROCK,
}


@dataclass(frozen=True, eq=False)
class Island:
    """`levels` and `flags` are 513 by 513 bytes covering 640 m, indexed [row, column] from the south-west.

    An island cannot be changed: make another with `dataclasses.replace`.
    """

    levels: Bytes
    flags: Bytes
    mission: Mission

    def __post_init__(self) -> None:
        for name in ("levels", "flags"):  # `heights` is cached, and would miss an edit in place
            frozen = np.array(getattr(self, name), np.uint8)
            if frozen.shape != (grid.CELLS, grid.CELLS):
                raise TerrainError(f"an island's {name} are {grid.CELLS} by {grid.CELLS}, not {frozen.shape}")
            frozen.flags.writeable = False
            object.__setattr__(self, name, frozen)

    @cached_property
    def heights(self) -> Floats:
        """Metres above the water. Smoothed within each level's rounding, so that beaches have no steps."""
        stepped = self.levels * np.float32(LEVEL_M)
        smooth = stepped
        for _ in range(_SMOOTHING_PASSES):
            smooth = grid.blur(smooth, grid.CELL_M).clip(stepped - LEVEL_M / 2, stepped + LEVEL_M / 2)
        return grid.blur(smooth, 0.55 * grid.CELL_M) - np.float32(self.mission.water_level)

    def height_at(self, x: ArrayLike, y: ArrayLike) -> Floats:
        """Metres above the water, at metres east and north of the centre: one place, or arrays of them."""
        return grid.sample(self.heights, x, y).reshape(np.shape(x))[()]


def flagged(island: Island, flag: Flag) -> Mask:
    return np.asarray(island.flags & flag.value != 0)


def flagged_places(island: Island, flag: Flag) -> Floats:
    """The (x, y) of each cell above water that has the flag."""
    cells = flagged(island, flag) & (island.heights > 0)
    return np.column_stack([axis[cells] for axis in grid.places()])


def placed(island: Island, kind: Kind) -> list[Placed]:
    return [thing for thing in island.mission.objects if thing.kind == kind]


def places_of(island: Island, kind: Kind) -> Floats:
    """The (x, y) of everything of one kind, whether the mission places it or a flag does."""
    listed = np.array([(thing.x, thing.y) for thing in placed(island, kind)]).reshape(-1, 2)
    flag = _FLAG_OF_KIND.get(kind)
    return np.vstack([listed, flagged_places(island, flag)]) if flag else listed


def region_indices(mission: Mission, x: ArrayLike, y: ArrayLike) -> Ints:
    """Which region each place lies in. Borders meander, so that they do not look ruled."""
    east, north = np.asarray(x), np.asarray(y)
    bearings = grid.bearing(
        east + 6 * np.sin(north / 17) + 2.5 * np.sin(north / 6.1 + east / 9),
        north + 6 * np.sin(east / 19) + 2.5 * np.sin(east / 5.3 - north / 8),
    )
    starts = [region.start for region in mission.regions]
    return np.asarray((np.searchsorted(starts, bearings, side="right") - 1) % len(starts))
