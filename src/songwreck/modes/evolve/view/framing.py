"""Where the arena lies on the canvas: as large as it can be between the two strips of the HUD."""

import math
from dataclasses import dataclass
from typing import Self

from songwreck.modes.evolve.arena import HALF_HEIGHT, WIDTH
from songwreck.modes.evolve.foes import Point
from songwreck.stage.cameras import Shot
from songwreck.stage.ui.canvas import Canvas

TOP_STRIP, BOTTOM_STRIP = 54.0, 98.0  # in units of the canvas
SIDE = 1.0  # of the arena's units, kept beside it
EYE_AWAY = 110.0
_MIDDLE_Y = (TOP_STRIP - BOTTOM_STRIP) / 2


@dataclass(frozen=True)
class Framing:
    """Places on the canvas are right of and below its middle."""

    half_width: float
    half_height: float
    scale: float  # units of the canvas to one of the arena

    @classmethod
    def of(cls, canvas: Canvas) -> Self:
        wide, high = 2 * canvas.half_width, 2 * canvas.half_height - TOP_STRIP - BOTTOM_STRIP
        return cls(
            canvas.half_width, canvas.half_height, min(wide / (WIDTH + 2 * SIDE), high / (2 * HALF_HEIGHT))
        )

    def on_canvas(self, x: float, y: float) -> Point:
        return (x - WIDTH / 2) * self.scale, _MIDDLE_Y - y * self.scale

    def in_arena(self, x: float, y: float) -> Point:
        return WIDTH / 2 + x / self.scale, (_MIDDLE_Y - y) / self.scale

    @property
    def reach(self) -> Point:
        """Half the screen's width and height, in the arena's units."""
        return self.half_width / self.scale, self.half_height / self.scale

    def shot(self, jolt: Point = (0, 0)) -> Shot:
        """In the scene, the arena's y is z, and y is depth."""
        x, y = self.in_arena(0, 0)
        degrees = 2 * math.degrees(math.atan(self.reach[1] / EYE_AWAY))
        return Shot((x + jolt[0], -EYE_AWAY, y + jolt[1]), 0, 0, degrees, near_m=EYE_AWAY / 2)
