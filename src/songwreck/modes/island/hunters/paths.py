"""Hunters' ways: round water, cliffs and boulders, by Dijkstra's search in a window about the goal."""

import copy
import functools
import math
from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from songwreck.arrays import Floats, Ints
from songwreck.sim.body import CLIMB_GRADE
from songwreck.sim.ground import Obstacle
from songwreck.terrain import grid
from songwreck.terrain.grid import Place

DEEPEST_M = 0.7  # hunters wade, but do not swim
WATER_EFFORT, CLIFF_EFFORT, OBSTACLE_EFFORT = 200.0, 7.0, 12.0  # for a metre, against 1 on the level
BULKY_M = 0.7  # anything thinner is simply brushed past
AHEAD_CELLS = 2
REACH, MARGIN = 16, 3  # cells
REMEMBERED = 96


class Paths:
    def __init__(self, heights: Floats, obstacles: Sequence[Obstacle]) -> None:
        land = heights[::2, ::2]
        slopes = grid.slopes(land)
        effort = 1 + np.minimum(slopes, 1) ** 2 + CLIFF_EFFORT * (slopes > CLIMB_GRADE)
        effort += WATER_EFFORT * ndimage.binary_dilation(land < -DEEPEST_M)
        bulky = np.array([each[:2] for each in obstacles if each.radius_m > BULKY_M]).reshape(-1, 2)
        rows, columns = grid.cell_at(*bulky.T)
        effort[(rows + 1) // 2, (columns + 1) // 2] += OBSTACLE_EFFORT
        coarse = ndimage.uniform_filter(effort, 3)
        self._fields = _Field(effort, REACH), _Field(coarse[::2, ::2], REACH), _Field(coarse[::4, ::4], None)

    def next_stop(self, here: Place, goal: Place) -> Place:
        """Where to head for now."""
        apart_m = max(abs(here[0] - goal[0]), abs(here[1] - goal[1]))
        near, middling, far = self._fields
        field = near if apart_m < near.span_m else middling if apart_m < middling.span_m else far
        return field.next_stop(here, goal)


class _Field:
    """A grid of efforts, searched within `reach` cells of a goal, or all over."""

    def __init__(self, effort: Floats, reach: int | None) -> None:
        self._cells, self._cell_m = len(effort), grid.WIDTH_M / (len(effort) - 1)
        self._side = self._cells if reach is None else 2 * reach + 1
        self.span_m = math.inf if reach is None else (reach - MARGIN) * self._cell_m
        self._windows = sliding_window_view(effort, (self._side, self._side))
        self._search = functools.lru_cache(REMEMBERED)(self._search_now)

    def next_stop(self, here: Place, goal: Place) -> Place:
        (south, west), towards = self._search(self._cell(goal))
        row, column = self._cell(here)
        node = (row - south) * self._side + column - west
        for _ in range(AHEAD_CELLS):
            node = towards.item(node)
            if node < 0 or towards.item(node) < 0:
                return goal
        row, column = divmod(node, self._side)
        return (west + column) * self._cell_m - grid.WIDTH_M / 2, (
            south + row
        ) * self._cell_m - grid.WIDTH_M / 2

    def _cell(self, place: Place) -> tuple[int, int]:
        last = self._cells - 1
        row, column = round(place[1] / self._cell_m) + last // 2, round(place[0] / self._cell_m) + last // 2
        if 0 <= row <= last and 0 <= column <= last:
            return row, column
        return min(max(row, 0), last), min(max(column, 0), last)

    def _search_now(self, goal: tuple[int, int]) -> tuple[tuple[int, int], Ints]:
        south, west = (min(max(at - self._side // 2, 0), self._cells - self._side) for at in goal)
        node = (goal[0] - south) * self._side + goal[1] - west
        return (south, west), search(self._windows[south, west], node)[1]


def search(effort: Floats, node: int) -> tuple[Floats, Ints]:
    """From one cell of a square to each, by flat index: the least effort, and the cell before it."""
    lattice, starts = _lattice(len(effort))
    cells, graph = effort.ravel(), copy.copy(lattice)  # making one afresh would check it, slowly
    graph.data = lattice.data * (cells.take(starts) + cells.take(lattice.indices)) / 2
    efforts, before = csgraph.dijkstra(graph, indices=[node], return_predecessors=True)
    return efforts[0], before[0]


@functools.cache
def _lattice(side: int) -> tuple[sparse.csr_array, Ints]:
    """The length of each step between a square's cells, and the cell that it starts from."""
    line, same = sparse.diags_array([1.0, 1.0], offsets=[-1, 1], shape=(side, side)), sparse.eye_array(side)
    steps = sparse.csr_array(
        sparse.kron(line, same) + sparse.kron(same, line) + 2**0.5 * sparse.kron(line, line)
    )
    steps.eliminate_zeros()
    return steps, np.repeat(np.arange(side * side), np.diff(steps.indptr))
