"""Points, and the figures of the results screen."""

import math
from collections import Counter
from collections.abc import Iterable

from songwreck.sim.contract import Event
from songwreck.terrain.grid import Place

POINTS = {
    "fanned": 10,
    "fruit": 50,
    "slipped": 100,
    "trapped": 150,
    "cairn": 250,
    "cache": 300,
    "flares": 300,  # the first only
    "flare_gun": 500,
    "blaze": 500,
    "noticed": -100,
}
RESCUE_POINTS, HEALTH_POINTS = 3000, 5  # the first is divided by the plane's number
UNNOTICED_POINTS = 1000
STREAK_POINTS, LONGEST_STREAK = 50, 4  # more for a slip, for each before it since last being noticed
ROUTE_STEP_M = 4.0
_STATS = {
    "noticed": "noticed",
    "bitten": "bite",
    "slipped": "slipped",
    "trapped": "trapped",
    "dashes": "dash",
    "cairns": "cairn",
    "caches": "cache",
    "fruit": "fruit",
    "strokes": "fanned",
    "planes_missed": "plane_missed",
}
_MARKED = ("noticed", "bite", "flare_gun", "flares", "cache", "campfire", "trapped", "flare")


class Tally:
    def __init__(self, start: Place) -> None:
        self.counts: Counter[str] = Counter()
        self.streak = self._streak_points = 0
        self.route = [start]
        self.marks: list[tuple[str, Place]] = []  # an event's kind, and where the castaway was

    def follow(self, events: Iterable[Event], place: Place) -> None:
        if math.dist(place, self.route[-1]) > ROUTE_STEP_M:
            self.route.append(place)
        for event in events:
            self.counts[event.kind] += 1
            if event.kind == "slipped":
                self._streak_points += STREAK_POINTS * min(self.streak, LONGEST_STREAK)
                self.streak += 1
            elif event.kind == "noticed":
                self.streak = 0
            if event.kind in _MARKED:
                self.marks.append((event.kind, place))

    def points(self, health: float, *, rescued: bool) -> int:
        counts = {**self.counts, "flares": min(self.counts["flares"], 1)}
        points = sum(worth * counts.get(kind, 0) for kind, worth in POINTS.items()) + self._streak_points
        bonus = RESCUE_POINTS // (1 + self.counts["plane_missed"]) + HEALTH_POINTS * round(health)
        return max(points, 0) + (bonus + UNNOTICED_POINTS * (not self.counts["noticed"])) * rescued

    def stats(self) -> dict[str, int]:
        return {name: self.counts[kind] for name, kind in _STATS.items()}
