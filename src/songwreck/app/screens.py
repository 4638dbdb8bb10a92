"""The screens that every mode shares: loading, pause and results."""

import math
from collections.abc import Sequence
from functools import partial

from PIL import Image

from songwreck.library.settings import Settings
from songwreck.stage import widgets
from songwreck.stage.canvas import HEIGHT, Canvas
from songwreck.stage.controls import Controls
from songwreck.stage.dialogs import EVERYWHERE
from songwreck.stage.forms import Box, Form, PushButton
from songwreck.stage.menus import ROW_PITCH, Button, Item, Menu, Slider
from songwreck.stage.nodes import Node
from songwreck.stage.view import Hint, Summary
from songwreck.stage.widgets import GOLD, MUTED, SOLID, Bar, Label, Panel

SCREEN_LAYER, NOTICE_LAYER = 10, 20
NOTICE_S = 7.0
_MARGIN, _HEADING, _SCORE, _FOOT = 32, 96, 86, 26
_TALLEST = HEIGHT - 32  # of a card
_BESIDE = 400 + 2 * _MARGIN
_FIGURE_PITCH, _TIGHTEST_FIGURES, _SMALLEST_PICTURE, _THIRD_COLUMN = 36, 25, 480, 328
_HINT_SIZE, _HINT_KEYS, _HINT_COLUMN, _TIGHTEST_HINTS = 19, 82, 360, 36
_LONE_HINT_COLUMN = 480
_MOST_ROWS = 11  # of a menu


class Screen:
    def __init__(self, canvas: Canvas) -> None:
        self._layer = canvas.layer(SCREEN_LAYER)

    def update(self, controls: Controls) -> None:
        """Once a frame, for one that takes input."""

    def close(self) -> None:
        self._layer.detach_node()


class LoadingScreen(Screen):
    def __init__(self, canvas: Canvas, *, may_cancel: bool = False) -> None:
        super().__init__(canvas)
        self.cancelled, self._form = False, None
        if may_cancel:
            box = Box(-70, 200, 140, 44)
            self._form = Form(
                canvas, [PushButton(self._layer, box, "Cancel", self._cancel)], back=self._cancel
            )
            self._form.parts[0].draw(focused=False)
        self._waves = [Panel(self._layer, 0, 0, 1, 1, GOLD) for _ in range(15)]
        Label(self._layer, "Songwreck", 0, -10, 72, align="centre")
        self._bar = Bar(self._layer, -190, 62, 380)
        self._step = Label(self._layer, "", 0, 100, 21, align="centre")
        self._note = Label(self._layer, "", 0, 134, 17, colour=MUTED, align="centre")

    def update(self, controls: Controls) -> None:
        """Going back or a click cancels it. An impatient second press of Enter does not."""
        if self._form and "accept" not in controls.moves:
            self._form.update(controls)
            self._form.parts[0].draw(focused=False)

    def _cancel(self) -> None:
        self.cancelled = True

    def show(self, step: str, done: float, note: str, time_s: float) -> None:
        """The bars make the outline of an island, and dance."""
        for index, wave in enumerate(self._waves):
            hill = 14 + 78 * math.exp(-(((index - 8) / 3.6) ** 2))
            height = max(hill * (0.85 + 0.15 * math.sin(5 * time_s - 0.9 * index)), 14)
            wave.place(20 * index - 147, -74 - height, 14, height)
        self._bar.set(done)
        self._step.set(step)
        self._note.set(note)


class MenuScreen(Screen):
    """A card in the middle, with a heading and a menu at its foot."""

    def __init__(
        self,
        canvas: Canvas,
        heading: str,
        items: Sequence[Item],
        *,
        above: float,
        beside: float,
        below: float = 0,
    ) -> None:
        super().__init__(canvas)
        Panel(self._layer, *EVERYWHERE, "#10132a70")
        width, height = 400 + beside + 2 * _MARGIN, _HEADING + above + len(items) * ROW_PITCH + below + _FOOT
        self.card = self._layer.attach_new_node("card")
        self.card.set_pos(-width / 2, 0, height / 2)
        Panel(self.card, 0, 0, width, height, SOLID, 26)
        Label(self.card, heading, _MARGIN, 52, 40, most=400)
        self._menu = Menu(canvas, self.card, items, _MARGIN, _HEADING + above, 400)

    def update(self, controls: Controls) -> None:
        self._menu.update(controls)


