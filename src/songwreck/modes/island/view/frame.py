"""What the cast and the effects need to know about the frame being drawn."""

import math

from songwreck.library.soundtrack import Moment
from songwreck.stage.cameras import Shot


class Frame:
    def __init__(
        self, shot: Shot, aspect: float, moment: Moment, time_s: float, elapsed_s: float, between_ticks: float
    ) -> None:
        self.shot, self.moment = shot, moment
        self.time_s, self.elapsed_s, self.between_ticks = time_s, elapsed_s, between_ticks
        self._cone = *shot.eye, *shot.forward, 1 / math.hypot(1, *shot.spread(aspect))

    def range_m(self, x: float, y: float, z: float, radius_m: float = 3.0) -> float:
        """From the eye to a ball, or infinite if it is out of view."""
        eye_x, eye_y, eye_z, east, north, up, least_cosine = self._cone
        x, y, z = x - eye_x, y - eye_y, z - eye_z
        range_m = math.hypot(x, y, z)
        return range_m if x * east + y * north + z * up + radius_m > least_cosine * range_m else math.inf
