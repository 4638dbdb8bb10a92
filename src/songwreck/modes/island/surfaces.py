"""What is underfoot, as the picture shows it, and where the sea breaks."""

import functools
import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.sim.ground import Ground
from songwreck.terrain import Flag, Island, grid
from songwreck.terrain.mission import Climate
from songwreck.terrain.shore import out_to_sea_m, sand_line_m

ROCK_GRADE = 0.9  # where `cover.glsl` bares the rock
WADING_M, LITTER_CELLS = 0.05, 2
COAST_GAP_M = 14.0
_SOIL: dict[Climate, str] = {"temperate": "grass", "tropical": "grass", "arid": "sand", "arctic": "snow"}


class Surfaces:
    def __init__(self, island: Island, ground: Ground) -> None:
        self._island, self._ground = island, ground
        self.out_to_sea_m = out_to_sea_m(island.heights)
        self._sand_line_m = sand_line_m(self.out_to_sea_m)

    @functools.cached_property
    def coast(self) -> Floats:
        """Places just off the beach: one in each square of a coarse grid."""
        shallows = (self.out_to_sea_m[::2, ::2] > 2) & (self.out_to_sea_m[::2, ::2] < 6)
        places = np.column_stack([axis[::2, ::2][shallows] for axis in grid.places()])
        _, firsts = np.unique(places // COAST_GAP_M @ (1, grid.CELLS), return_index=True)
        return places[firsts]

    def has(self, flag: Flag, x: float, y: float) -> bool:
        return bool(self._island.flags[cell_of(x, y)] & flag.value)

    def at(self, x: float, y: float, z: float) -> str:
        flags, (row, column) = self._island.flags, cell_of(x, y)
        if z < -WADING_M:
            return "water"
        if z > self._ground.height(x, y) + 0.1:  # on a boulder
            return "stone"
        if flags[row, column] & Flag.TRAIL.value:
            return "gravel"
        if math.hypot(*self._ground.slope(x, y)) > ROCK_GRADE:
            return "stone"
        if z < (line_m := self._sand_line_m[row, column]):
            return "sand" if line_m > 1 else "mud"
        near = [slice(max(cell - LITTER_CELLS, 0), cell + LITTER_CELLS + 1) for cell in (row, column)]
        soil = _SOIL[self._island.mission.climate]
        return "leaves" if soil == "grass" and (flags[tuple(near)] & Flag.TREE.value).any() else soil


def cell_of(x: float, y: float) -> tuple[int, int]:
    """`grid.cell_at` for one place, many times quicker."""
    row, column = round(y / grid.CELL_M) + grid.CELLS // 2, round(x / grid.CELL_M) + grid.CELLS // 2
    return min(max(row, 0), grid.CELLS - 1), min(max(column, 0), grid.CELLS - 1)
