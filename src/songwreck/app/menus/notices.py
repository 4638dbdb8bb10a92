"""Word from outside the game, such as a lost sound device, shown for a few seconds over all else."""

import os
from collections import deque

from songwreck.places import data_folder
from songwreck.stage.ui import widgets
from songwreck.stage.ui.canvas import HEIGHT, WIDTH, Canvas

LAYER = 20
LONGEST_S, SHORTEST_S = 7.0, 3.0
_OVER_CAPTIONS = 130  # units by which a notice rises
_BACK, _MARGIN = "#070814", 12


class Notices:
    def __init__(self, canvas: Canvas) -> None:
        self.layer = canvas.layer(LAYER)
        self._aside = widgets.Banner(canvas.anchor(self.layer, "bottom_right"), -200, 16, 480, _BACK)
        self._foot = widgets.Banner(self.layer, 0, 16, 1000, _BACK)
        self._aside.node.set_x(-310)
        self._waiting: deque[str] = deque()
        self._shown_s = LONGEST_S
        self.at_foot = False  # of a menu, whose buttons they would otherwise cover
        self.update(0)

    def post(self, text: str) -> None:
        """In place of whatever is shown."""
        text = text.replace(f"{data_folder()}{os.sep}", "")  # or a file's path leaves no room for its trouble
        self._aside.set(text)
        self._foot.set(text)
        self._foot.node.set_pos(
            (self._foot.width - WIDTH) / 2 + _MARGIN, 0, self._foot.height - HEIGHT / 2 + _MARGIN
        )
        self._shown_s = 0.0

    def queue(self, text: str) -> None:
        """Once there has been time to read those before it."""
        self._waiting.append(text)

    def update(self, elapsed_s: float, *, over_captions: bool = False) -> None:
        self._shown_s += min(elapsed_s, 0.5)
        if self._waiting and self._shown_s > SHORTEST_S:
            self.post(self._waiting.popleft())
        shown = self._shown_s < LONGEST_S
        widgets.show(self._foot.node, shown and self.at_foot)
        widgets.show(self._aside.node, shown and not self.at_foot)
        if shown:
            self._aside.node.set_z(_OVER_CAPTIONS * over_captions)
