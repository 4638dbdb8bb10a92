"""The two lines under a bench: news, or else the tip of the control in hand and the keys."""

from songwreck.stage.benches.boxes import inset
from songwreck.stage.benches.pen import SMALL, Pen
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.widgets import CORAL, MUTED, PAPER

NEWS_S = 9.0
_KEYS = "Tab: next panel    Q, E: bench    I, J, K, L: view    -, =: zoom    Shift: big steps    Esc: leave"
_BUTTONS = (
    "Y: next panel    LB, RB: bench    Right stick: view    LT, RT: zoom    Hold X: big steps    B: leave"
)


class Footer:
    def __init__(self) -> None:
        self.news, self._colour, self._left_s = "", PAPER, 0.0

    def say(self, text: str, *, bad: bool = False) -> None:
        self.news, self._colour, self._left_s = text, CORAL if bad else PAPER, NEWS_S

    def draw(self, pen: Pen, box: Box, tip: str, elapsed_s: float, *, on_pad: bool) -> None:
        self._left_s -= min(elapsed_s, 0.5)
        if self._left_s > 0:  # it may be long, so it takes both lines
            pen.paragraph(self.news, inset(box, 0, 5), self._colour)
        else:
            pen.text(tip, box.x, box.y + 15, PAPER, size=SMALL, most=box.width)
            keys = _BUTTONS if on_pad else _KEYS
            pen.text(keys, box.x, box.y + 35, MUTED + "b0", size=SMALL, most=box.width)
