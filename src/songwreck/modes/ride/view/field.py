"""Where the stars are. They come down the camera's lines of sight, so they hold still to be hit."""

import bisect
from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.chart import Star
from songwreck.modes.ride.rules import RideRules
from songwreck.stage.cameras import Shot
from songwreck.stage.ui.canvas import Canvas

SPREAD, MIDDLE_Y = (500.0, 250.0), -48.0  # canvas units, for a star's x and y of 1, and of 0
RADIUS = 50.0
ARRIVAL, ENTRY = 0.4, 0.78  # for that share of its approach a star slides out, from that share of its place
DEPTHS_M = (22.0, 70.0)  # on the beat, and on appearing


class StarPlace(NamedTuple):
    """In canvas units, right of and below the middle."""

    number: int
    x: float
    y: float
    radius: float


def resting_place(star: Star) -> tuple[float, float]:
    return SPREAD[0] * star.x, MIDDLE_Y - SPREAD[1] * star.y


class Field:
    def __init__(self, rules: RideRules, canvas: Canvas, home: Shot) -> None:
        self._rules, self._canvas = rules, canvas
        self._times_s = [star.time_s for star in rules.stars]
        self.home = self.shot = home  # from the camera's mount, and from where it is

    def between(self, first_s: float, last_s: float) -> range:
        """The stars whose beats fall then."""
        return range(bisect.bisect(self._times_s, first_s), bisect.bisect(self._times_s, last_s))

    def to_come(self, number: int, time_s: float) -> float:
        """The share of its approach that a star has left: 1 as it appears, and 0 on its beat."""
        return (self._times_s[number] - time_s) / self._rules.approach_s

    def place(self, number: int, time_s: float) -> StarPlace | None:
        """None if it is behind a camera that has been moved."""
        if self.shot is self.home:
            return StarPlace(number, *self._seen_from_home(number, time_s), RADIUS)
        point = self.point(number, time_s)
        seen = self.project(point)
        home_m = float((point - self.home.eye) @ self.home.forward)
        return seen and StarPlace(number, seen[0], seen[1], RADIUS * min(home_m / seen[2], 4))

    def point(self, number: int, time_s: float) -> Floats:
        """In the world."""
        x, y = self._seen_from_home(number, time_s)
        depth_m = DEPTHS_M[0] + (DEPTHS_M[1] - DEPTHS_M[0]) * max(self.to_come(number, time_s), 0) ** 2
        per_unit = self.home.spread(1)[1] / self._canvas.half_height
        return np.asarray(self.home.eye + depth_m * ((x * per_unit, 1, -y * per_unit) @ self.home.axes))

    def project(self, point: Floats) -> tuple[float, float, float] | None:
        """Its place on the canvas and its depth in metres, unless it is behind the camera."""
        right, ahead, up = (self.shot.axes @ (point - self.shot.eye)).tolist()
        if ahead < self.shot.near_m:
            return None
        scale = self._canvas.half_height / self.shot.spread(1)[1] / ahead
        return right * scale, -up * scale, ahead

    def _seen_from_home(self, number: int, time_s: float) -> tuple[float, float]:
        x, y = resting_place(self._rules.stars[number])
        sliding = min(max(self.to_come(number, time_s) - 1 + ARRIVAL, 0) / ARRIVAL, 1)
        share = 1 - (1 - ENTRY) * sliding**3
        return x * share, MIDDLE_Y + (y - MIDDLE_Y) * share
