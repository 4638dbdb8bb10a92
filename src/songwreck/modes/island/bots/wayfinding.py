"""Reads the map for the easiest way, and bends it round the hunters in view."""

import math
from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.observation import Glimpse
from songwreck.sim.body import CLIMB_GRADE
from songwreck.terrain import Flag, Island, grid
from songwreck.terrain.grid import Place
from songwreck.terrain.island import flagged, placed
from songwreck.terrain.routes import Router

CAMP_M = (30.0, 14.0)
LOOKS_M = np.array([2.0, 4.5, 7.0])
WAYS = np.arange(24) / 24
BERTH_M, BEHIND_SHARE = 6.0, 0.55  # beyond a hunter's sight; and the share of that kept behind its back
WARINESS = 3.2  # metres of detour worth a metre more of room


class Chart:
    def __init__(self, island: Island) -> None:
        def near(flag: Flag) -> Floats:
            return grid.blur(flagged(island, flag).astype(np.float32), 1.2)

        effort = 1.15 - 0.3 * near(Flag.TRAIL).clip(0, 0.5) + 14 * near(Flag.ROCK) + 4 * near(Flag.TREE)
        effort += 2 * (island.heights < -0.3) + 2.5 * (grid.slopes(island.heights) > 0.9 * CLIMB_GRADE)
        for camp in placed(island, "camp"):
            effort += 2 * grid.ramp(*CAMP_M, grid.distance_to(camp.x, camp.y))
        for wreck in placed(island, "wreck"):
            effort += 20 * (grid.distance_to(wreck.x, wreck.y) < 8)
        self._router = Router(np.maximum(island.heights[::2, ::2], -1), effort[::2, ::2], climbing=0.8)
        self._efforts: dict[Place, Floats] = {}

    def effort_m(self, start: Place, goal: Place) -> float:
        return self._router.effort_at(self._to(goal), start)

    def heading(self, here: Place, goal: Place, hunters: Sequence[Glimpse], wariness: float) -> float | None:
        """None if it is best to stay."""
        east, north = grid.place_at(WAYS[:, None], LOOKS_M)
        x, y = np.append(here[0] + east, [here[0]] * len(LOOKS_M)), np.append(here[1] + north, [here[1]] * 3)
        if math.dist(here, goal) < 2 * LOOKS_M[-1]:
            costs = np.hypot(x - goal[0], y - goal[1])
            costs = np.repeat(costs[:: len(LOOKS_M)], len(LOOKS_M)) * 2
        else:
            costs = grid.sample(self._to(goal), x, y)
        for one in hunters:
            if one.activity != "trapped":
                apart_m = np.hypot(x - one.x, y - one.y)
                ahead = ((x - one.x) * math.sin(one.heading) + (y - one.y) * math.cos(one.heading)) / apart_m
                room_m = (one.sight_m + BERTH_M) * grid.mix(BEHIND_SHARE, 1, grid.ramp(-0.4, 0.4, ahead))
                costs = costs + wariness * WARINESS * np.maximum(room_m - apart_m, 0) ** 2 / BERTH_M
        best = int(costs.reshape(-1, len(LOOKS_M)).sum(axis=1).argmin())
        return math.tau * float(WAYS[best]) if best < len(WAYS) else None

    def _to(self, goal: Place) -> Floats:
        if goal not in self._efforts:
            self._efforts[goal] = self._router.efforts(goal)
        return self._efforts[goal]
