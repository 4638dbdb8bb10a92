"""Which rows of a long list are in view, which of them the cursor is on, and the bar that shows it."""

from songwreck.stage.input.intents import Intent
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box, Pointer
from songwreck.stage.ui.widgets import MUTED, TRACK, Panel, show

WHEEL_ROWS, BAR_WIDTH = 3, 16
_SHORTEST_THUMB = 28


class Scroller:
    def __init__(self, rows: int, count: int = 0) -> None:
        self.rows, self.count = rows, count
        self.top = self.cursor = 0

    def move_to(self, cursor: int) -> None:
        """The view follows the cursor."""
        self.cursor = max(min(cursor, self.count - 1), 0)
        self.slide_to(min(max(self.top, self.cursor - self.rows + 1), self.cursor))

    def obey(self, intent: Intent) -> bool:
        """Returns whether the cursor has moved."""
        before, rows, count = self.cursor, self.rows, self.count
        steps = {"up": -1, "down": 1, "page_up": -rows, "page_down": rows, "home": -count, "end": count}
        if intent in steps:
            self.move_to(before + steps[intent])
        return self.cursor != before

    def slide_to(self, top: int) -> None:
        """The cursor stays on its row, in view or not."""
        self.top = max(min(top, self.count - self.rows), 0)

    def scroll(self, rows: int) -> None:
        """The cursor is kept in view."""
        self.slide_to(self.top + rows)
        self.cursor = min(max(self.cursor, self.top), self.top + self.rows - 1)


class ScrollBar:
    """Along the right end of a box."""

    def __init__(self, parent: Node, box: Box, scroller: Scroller) -> None:
        self._box, self._scroller, self._held = box, scroller, False
        self._track = Panel(parent, box.x + box.width - 8, box.y, 6, box.height, TRACK)
        self._thumb = Panel(parent, 0, 0, 1, 1, MUTED)

    def point(self, pointer: Pointer) -> bool:
        """Returns whether the pointer is on the bar, or has hold of it."""
        box, scroller = self._box, self._scroller
        over = pointer.x > box.x + box.width - BAR_WIDTH
        self._held = over if pointer.clicked else self._held and pointer.dragging
        if self._held:
            share = (pointer.y - box.y - self._length / 2) / max(box.height - self._length, 1)
            scroller.slide_to(round(share * (scroller.count - scroller.rows)))
        return over or self._held

    def draw(self) -> None:
        box, hidden = self._box, self._scroller.count - self._scroller.rows
        for panel in (self._track, self._thumb):
            show(panel.node, hidden > 0)
        if hidden > 0:
            top = box.y + (box.height - self._length) * self._scroller.top / hidden
            self._thumb.place(box.x + box.width - 9, top, 8, self._length)

    @property
    def _length(self) -> float:
        return max(self._box.height * self._scroller.rows / max(self._scroller.count, 1), _SHORTEST_THUMB)
