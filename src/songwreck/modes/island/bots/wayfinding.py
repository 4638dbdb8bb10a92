"""Reads the map for the easiest way, and bends it round the hunters in view."""

import math
from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.hunters.paths import search
from songwreck.modes.island.observation import Glimpse
from songwreck.sim.body import CLIMB_GRADE
from songwreck.terrain import Flag, Island, grid
from songwreck.terrain.grid import Place
from songwreck.terrain.island import flagged, placed
from songwreck.terrain.routes import Router

CELLS = grid.CELLS // 2 + 1
CELL_M = 2 * grid.CELL_M
SIDE = 37  # cells in the window that is searched
CAMP_M = (30.0, 14.0)
BERTH_M, BEHIND_SHARE = 5.0, 0.5  # beyond a hunter's sight; and the share of both kept behind its back
DANGER = 14.0  # the effort of a metre in plain sight
WAIT_M = 6.0  # how near a place to wait at is near enough
FORESIGHT_M = 2.5  # a hunter on the move is taken to be this much farther on


class Chart:
    def __init__(self, island: Island) -> None:
        def near(flag: Flag) -> Floats:
            return grid.blur(flagged(island, flag).astype(np.float32), 1.2)

        slopes = grid.blur(grid.slopes(island.heights), 0.8)
        effort = np.hypot(1, slopes) * (1 + 2.4 * grid.ramp(0.8, 1.2, slopes / CLIMB_GRADE))
        effort += 10 * near(Flag.ROCK) + 2 * near(Flag.TREE) + 1.5 * (island.heights < -0.3)
        for camp in placed(island, "camp"):
            effort += 2 * grid.ramp(*CAMP_M, grid.distance_to(camp.x, camp.y))
        for wreck in placed(island, "wreck"):
            effort += 20 * (grid.distance_to(wreck.x, wreck.y) < 8)
        self._effort = effort[::2, ::2]
        self._router = Router(island.heights[::2, ::2], self._effort, climbing=0)
        self._efforts: dict[Place, Floats] = {}
        self._rim = np.pad(np.zeros((SIDE - 2, SIDE - 2), bool), 1, constant_values=True)

    def effort_m(self, start: Place, goal: Place) -> float:
        return self._router.effort_at(self._to(goal), start)

    def way(
        self, here: Place, goal: Place, hunters: Sequence[Glimpse], wariness: float, *, waiting: bool
    ) -> list[Place]:
        """The next places to pass. Someone `waiting` wants only to be safe, somewhere near the goal."""
        row, column = _cell(here)
        south, west = (min(max(at - SIDE // 2, 0), CELLS - SIDE) for at in (row, column))
        window = slice(south, south + SIDE), slice(west, west + SIDE)
        x, y = (axis[window] for axis in grid.places(CELLS))
        danger = wariness * DANGER * _danger(x, y, hunters)
        efforts, before = search(self._effort[window] + danger, (row - south) * SIDE + column - west)
        efforts, left_m = CELL_M * efforts.reshape(SIDE, SIDE), self._to(goal)[window]
        if waiting:
            totals = 0.5 * efforts + np.maximum(left_m - WAIT_M, 0) + 12 * danger
        else:
            totals = np.where(self._rim | (left_m == 0), efforts + left_m, np.inf)
        nodes = [int(totals.argmin())]
        arrives = left_m.flat[nodes[0]] == 0 and not waiting
        while before[nodes[-1]] >= 0:
            nodes.append(int(before[nodes[-1]]))
        return [(float(x.flat[node]), float(y.flat[node])) for node in nodes[-2::-1]] + [goal] * int(arrives)

    def _to(self, goal: Place) -> Floats:
        if goal not in self._efforts:
            self._efforts[goal] = self._router.efforts(goal)
        return self._efforts[goal]


def _cell(place: Place) -> tuple[int, int]:
    column, row = (min(max(round(at / CELL_M) + CELLS // 2, 0), CELLS - 1) for at in place)
    return row, column


def _danger(x: Floats, y: Floats, hunters: Sequence[Glimpse]) -> Floats:
    danger = np.zeros(x.shape)
    for one in hunters:
        if one.activity != "trapped":
            sin, cos = math.sin(one.heading), math.cos(one.heading)
            on_m = FORESIGHT_M * (one.activity in ("wander", "investigate"))
            east, north = x - one.x - on_m * sin, y - one.y - on_m * cos
            apart_m = np.hypot(east, north) + 0.01
            facing = np.clip(0.8 + (east * sin + north * cos) / apart_m, 0, 1)
            room_m = (one.sight_m + BERTH_M) * (BEHIND_SHARE + (1 - BEHIND_SHARE) * facing)
            danger += np.maximum(1 - apart_m / room_m, 0) * 3
    return danger
