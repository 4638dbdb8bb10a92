"""What a body stands on and bumps into. The water's surface is at height 0."""

import copy
import math
from array import array
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from songwreck.arrays import Floats

_BUCKET_M = 4.0
_WIDEST_BODY_M = 0.6


class Obstacle(NamedTuple):
    """An upright cylinder."""

    x: float
    y: float
    radius_m: float
    top_m: float


class Ground:
    """A square height map centred on the origin, indexed [north, east]. Its edge goes on for ever."""

    def __init__(self, heights: Floats, width_m: float, obstacles: Iterable[Obstacle] = ()) -> None:
        self.reach_m = width_m / 2
        # These index several times faster than NumPy's, and miss the cache less than lists.
        self._rows: list[array[float]] = [array("d", row.tobytes()) for row in heights.astype(float)]
        self._cells_per_m = (len(heights) - 1) / width_m
        self._last = len(heights) - 1.000001
        self.dents: list[tuple[int, int, float]] = []  # row, column and new height
        self._buckets: dict[tuple[float, float], list[Obstacle]] = defaultdict(list)
        for obstacle in obstacles:
            reach = obstacle.radius_m + _WIDEST_BODY_M
            west, south = _bucket(obstacle.x - reach, obstacle.y - reach)
            east, north = _bucket(obstacle.x + reach, obstacle.y + reach)
            for column in range(west, east + 1):
                for row in range(south, north + 1):
                    self._buckets[column, row].append(obstacle)

    def fresh(self) -> "Ground":
        """A copy to dig in."""
        other = copy.copy(self)
        other._rows, other.dents = list(self._rows), list(self.dents)
        return other

    def dent(self, row: int, column: int, height_m: float) -> None:
        self._rows[row] = self._rows[row][:]  # rows are shared between copies
        self._rows[row][column] = height_m
        self.dents.append((row, column, height_m))

    def height(self, x: float, y: float) -> float:
        east, north = (x + self.reach_m) * self._cells_per_m, (y + self.reach_m) * self._cells_per_m
        if not (0 <= east <= self._last and 0 <= north <= self._last):  # min and max would double the cost
            east, north = min(max(east, 0), self._last), min(max(north, 0), self._last)
        column, row = int(east), int(north)
        east, north = east - column, north - row
        below, above = self._rows[row], self._rows[row + 1]
        near = below[column] + (below[column + 1] - below[column]) * east
        far = above[column] + (above[column + 1] - above[column]) * east
        return near + (far - near) * north

    def grade(self, x: float, y: float, east: float, north: float) -> float:
        """Rise over run, along a unit direction."""
        return (self.height(x + 0.25 * east, y + 0.25 * north) - self.height(x, y)) / 0.25

    def slope(self, x: float, y: float) -> tuple[float, float]:
        """The grades to the east and north, over a body's width. Together they point uphill."""
        return self.height(x + 0.5, y) - self.height(x - 0.5, y), self.height(x, y + 0.5) - self.height(
            x, y - 0.5
        )

    def obstacles_near(self, x: float, y: float) -> Iterable[Obstacle]:
        return self._buckets.get((x // _BUCKET_M, y // _BUCKET_M), ())

    def push_out(self, x: float, y: float, z: float, radius_m: float) -> tuple[float, float]:
        """The nearest place where a body with its feet at `z` touches no obstacle."""
        for its_x, its_y, its_radius_m, top_m in self.obstacles_near(x, y):
            apart, room = math.hypot(x - its_x, y - its_y), its_radius_m + radius_m
            if apart < room and z < top_m:
                east, north = ((x - its_x) / apart, (y - its_y) / apart) if apart else (1, 0)
                x, y = its_x + east * room, its_y + north * room
        return x, y

    def footing(self, x: float, y: float, z: float) -> float:
        """The height of what is underfoot: the land, or the top of an obstacle that is below `z`."""
        footing = self.height(x, y)
        for obstacle in self.obstacles_near(x, y):
            if (
                footing < obstacle.top_m <= z
                and math.hypot(x - obstacle.x, y - obstacle.y) < obstacle.radius_m
            ):
                footing = obstacle.top_m
        return footing


def _bucket(x: float, y: float) -> tuple[int, int]:
    return math.floor(x / _BUCKET_M), math.floor(y / _BUCKET_M)
