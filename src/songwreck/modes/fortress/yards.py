"""The fortress as a space: what can be walked on, what can be seen, and the way from place to place."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from songwreck.arrays import Floats, Mask
from songwreck.modes.fortress import rays
from songwreck.modes.fortress.plan import CELL_M, FULL, ROUND, WALLS, Place, Plan, cell_of, middle

BODY_M = 0.35
ROUND_M = {"t": 0.45, "L": 0.2, "E": 0.85, "e": 0.85}  # radii
SMALL_M = 0.5
DOOR_M = 0.2  # half of its thickness, for a body
STEPS = [(north, east) for north in (-1, 0, 1) for east in (-1, 0, 1) if north or east]
_FINE = 4  # squares along a cell, for sight lines
_SAMPLE_M = 0.3
_OUTLOOK_STOPS = 8
_SOLID = FULL + ROUND

Box = tuple[float, float, float, float]  # the middle, and half of each side


class Yards:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.open = ~plan.mask(_SOLID)
        self.middles: Floats = (np.indices(plan.cells.shape)[::-1].reshape(2, -1).T + 0.5) * CELL_M
        self.moves = [
            self.open & _shifted(self.open, n, e) & _shifted(self.open, n, 0) & _shifted(self.open, 0, e)
            for n, e in STEPS
        ]
        self._marks: list[list[str]] = plan.cells.tolist()
        self._graph = self.graph(np.ones(plan.cells.shape))
        self._ways: dict[tuple[int, int], list[int]] = {}
        self._screens: dict[tuple[bool, frozenset[Place]], Mask] = {}

    def door_box(self, door: Place) -> Box:
        """A door stands across the middle of its cell, from wall to wall."""
        row, column = cell_of(door)
        runs_east = self._marks[row][column - 1] in WALLS + "D"
        return (*door, CELL_M / 2, DOOR_M) if runs_east else (*door, DOOR_M, CELL_M / 2)

    def push_out(self, x: float, y: float, shut: Iterable[Place]) -> Place:
        """The nearest place where a body touches nothing."""
        boxes = [(self.door_box(door), 0.0) for door in shut if math.dist(door, (x, y)) < CELL_M]
        (south, west), (north, east) = cell_of((x - BODY_M, y - BODY_M)), cell_of((x + BODY_M, y + BODY_M))
        touched = [
            (row, column)
            for row in range(south, north + 1)
            for column in range(west, east + 1)
            if self._marks[row][column] in _SOLID
        ]
        if len(touched) > 1:
            touched.sort(key=lambda cell: math.dist(middle(*cell), (x, y)))
        for row, column in touched:
            if (mark := self._marks[row][column]) in FULL:
                boxes.append(((*middle(row, column), CELL_M / 2, CELL_M / 2), 0.0))
            else:
                boxes.append(((*middle(row, column), 0, 0), ROUND_M.get(mark, SMALL_M)))
        for (box_x, box_y, wide, deep), rounding in boxes:
            near_x, near_y = min(max(x, box_x - wide), box_x + wide), min(max(y, box_y - deep), box_y + deep)
            apart, room = math.hypot(x - near_x, y - near_y), BODY_M + rounding
            if 0 < apart < room:
                x, y = near_x + (x - near_x) * room / apart, near_y + (y - near_y) * room / apart
        return x, y

    def in_sight(
        self, eye: Place, places: ArrayLike, shut: Iterable[Place] = (), *, low: bool = False
    ) -> Mask:
        """Whether no wall or shut door is between the eye and each place. Crates hide what is `low`."""
        offsets = np.asarray(places, float).reshape(-1, 2) - eye
        return np.asarray(self.clear_shares(np.array([eye], float), offsets, shut, low=low) > 1)

    def clear_shares(self, eyes: Floats, offsets: Floats, shut: Iterable[Place], *, low: bool) -> Floats:
        """How much of each line of sight is clear, or infinity for all of it. Each eye has as many lines."""
        scale, screen = _FINE / CELL_M, self._screen(low, frozenset(shut))
        shares = np.empty(len(offsets))  # returning an array would cost the kernel more than its work
        rays.clear_shares(screen, eyes * scale, offsets * scale, _SAMPLE_M * scale, shares)
        return shares

    def standing_room(self, place: Place) -> Place:
        """That place, or the nearest one that a body can walk to."""
        row, column = cell_of(place)
        inside = 0 <= row < self.open.shape[0] and 0 <= column < self.open.shape[1]
        if inside and self._marks[row][column] not in FULL:
            return self.push_out(*place, ())
        return middle(*self.open_cell(place))

    def open_cell(self, place: Place) -> tuple[int, int]:
        """The nearest with nothing standing in it."""
        row, column = cell_of(place)
        if 0 <= row < self.open.shape[0] and 0 <= column < self.open.shape[1] and self.open[row, column]:
            return row, column
        apart = np.where(self.open.ravel(), np.hypot(*(self.middles - place).T), np.inf)
        return divmod(int(apart.argmin()), int(self.open.shape[1]))

    def next_stop(self, here: Place, goal: Place) -> Place:
        """Where to walk straight to, on the shortest way. Doors count as open."""
        end, width = self.open_cell(goal), self.open.shape[1]
        if end not in self._ways:
            _, before = dijkstra(self._graph, indices=end[0] * width + end[1], return_predecessors=True)
            self._ways[end] = np.ravel(before).tolist()
        row, column = self.open_cell(here)
        step = divmod(self._ways[end][row * width + column], width)
        return (
            goal if step == cell_of(goal) or step[0] < 0 or cell_of(here) == cell_of(goal) else middle(*step)
        )

    def outlook(self, here: Place, goal: Place) -> Place:
        """The farthest of the next few stops that is in sight, even with every door shut."""
        stops = [self.next_stop(here, goal)]
        while len(stops) < _OUTLOOK_STOPS:
            stops.append(self.next_stop(stops[-1], goal))
        seen = self.in_sight(here, stops, self.plan.places("D")).nonzero()[0]
        return stops[int(seen.max(initial=0))]

    def graph(self, costs: Floats) -> sparse.csr_array:
        """Between neighbouring cells, from the cost of a metre in each."""
        starts, ends, weights = [], [], []
        for (north, east), allowed in zip(STEPS, self.moves, strict=True):
            starts.append(np.flatnonzero(allowed))
            ends.append(starts[-1] + north * self.open.shape[1] + east)
            weights.append(
                (costs.flat[starts[-1]] + costs.flat[ends[-1]]) / 2 * math.hypot(north, east) * CELL_M
            )
        places = np.concatenate(starts).astype(np.int32), np.concatenate(ends).astype(np.int32)
        return sparse.csr_array((np.concatenate(weights), places), shape=(costs.size, costs.size))

    def _screen(self, low: bool, shut: frozenset[Place]) -> Mask:
        if (low, shut) not in self._screens:
            screen = self.plan.mask(WALLS + "x" * low).repeat(_FINE, 0).repeat(_FINE, 1)
            for x, y, wide, deep in map(self.door_box, shut):
                west, east, south, north = (
                    edge * _FINE / CELL_M for edge in (x - wide, x + wide, y - deep, y + deep)
                )
                screen[math.floor(south) : math.ceil(north), math.floor(west) : math.ceil(east)] = True
            self._screens[low, shut] = screen
        return self._screens[low, shut]


def _shifted(mask: Mask, north: int, east: int) -> Mask:
    """Each cell's neighbour that way. The map's edge is wall, so wrapping round does no harm."""
    return np.roll(mask, (-north, -east), (0, 1))
