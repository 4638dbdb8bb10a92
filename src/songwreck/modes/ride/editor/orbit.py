"""The editor's camera, and the way between its world and the canvas."""

import math
from dataclasses import dataclass, field

import numpy as np

from songwreck.arrays import Floats
from songwreck.stage.cameras import Shot
from songwreck.stage.ui.forms import Box

DISTANCES_M, STEEPEST = (2.0, 6000.0), 1.5
RADII_AWAY = 3.6  # from what it frames
EASE_S = 0.12


@dataclass
class Orbit:
    """It looks at a target, which is measured from the ship's point on the track."""

    target: Floats = field(default_factory=lambda: np.array([0.0, 200, 40]))
    heading: float = -0.3
    pitch: float = -0.08
    distance_m: float = 330.0
    _goal: tuple[Floats, float] | None = None

    def shot(self) -> Shot:
        forward = np.array(Shot((0, 0, 0), self.heading, self.pitch).forward)
        x, y, z = (self.target - self.distance_m * forward).tolist()
        return Shot((x, y, z), self.heading, self.pitch, near_m=max(self.distance_m / 100, 0.2))

    def turn(self, right: float, up: float) -> None:
        self.heading, self.pitch = self.heading + right, min(max(self.pitch + up, -STEEPEST), STEEPEST)

    def slide(self, right: float, up: float) -> None:
        """By shares of the view's height."""
        shot, self._goal = self.shot(), None
        self.target = self.target + 2 * shot.spread(1)[1] * self.distance_m * (
            right * shot.axes[0] + up * shot.axes[2]
        )

    def zoom(self, times: float) -> None:
        self.distance_m = _held(self.distance_m / times)
        self._goal = self._goal and (self._goal[0], _held(self._goal[1] / times))

    def frame(self, centre: Floats, radius: float) -> None:
        self._goal = centre, _held(RADII_AWAY * radius or self.distance_m)

    def ease(self, elapsed_s: float) -> None:
        if self._goal:
            share = -math.expm1(-elapsed_s / EASE_S)
            self.target = self.target + share * (self._goal[0] - self.target)
            self.distance_m *= (self._goal[1] / self.distance_m) ** share


@dataclass(frozen=True)
class Lens:
    shot: Shot
    box: Box  # the whole canvas

    def shown(self, points: Floats) -> Floats:
        """Rows of x and y, which are NaN for what is behind the eye."""
        right, ahead, up = self.shot.axes @ (points - self.shot.eye).T
        scale = self._focus / np.where(ahead > self.shot.near_m, ahead, np.nan)
        return np.asarray(np.column_stack([right * scale, -up * scale]) + self.box.middle)

    def way_through(self, x: float, y: float) -> Floats:
        way = (x - self.box.middle[0], self._focus, self.box.middle[1] - y) @ self.shot.axes
        return np.asarray(way / np.linalg.norm(way))

    def metres_per_unit(self, point: Floats) -> float:
        return float(self.shot.axes[1] @ (point - self.shot.eye)) / self._focus

    @property
    def _focus(self) -> float:
        return self.box.height / 2 / self.shot.spread(1)[1]


def _held(distance_m: float) -> float:
    return min(max(distance_m, DISTANCES_M[0]), DISTANCES_M[1])
