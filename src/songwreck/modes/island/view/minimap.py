"""The round map: north up, with the landmarks, the castaway, and the playhead going round."""

import math

from PIL import Image, ImageDraw

from songwreck.modes.island.rules import IslandRules
from songwreck.stage import widgets
from songwreck.stage.icons import ARROW, DIAMOND, DOT, FANGS, FLAME, PEAK
from songwreck.stage.nodes import Node
from songwreck.stage.widgets import CORAL, GOLD, PAPER, Panel, icon, picture
from songwreck.terrain import grid
from songwreck.terrain.grid import Place
from songwreck.terrain.island import placed
from songwreck.terrain.preview import shaded_map

DIAMETER = 168
MOST_MARKS = 40  # of each kind

CAMP_COLOUR = "#e0485c"
_MARKS = {
    "You": (ARROW, PAPER, 17),
    "The song is here": (DOT, GOLD, 13),
    "Flare gun": (DIAMOND, CORAL, 16),
    "Summit": (PEAK, GOLD, 15),
    "Cairn to light": (DOT, PAPER, 8),
    "Cairn lit": (FLAME, GOLD, 11),
    "Camp": (FANGS, CAMP_COLOUR, 11),
}


def legend(parent: Node, x: float) -> Node:
    node = parent.attach_new_node("legend")
    Panel(node, x, -60, 216, 36 * len(_MARKS) + 20)
    for row, (name, (outline, colour, size)) in enumerate(_MARKS.items()):
        picture(node, icon(outline, colour), x + 26, 36 * row - 32, 10 + size)
        widgets.Label(node, name, x + 50, 36 * row - 32, 18)
    return node


class Minimap:
    def __init__(self, parent: Node, rules: IslandRules) -> None:
        self._rules = rules
        self.node = parent.attach_new_node("map")
        rim = DIAMETER / 2 + 4
        Panel(self.node, -rim, -rim, 2 * rim, 2 * rim, PAPER, rim)
        image = shaded_map(rules.level.island)
        disc = Image.new("L", (2 * image.width,) * 2)
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
        image.putalpha(disc.reduce(2))
        picture(self.node, widgets.texture_of(image), 0, 0, DIAMETER)
        self._hand = self.node.attach_new_node("playhead")
        Panel(self._hand, -0.6, -rim, 1.2, rim, "#fff7e699")
        picture(self._hand, icon(DOT, GOLD), 0, 2 - rim, 13)
        self._marks = self.node.attach_new_node("marks")
        self._player = picture(self.node, icon(ARROW, PAPER), 0, 0, 17)
        self._marked: object = None
        self._mark_scale = 1.0

    def update(self, place: Place, heading: float, lap: float, zoom: float) -> None:
        self.node.set_scale(zoom)
        self._mark_scale = zoom**-0.55  # marks grow less than the map does
        self._hand.set_r(360 * lap)
        self._player.set_pos(place[0] * DIAMETER / grid.WIDTH_M, 0, place[1] * DIAMETER / grid.WIDTH_M)
        self._player.set_r(math.degrees(heading))
        self._player.set_scale(8.5 * self._mark_scale)
        marked = (
            len(self._rules.supplies.unlit_cairns),
            tuple(self._rules.supplies.items["flare_gun"]),
            zoom,
        )
        if marked != self._marked:
            self._marked = marked
            self._draw_marks()

    def _draw_marks(self) -> None:
        rules = self._rules
        self._marks.get_children().detach()
        places = {
            "Camp": [(camp.x, camp.y) for camp in placed(rules.level.island, "camp")],
            "Cairn to light": rules.supplies.unlit_cairns,
            "Cairn lit": [
                cairn for cairn in rules.supplies.cairns if cairn not in rules.supplies.unlit_cairns
            ],
            "Summit": list([rules.level.beacon]),
            "Flare gun": rules.supplies.items["flare_gun"],
        }
        scale = DIAMETER / grid.WIDTH_M
        for name, spots in places.items():
            outline, colour, size = _MARKS[name]
            for x, y in spots[:MOST_MARKS]:
                picture(self._marks, icon(outline, colour), x * scale, -y * scale, size * self._mark_scale)
