"""The pictures that stand for the game and for each mode."""

import functools
import math
from collections.abc import Callable

from PIL import Image

from songwreck.modes import AnyMode
from songwreck.stage.nodes import Node
from songwreck.stage.ui.posters import Poster
from songwreck.stage.ui.widgets import GOLD, Panel


class Logo:
    """Bars that make the outline of an island, and dance. It stands on `y`, from `x` rightwards."""

    def __init__(self, parent: Node, x: float, y: float) -> None:
        self._x, self._y = x, y
        self._bars = [Panel(parent, 0, 0, 1, 1, GOLD) for _ in range(9)]

    def draw(self, time_s: float) -> None:
        for index, bar in enumerate(self._bars):
            hill = 16 + 72 * math.exp(-(((index - 5) / 2.4) ** 2))
            height = round(hill * (0.88 + 0.12 * math.sin(2.6 * time_s - 0.9 * index)), 1)
            bar.place(self._x + 14 * index, self._y - height, 10, height)


def poster_of(mode: AnyMode) -> Image.Image:
    return _poster(mode.import_poster)


@functools.cache
def _poster(import_poster: Callable[[], Callable[[Poster], None]] | None) -> Image.Image:
    poster = Poster()
    (import_poster() if import_poster else _paint_bars)(poster)
    return poster.finish()


def _paint_bars(poster: Poster) -> None:
    """For a mode that has no picture of its own."""
    poster.wash(["#27387f", "#17407a"])
    for index in range(13):
        height = 12 + 44 * abs(math.sin(0.9 * index))
        poster.box(17 + 10 * index, 50 - height / 2, 6, height, GOLD, 3)
    poster.glow()
