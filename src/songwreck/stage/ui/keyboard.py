"""Letters on screen, for a player who has only a gamepad or a mouse in hand."""

from collections.abc import Callable
from functools import partial

from panda3d import core as p3d

from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import Node
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.forms import Box, Form, PushButton
from songwreck.stage.ui.widgets import INK, MUTED, Panel

_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl/", "zxcvbnm.-_")
_PITCH, _GAP, _MARGIN = 50, 5, 16
_WIDTH, _HEIGHT = 10 * _PITCH - _GAP + 2 * _MARGIN, 5 * _PITCH - _GAP + 2 * _MARGIN


def _bin_over_canvas() -> str:
    """Drawn in the order added, like the canvas's own, and after it."""
    bins = p3d.CullBinManager.get_global_ptr()
    if bins.find_bin("overlay") < 0:
        bins.add_bin("overlay", bins.BT_unsorted, bins.get_bin_sort("unsorted") + 1)
    return "overlay"


class ScreenKeyboard:
    """It hangs under `field`, or over it where there is no room, and goes when the field does."""

    def __init__(
        self,
        canvas: Canvas,
        field: Node,
        height: float,
        write: Callable[[str], None],
        done: Callable[[], None],
    ) -> None:
        self._write, self._done = write, done
        self.node = field.attach_new_node("keyboard")
        self.node.set_bin(_bin_over_canvas(), 0)
        self._canvas, corner = canvas, field.get_pos(canvas.root)
        below = corner.z - height - _HEIGHT - 8 > -canvas.half_height
        left = min(0, canvas.half_width - _WIDTH - 8 - corner.x)
        self.node.set_pos(left, 0, -height - 8 if below else _HEIGHT + 8)
        Panel(self.node, -2, -2, _WIDTH + 4, _HEIGHT + 4, MUTED, 20)
        Panel(self.node, 0, 0, _WIDTH, _HEIGHT, INK, 18)
        keys = [
            self._key(letter, column, row, 1, partial(write, letter))
            for row, letters in enumerate(_ROWS)
            for column, letter in enumerate(letters)
        ]
        keys += [
            self._key("Space", 0, 4, 4, partial(write, " ")),
            self._key("Erase", 4, 4, 3, partial(write, "backspace")),
            self._key("Done", 7, 4, 3, done),
        ]
        self.form = Form(canvas, keys, back=done)
        self.form.focus = keys[10]

    def update(self, controls: Controls) -> None:
        outside = not Box(0, 0, _WIDTH, _HEIGHT).holds(*self._canvas.locate(controls.pointer_px, self.node))
        letters = [key for key in controls.typed if len(key) == 1 or key == "backspace"]
        for key in letters + ["backspace"] * controls.keys_pressed.count("face_x"):
            self._write(key)
        if letters or "start" in controls.keys_pressed or (outside and "mouse1" in controls.keys_pressed):
            self._done()
        else:
            self.form.update(controls)

    def _key(self, title: str, column: int, row: int, span: int, press: Callable[[], None]) -> PushButton:
        box = Box(_MARGIN + column * _PITCH, _MARGIN + row * _PITCH, span * _PITCH - _GAP, _PITCH - _GAP)
        return PushButton(self.node, box, title, press, size=21)
