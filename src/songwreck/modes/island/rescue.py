"""The ending: where the flare and the plane are, so many seconds after the shot."""

import math
from dataclasses import dataclass

from songwreck.stage.cameras import Point

FLARE_BURN_S = 14.0
PLANE_MPS = 30.0
PLANE_ARRIVES_S = 4.0
CIRCLE_M, CIRCLE_HEIGHT_M, CIRCLE_BANK = 42.0, 13.0, 0.5


@dataclass(frozen=True)
class Rescue:
    fired_s: float
    origin: Point
    heading: float  # the way that the camera faced, so that it all happens in view

    def flare(self, time_s: float) -> Point | None:
        """It shoots up and out, then sinks under its parachute."""
        since_s = time_s - self.fired_s
        flown = -math.expm1(-since_s / 0.9)
        return (
            self._place(0.3, 30 * flown, 2.2 + 17 * flown - 0.5 * since_s) if since_s < FLARE_BURN_S else None
        )

    def plane(self, time_s: float) -> tuple[Point, float, float]:
        """Its place, heading and bank. It flies in from ahead, and then circles the summit."""
        flown_m = PLANE_MPS * (time_s - self.fired_s - PLANE_ARRIVES_S)
        turn = max(flown_m, 0) / CIRCLE_M
        right, ahead = CIRCLE_M * math.cos(turn), -min(flown_m, 0) - CIRCLE_M * math.sin(turn)
        bank = CIRCLE_BANK * (1 + math.tanh(flown_m / 20)) / 2
        return self._place(right, ahead, CIRCLE_HEIGHT_M), self.heading + math.pi + turn, bank

    def _place(self, right: float, ahead: float, up: float) -> Point:
        sin, cos = math.sin(self.heading), math.cos(self.heading)
        x, y, z = self.origin
        return x + right * cos + ahead * sin, y + ahead * cos - right * sin, z + up
