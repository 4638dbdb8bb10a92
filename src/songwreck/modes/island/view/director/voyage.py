"""The ship's last seconds: in from the open sea, and onto a reef off the wreck's beach."""

import math

from songwreck.modes.island.level import Level
from songwreck.modes.island.models.craft import BOW_M
from songwreck.stage.models.ensemble import Stance
from songwreck.terrain.grid import Place
from songwreck.terrain.island import placed

STRIKES_S, SAIL_MPS = 1.7, 9.0
OFFSHORE_M, DEPTH_M = 40.0, 1.5


class Voyage:
    def __init__(self, level: Level) -> None:
        start = level.island.mission.start
        self.wreck = x, y = next(
            ((each.x, each.y) for each in placed(level.island, "wreck")), (start.x, start.y)
        )
        self.heading = math.atan2(x, y) + math.pi  # inland
        out_m, farthest_m = OFFSHORE_M, 1.5 * level.ground.reach_m
        while out_m < farthest_m and level.ground.height(*self.beside(self.wreck, 15 - out_m)) > -DEPTH_M:
            out_m += 5
        self.reef = self.beside(self.wreck, -out_m)

    def beside(self, place: Place, ahead_m: float, right_m: float = 0) -> Place:
        sin, cos = math.sin(self.heading), math.cos(self.heading)
        return place[0] + ahead_m * sin + right_m * cos, place[1] + ahead_m * cos - right_m * sin

    def wrecked(self, time_s: float) -> float:
        """From 0 as she strikes, toward 1."""
        return -math.expm1(-max(time_s - STRIKES_S, 0) / 0.45)

    def bow(self, time_s: float) -> Place:
        return self.beside(self.reef, SAIL_MPS * min(time_s - STRIKES_S, 0) + 2 * self.wrecked(time_s) - 1)

    def ship(self, time_s: float) -> Stance:
        wrecked = self.wrecked(time_s)
        swell = (1 - wrecked) * math.sin(3 * time_s)
        place = self.beside(self.bow(time_s), -BOW_M)
        return (
            *place,
            0.2 * swell + 0.3 * wrecked,
            self.heading + 0.25 * wrecked,
            0.07 * swell + 0.24 * wrecked,
            0.1 - 0.5 * wrecked,
            1,
        )
