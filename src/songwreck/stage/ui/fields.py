"""A one-line text field, as a part of a `Form`."""

from collections.abc import Callable

from songwreck.stage.input.controls import Controls
from songwreck.stage.input.intents import Intent
from songwreck.stage.nodes import Node
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.forms import RADIUS, Box, Part, Pointer
from songwreck.stage.ui.glyphs import Glyph, glyph
from songwreck.stage.ui.keyboard import ScreenKeyboard
from songwreck.stage.ui.widgets import CORAL, GOLD, INK, PAPER, Label, Panel, picture, show

_FAINT = "#5d6388"


class TextField(Part):
    """`changed` hears of what the player types, once a frame, and `entered` of Enter.

    A gamepad's A, or a click on its right end, brings up letters on screen. Delete empties it.
    """

    takes_text = True

    def __init__(
        self,
        canvas: Canvas,
        parent: Node,
        box: Box,
        *,
        text: str = "",
        hint: str = "",
        symbol: Glyph | None = None,
        longest: int = 200,
        changed: Callable[[str], None] = lambda _: None,
        entered: Callable[[str], None] = lambda _: None,
    ) -> None:
        super().__init__(parent, box, hint or "field")
        self._canvas, self._hint, self._longest = canvas, hint, longest
        self._changed, self._entered, self._on_pad = changed, entered, False
        self._left, middle = 44 if symbol else 16, box.height / 2
        self._ring = Panel(self.node, -3, -3, box.width + 6, box.height + 6, GOLD, RADIUS + 3)
        Panel(self.node, 0, 0, box.width, box.height, PAPER, RADIUS)
        if symbol:
            picture(self.node, glyph(symbol, INK), 23, middle, 24)
        picture(self.node, glyph("keyboard", _FAINT), box.width - middle, middle, 24)
        self._label = Label(self.node, "", self._left, middle, 19, most=8000)
        self._caret = Panel(self.node, 0, 0, 1, 1, CORAL)
        self._drawn: tuple[str, int, bool] | None = None
        self.set(text)

    def set(self, text: str) -> None:
        self.text, self._place = text, len(text)

    def point(self, pointer: Pointer) -> None:
        if pointer.clicked and pointer.x > self.width - self.height:
            self.show_letters()

    def obey(self, intent: Intent) -> bool:
        if intent == "accept":
            self.show_letters() if self._on_pad else self._entered(self.text)
        elif intent in ("home", "end"):
            self._place = len(self.text) * (intent == "end")
        return intent in ("accept", "home", "end") or (
            intent in ("left", "right") and bool(self.text) and not self._on_pad
        )

    def take_text(self, controls: Controls, *, focused: bool) -> None:
        before, self._on_pad = self.text, controls.on_pad
        for key in controls.typed:
            if focused or not key.startswith("arrow"):
                self._edit(key)
        if "delete" in controls.keys_pressed:
            self.set(
                self.text[: self._place] + self.text[self._place + 1 :] if self.text[self._place :] else ""
            )
        if self.text != before:
            self._changed(self.text)

    def draw(self, *, focused: bool) -> None:
        if (self.text, self._place, focused) == self._drawn:
            return
        self._drawn, room = (self.text, self._place, focused), self.width - self._left - self.height - 4
        start, end = max(self._place - int(room // 6), 0), self._place + int(room // 6)
        while self._measure(self.text[start : self._place]) > room:
            start += 1
        caret = self._label.width
        while self._measure(self.text[start:end]) > room:
            end = min(end, len(self.text)) - 1
        if not self.text:
            self._label.set(self._hint)
        self._label.tint(INK if self.text else _FAINT)
        self._caret.place(self._left + caret - (1 if self.text else 5), self.height / 2 - 12, 3, 24)
        show(self._ring.node, focused)
        show(self._caret.node, focused)

    def _measure(self, text: str) -> float:
        self._label.set(text)
        return self._label.width

    def _edit(self, key: str) -> None:
        text, place = self.text, self._place
        if len(key) == 1 and len(text) < self._longest:
            self.text, self._place = text[:place] + key + text[place:], place + 1
        elif key == "backspace" and place:
            self.text, self._place = text[: place - 1] + text[place:], place - 1
        elif key in ("arrow_left", "arrow_right"):
            self._place = min(max(place + (1 if key == "arrow_right" else -1), 0), len(text))

    def show_letters(self) -> None:
        def write(key: str) -> None:
            self._edit(key)
            self._changed(self.text)

        def done() -> None:
            keyboard.node.detach_node()
            self.overlay = None

        keyboard = self.overlay = ScreenKeyboard(self._canvas, self.node, self.height, write, done)
