"""The plane and the flare: where each is at any time."""

import math
from dataclasses import dataclass

Point = tuple[float, float, float]

PLANE_MPS = 30.0
APPROACH_S = 30.0  # for which it is heard and seen, before it circles and after
CIRCLE_M, CIRCLE_HEIGHT_M, CIRCLE_BANK = 42.0, 24.0, 0.5
RANGE_M, FIRELIT_RANGE_M = 75.0, 130.0  # from the plane; the second is beside a campfire
FLARE_BURN_S = 14.0


@dataclass(frozen=True)
class Pass:
    """The plane flies in from the sea, circles the beacon clockwise, and flies straight on."""

    number: int  # from 1
    arrives_s: float
    leaves_s: float  # never, once it has seen a flare
    beacon: Point

    def flying(self, time_s: float) -> bool:
        return self.arrives_s - APPROACH_S < time_s < self.leaves_s + APPROACH_S

    def pose(self, time_s: float) -> tuple[Point, float, float]:
        """Its place, heading and bank."""
        circling_s = min(max(time_s, self.arrives_s), self.leaves_s)
        x, y, z = self.beacon
        heading = math.atan2(-x, -y) + PLANE_MPS * (circling_s - self.arrives_s) / CIRCLE_M
        sin, cos, straight_m = math.sin(heading), math.cos(heading), PLANE_MPS * (time_s - circling_s)
        x, y = x - CIRCLE_M * cos + straight_m * sin, y + CIRCLE_M * sin + straight_m * cos
        turning = math.tanh(1.5 * (time_s - self.arrives_s)) + math.tanh(1.5 * (self.leaves_s - time_s))
        return (x, y, z + CIRCLE_HEIGHT_M + 0.04 * abs(straight_m)), heading, CIRCLE_BANK * turning / 2


@dataclass(frozen=True)
class Flare:
    fired_s: float
    origin: Point
    heading: float

    def place(self, time_s: float) -> Point | None:
        """It shoots up and out, then sinks under its parachute, and burns out."""
        since_s = max(time_s - self.fired_s, 0)
        flown, (x, y, z) = -math.expm1(-since_s / 0.9), self.origin
        if since_s > FLARE_BURN_S:
            return None
        east, north = 26 * flown * math.sin(self.heading), 26 * flown * math.cos(self.heading)
        return x + east, y + north, z + 2.2 + 22 * flown - 0.5 * since_s
