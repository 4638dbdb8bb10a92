"""Some keycaps and a sentence, on a panel that fits them."""

from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import Label, Panel, keycap
from songwreck.stage.view import Hint


class HintBar:
    """Centred on `y`, below its parent."""

    def __init__(self, parent: Node, controls: Controls, y: float, size: float = 21) -> None:
        self.node = parent.attach_new_node("hint")
        self._controls, self._y, self._size = controls, y, size
        self._shown: object = None

    def set(self, hint: Hint | None) -> None:
        if (shown := hint and (hint, self._controls.naming)) == self._shown:
            return
        self._shown = shown
        self.node.get_children().detach()
        if hint:
            back, x = Panel(self.node, 0, 0, 1, 1), 0.0
            for name in self._controls.caps(hint[0]):
                x += keycap(self.node, name, x, self._y) + 4
            x += Label(self.node, hint[1], x + 8, self._y, self._size).width + 8
            back.place(-14, self._y - 26, x + 32, 52)
            self.node.set_x(-x / 2)
