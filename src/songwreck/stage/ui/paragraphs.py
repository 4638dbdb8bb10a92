"""Text of more than one line."""

import bisect

from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.widgets import MUTED, Label


class Paragraph:
    """A few lines, broken between words to fit, or inside one that is too long for a line."""

    def __init__(self, parent: Node, box: Box, size: float, colour: str = MUTED) -> None:
        self._text, self._width, pitch = "", box.width, 1.3 * size
        self._ruler = Label(Node("ruler"), "", 0, 0, size, most=8000)
        self.lines = [
            Label(parent, "", box.x, box.y + pitch * (row + 0.5), size, colour=colour, most=box.width)
            for row in range(int(box.height // pitch))
        ]

    def set(self, text: str) -> None:
        if text == self._text:
            return
        self._text = text
        for label in self.lines[:-1]:
            end = self._line_end(text)
            label.set(text[:end])
            text = text[end:].lstrip()
        self.lines[-1].set(text)

    def _line_end(self, text: str) -> int:
        def width(end: int) -> float:
            self._ruler.set(text[:end])
            return self._ruler.width

        if width(len(text)) <= self._width:
            return len(text)
        end = bisect.bisect(range(len(text)), self._width, key=width) - 1
        return space if (space := text.rfind(" ", 0, end + 1)) > 0 else end
