"""Buttons, sliders and choices. Each call draws one, and returns what the player has made of it."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from songwreck.stage.benches.boxes import REST, beside
from songwreck.stage.benches.hands import DRAG_FROM, Hands, Touch
from songwreck.stage.benches.history import History
from songwreck.stage.benches.panels import ROW_GAP, Panels
from songwreck.stage.benches.pen import SMALL, TEXT, Pen, width_of
from songwreck.stage.benches.ranges import Range
from songwreck.stage.colours import Colour
from songwreck.stage.forms import CHOSEN, RESTING, Box
from songwreck.stage.widgets import GOLD, INK, PAPER

FAINT, FILL, FOCUSED_FILL = "#ffffff50", "#7f8cff48", "#ffb020"
MARGIN, ARROW = 10, 20
FAST_STEPS = 10  # with Shift
UNITS_PER_STEP = 4  # of a drag across a number


class Kit(Panels):
    def __init__(
        self, pen: Pen, hands: Hands, ask: Callable[[str, str, Callable[[str], None]], None]
    ) -> None:
        """`ask` takes a heading, a text to start from, and what is to hear the answer."""
        super().__init__(pen, hands)
        self._ask = ask
        self._answers: dict[str, float] = {}
        self._dragged_from = 0.0, 0.0  # a value, and the pointer's place

    def cells(self, count: int) -> list[Box]:
        """The next row, in equal parts."""
        return beside(self.row(), *[REST] * count, gap=ROW_GAP)

    def button(
        self,
        title: str,
        box: Box | None = None,
        *,
        tip: str = "",
        on: bool = False,
        enabled: bool = True,
        name: str = "",
    ) -> bool:
        """Give a `name` to one whose title changes."""
        touch = self.touch(name or title, box := box or self.row(), tip)
        if self._back(box, touch, CHOSEN if on else RESTING):
            ink = (INK, INK + "70") if touch.focused else (GOLD if on else PAPER, FAINT)
            size = TEXT if width_of(title, TEXT) < box.width - MARGIN else SMALL
            self.pen.text(title, *box.middle, ink[not enabled], size=size, align="centre", most=box.width - 4)
        return enabled and (touch.clicked or touch.accepted)

    def play_button(self, title: str, box: Box | None = None, *, tip: str, on: bool = False) -> bool:
        """The one that P and Start press too."""
        clicked = self.button(title, box, tip=f"{tip} P and Start do the same.", on=on, name="play")
        return clicked or self.hands.pressed("p", "start")

    def undo_buttons(self, history: History[Any], undo: Box, redo: Box) -> None:
        hands = self.hands
        again = hands.command("Y") or (hands.command("Z") and hands.shifted)
        back = self.button("Undo", undo, tip="Take back the last change. Ctrl+Z", enabled=history.can_undo)
        if back or (hands.command("Z") and not again):
            history.undo()
        if self.button("Redo", redo, tip="Make it again. Ctrl+Y", enabled=history.can_redo) or again:
            history.redo()

    def switch(self, title: str, on: bool, box: Box | None = None, *, tip: str = "") -> bool:
        touch = self.touch(title, box := box or self.row(), tip)
        on ^= touch.clicked or touch.accepted
        if self._back(box, touch):
            right, y = box.x + box.width - MARGIN, box.middle[1]
            self._title(title, box, touch, 42)
            track = (INK if touch.focused else GOLD) if on else INK + "50" if touch.focused else FAINT
            self.pen.panel(Box(right - 36, y - 9, 36, 18), track)
            self.pen.dot(right - (9 if on else 27), y, 7, INK if on and not touch.focused else PAPER)
        return on

    def choice(
        self, title: str, options: Sequence[str], index: int, box: Box | None = None, *, tip: str = ""
    ) -> int:
        """A click on the left arrow steps back, and anywhere else steps on."""
        touch = self.touch(title, box := box or self.row(), tip, adjusts=True)
        right, y = box.x + box.width - 2, box.middle[1]
        room = box.width - width_of(title, TEXT) - 2 * (MARGIN + ARROW)
        width = min(max(width_of(option, TEXT) for option in options[:40]) + 2, room)
        back = touch.clicked and abs(self.hands.x - (right - width - 1.5 * ARROW)) < ARROW
        index = (index + (-1 if back else touch.step + touch.clicked + touch.accepted)) % len(options)
        if self._back(box, touch):
            ink = INK if touch.focused else GOLD
            self._title(title, box, touch, 0)
            self.pen.text(options[index], right - ARROW - width / 2, y, ink, align="centre", most=width)
            for x, way in ((right - width - 1.5 * ARROW, -1), (right - ARROW / 2, 1)):
                self.pen.path([(x - 2 * way, y - 4), (x + 2 * way, y), (x - 2 * way, y + 4)], ink)
        return index

    def slider(
        self,
        title: str,
        value: float,
        span: Range,
        box: Box | None = None,
        *,
        tip: str = "",
        words: str = "",
        marked: bool = False,
    ) -> float:
        """The whole row is its track. It is `marked` with a dot, and shows `words` in place of its value."""
        touch = self.touch(title, box := box or self.row(), tip, adjusts=True)
        if touch.dragged:
            value = span.at((self.hands.x - box.x - MARGIN / 2) / (box.width - MARGIN))
        value = self._adjusted(title, value, span, touch.step, ask=touch.accepted)
        if self._back(box, touch):
            filled = MARGIN + (box.width - MARGIN) * span.share_of(value)
            self.pen.panel(box._replace(width=filled), FOCUSED_FILL if touch.focused else FILL)
            words, ink = words or span.words(value), INK if touch.focused else GOLD
            right, width = box.x + box.width - MARGIN, width_of(words, TEXT)
            self._title(title, box, touch, width + MARGIN * (1 + marked))
            self.pen.text(words, right, box.middle[1], ink, align="right")
            if marked:
                self.pen.dot(right - width - MARGIN, box.middle[1], 4, ink)
        return value

    def number(
        self, name: str, value: float, span: Range, box: Box, colour: Colour, *, tip: str = ""
    ) -> float:
        """For a range too wide for a slider. A drag across it changes it, and a click asks for a value."""
        hands, touch = self.hands, self.touch(name, box, tip, adjusts=True)
        if touch.clicked:
            self._dragged_from = value, hands.x
        dragging = touch.dragged and hands.travel >= DRAG_FROM
        if dragging:
            start, x = self._dragged_from
            value = span.stepped(start, self._pace * (hands.x - x) / UNITS_PER_STEP / (1 + 3 * span.by_ratio))
        released = touch.dragged and "mouse1" not in hands.controls.keys_held
        value = self._adjusted(
            name, value, span, touch.step, ask=touch.accepted or (released and not dragging)
        )
        if self._back(box, touch):
            self.pen.panel(Box(box.x + MARGIN, box.y + box.height - 5, box.width - 2 * MARGIN, 3), colour)
            x, y = box.middle
            ink = INK if touch.focused else PAPER
            self.pen.text(span.words(value), x, y - 1, ink, size=SMALL, align="centre", most=box.width - 4)
        return value

    @property
    def _pace(self) -> int:
        return FAST_STEPS if self.hands.shifted or self.hands.held("face_x") else 1

    def _adjusted(self, title: str, value: float, span: Range, step: int, *, ask: bool) -> float:
        name = self.named(title)

        def answered(text: str) -> None:
            try:
                number = float(text.replace(",", "."))
            except ValueError:
                number = math.nan
            if span.low <= number <= span.high:
                self._answers[name] = number
            else:
                self._ask(f"Give a number from {span.low:g} to {span.high:g}", "", answered)

        if ask:
            self._ask(f"{title.strip()}: now {span.words(value)}", "", answered)
        return self._answers.pop(name, span.stepped(value, step * self._pace) if step else value)

    def _back(self, box: Box, touch: Touch, colour: Colour = RESTING) -> bool:
        if visible := self.visible(box):
            self.pen.panel(box, GOLD if touch.focused else colour)
        return visible

    def _title(self, title: str, box: Box, touch: Touch, spare: float) -> None:
        most = box.width - 2 * MARGIN - spare
        size = TEXT if width_of(title, TEXT) <= most else SMALL
        self.pen.text(
            title, box.x + MARGIN, box.middle[1], INK if touch.focused else PAPER, size=size, most=most
        )
