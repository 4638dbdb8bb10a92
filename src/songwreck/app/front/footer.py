"""The foot of the song browser: news and progress on the left, and keys on the right."""

from songwreck.app.front.collection import Collection
from songwreck.app.front.parts import activity
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import GOLD, MUTED, Bar, Label, keycap, show

NEWS_S = 4.0
LEFT, RIGHT, Y = 26, 1256, 688
_KEYS = (("A-Z", "Search"), ("Enter", "Play"), ("Tab", "Buttons"), ("Esc", "Back"))
_BUTTONS = (("A", "Play"), ("X", "Queue"), ("Y", "Search"), ("LB RB", "Lists"), ("B", "Back"))


class Footer:
    def __init__(self, parent: Node) -> None:
        self._line = Label(parent, "", LEFT, Y, 17, most=620)
        self._gauge = parent.attach_new_node("progress")
        self._bar = Bar(self._gauge, 440, Y, 200)
        self._keys, self._buttons = _hints(parent, _KEYS), _hints(parent, _BUTTONS)
        self._news, self._left_s = "", 0.0

    def post(self, line: str) -> None:
        self._news, self._left_s = line, NEWS_S * bool(line)

    def draw(self, collection: Collection, count: int, elapsed_s: float, *, on_pad: bool) -> None:
        self._left_s -= elapsed_s
        line, share = (self._news, None) if self._left_s > 0 else activity(collection)
        self._line.set(line or f"{count:,} song{'s' * (count != 1)}")
        self._line.tint(GOLD if self._left_s > 0 else MUTED)
        self._bar.set(share or 0)
        show(self._gauge, share is not None)
        show(self._keys, not on_pad)
        show(self._buttons, on_pad)


def _hints(parent: Node, hints: tuple[tuple[str, str], ...]) -> Node:
    node, x = parent.attach_new_node("hints"), 0.0
    for key, meaning in hints:
        x += 20
        x += keycap(node, key, x, Y + 1) + 7
        x += Label(node, meaning, x, Y, 16, colour=MUTED).width
    node.set_x(RIGHT - x)
    return node
