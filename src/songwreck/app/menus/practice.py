"""The screen on which a passage of the song is chosen for practice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from songwreck.app.menus.screens import LOOK, Item, MenuScreen, button
from songwreck.modes import Passage
from songwreck.music import Analysis
from songwreck.music.analysis import clock
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.rows import Bound, Choice
from songwreck.stage.ui.widgets import MUTED, PAPER, Label, Outline, Panel

LEFT, TOP, WIDTH, HEIGHT = 32, 100, 400, 64  # of the song's outline
BARS = 64


class PracticeScreen(MenuScreen):
    """It opens on the passage that `now_s` is in."""

    def __init__(
        self,
        canvas: Canvas,
        song: Analysis,
        passages: Sequence[Passage[Any]],
        now_s: float,
        start: Callable[[object], None],
        back: Callable[[], None],
    ) -> None:
        self._song, self._passages = song, passages
        self._chosen = max(sum(passage.start_s <= now_s for passage in passages) - 1, 0)
        titles = {index: passage.title for index, passage in enumerate(passages)}
        chosen, look = Bound(lambda: self._chosen, self._choose), LOOK._replace(room=300)
        items: list[Item] = [
            partial(Choice, title="From", value=chosen, look=look, options=lambda: titles),
            button("Start", lambda: start(passages[self._chosen].options)),
            button("Back", back),
        ]
        super().__init__(canvas, "Practise", items, above=HEIGHT + 56, beside=0)
        self._outline = Outline(self.card, LEFT, TOP, WIDTH, HEIGHT)
        frames = np.linspace(0, len(song.intensity) - 1, BARS).astype(int)
        self._outline.set_heights(song.intensity[frames])
        self._mark = Panel(self.card, 0, 0, 0, 0, PAPER)
        self._time = Label(self.card, "", LEFT, TOP + HEIGHT + 24, 18, colour=MUTED)
        self._choose(self._chosen)

    def _choose(self, index: int) -> None:
        self._chosen = index
        start_s = self._passages[self._chosen].start_s
        share = start_s / self._song.duration
        self._outline.fill(share)
        self._mark.place(LEFT + WIDTH * share - 2, TOP - 6, 4, HEIGHT + 12)
        self._time.set(f"{clock(start_s)} of {clock(self._song.duration)}")
