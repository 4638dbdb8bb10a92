"""The screens that every mode shares: loading and pause, and the card that menus sit on."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from songwreck.app.menus.artwork import Logo, poster_of
from songwreck.app.preferences.options import Option
from songwreck.app.preferences.rows import row_for
from songwreck.library.settings import Settings
from songwreck.modes import AnyMode
from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import Node
from songwreck.stage.ui import widgets
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.dialogs import EVERYWHERE
from songwreck.stage.ui.forms import Box, Form, Part, PushButton
from songwreck.stage.ui.frames import Frame
from songwreck.stage.ui.paragraphs import Paragraph
from songwreck.stage.ui.rows import Look
from songwreck.stage.ui.widgets import MUTED, PAPER, SOLID, Bar, Label, Panel
from songwreck.stage.view import Hint

SCREEN_LAYER = 10
MARGIN, HEADING, FOOT = 32, 96, 26
ROW_WIDTH, ROW_HEIGHT, ROW_PITCH, LOOK = 400, 42, 48, Look(21, 215)
_HINT_SIZE, _HINT_KEYS, _HINT_COLUMN, _TIGHTEST_HINTS = 19, 82, 360, 36
_LONE_HINT_COLUMN, _LONE_HINT_KEYS = 540, 146
_MOST_ROWS = 11  # of a menu

Item = Callable[[Node, Box], Part]  # makes a row of a menu


def button(title: str, press: Callable[[], None]) -> Item:
    return partial(PushButton, title=title, press=press, size=LOOK.size, flush=True)


class Screen:
    def __init__(self, canvas: Canvas) -> None:
        self._layer = canvas.layer(SCREEN_LAYER)

    def update(self, controls: Controls) -> None:
        """Once a frame, for one that takes input."""

    def close(self) -> None:
        self._layer.detach_node()


class LoadingScreen(Screen):
    """While a game loads, it shows what its mode is about."""

    def __init__(self, canvas: Canvas, *, may_cancel: bool = False, mode: AnyMode | None = None) -> None:
        super().__init__(canvas)
        self.cancelled, self._form, layer = False, None, self._layer
        if may_cancel:
            box = Box(-70, 236, 140, 44)
            self._form = Form(canvas, [PushButton(layer, box, "Cancel", self._cancel)], back=self._cancel)
            self._form.parts[0].draw(focused=False)
        if mode:
            Frame(layer, Box(-500, -250, 480, 300), "play").show(poster_of(mode))
            self._logo, top = Logo(layer, 30, -140), 120
            Label(layer, mode.name.capitalize(), 172, -166, 72)
            Paragraph(layer, Box(30, -104, 470, 150), 26, PAPER).set(mode.summary)
        else:
            self._logo, top = Logo(layer, -61, -74), 62
            Label(layer, "Songwreck", 0, -10, 72, align="centre")
        self._bar = Bar(layer, *((-500, top, 1000) if mode else (-190, top, 380)))
        self._step = Label(layer, "", 0, top + 38, 21, align="centre")
        self._note = Label(layer, "", 0, top + 72, 17, colour=MUTED, align="centre")

    def update(self, controls: Controls) -> None:
        """Going back or a click cancels it. An impatient second press of Enter does not."""
        if self._form and "accept" not in controls.moves:
            self._form.update(controls)
            self._form.parts[0].draw(focused=False)

    def _cancel(self) -> None:
        self.cancelled = True

    def show(self, step: str, done: float, note: str, time_s: float) -> None:
        self._logo.draw(time_s)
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
        width, height = (
            ROW_WIDTH + beside + 2 * MARGIN,
            HEADING + above + len(items) * ROW_PITCH + below + FOOT,
        )
        self.card = self._layer.attach_new_node("card")
        self.card.set_pos(-width / 2, 0, height / 2)
        Panel(self.card, 0, 0, width, height, SOLID, 26)
        Label(self.card, heading, MARGIN, 52, 40, most=ROW_WIDTH)
        rows = [
            make(self.card, Box(MARGIN, HEADING + above + ROW_PITCH * row, ROW_WIDTH, ROW_HEIGHT))
            for row, make in enumerate(items)
        ]
        self.form = Form(canvas, rows, wraps=True)

    def update(self, controls: Controls) -> None:
        self.form.update(controls)


def pause_screen(
    canvas: Canvas,
    controls: Controls,
    settings: Settings,
    hints: Sequence[Hint],
    buttons: Sequence[Item],
    options: Sequence[Option],
) -> MenuScreen:
    """The first of the buttons goes above the options, and the rest below."""
    rest = options[: _MOST_ROWS - len(buttons)]
    items: list[Item] = [
        buttons[0],
        *(partial(row_for, option=each, settings=settings, look=LOOK) for each in rest),
        *buttons[1:],
    ]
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
