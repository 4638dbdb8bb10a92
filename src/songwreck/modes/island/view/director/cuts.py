"""A camera that cuts between angles on the music's strong onsets."""

import math
from typing import NamedTuple

from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.director.framing import toward
from songwreck.stage.cameras import Point, Shot, ease, looking_at, overlooking

LEAST_S, PATIENCE_S = 1.1, 5.0  # over the second, the onset that it waits for grows weaker
STRONG, WEAKEST = 0.85, 0.35
STEERABLE = 0.6  # radians from behind: any farther, and the keys would not point the way that they go
DRIFT_PER_S, MOST_DRIFT = 0.04, 0.15
MOST_LIFT_M = 1.5  # an angle that a hill would raise by more is passed over


class Angle(NamedTuple):
    bearing: float  # from behind the castaway
    range_m: float
    height_m: float
    degrees: float
    lead_m: float  # it looks this far ahead of them
    aim_m: float  # and this high


ANGLES = (
    Angle(0.3, 3.2, 1.7, 52, 3.0, 1.4),  # over the shoulder
    Angle(1.57, 6.5, 1.3, 40, 1.1, 1.15),  # in profile
    Angle(-0.45, 8.0, 6.0, 58, 3.5, 1.0),  # from a crane
    Angle(2.6, 4.4, 1.0, 46, -0.8, 1.25),  # from ahead, with whoever follows
    Angle(-0.25, 3.6, 0.8, 68, 2.5, 1.6),  # at the heels
    Angle(-2.2, 8.5, 4.0, 50, 0.0, 1.6),
    Angle(0.5, 9.0, 2.6, 36, 2.5, 1.4),  # through a long lens
    Angle(-1.3, 3.6, 1.2, 55, 0.7, 1.25),
    Angle(0.0, 4.5, 8.5, 62, 2.0, 0.5),  # from overhead
)


class Cuts:
    def __init__(self, rules: IslandRules, *, steered: bool) -> None:
        self._rules = rules
        self._angles = [angle for angle in ANGLES if not steered or abs(angle.bearing) <= STEERABLE]
        self._turn, self._cut_s, self._due = 0, rules.time_s, False
        self._z: float | None = None

    def tick(self) -> None:
        waited_s = self._rules.time_s - self._cut_s
        enough = STRONG - (STRONG - WEAKEST) * min(waited_s / PATIENCE_S, 1)
        if waited_s >= LEAST_S and self._rules.music.hit.strength >= enough:
            self._cut_s, self._due = self._rules.time_s, True

    def shot(self, feet: Point, heading: float, time_s: float, elapsed_s: float) -> Shot:
        self._z = ease(feet[2] if self._z is None else self._z, feet[2], elapsed_s, 0.12)
        feet = feet[0], feet[1], max(self._z, -0.5)
        for _ in self._angles if self._due else ():
            self._turn += 1
            if self._eye(feet, heading, 0)[1] < MOST_LIFT_M:
                break
        self._due, angle = False, self._angles[self._turn % len(self._angles)]
        eye, lift_m = self._eye(feet, heading, min(DRIFT_PER_S * (time_s - self._cut_s), MOST_DRIFT))
        target = toward(feet, heading, angle.lead_m / (1 + lift_m / 2), angle.aim_m)
        return looking_at(eye, target, angle.degrees, 0.2)

    def _eye(self, feet: Point, heading: float, drift: float) -> tuple[Point, float]:
        """And how far the ground has raised it."""
        angle = self._angles[self._turn % len(self._angles)]
        bearing = heading + math.pi + angle.bearing - math.copysign(drift, angle.bearing)
        wanted = toward(feet, bearing, angle.range_m, angle.height_m)
        eye = overlooking(self._rules.ground, wanted, toward(feet, 0, 0, 1.1))
        return eye, eye[2] - wanted[2]
