"""A row of tabs that takes the focus as one."""

from collections.abc import Callable, Sequence

from songwreck.stage.input.intents import Intent
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import CHOSEN, Box, Part, Pointer
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER, Label, Panel

_RIM = 4


class Tabs(Part):
    def __init__(
        self, parent: Node, box: Box, titles: Sequence[str], size: float, chose: Callable[[], None]
    ) -> None:
        super().__init__(parent, box, "tabs")
        self.index, self._chose, self._pitch = 0, chose, box.width / len(titles)
        Panel(self.node, 0, 0, box.width, box.height, "#0b0d1f70", box.height / 2)
        self._pill = Panel(self.node, 0, 0, 1, 1, radius=box.height / 2)
        self._labels = [
            Label(self.node, title, self._pitch * (index + 0.5), box.height / 2, size, align="centre")
            for index, title in enumerate(titles)
        ]

    def turn(self, way: int) -> None:
        self.index = (self.index + way) % len(self._labels)
        self._chose()

    def point(self, pointer: Pointer) -> None:
        if pointer.clicked:
            self.turn(min(int(pointer.x // self._pitch), len(self._labels) - 1) - self.index)

    def obey(self, intent: Intent) -> bool:
        if used := intent in ("left", "right"):
            self.turn(1 if intent == "right" else -1)
        return used

    def draw(self, *, focused: bool) -> None:
        pitch = self._pitch
        self._pill.place(pitch * self.index + _RIM, _RIM, pitch - 2 * _RIM, self.height - 2 * _RIM)
        self._pill.tint(GOLD if focused else CHOSEN)
        for index, label in enumerate(self._labels):
            label.tint(MUTED if index != self.index else INK if focused else PAPER)
