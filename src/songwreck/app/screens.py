"""The screens that every mode shares: loading and pause, and the card that menus sit on."""

import math
from collections.abc import Sequence
from functools import partial

from songwreck.library.settings import Settings
from songwreck.stage import widgets
from songwreck.stage.canvas import Canvas
from songwreck.stage.controls import Controls
from songwreck.stage.dialogs import EVERYWHERE
from songwreck.stage.forms import Box, Form, PushButton
from songwreck.stage.menus import ROW_PITCH, Button, Item, Menu, Slider
from songwreck.stage.view import Hint
from songwreck.stage.widgets import GOLD, MUTED, SOLID, Bar, Label, Panel

SCREEN_LAYER = 10
MARGIN, HEADING, FOOT = 32, 96, 26
_HINT_SIZE, _HINT_KEYS, _HINT_COLUMN, _TIGHTEST_HINTS = 19, 82, 360, 36
_LONE_HINT_COLUMN, _LONE_HINT_KEYS = 540, 146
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
        width, height = 400 + beside + 2 * MARGIN, HEADING + above + len(items) * ROW_PITCH + below + FOOT
        self.card = self._layer.attach_new_node("card")
        self.card.set_pos(-width / 2, 0, height / 2)
        Panel(self.card, 0, 0, width, height, SOLID, 26)
        Label(self.card, heading, MARGIN, 52, 40, most=400)
        self._menu = Menu(canvas, self.card, items, MARGIN, HEADING + above, 400)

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
        x = max(x + 8, left + (_HINT_KEYS if columns > 1 else _LONE_HINT_KEYS))
        Label(screen.card, meaning, x, y, _HINT_SIZE, most=left + width - 36 - x)
    return screen
