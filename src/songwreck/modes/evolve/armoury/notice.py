"""Says why something could not be done, until the player has read it."""

from songwreck.stage.benches.pen import line_pitch, wrapped
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.dialogs import MARGIN, Dialog
from songwreck.stage.ui.forms import Box, Form, PushButton
from songwreck.stage.ui.widgets import Label

_WIDTH, _SIZE, _MOST_LINES = 680, 19, 10


class Notice(Dialog):
    def __init__(self, canvas: Canvas, heading: str, text: str) -> None:
        self.text, lines, pitch = (
            text,
            wrapped(text, _SIZE, _WIDTH - 2 * MARGIN)[:_MOST_LINES],
            line_pitch(_SIZE),
        )
        bottom = 104 + pitch * len(lines)
        super().__init__(canvas, heading, _WIDTH, bottom + 72)
        for row, line in enumerate(lines):
            Label(self.card, line, MARGIN, 98 + pitch * row, _SIZE)
        done = PushButton(self.card, Box(_WIDTH - MARGIN - 130, bottom, 130, 46), "OK", self.close)
        self.form = Form(canvas, [done], back=self.close)
