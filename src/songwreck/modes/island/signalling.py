"""The plane's comings and goings, and whether it would see a flare."""

import math
from dataclasses import replace

from songwreck.modes.island.level import Level
from songwreck.modes.island.rescue import APPROACH_S, FIRELIT_RANGE_M, RANGE_M, Pass, Point
from songwreck.terrain.timetable import passes

RESCUE_S = 7.0  # from the flare to the results
PARTING_S = 3.0  # of flying away, in which it may still see a flare


class Flights:
    def __init__(self, level: Level, circling_s: float) -> None:
        self._times = passes(level.soundtrack.songs, level.earliest_plane_s)
        self._circling_s = circling_s
        self._beacon = (*level.beacon, max(level.ground.height(*level.beacon), 0))
        self.first = self.plane = self._next(1)  # `plane` is the one in the air, or else the next
        self.coming = self.plane  # the one that can still be caught
        self.seen_s: float | None = None
        self._announced = 0

    def follow(self, time_s: float) -> str | None:
        """One tick. The news is "plane_heard", "plane_here" or "plane_missed"."""
        if not self.plane.flying(time_s):
            self.plane = self.coming
        coming = self.coming
        due = (coming.arrives_s - APPROACH_S, coming.arrives_s, coming.leaves_s + PARTING_S)
        if time_s < due[self._announced] or self.seen_s is not None:
            return None
        news = ("plane_heard", "plane_here", "plane_missed")[self._announced]
        self._announced = (self._announced + 1) % len(due)
        if news == "plane_missed":
            self.coming = self._next(coming.number + 1)
        return news

    def in_range(self, place: Point, time_s: float, *, firelit: bool) -> bool:
        if self.seen_s is not None or not self.coming.flying(time_s):
            return False
        return math.dist(self.coming.pose(time_s)[0], place) < (FIRELIT_RANGE_M if firelit else RANGE_M)

    def see_flare(self, time_s: float) -> None:
        self.seen_s = time_s
        if time_s < self.coming.leaves_s:
            self.plane = self.coming = replace(self.coming, leaves_s=math.inf)

    def _next(self, number: int) -> Pass:
        time_s = next(self._times)
        return Pass(number, time_s, time_s + self._circling_s, self._beacon)