def pause_screen(
    canvas: Canvas,
    controls: Controls,
    settings: Settings,
    hints: Sequence[Hint],
    buttons: Sequence[Button],
) -> MenuScreen:
    """The first of the buttons goes above the settings, and the rest below."""

    def slider(title: str, name: str) -> Slider:
        return Slider(title, partial(getattr, settings, name), partial(setattr, settings, name))

    sliders = [slider("Volume", "volume"), slider("Effects", "effects"), slider("Mouse speed", "mouse_speed")]
    items: list[Item] = [buttons[0], *sliders[: _MOST_ROWS - len(buttons)], *buttons[1:]]
    columns = 1 if len(hints) <= _MOST_ROWS else 2
    rows = math.ceil(len(hints) / columns)
    height = max(ROW_PITCH * len(items), min(_TIGHTEST_HINTS * rows, ROW_PITCH * _MOST_ROWS))
    pitch = min(height / max(rows, 1), ROW_PITCH)
    below = height - ROW_PITCH * len(items)
    width = _HINT_COLUMN if columns > 1 else _LONE_HINT_COLUMN
    screen = MenuScreen(canvas, "Paused", items, above=0, below=below, beside=width * columns)
    Label(screen.card, "Controls", 480, 58, 22, colour=MUTED)
    for index, (actions, meaning) in enumerate(hints):
        column, row = divmod(index, rows)
        left = x = 480.0 + _HINT_COLUMN * column
        y = 118 + row * pitch
        for name in controls.caps(actions):
            x += widgets.keycap(screen.card, name, x, y) + 4
        x = max(x + 8, left + _HINT_KEYS)
        Label(screen.card, meaning, x, y, _HINT_SIZE, most=left + width - 36 - x)
    return screen


def results_screen(canvas: Canvas, summary: Summary, score: int, items: Sequence[Button]) -> MenuScreen:
    """The rows close up to fit. Where the buttons leave too little room, the rows go beside them."""
    count, rest = max(len(summary.rows), 1), _HEADING + _SCORE + len(items) * ROW_PITCH + _FOOT
    pitch = min(_FIGURE_PITCH, (_TALLEST - rest) / count)
    if pitch < _TIGHTEST_FIGURES:
        return _wide_results(canvas, summary, score, items)
    rows_height, side = pitch * len(summary.rows), 0.0
    if summary.picture is not None:
        rows_height = max(rows_height, _SMALLEST_PICTURE + 2 * _MARGIN - rest)
        side = rest + rows_height - 2 * _MARGIN
    screen = MenuScreen(
        canvas, summary.headline, items, above=rows_height + _SCORE, beside=side and side + _MARGIN
    )
    for row, (title, value) in enumerate(summary.rows):
        _line(screen.card, title, value, _MARGIN, 112 + pitch * row, 20)
    _line(screen.card, "Score", f"{score:,}", _MARGIN, 132 + rows_height, 34)
    _picture(screen.card, summary, _BESIDE + side / 2, _MARGIN + side / 2, side)
    return screen


def _wide_results(canvas: Canvas, summary: Summary, score: int, items: Sequence[Button]) -> MenuScreen:
    pitch = min(_FIGURE_PITCH, (_TALLEST - 2 * _MARGIN) / max(len(summary.rows), 1))
    least = _HEADING + _SCORE + len(items) * ROW_PITCH + _FOOT
    height = max(least, pitch * len(summary.rows) + 2 * _MARGIN)
    side = 0 if summary.picture is None else _THIRD_COLUMN
    beside = 400 + _MARGIN + (side and side + _MARGIN)
    screen = MenuScreen(canvas, summary.headline, items, above=_SCORE + height - least, beside=beside)
    _line(screen.card, "Score", f"{score:,}", _MARGIN, 124, 34)
    top = (height - pitch * (len(summary.rows) - 1)) / 2
    Panel(screen.card, _BESIDE - 16, 16, beside, height - 32, "#ffffff0c", 16)
    for row, (title, value) in enumerate(summary.rows):
        _line(screen.card, title, value, _BESIDE, top + pitch * row, 20)
    _picture(screen.card, summary, _BESIDE + 400 + _MARGIN + side / 2, height / 2, side)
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


class Notices:
    """Shows the latest word from outside the game, such as a lost sound device, for a few seconds."""

    def __init__(self, canvas: Canvas) -> None:
        self.layer = canvas.layer(NOTICE_LAYER)
        self._banner = widgets.Banner(canvas.anchor(self.layer, "bottom_right"), -200, 16, 480, SOLID)
        self._banner.node.set_x(-310)
        self._left_s = 0.0
        self._banner.node.hide()

    def post(self, text: str) -> None:
        self._banner.set(text)
        self._left_s = NOTICE_S

    def update(self, elapsed_s: float) -> None:
        self._left_s -= min(elapsed_s, 0.5)
        widgets.show(self._banner.node, self._left_s > 0)
