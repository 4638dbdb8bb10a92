"""The map: north up, with each guard's round, and only those guards that the player can see."""

import numpy as np
from PIL import Image, ImageDraw

from songwreck.modes.fortress.level import Level
from songwreck.modes.fortress.plan import CELL_M, WALLS, Place, Posting, middle
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.view import gauges
from songwreck.modes.fortress.view.cast import livery
from songwreck.stage import icons, widgets
from songwreck.stage.nodes import Node
from songwreck.stage.sprites import Sprites
from songwreck.stage.textures import to_bytes
from songwreck.stage.widgets import GOLD, INK, MUTED, PAPER, SOLID, Label, Panel, picture

SIZE, CELL_PX = 560, 32
FLOORS = {
    "grass": "#2f5a48",
    "gravel": "#8a7c68",
    "wood": "#8c5834",
    "metal": "#588898",
    "stone": "#5c6078",
    "water": "#203c78",
}
_LIGHT, _WALL, _BUSH, _CRATE, _DOOR = "#ffbe5a", "#a8acc8", "#58b060", "#c89a62", "#e08848"
_THINGS = {
    "Keep's door": ("G", gauges.DOOR, GOLD),
    "Fire or lamp": ("oL", icons.FLAME, "#ff9a40"),
    "Bottle": ("", gauges.BOTTLE, gauges.GREEN),
}
_LETTERS = {"radio": "R", "generator": "G", "telephone": "T", "alarm_clock": "A"}


def round_of(posting: Posting, level: Level) -> list[Place]:
    posts = [level.plan.place_of(post.at) for post in posting.posts]
    way = posts[:1]
    for goal in [*posts[1:], posts[0]] if len(posts) > 2 else posts[1:]:
        while way[-1] != goal:
            way.append(level.yards.next_stop(way[-1], goal))
    return way


def _drawing(level: Level) -> Image.Image:
    """Square, with the level in its middle."""
    plan = level.plan
    rows, columns = plan.cells.shape
    image = Image.new("RGBA", (max(rows, columns) * CELL_PX,) * 2, INK + "00")
    draw, centre, scale = ImageDraw.Draw(image), np.array([columns, rows]) * CELL_M / 2, CELL_PX / CELL_M

    def pixel(place: Place) -> tuple[float, float]:
        x, y = (place - centre) * (scale, -scale) + image.width / 2
        return x, y

    def square(place: Place, wide: float, deep: float | None = None) -> tuple[float, float, float, float]:
        (x, y), high = pixel(place), scale * (deep or wide)
        return x - scale * wide, y - high, x + scale * wide, y + high

    for (row, column), floor in np.ndenumerate(plan.floors):
        draw.rectangle(square(middle(row, column), 1), FLOORS[str(floor)])
    light = Image.fromarray(to_bytes(0.4 * level.lights.brightness(plan.places("E"))[::-1]))
    left, top = pixel((0, rows * CELL_M))
    image.paste(_LIGHT, (round(left), round(top)), light.resize((columns * CELL_PX, rows * CELL_PX)))
    for place in plan.places(WALLS):
        draw.rectangle(square(place, 1), _WALL)
    for place in plan.places("h"):
        draw.ellipse(square(place, 0.85), _BUSH, INK, 2)
    for place in plan.places("t"):
        draw.ellipse(square(place, 0.45), "#7a5a44", INK, 2)
    for place in plan.places("x"):
        draw.rectangle(square(place, 0.85), _CRATE, INK, 2)
    for place in plan.places("D"):
        draw.rectangle(square(place, *np.add(level.yards.door_box(place)[2:], 0.15)), _DOOR, INK, 2)
    for posting in plan.guards:
        way = [pixel(place) for place in round_of(posting, level)]
        for colour_name, width in ((INK, 9), (livery(posting), 5)):
            draw.line(way, colour_name, width, joint="curve")
        for post in posting.posts:
            draw.ellipse(square(plan.place_of(post.at), 0.45), INK, livery(posting), 4)
    return image


class Chart:
    def __init__(self, centre: Node, rules: FortressRules) -> None:
        self._rules, plan = rules, rules.level.plan
        self.node = centre.attach_new_node("chart")
        Panel(self.node, -SIZE / 2 - 130, -SIZE / 2 - 20, SIZE + 260, SIZE + 40, SOLID, 20)
        sheet = self.node.attach_new_node("sheet")
        sheet.set_x(-110)
        self._middle, self._scale = (
            np.multiply(plan.cells.shape[::-1], CELL_M / 2).tolist(),
            SIZE / max(plan.cells.shape) / CELL_M,
        )
        picture(sheet, widgets.texture_of(_drawing(rules.level)), 0, 0, SIZE)
        fixed = Sprites(sheet)
        for marks, outline, colour in _THINGS.values():
            for place in plan.places(marks):
                fixed.icon(outline, colour, *self._spot(place), 30 if marks == "G" else 18)
        for device in rules.fittings.devices:
            _letter(sheet, fixed, _LETTERS[device.kind], *self._spot(device.place))
        fixed.show()
        self._moving = Sprites(sheet)
        self._add_legend(SIZE / 2 - 80)

    def update(self, heading: float) -> None:
        rules, moving = self._rules, self._moving
        for place in rules.fittings.bottles:
            moving.icon(gauges.BOTTLE, gauges.GREEN, *self._spot(place), 20)
        for seen in rules.observe().guards:
            colour = livery(rules.guards[seen.number].posting)
            moving.icon(icons.PEAK, colour, *self._spot((seen.x, seen.y)), 24, turn=seen.heading)
        moving.icon(icons.ARROW, PAPER, *self._spot(rules.player.place), 28, turn=heading)
        moving.show()

    def _spot(self, place: Place) -> tuple[float, float]:
        return (place[0] - self._middle[0]) * self._scale, (self._middle[1] - place[1]) * self._scale

    def _add_legend(self, x: float) -> None:
        Label(self.node, self._rules.level.plan.name, x, 10 - SIZE / 2, 22, colour=GOLD)
        pictures = {"You": (icons.ARROW, PAPER), "A guard in sight": (icons.PEAK, gauges.RED)}
        pictures |= {name: (outline, colour) for name, (_, outline, colour) in _THINGS.items()}
        pictures["Bush to hide in"] = icons.DOT, _BUSH
        swatches = {"A guard's round": gauges.RED, "Crates": _CRATE} | {
            name.capitalize(): each for name, each in FLOORS.items()
        }
        letters = {kind.replace("_", " ").capitalize(): letter for kind, letter in _LETTERS.items()}
        keys = Sprites(self.node)
        for row, name in enumerate([*pictures, *letters, *swatches]):
            y = 48 - SIZE / 2 + 29.5 * row
            Label(self.node, name, x + 34, y, 16, colour=MUTED)
            if name in pictures:
                keys.icon(*pictures[name], x + 11, y, 24)
            elif name in letters:
                _letter(self.node, keys, letters[name], x + 11, y)
            else:
                height = 4 if name.endswith("round") else 20
                keys.panel(x + 1, y - height / 2, 20, height, swatches[name], 4)
        keys.show()


def _letter(parent: Node, sprites: Sprites, letter: str, x: float, y: float) -> None:
    sprites.icon(icons.DOT, PAPER, x, y, 25)
    Label(parent, letter, x, y, 14, colour=INK, align="centre")
