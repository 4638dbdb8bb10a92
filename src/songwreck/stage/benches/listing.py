"""A scrolling list on a bench's panel."""

from collections.abc import Callable
from typing import NamedTuple

from songwreck.stage.benches.kit import MARGIN, Kit
from songwreck.stage.benches.pen import SMALL, width_of
from songwreck.stage.forms import CHOSEN, Box
from songwreck.stage.scrolling import Scroller
from songwreck.stage.widgets import GOLD, INK, MUTED, PAPER

PITCH, INDENT, DEEPEST, WHEEL_ROWS, BAR = 28, 14, 6, 3, 10


class Entry(NamedTuple):
    title: str
    aside: str = ""
    chosen: bool = False
    depth: int = 0


class Listing:
    def __init__(self, name: str, tip: str) -> None:
        self._name, self._tip, self._scroller = name, tip, Scroller(1)
        self._wanted: int | None = None

    def go_to(self, index: int) -> None:
        self._wanted = index

    def draw(self, kit: Kit, box: Box, count: int, describe: Callable[[int], Entry]) -> int | None:
        """Returns the entry that the player has just chosen."""
        scroller, hands, pen = self._scroller, kit.hands, kit.pen
        scroller.rows, scroller.count = max(int(box.height // PITCH), 1), count
        scroller.slide_to(scroller.top - WHEEL_ROWS * hands.wheel(box))
        if self._wanted is not None or scroller.cursor >= count:
            scroller.move_to(count if self._wanted is None else self._wanted)
            self._wanted = None
        if count > scroller.rows:
            box = self._bar(kit, box)
        touch, chosen = kit.touch(self._name, box, self._tip), None
        under = scroller.top + int((hands.y - box.y) // PITCH)
        pointed = box.holds(hands.x, hands.y) and under < min(count, scroller.top + scroller.rows)
        if touch.focused and pointed and (touch.clicked or hands.dx or hands.dy):
            scroller.cursor, chosen = under, under if touch.clicked else None
        if touch.focused and count:
            down = scroller.cursor < count - 1 and hands.take("down")
            if step := down - (scroller.cursor > 0 and hands.take("up")):
                scroller.move_to(scroller.cursor + step)
            chosen = scroller.cursor if touch.accepted else chosen
        for place, index in enumerate(range(scroller.top, min(scroller.top + scroller.rows, count))):
            entry, lit = describe(index), touch.focused and index == scroller.cursor
            row = Box(box.x, box.y + place * PITCH, box.width, PITCH - 2)
            if lit or entry.chosen:
                pen.panel(row, GOLD if lit else CHOSEN, 8)
            left, y = MARGIN + INDENT * min(entry.depth, DEEPEST), row.middle[1]
            most = row.width - left - MARGIN - width_of(entry.aside, SMALL)
            pen.text(entry.title, row.x + left, y, INK if lit else GOLD if entry.chosen else PAPER, most=most)
            pen.text(entry.aside, row.x + row.width - 6, y, INK if lit else MUTED, size=SMALL, align="right")
        return chosen

    def _bar(self, kit: Kit, box: Box) -> Box:
        """Returns the room that is left."""
        scroller, bar = self._scroller, Box(box.x + box.width - BAR, box.y, 2 * BAR, box.height)
        most, thumb = scroller.count - scroller.rows, max(box.height * scroller.rows / scroller.count, PITCH)
        if kit.hands.grip(kit.named(f"{self._name} bar"), bar).dragged:
            scroller.slide_to(round(most * (kit.hands.y - box.y - thumb / 2) / max(box.height - thumb, 1)))
        kit.pen.panel(
            Box(bar.x + BAR - 4, box.y + (box.height - thumb) * scroller.top / most, 4, thumb), MUTED
        )
        return box._replace(width=box.width - BAR)
