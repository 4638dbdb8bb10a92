"""Panels that hand out rows from the top down, and scroll when there are too many."""

import contextlib
from collections.abc import Iterator

from songwreck.stage.benches.boxes import inset
from songwreck.stage.benches.hands import Hands, Stop, Touch
from songwreck.stage.benches.pen import SMALL, Pen, line_pitch, wrapped
from songwreck.stage.colours import Colour
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.widgets import GOLD, MUTED

CARD, WELL = "#272c55", "#12142b"
ROW, ROW_GAP, PADDING = 32, 4, 10
_BAR = 4


class Panels:
    def __init__(self, pen: Pen, hands: Hands) -> None:
        self.pen, self.hands = pen, hands
        self.tip = ""  # of what has the focus
        self._name, self._inner, self._top = "", Box(0, 0, 0, 0), 0.0
        self._scrolled: dict[str, float] = {}
        self._followed = ""

    @contextlib.contextmanager
    def panel(self, name: str, box: Box, colour: Colour | None = CARD) -> Iterator[None]:
        """Controls that are given no box take its next row."""
        if colour:
            self.pen.card(box, colour, 16)
        self._name, self._inner = name, inset(box, PADDING if colour else 0)
        scrolled = self._scrolled.get(name, 0)
        self._top = self._inner.y - scrolled
        yield
        length = self._top + scrolled - self._inner.y - ROW_GAP
        self._scrolled[name] = self._scroll(box, scrolled, length) if length > self._inner.height + 1 else 0

    def row(self, height: float = ROW) -> Box:
        self._top += height + ROW_GAP
        return Box(self._inner.x, self._top - height - ROW_GAP, self._inner.width, height)

    def rest(self, spare_rows: int = 0) -> Box:
        """All that is left of the panel, but for some rows."""
        return self.row(self._inner.y + self._inner.height - self._top - spare_rows * (ROW + ROW_GAP))

    def visible(self, box: Box) -> bool:
        return self._inner.y - 1 <= box.y <= self._inner.y + self._inner.height - box.height + 1

    def heading(self, text: str) -> None:
        if self.visible(box := self.row(22)):
            self.pen.text(text, box.x + 2, box.y + 13, GOLD, size=SMALL, most=box.width)

    def label(self, text: str, box: Box) -> None:
        if self.visible(box):
            self.pen.text(text, box.x + 2, box.middle[1], most=box.width)

    def note(self, text: str, colour: Colour = MUTED, most_lines: int = 8) -> None:
        lines = min(len(wrapped(text, SMALL, self._inner.width - 4)), most_lines)
        if self.visible(box := self.row(lines * line_pitch(SMALL))):
            self.pen.paragraph(text, inset(box, 2, 0), colour)

    def touch(self, name: str, box: Box, tip: str, *, adjusts: bool = False) -> Touch:
        touch = self.hands.touch(Stop(self.named(name), self._name, box, adjusts, self.visible(box)))
        self.tip = tip if touch.focused else self.tip
        return touch

    def named(self, name: str) -> str:
        return f"{self._name}/{name}"

    def _scroll(self, box: Box, scrolled: float, length: float) -> float:
        """By the wheel, by its bar, or to follow the focus."""
        hands, inner = self.hands, self._inner
        most, thumb = length - inner.height, inner.height**2 / length
        right = box.x + box.width - (PADDING + _BAR) / 2
        self.pen.panel(Box(right, inner.y + (inner.height - thumb) * scrolled / most, _BAR, thumb), MUTED)
        wanted = scrolled - 2 * (ROW + ROW_GAP) * hands.wheel(box)
        if hands.grip(self.named("bar"), Box(right - _BAR, inner.y, 3 * _BAR, inner.height)).dragged:
            wanted = most * (hands.y - inner.y - thumb / 2) / (inner.height - thumb)
        stops = [stop for stop in hands.stops if stop.panel == self._name]
        for stop in stops:
            if stop.name == hands.focus != self._followed:
                self._followed, top = stop.name, stop.box.y + scrolled - inner.y
                wanted = min(max(wanted, top + stop.box.height - inner.height), top)
                if not stop.visible:  # show what lies beyond the ends too
                    wanted = 0 if stop is stops[0] else most if stop is stops[-1] else wanted
        return min(max(wanted, 0), most)
