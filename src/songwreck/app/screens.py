"""The screens that every mode shares: loading, pause and results."""

import math
import typing
from collections.abc import Sequence
from functools import partial

from PIL import Image

from songwreck.library.settings import QualityName, Settings
from songwreck.stage import widgets
from songwreck.stage.canvas import HEIGHT, Canvas
from songwreck.stage.controls import Controls
from songwreck.stage.menus import ROW_PITCH, Button, Choice, Item, Menu, Slider
from songwreck.stage.nodes import Node
from songwreck.stage.view import Hint, Summary
from songwreck.stage.widgets import GOLD, MUTED, SOLID, Bar, Label, Panel

SCREEN_LAYER, NOTICE_LAYER = 10, 20
NOTICE_S = 7.0
EVERYWHERE = (-8000, -8000, 16000, 16000)
_MARGIN, _HEADING, _SCORE, _FOOT = 32, 96, 86, 26
_TALLEST = HEIGHT - 32  # of a card
_FIGURE_PITCH, _SMALLEST_PICTURE = 36, 480
_HINT_SIZE, _HINT_KEYS, _HINT_COLUMN = 19, 82, 360


class Screen:
    def __init__(self, canvas: Canvas) -> None:
        self._layer = canvas.layer(SCREEN_LAYER)

    def update(self, controls: Controls) -> None:
        """Once a frame, for one that takes input."""

    def close(self) -> None:
        self._layer.detach_node()


class LoadingScreen(Screen):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._waves = [Panel(self._layer, 0, 0, 1, 1, GOLD) for _ in range(15)]
        Label(self._layer, "Songwreck", 0, -10, 72, align="centre")
        self._bar = Bar(self._layer, -190, 62, 380)
        self._step = Label(self._layer, "", 0, 100, 21, align="centre")
        self._note = Label(self._layer, "", 0, 134, 17, colour=MUTED, align="centre")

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
        self, canvas: Canvas, heading: str, items: Sequence[Item], *, above: float, beside: float
    ) -> None:
        super().__init__(canvas)
        Panel(self._layer, *EVERYWHERE, "#10132a70")
        width, height = 400 + beside + 2 * _MARGIN, _HEADING + above + len(items) * ROW_PITCH + _FOOT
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

    def invert(answer: str) -> None:
        settings.invert_look = answer == "on"

    qualities = ("auto", *typing.get_args(QualityName))
    items: list[Item] = [
        buttons[0],
        slider("Volume", "volume"),
        slider("Effects", "effects"),
        slider("Mouse speed", "mouse_speed"),
        slider("Flashes", "flashes"),
        Choice("Invert look", ("off", "on"), lambda: "on" if settings.invert_look else "off", invert),
        Choice("Graphics", qualities, lambda: settings.quality, partial(setattr, settings, "quality")),
        *buttons[1:],
    ]
    columns = 1 if len(hints) <= len(items) else 2
    rows = math.ceil(len(hints) / columns)
    pitch = ROW_PITCH * len(items) / max(rows, len(items))
    screen = MenuScreen(canvas, "Paused", items, above=0, beside=_HINT_COLUMN * columns)
    Label(screen.card, "Controls", 480, 58, 22, colour=MUTED)
    for index, (actions, meaning) in enumerate(hints):
        column, row = divmod(index, rows)
        left = x = 480.0 + _HINT_COLUMN * column
        y = 118 + row * pitch
        for action in actions:
            x += widgets.keycap(screen.card, controls.key_name(action), x, y) + 4
        x = max(x + 8, left + _HINT_KEYS)
        Label(screen.card, meaning, x, y, _HINT_SIZE, most=left + _HINT_COLUMN - 36 - x)
    return screen


def results_screen(canvas: Canvas, summary: Summary, score: int, items: Sequence[Button]) -> MenuScreen:
    """The rows close up to fit. A picture is as tall as the card allows."""
    rest = _HEADING + _SCORE + len(items) * ROW_PITCH + _FOOT
    pitch = min(_FIGURE_PITCH, (_TALLEST - rest) / max(len(summary.rows), 1))
    rows_height, side = pitch * len(summary.rows), 0.0
    if summary.picture is not None:
        rows_height = max(rows_height, _SMALLEST_PICTURE + 2 * _MARGIN - rest)
        side = rest + rows_height - 2 * _MARGIN
    screen = MenuScreen(
        canvas, summary.headline, items, above=rows_height + _SCORE, beside=side and side + _MARGIN
    )
    for row, (title, value) in enumerate(summary.rows):
        _line(screen.card, title, value, 112 + pitch * row, 20, widgets.PAPER)
    _line(screen.card, "Score", f"{score:,}", 132 + rows_height, 34, GOLD)
    if summary.picture is not None:
        texture = widgets.texture_of(Image.fromarray(summary.picture))
        widgets.picture(screen.card, texture, 400 + 2 * _MARGIN + side / 2, _MARGIN + side / 2, side)
    return screen


def _line(card: Node, title: str, value: str, y: float, size: float, colour: str) -> None:
    Label(card, title, _MARGIN, y, size, colour=MUTED if size < 30 else colour)
    Label(card, value, _MARGIN + 400, y, size, colour=colour, align="right", most=290)


class Notices:
    """Shows the latest word from outside the game, such as a lost sound device, for a few seconds."""

    def __init__(self, canvas: Canvas) -> None:
        self._banner = widgets.Banner(
            canvas.anchor(canvas.layer(NOTICE_LAYER), "bottom_right"), -180, 16, 340, SOLID
        )
        self._banner.node.set_x(-240)
        self._left_s = 0.0
        self._banner.node.hide()

    def post(self, text: str) -> None:
        self._banner.set(text)
        self._left_s = NOTICE_S

    def update(self, elapsed_s: float) -> None:
        self._left_s -= min(elapsed_s, 0.5)
        widgets.show(self._banner.node, self._left_s > 0)
