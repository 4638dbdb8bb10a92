"""A form's controls for a bench. Each call draws one, and returns what the player has made of it."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from songwreck.stage.benches.boxes import REST, beside
from songwreck.stage.benches.hands import DRAG_FROM, Hands, Touch
from songwreck.stage.benches.history import History
from songwreck.stage.benches.panels import ROW_GAP, Panels
from songwreck.stage.benches.pen import SMALL, TEXT, Pen, width_of
from songwreck.stage.colours import Colour
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import RESTING, Box, Part, Pointer, PushButton
from songwreck.stage.ui.ranges import Range
from songwreck.stage.ui.rows import Bound, Choice, Look, Slider, Switch
from songwreck.stage.ui.widgets import GOLD, INK, PAPER, show

MARGIN, ARROWS = 12, 34
MARK = "\N{BULLET} "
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
        self._value: Any = None  # of the control in hand, as are the next two
        self._options: Sequence[str] = ()
        self._in_words: Callable[[float], str] = str
        self._bound = Bound(lambda: self._value, partial(setattr, self, "_value"))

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
        if self.visible(box):
            size = _size_for(title, box.width - MARGIN)
            make = partial(PushButton, title=title, press=lambda: None, size=size)
            part = self.pen.part((self.named(name), title), box, make)
            part.chosen, part.enabled = on, enabled
            part.draw(focused=touch.focused)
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
        look = Look(_size_for(title, box.width - 2 * MARGIN - 38))
        return bool(self._work(title, on, box, touch, partial(Switch, look=look)))

    def choice(
        self, title: str, options: Sequence[str], index: int, box: Box | None = None, *, tip: str = ""
    ) -> int:
        touch = self.touch(title, box := box or self.row(), tip, adjusts=True)
        widest = max(width_of(option, SMALL) for option in options[:40]) + ARROWS
        look = Look(SMALL, min(widest, box.width - width_of(title, SMALL) - 2 * MARGIN - 4))
        self._options = options
        make = partial(Choice, look=look, options=lambda: dict(enumerate(self._options)))
        return int(self._work(title, index % len(options), box, touch, make, key=look))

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
        """It is `marked` with a dot, and shows `words` in place of its value."""
        touch = self.touch(title, box := box or self.row(), tip, adjusts=True)
        value = self._adjusted(title, value, span, touch.step, ask=touch.accepted)
        self._in_words = lambda each: MARK * marked + (words or span.words(each))
        widest = max(width_of(self._in_words(end), SMALL) for end in (span.low, span.high))
        look = Look(_size_for(title, box.width - 3 * MARGIN - widest))
        make = partial(Slider, look=look, span=span, in_words=self._words)
        return float(self._work(title, value, box, touch._replace(step=0), make, key=(span, look)))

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
        if self.visible(box):
            self.pen.panel(box, GOLD if touch.focused else RESTING)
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

    def _words(self, value: float) -> str:
        return self._in_words(value)

    def _work(
        self, title: str, value: object, box: Box, touch: Touch, make: Callable[..., Part], key: Hashable = ()
    ) -> Any:
        """Gives a row its value and this frame's input, and returns the value as it then is."""
        if not (self.visible(box) or touch.focused):
            return value

        def build(parent: Node, box: Box) -> Part:
            return make(parent, box, title, self._bound)

        self._value, part = value, self.pen.part((self.named(title), key), box, build)
        if touch.dragged:
            part.point(Pointer(self.hands.x - box.x, self.hands.y - box.y, touch.clicked, True, True, 0))
        elif touch.accepted or touch.step:
            part.obey("accept" if touch.accepted else "right" if touch.step > 0 else "left")
        part.draw(focused=touch.focused)
        show(part.node, self.visible(box))
        return self._value


def _size_for(title: str, room: float) -> float:
    return TEXT if width_of(title, TEXT) <= room else SMALL
