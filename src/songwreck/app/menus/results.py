"""The results screen, which every mode shares."""

from collections.abc import Sequence

from PIL import Image

from songwreck.app.menus.screens import FOOT, HEADING, MARGIN, ROW_PITCH, Item, MenuScreen
from songwreck.stage.nodes import Node
from songwreck.stage.ui import widgets
from songwreck.stage.ui.canvas import HEIGHT, Canvas
from songwreck.stage.ui.widgets import GOLD, MUTED, Label, Panel
from songwreck.stage.view import Summary

_SCORE = 86  # the height of its line
_TALLEST = HEIGHT - 32  # of a card
_BESIDE = 400 + 2 * MARGIN
_FIGURE_PITCH, _TIGHTEST_FIGURES, _SMALLEST_PICTURE, _THIRD_COLUMN = 36, 24, 480, 328


def results_screen(canvas: Canvas, summary: Summary, score: int, items: Sequence[Item]) -> MenuScreen:
    """The rows close up to fit. Where the buttons leave too little room, the rows go beside them."""
    count, rest = max(len(summary.rows), 1), HEADING + _SCORE + len(items) * ROW_PITCH + FOOT
    pitch = min(_FIGURE_PITCH, (_TALLEST - rest) / count)
    if pitch < _TIGHTEST_FIGURES:
        return _wide_results(canvas, summary, score, items)
    rows_height, side = pitch * len(summary.rows), 0.0
    if summary.picture is not None:
        rows_height = max(rows_height, _SMALLEST_PICTURE + 2 * MARGIN - rest)
        side = rest + rows_height - 2 * MARGIN
    screen = MenuScreen(
        canvas, summary.headline, items, above=rows_height + _SCORE, beside=side and side + MARGIN
    )
    for row, (title, value) in enumerate(summary.rows):
        _line(screen.card, title, value, MARGIN, 112 + pitch * row, 20)
    _line(screen.card, "Score", f"{score:,}", MARGIN, 132 + rows_height, 34)
    _picture(screen.card, summary, _BESIDE + side / 2, MARGIN + side / 2, side)
    return screen


def _wide_results(canvas: Canvas, summary: Summary, score: int, items: Sequence[Item]) -> MenuScreen:
    pitch = min(_FIGURE_PITCH, (_TALLEST - 2 * MARGIN) / max(len(summary.rows), 1))
    least = HEADING + _SCORE + len(items) * ROW_PITCH + FOOT
    height = max(least, pitch * len(summary.rows) + 2 * MARGIN)
    side = 0 if summary.picture is None else _THIRD_COLUMN
    beside = 400 + MARGIN + (side and side + MARGIN)
    screen = MenuScreen(canvas, summary.headline, items, above=_SCORE + height - least, beside=beside)
    _line(screen.card, "Score", f"{score:,}", MARGIN, 124, 34)
    top = (height - pitch * (len(summary.rows) - 1)) / 2
    Panel(screen.card, _BESIDE - 16, 16, beside, height - 32, "#ffffff0c", 16)
    for row, (title, value) in enumerate(summary.rows):
        _line(screen.card, title, value, _BESIDE, top + pitch * row, 20)
    _picture(screen.card, summary, _BESIDE + 400 + MARGIN + side / 2, height / 2, side)
    return screen


def _picture(card: Node, summary: Summary, x: float, y: float, side: float) -> None:
    if summary.picture is not None:
        widgets.picture(card, widgets.texture_of(Image.fromarray(summary.picture)), x, y, side)


def _line(card: Node, title: str, value: str, x: float, y: float, size: float) -> None:
    """A large one is gold."""
    name = Label(card, title, x, y, size, colour=MUTED if size < 30 else GOLD, most=260)
    Label(
        card,
        value,
        x + 400,
        y,
        size,
        colour=widgets.PAPER if size < 30 else GOLD,
        align="right",
        most=388 - name.width,
    )
