"""A scrolling list of any length, as a part of a `Form`."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from songwreck.stage.input.intents import Intent
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import CHOSEN, Box, Part, Pointer, backing
from songwreck.stage.ui.glyphs import Glyph, glyph
from songwreck.stage.ui.scrolling import BAR_WIDTH, WHEEL_ROWS, ScrollBar, Scroller
from songwreck.stage.ui.widgets import CORAL, GOLD, INK, MUTED, PAPER, Align, Label, picture, show

DOUBLE_CLICK_S = 0.35
INDENT, DEEPEST = 14, 6


class Column(NamedTuple):
    x: float  # from the row's right end if negative
    most: float  # or 0 for a first column that runs up to the last one's words
    align: Align = "left"
    size: float = 19
    y: float = 0  # below the row's middle


class Line(NamedTuple):
    cells: Sequence[str]  # one for each column
    symbol: Glyph | None = None
    troubled: bool = False
    chosen: bool = False  # in a list of which `several` can be
    depth: int = 0  # in a tree


class _Row:
    """It keeps its line while that is in view, so that scrolling sets little text."""

    def __init__(self, parent: Node, box: Box, columns: Sequence[Column]) -> None:
        self.node, middle = parent.attach_new_node("row"), box.middle[1]
        self._back, self._first, self._width = backing(self.node, box), columns[0], box.width
        self._symbol = picture(self.node, glyph("file", MUTED), 22, middle, 22)
        self._cells = [
            Label(self.node, "", x % box.width, middle + y, size, align=align, most=most or box.width)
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
        if not self._first.most:
            left = self._first.x + INDENT * min(line.depth, DEEPEST)
            self._cells[0].node.set_x(left)
            self._cells[0].limit(self._width - left - self._cells[-1].width - 12)
        show(self._symbol, line.symbol is not None)
        if line.symbol:
            self._symbol.set_texture(glyph(line.symbol, lesser))


class ListView(Part):
    """Only the rows in view are made, and `describe` is asked about only those, every frame.

    A click moves the cursor, and a click on the cursor calls `choose`. If `eager`, any click does.
    With `several`, so does any click, and the lines say which are chosen.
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
        several: bool = False,
        name: str = "list",
    ) -> None:
        super().__init__(parent, box, name)
        self.scroller = Scroller(max(int(box.height // pitch), 1), count)
        self.pitch, self._describe, self._choose, self._eager = pitch, describe, choose, eager
        self._several, width = several, box.width - BAR_WIDTH
        self._rows = [
            _Row(self.node, Box(0, 0, width, pitch - 3), columns or [Column(42, width - 54)])
            for _ in range(self.scroller.rows)
        ]
        self._bar = ScrollBar(self.node, Box(0, 0, box.width, pitch * len(self._rows) - 3), self.scroller)
        self.empty = Label(self.node, "", width / 2, 60, 19, colour=MUTED, align="centre", most=width - 20)
        self._hovered: int | None = None  # a place in view
        self._clicked_at = -DOUBLE_CLICK_S

    @property
    def cursor(self) -> int | None:
        return self.scroller.cursor if self.scroller.count else None

    def restock(self, count: int, cursor: int = 0) -> None:
        self.scroller.count = count
        self.scroller.move_to(cursor)

    def point(self, pointer: Pointer) -> None:
        scroller, now = self.scroller, time.monotonic()
        scroller.slide_to(scroller.top + WHEEL_ROWS * pointer.wheel)
        if pointer.moved:
            self._clicked_at = -DOUBLE_CLICK_S
        self._hovered = None if self._bar.point(pointer) else int(pointer.y // self.pitch)
        if self._hovered not in range(min(scroller.rows, scroller.count - scroller.top)):
            return
        index, before = scroller.top + (self._hovered or 0), scroller.cursor
        if pointer.clicked or (self._several and pointer.moved):
            scroller.move_to(index)
        # The second half of a double click would land on whatever the first had opened.
        chooses = now > self._clicked_at + DOUBLE_CLICK_S if self._eager else self._several or index == before
        if pointer.clicked and chooses:
            self._clicked_at = now
            self._choose(index)

    def obey(self, intent: Intent) -> bool:
        self._hovered = None
        if intent == "accept" and self.scroller.count:
            self._choose(self.scroller.cursor)
            return True
        return self.scroller.obey(intent)

    def draw(self, *, focused: bool) -> None:
        top, count, rows = self.scroller.top, self.scroller.count, self.scroller.rows
        for place in range(rows):
            row = self._rows[(top + place) % rows]
            show(row.node, top + place < count)
            if top + place < count:
                line, at_cursor = self._describe(top + place), top + place == self.scroller.cursor
                back = "#ffffff22" if focused and place == self._hovered else "#ffffff0a"
                if line.chosen if self._several else at_cursor:
                    back = CHOSEN
                row.draw(line, GOLD if focused and at_cursor else back, place * self.pitch)
        show(self.empty.node, not count)
        self.empty.tint(GOLD if focused else MUTED)
        self._bar.draw()
