"""A flat view that the player can drag and zoom."""

from songwreck.stage.benches.hands import Hands
from songwreck.stage.ui.forms import Box

SWAY_PER_S = 600  # units of the canvas


class Chart:
    """Its own places have y down, as the canvas has."""

    def __init__(self, least_scale: float, most_scale: float) -> None:
        self.box, self.scale, self.middle = Box(0, 0, 1, 1), 1.0, (0.0, 0.0)
        self._limits = least_scale, most_scale

    def shown(self, x: float, y: float) -> tuple[float, float]:
        across, down = self.box.middle
        return across + (x - self.middle[0]) * self.scale, down + (y - self.middle[1]) * self.scale

    def under(self, x: float, y: float) -> tuple[float, float]:
        across, down = self.box.middle
        return self.middle[0] + (x - across) / self.scale, self.middle[1] + (y - down) / self.scale

    def fit(self, around: Box, most_scale: float) -> None:
        scale = min(self.box.width / around.width, self.box.height / around.height, most_scale)
        self.middle, self.scale = around.middle, max(scale, self._limits[0])

    def steer(self, hands: Hands, *, dragged: bool) -> bool:
        """The wheel zooms about the pointer. Returns whether the view has changed."""
        before, pivot = (
            (self.middle, self.scale),
            (hands.x, hands.y) if hands.wheel(self.box) else self.box.middle,
        )
        right, down = (-hands.dx, -hands.dy) if dragged else (SWAY_PER_S * each for each in hands.sway())
        if (zoom := hands.zoom(self.box)) != 1 or right or down:
            x, y = self.under(*pivot)
            self.scale = min(max(self.scale * zoom, self._limits[0]), self._limits[1])
            now_x, now_y = self.under(pivot[0] - right, pivot[1] - down)
            self.middle = self.middle[0] + x - now_x, self.middle[1] + y - now_y
        return before != (self.middle, self.scale)
