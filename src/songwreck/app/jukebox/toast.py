"""A small answer to one of the jukebox's keys."""

from typing import NamedTuple

from songwreck.app.menus.screens import SCREEN_LAYER
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.glyphs import Glyph, glyph
from songwreck.stage.ui.widgets import GOLD, MUTED, SOLID, Bar, Label, Panel, picture, show

FADE_S = 0.25
_HEIGHT, _TEXT_X, _WIDEST, _BAR = 68, 60, 380, 150
_RIGHT, _ABOVE = 20, 190  # from the bottom right corner, clear of a mode's gauges and the notices


class Message(NamedTuple):
    shape: Glyph
    heading: str
    detail: str = ""
    share: float | None = None  # a bar in place of the detail


class Toast:
    def __init__(self, canvas: Canvas) -> None:
        self._layer = canvas.layer(SCREEN_LAYER)
        node = self._node = canvas.anchor(self._layer, "bottom_right").attach_new_node("toast")
        self._back = Panel(node, 0, 0, 1, 1, SOLID)
        self._glyph = picture(node, glyph("play", GOLD), 32, _HEIGHT / 2, 34)
        self._heading = Label(node, "", _TEXT_X, 22, 20, most=_WIDEST)
        self._detail = Label(node, "", _TEXT_X, 47, 18, colour=MUTED, most=_WIDEST)
        self._meter = node.attach_new_node("meter")
        self._bar = Bar(self._meter, _TEXT_X, 47, _BAR)
        self._message: Message | None = None
        self.left_s = 0.0
        node.hide()

    def post(self, message: Message, seconds: float) -> None:
        self.left_s = seconds
        if message == self._message:
            return
        self._message = message
        self._glyph.set_texture(glyph(message.shape, GOLD))
        self._heading.set(message.heading)
        self._detail.set(message.detail)
        self._bar.set(message.share or 0)
        show(self._meter, message.share is not None)
        width = _TEXT_X + max(self._heading.width, self._detail.width, _BAR) + 18
        self._back.place(0, 0, width, _HEIGHT)
        self._node.set_pos(-_RIGHT - width, 0, _ABOVE + _HEIGHT)

    def update(self, elapsed_s: float, *, covered: bool) -> None:
        show(self._node, self.left_s > 0 and not covered)
        if self.left_s > 0:
            self._node.set_alpha_scale(min(self.left_s / FADE_S, 1))
            self.left_s -= elapsed_s

    def close(self) -> None:
        self._layer.detach_node()
