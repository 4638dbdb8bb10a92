"""The opening: the wreck, a flight past the smoke and the summit, and a landing behind the castaway."""

import math

from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.director.framing import between, blend, toward, watching
from songwreck.modes.island.view.director.voyage import STRIKES_S, Voyage
from songwreck.sim.angles import heading_of
from songwreck.stage.cameras import Point, Shot
from songwreck.terrain.grid import Place

WRECK_S, SMOKE_S, SUMMIT_S, LANDING_S, ENDS_S = 3.0, 4.6, 6.8, 9.0, 11.2  # when each shot begins
DIP_S = 0.3  # to black, while the ship becomes the wreck
SETTLING_S = 1.0
TREETOPS_M = 16.0
LINES = (
    (0.3, "Wrecked, on an island made of your song."),
    (SMOKE_S, "Follow the smoke to the flares. The music hides your steps."),
    (SUMMIT_S + 0.7, "Reach the summit, and signal the plane at the climax."),
)


class Opening:
    def __init__(self, rules: IslandRules) -> None:
        self._ground, self._voyage = rules.ground, Voyage(rules.level)
        self._wreck, self._summit = self._on_land(self._voyage.wreck), self._on_land(rules.level.beacon)
        items = rules.supplies.items
        self._smoke = self._on_land(next(iter(items["flare_gun"] + items["flares"]), rules.level.beacon))
        self._smoke_flight = self._flight(self._wreck, self._smoke, (62, 26), 12, 0.25)
        seaward = toward(
            self._summit, heading_of(*rules.level.beacon), 1
        )  # so that the island lies behind it
        self._summit_flight = self._flight(seaward, self._summit, (52, 34), 10, 0.6)

    def voyage(self, time_s: float) -> Voyage | None:
        return self._voyage if time_s < WRECK_S else None

    def darkness(self, time_s: float) -> float:
        return max(1 - abs(time_s - WRECK_S) / DIP_S, 0)

    def shot(self, time_s: float, last: Shot, feet: Point) -> Shot:
        """It ends as `last`."""
        ground, voyage = self._ground, self._voyage
        if time_s < WRECK_S:
            x, y, *_ = voyage.ship(time_s)
            jolt = 0.25 * math.sin(45 * time_s) * (1 - voyage.wrecked(time_s)) * (time_s > STRIKES_S)
            return watching(ground, (*voyage.beside(voyage.reef, 9, 17 - time_s), 1.6), (x, y, 4 + jolt), 46)
        if time_s < SMOKE_S:
            share = (time_s - WRECK_S) / (SMOKE_S - WRECK_S)
            eye = toward(self._wreck, voyage.heading + math.pi - 0.9 + 0.3 * share, 25, 2.5 + 4 * share**2)
            return watching(ground, eye, toward(self._wreck, 0, 0, 4 + share**2), 50)
        if time_s < SUMMIT_S:
            eye = between(*self._smoke_flight, (time_s - SMOKE_S) / (SUMMIT_S - SMOKE_S))
            return watching(ground, eye, toward(self._smoke, 0, 0, 11), 55, near_m=1)
        if time_s < LANDING_S:
            eye = between(*self._summit_flight, (time_s - SUMMIT_S) / (LANDING_S - SUMMIT_S))
            return watching(ground, eye, toward(self._summit, 0, 0, 3), 50, near_m=1)
        left = ((ENDS_S - time_s) / (ENDS_S - LANDING_S)) ** 2.5
        eye = toward(last.eye, last.heading - 0.3, -38 * left, 24 * left)
        swoop = watching(
            ground, eye, toward(feet, last.heading, 6 * left, 1.5 + 2 * left), last.height_degrees
        )
        return blend(ground, swoop, last, 1 - (ENDS_S - time_s) / SETTLING_S)

    def _on_land(self, place: Place) -> Point:
        return *place, max(self._ground.height(*place), 0)

    def _flight(
        self, start: Point, goal: Point, ranges_m: tuple[float, float], up_m: float, swerve: float
    ) -> tuple[Point, Point]:
        """A level line toward a goal, over the trees, from whichever side near `start` lets it fly lowest."""
        bearing, flights = heading_of(start[0] - goal[0], start[1] - goal[1]), []
        for turn in (0, 0.7, -0.7, 1.4, -1.4):
            ends = (
                toward(goal, bearing + turn, ranges_m[0]),
                toward(goal, bearing + turn + swerve, ranges_m[1]),
            )
            highest_m = max(self._on_land(between(*ends, step / 8)[:2])[2] for step in range(9))
            z = max(highest_m + TREETOPS_M, goal[2] + up_m)
            flights.append((z + abs(turn), (*ends[0][:2], z), (*ends[1][:2], z)))
        return min(flights)[1:]
