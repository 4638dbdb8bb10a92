"""A scrolling list on a bench's panel."""

from collections.abc import Callable
from typing import NamedTuple

from songwreck.stage.benches.kit import Kit
from songwreck.stage.benches.pen import SMALL, TEXT
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box, Pointer
from songwreck.stage.ui.lists import Column, Line, ListView

PITCH = 29
_COLUMNS = Column(10, 0, size=TEXT), Column(-6, 100, "right", SMALL)


class Entry(NamedTuple):
    title: str
    aside: str = ""
    chosen: bool = False
    depth: int = 0


class Listing:
    def __init__(self, name: str, tip: str) -> None:
        self._name, self._tip = name, tip
        self._wanted: int | None = None
        self._chosen: int | None = None
        self._describe: Callable[[int], Entry]

    def go_to(self, index: int) -> None:
        self._wanted = index

    def draw(self, kit: Kit, box: Box, count: int, describe: Callable[[int], Entry]) -> int | None:
        """Returns the entry that the player has just chosen."""
        self._describe, self._chosen, hands = describe, None, kit.hands
        touch, view = kit.touch(self._name, box, self._tip), kit.pen.part(self, box, self._make)
        if self._wanted is not None or view.scroller.count != count:
            view.restock(count, view.scroller.cursor if self._wanted is None else self._wanted)
            self._wanted = None
        moved, wheel = touch.focused and bool(hands.dx or hands.dy), -hands.wheel(box)
        if touch.dragged or ((moved or wheel) and box.holds(hands.x, hands.y)):
            view.point(Pointer(hands.x - box.x, hands.y - box.y, touch.clicked, touch.dragged, moved, wheel))
        if touch.accepted:
            view.obey("accept")
        elif touch.focused and hands.move in ("up", "down") and view.obey(hands.move):
            hands.move = None
        view.draw(focused=touch.focused)
        return self._chosen

    def _make(self, parent: Node, box: Box) -> ListView:
        return ListView(parent, box, self._line, self._choose, columns=_COLUMNS, pitch=PITCH, several=True)

    def _line(self, index: int) -> Line:
        title, aside, chosen, depth = self._describe(index)
        return Line((title, aside), chosen=chosen, depth=depth)

    def _choose(self, index: int) -> None:
        self._chosen = index
