"""What the armoury's parts have in common."""

from dataclasses import dataclass

from songwreck.cppn import Member
from songwreck.modes.evolve.armoury.collection import Collection
from songwreck.modes.evolve.armoury.portholes import Portholes
from songwreck.stage.benches.pen import Pen
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box, Part
from songwreck.stage.ui.widgets import GOLD, PAPER

NIGHT, CARD, SLATE = "#0f1128", "#1d2140", "#3a4172"
RING = 3  # around what is selected or has the focus


@dataclass
class Scenery:
    collection: Collection
    units_per_px: float = 1.0
    tick: int = 0


class Pane(Part):
    """It is painted again only when something has changed, but its previews move in every frame."""

    most_sprites, most_strokes = 1024, 1024

    def __init__(self, parent: Node, box: Box, name: str, scenery: Scenery) -> None:
        super().__init__(parent, box, name)
        self.collection, self._scenery = scenery.collection, scenery
        self.pen = Pen(self.node, self.most_sprites)
        self.pen.units_per_px = scenery.units_per_px
        self._portholes = Portholes(self.node, scenery.units_per_px, self.most_strokes)
        self._previews: list[tuple[Box, Member]] = []
        self._painted: object = None

    def look(self) -> object:
        """Whatever `paint` depends on, besides the focus."""
        return self.collection.changes

    def paint(self, *, focused: bool) -> list[tuple[Box, Member]]:
        """Returns where previews go."""
        raise NotImplementedError

    def draw(self, *, focused: bool) -> None:
        if self.node.is_hidden():
            return
        if (self.look(), focused) != self._painted:
            self._previews = self.paint(focused=focused)
            self._painted = self.look(), focused
            self.pen.show()
        shows = [(box, self.collection.show_of(member)) for box, member in self._previews]
        self._portholes.draw(shows, self._scenery.tick)

    def ring(self, box: Box, *, focused: bool) -> None:
        self.pen.panel(grown(box, RING), GOLD if focused else PAPER, 12 + RING)


def grown(box: Box, by: float) -> Box:
    return Box(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by)
