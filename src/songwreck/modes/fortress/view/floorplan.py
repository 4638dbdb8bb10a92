"""The level from above, north up, for the map and the results."""

import numpy as np
from PIL import Image, ImageDraw

from songwreck.modes.fortress.level import Level
from songwreck.modes.fortress.plan import CELL_M, WALLS, Place, Posting, middle
from songwreck.modes.fortress.view.cast import livery
from songwreck.stage.drawing.textures import to_bytes
from songwreck.stage.ui.widgets import INK

CELL_PX = 32
FLOORS = {
    "grass": "#2f5a48",
    "gravel": "#8a7c68",
    "wood": "#8c5834",
    "metal": "#588898",
    "stone": "#5c6078",
    "water": "#203c78",
}
BUSH, CRATE = "#58b060", "#c89a62"
_LIGHT, _WALL, _TREE, _DOOR = "#ffbe5a", "#a8acc8", "#7a5a44", "#e08848"
_PX_PER_M = CELL_PX / CELL_M


class Floorplan:
    """Its image is square, with the level in the middle."""

    def __init__(self, level: Level) -> None:
        self._level, plan = level, level.plan
        rows, columns = plan.cells.shape
        self._centre = np.array([columns, rows]) * CELL_M / 2
        self.image = Image.new("RGBA", (max(rows, columns) * CELL_PX,) * 2, INK + "00")
        self.draw = draw = ImageDraw.Draw(self.image)
        for (row, column), floor in np.ndenumerate(plan.floors):
            draw.rectangle(self.square(middle(row, column), 1), FLOORS[str(floor)])
        light = Image.fromarray(to_bytes(0.4 * level.lights.brightness(plan.places("E"))[::-1]))
        left, top = self.pixel((0, rows * CELL_M))
        self.image.paste(_LIGHT, (round(left), round(top)), light.resize((columns * CELL_PX, rows * CELL_PX)))
        for place in plan.places(WALLS):
            draw.rectangle(self.square(place, 1), _WALL)
        for place in plan.places("h"):
            draw.ellipse(self.square(place, 0.85), BUSH, INK, 2)
        for place in plan.places("t"):
            draw.ellipse(self.square(place, 0.45), _TREE, INK, 2)
        for place in plan.places("x"):
            draw.rectangle(self.square(place, 0.85), CRATE, INK, 2)
        for place in plan.places("D"):
            draw.rectangle(self.square(place, *np.add(level.yards.door_box(place)[2:], 0.15)), _DOOR, INK, 2)

    def pixel(self, place: Place) -> tuple[float, float]:
        x, y = (place - self._centre) * (_PX_PER_M, -_PX_PER_M) + self.image.width / 2
        return x, y

    def square(
        self, place: Place, wide_m: float, deep_m: float | None = None
    ) -> tuple[float, float, float, float]:
        """The box that reaches so far from a place."""
        (x, y), wide, high = self.pixel(place), _PX_PER_M * wide_m, _PX_PER_M * (deep_m or wide_m)
        return x - wide, y - high, x + wide, y + high

    def add_way(self, places: list[Place], colour: str, width: int = 5) -> None:
        pixels = [self.pixel(place) for place in places]
        for each, wider in ((INK, 4), (colour, 0)):
            self.draw.line(pixels, each, width + wider, joint="curve")

    def add_rounds(self) -> None:
        plan = self._level.plan
        for posting in plan.guards:
            self.add_way(_round_of(posting, self._level), livery(posting))
            for post in posting.posts:
                self.draw.ellipse(self.square(plan.place_of(post.at), 0.45), INK, livery(posting), 4)


def _round_of(posting: Posting, level: Level) -> list[Place]:
    posts = [level.plan.place_of(post.at) for post in posting.posts]
    way = posts[:1]
    for goal in [*posts[1:], posts[0]] if len(posts) > 2 else posts[1:]:
        while way[-1] != goal:
            way.append(level.yards.next_stop(way[-1], goal))
    return way
