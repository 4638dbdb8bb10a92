"""The map: north up, with each guard's round, and only those guards that the player can see."""

import numpy as np

from songwreck.modes.fortress.plan import CELL_M, Place
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.view.cast import livery
from songwreck.modes.fortress.view.floorplan import BUSH, CRATE, FLOORS, Floorplan
from songwreck.modes.fortress.view.hud import gauges
from songwreck.stage.hud import icons
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.nodes import Node
from songwreck.stage.ui import widgets
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER, SOLID, Label, Panel, picture

SIZE = 560
_THINGS = {
    "Keep's door": ("G", gauges.DOOR, GOLD),
    "Fire or lamp": ("oL", icons.FLAME, "#ff9a40"),
    "Bottle": ("", gauges.BOTTLE, gauges.GREEN),
}
_LETTERS = {"radio": "R", "generator": "G", "telephone": "T", "alarm_clock": "A"}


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
        floorplan = Floorplan(rules.level)
        floorplan.add_rounds()
        picture(sheet, widgets.texture_of(floorplan.image), 0, 0, SIZE)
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
        pictures["Bush to hide in"] = icons.DOT, BUSH
        swatches = {"A guard's round": gauges.RED, "Crates": CRATE} | {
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
