"""Points, and the figures of the results screen."""

import math
from collections import Counter
from collections.abc import Iterable

from songwreck.sim.contract import Event
from songwreck.terrain.grid import Place

POINTS = {
    "fruit": 50,
    "slipped": 100,
    "trapped": 150,
    "cairn": 250,
    "cache": 300,
    "flares": 300,  # the first only
    "flare_gun": 500,
    "noticed": -100,
}
RESCUE_POINTS, HEALTH_POINTS = 3000, 5  # the first is divided by the plane's number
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
    "planes_missed": "plane_missed",
}
_MARKED = ("noticed", "bite", "flare_gun", "flares", "cache", "campfire", "trapped", "flare")


class Tally:
    def __init__(self, start: Place) -> None:
        self.counts: Counter[str] = Counter()
        self.route = [start]
        self.marks: list[tuple[str, Place]] = []  # an event's kind, and where the castaway was

    def follow(self, events: Iterable[Event], place: Place) -> None:
        if math.dist(place, self.route[-1]) > ROUTE_STEP_M:
            self.route.append(place)
        for event in events:
            self.counts[event.kind] += 1
            if event.kind in _MARKED:
                self.marks.append((event.kind, place))

    def points(self, health: float, *, rescued: bool) -> int:
        counts = {**self.counts, "flares": min(self.counts["flares"], 1)}
        points = max(sum(worth * counts.get(kind, 0) for kind, worth in POINTS.items()), 0)
        bonus = RESCUE_POINTS // (1 + self.counts["plane_missed"]) + HEALTH_POINTS * round(health)
        return points + bonus * rescued

    def stats(self) -> dict[str, int]:
        return {name: self.counts[kind] for name, kind in _STATS.items()}
