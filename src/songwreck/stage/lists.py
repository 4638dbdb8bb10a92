"""A scrolling list of any length, as a part of a `Form`."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from songwreck.stage.forms import CHOSEN, RADIUS, Box, Part, Pointer
from songwreck.stage.glyphs import Glyph, glyph
from songwreck.stage.intents import Intent
from songwreck.stage.nodes import Node
from songwreck.stage.scrolling import Scroller
from songwreck.stage.widgets import CORAL, GOLD, INK, MUTED, PAPER, TRACK, Align, Label, Panel, picture, show

WHEEL_ROWS, BAR_WIDTH = 3, 16
DOUBLE_CLICK_S = 0.35
_SHORTEST_THUMB = 28


class Column(NamedTuple):
    x: float  # from the row's right end if negative
    most: float
    align: Align = "left"
    size: float = 19
    y: float = 0  # below the row's middle


class Line(NamedTuple):
    cells: Sequence[str]  # one for each column
    symbol: Glyph | None = None
    troubled: bool = False


class _Row:
    """It keeps its line while that is in view, so that scrolling sets little text."""

    def __init__(self, parent: Node, box: Box, columns: Sequence[Column]) -> None:
        self.node, middle = parent.attach_new_node("row"), box.middle[1]
        self._back = Panel(self.node, *box, radius=RADIUS)
        self._symbol = picture(self.node, glyph("file", MUTED), 22, middle, 22)
        self._cells = [
            Label(self.node, "", x % box.width, middle + y, size, align=align, most=most)
            for x, most, align, size, y in columns
        ]
        self._drawn: tuple[Line, str] | None = None
        self._top = 0.0

    def draw(self, line: Line, back: str, top: float) -> None:
        if top != self._top:
            self._top = top
            self.node.set_z(-top)
        if (line, back) == self._drawn:
            return
        self._drawn, lesser = (line, back), INK if back == GOLD else CORAL if line.troubled else MUTED
        self._back.tint(back)
        for index, (label, text) in enumerate(zip(self._cells, line.cells, strict=True)):
            label.set(text)
            label.tint(lesser if index or back == GOLD else MUTED if line.troubled else PAPER)
        show(self._symbol, line.symbol is not None)
        if line.symbol:
            self._symbol.set_texture(glyph(line.symbol, lesser))


class ListView(Part):
    """Only the rows in view are made, and `describe` is asked about only those, every frame.

    A click moves the cursor, and a click on the cursor calls `choose`. If `eager`, any click does.
    """

    def __init__(
        self,
        parent: Node,
        box: Box,
        describe: Callable[[int], Line],
        choose: Callable[[int], None],
        *,
        count: int = 0,
        columns: Sequence[Column] = (),
        pitch: float = 40,
        eager: bool = False,
        name: str = "list",
    ) -> None:
        super().__init__(parent, box, name)
        self.scroller = Scroller(max(int(box.height // pitch), 1), count)
        self.pitch, self._describe, self._choose, self._eager = pitch, describe, choose, eager
        width = box.width - BAR_WIDTH
        self._rows = [
            _Row(self.node, Box(0, 0, width, pitch - 3), columns or [Column(42, width - 54)])
            for _ in range(self.scroller.rows)
        ]
        self._length = pitch * len(self._rows) - 3
        self._track = Panel(self.node, box.width - 8, 0, 6, self._length, TRACK)
        self._thumb = Panel(self.node, 0, 0, 1, 1, MUTED)
        self.empty = Label(self.node, "", width / 2, 60, 19, colour=MUTED, align="centre", most=width - 20)
        self._hovered: int | None = None  # a place in view
        self._sliding, self._clicked_at = False, -DOUBLE_CLICK_S

    @property
    def cursor(self) -> int | None:
        return self.scroller.cursor if self.scroller.count else None

    def restock(self, count: int, cursor: int = 0) -> None:
        self.scroller.count = count
        self.scroller.move_to(cursor)

    def point(self, pointer: Pointer) -> None:
        scroller, now = self.scroller, time.monotonic()
        scroller.slide_to(scroller.top + WHEEL_ROWS * pointer.wheel)
        on_bar = pointer.x > self.width - BAR_WIDTH
        self._sliding = on_bar if pointer.clicked else self._sliding and pointer.dragging
        if pointer.moved:
            self._clicked_at = -DOUBLE_CLICK_S
        if self._sliding:
            share = (pointer.y - self._thumb_length / 2) / max(self._length - self._thumb_length, 1)
            scroller.slide_to(round(share * (scroller.count - scroller.rows)))
        self._hovered = None if on_bar or self._sliding else int(pointer.y // self.pitch)
        if pointer.clicked and self._hovered in range(min(scroller.rows, scroller.count - scroller.top)):
            index, before = scroller.top + (self._hovered or 0), scroller.cursor
            scroller.move_to(index)
            # The second half of a double click would land on whatever the first had opened.
            if now > self._clicked_at + DOUBLE_CLICK_S if self._eager else index == before:
                self._clicked_at = now
                self._choose(index)

    def obey(self, intent: Intent) -> bool:
        scroller, before, self._hovered = self.scroller, self.scroller.cursor, None
        rows, count = scroller.rows, scroller.count
        steps = {"up": -1, "down": 1, "page_up": -rows, "page_down": rows, "home": -count, "end": count}
        if intent in steps:
            scroller.move_to(before + steps[intent])
        elif intent == "accept" and count:
            self._choose(before)
            return True
        return scroller.cursor != before

    def draw(self, *, focused: bool) -> None:
        top, count, rows = self.scroller.top, self.scroller.count, self.scroller.rows
        for place in range(rows):
            row = self._rows[(top + place) % rows]
            show(row.node, top + place < count)
            if top + place < count:
                back = "#ffffff22" if focused and place == self._hovered else "#ffffff0a"
                if top + place == self.scroller.cursor:
                    back = GOLD if focused else CHOSEN
                row.draw(self._describe(top + place), back, place * self.pitch)
        show(self.empty.node, not count)
        self.empty.tint(GOLD if focused else MUTED)
        for panel in (self._track, self._thumb):
            show(panel.node, count > rows)
        if count > rows:
            length = self._thumb_length
            self._thumb.place(self.width - 9, (self._length - length) * top / (count - rows), 8, length)

    @property
    def _thumb_length(self) -> float:
        return max(self._length * self.scroller.rows / max(self.scroller.count, 1), _SHORTEST_THUMB)
