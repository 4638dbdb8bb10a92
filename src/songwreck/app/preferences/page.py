"""The settings in tabs. Each is changed in place, and whoever uses it reads it every frame."""

import contextlib
import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

from songwreck.app.menus.screens import SCREEN_LAYER
from songwreck.app.menus.wizard import TapScreen, sense_of
from songwreck.app.preferences import options, sketches
from songwreck.app.preferences.keys import KeyTable
from songwreck.app.preferences.options import Errand, Option
from songwreck.app.preferences.rows import CARD, row_for
from songwreck.app.preferences.sampler import Sampler
from songwreck.app.preferences.sketches import Explainer, Sketch
from songwreck.library.bindings import GROUPS
from songwreck.library.settings import Settings
from songwreck.stage.display import desktop_size
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.nodes import Node
from songwreck.stage.pages import Visit
from songwreck.stage.ui.canvas import HEIGHT, WIDTH
from songwreck.stage.ui.dialogs import EVERYWHERE
from songwreck.stage.ui.forms import Box, Form, Part, PushButton
from songwreck.stage.ui.rows import Look
from songwreck.stage.ui.tabs import Tabs
from songwreck.stage.ui.widgets import CORAL, INK, MUTED, Label, Panel, keycap, show
from songwreck.synth import output_devices

MARGIN, TOP, FOOT = 56, 126, 642
INNER, BODY_HEIGHT, ROW_WIDTH, ROW_PITCH = WIDTH - 2 * MARGIN, 490, 784, 62
KEYS, LOOK = "Keys", Look(22, 380, CARD)
_TURNING = {"q": -1, "lshoulder": -1, "e": 1, "rshoulder": 1}


class _Tab(NamedTuple):
    node: Node
    parts: Sequence[Part]
    sketch: Sketch | None = None


class SettingsPage:
    def __init__(self, visit: Visit) -> None:
        self._visit, staging = visit, visit.staging
        self._settings, self._controls, canvas = staging.settings, staging.controls, staging.window.canvas
        self._closing = contextlib.ExitStack()
        self._closing.enter_context(staging.window.scene_stopped())
        self._sampler = Sampler(self._settings, visit.notify)
        self._layer = canvas.layer(SCREEN_LAYER + 1)
        Panel(self._layer, *EVERYWHERE, INK)
        _draw_shore(canvas.anchor(self._layer, "bottom"))
        page = self._page = self._layer.attach_new_node("page")
        page.set_pos(-WIDTH / 2, 0, HEIGHT / 2)
        Label(page, "Settings", MARGIN, 68, 46)

        self.options: dict[Part, Option] = {}
        tabs = {
            "Picture": self._rows(options.picture(desktop_size(staging.window)), sketches.field_of_view),
            "Sound": self._rows(options.sound(functools.cache(output_devices)), sketches.levels),
            "Looking": self._rows(options.LOOKING, sketches.looking),
            KEYS: self._keys(),
            "Accessibility": self._rows(options.ACCESSIBILITY, sketches.comfort),
        }
        self._tabs = list(tabs.values())
        self._bar = Tabs(page, Box(364, 42, 812, 52), list(tabs), 21, self._open_tab)
        self._explainer = Explainer(page, Box(WIDTH - MARGIN - 360, TOP, 360, BODY_HEIGHT))
        self._legend, self._on_pad = page.attach_new_node("legend"), not self._controls.on_pad
        self._note = Label(page, "", MARGIN + 2, FOOT + 24, 18, colour=MUTED, most=INNER - 400)
        right = WIDTH - MARGIN
        reset = PushButton(page, Box(right - 380, FOOT, 200, 48), "Reset this tab", self._reset, resting=CARD)
        done = PushButton(
            page, Box(right - 168, FOOT, 168, 48), "Done", visit.leave, symbol="tick", resting=CARD
        )
        parts = [self._bar, *(part for tab in self._tabs for part in tab.parts), done, reset]
        self.form = Form(canvas, parts, back=visit.leave)
        self._test: TapScreen | None = None
        self._time_s = 0.0
        self._open_tab()
        self._draw()

    def update(self, elapsed_s: float) -> None:
        controls, form = self._controls, self.form
        self._time_s += elapsed_s
        self._sampler.update(elapsed_s)
        if self._test:
            self._run_test(self._test)
        elif form.overlaid:
            self._table.wait(elapsed_s)
            form.update(controls)
        elif "start" in controls.keys_pressed:
            self._visit.leave()
        else:
            if way := sum(_TURNING.get(key, 0) for key in controls.keys_pressed):
                self._bar.turn(way)
            form.update(controls)
            if form.focus is self._table and not form.overlaid:
                self._table.clear_if_asked()
        self._draw()

    def close(self) -> None:
        self._end_test()
        self._table.close()
        self._sampler.close()
        self._layer.detach_node()
        self._closing.close()

    @property
    def _tab(self) -> _Tab:
        return self._tabs[self._bar.index]

    def _rows(self, offered: Sequence[Option], sketch: Sketch) -> _Tab:
        node = self._page.attach_new_node("tab")
        boxes = (Box(MARGIN, TOP + ROW_PITCH * row, ROW_WIDTH, ROW_PITCH - 6) for row in range(len(offered)))
        rows = [
            row_for(node, box, option=option, settings=self._settings, look=LOOK, changed=self._changed)
            for option, box in zip(offered, boxes, strict=True)
        ]
        self.options.update(zip(rows, offered, strict=True))
        return _Tab(node, rows, sketch)

    def _keys(self) -> _Tab:
        node, titles = self._page.attach_new_node("tab"), [group.title for group in GROUPS]
        groups = Tabs(
            node, Box(MARGIN, TOP - 8, INNER, 42), titles, 18, lambda: table.open(GROUPS[groups.index])
        )
        table = self._table = KeyTable(
            node, Box(MARGIN, TOP + 48, INNER, BODY_HEIGHT - 38), self._visit.staging
        )
        return _Tab(node, [groups, table])

    def _open_tab(self) -> None:
        for tab in self._tabs:
            show(tab.node, tab is self._tab)
        first = self._tab.parts[0]
        if self.form.focus is not self._bar:
            self.form.focus = first
        if first in self.options:
            self._explainer.explain(self.options[first])
        show(self._explainer.node, first in self.options)

    def _reset(self) -> None:
        """The window's size is left, as it would jump from under the pointer."""
        for part in self._tab.parts:
            if (option := self.options.get(part)) and option.field != "window_size":
                setattr(self._settings, option.field, getattr(Settings(), option.field))
            elif isinstance(part, KeyTable):
                part.reset()

    def _changed(self, option: Option) -> None:
        if not isinstance(option, Errand):
            self._sampler.play(option.field)
            return
        self._sampler.close()  # some devices take only one stream
        self._layer.hide()
        self._test = TapScreen(
            self._visit.staging.window,
            self._settings,
            sense_of(option),
            self._controls.key_name("pause"),
            self._visit.notify,
            self._end_test,
        )

    def _run_test(self, test: TapScreen) -> None:
        test.update(self._controls)
        if self._controls.pressed("pause"):
            self._end_test()

    def _end_test(self) -> None:
        if self._test:
            self._test.close()
            self._layer.show()
            self._test = None

    def _draw(self) -> None:
        focus, on_pad = self.form.focus, self._controls.on_pad
        if not self._test:  # with all hidden, the form would lose its place
            self.form.draw()
        if focus in self.options:
            self._explainer.explain(self.options[focus])
        if sketch := self._tab.sketch:
            self._explainer.draw(sketch, self._settings, self._time_s)
        trouble = self._table.trouble if focus is self._table else ""
        ways = (
            "A changes a button, and X clears it."
            if on_pad
            else "Enter or a click changes a key. Delete or a right click clears it."
        )
        self._note.set(trouble or ways * (focus is self._table))
        self._note.tint(CORAL if trouble else MUTED)
        if on_pad != self._on_pad:
            self._on_pad = on_pad
            self._legend.get_children().detach()
            keycap(self._legend, "LB" if on_pad else "Q", 316 if on_pad else 324, 69)
            keycap(self._legend, "RB" if on_pad else "E", 1188, 69)


def _draw_shore(foot: Node) -> None:
    """Faint bars along the foot of the window, like the islands of a song."""
    sprites = Sprites(foot, 160)
    for bar in range(-70, 70):
        height = 70 + 150 * (0.5 + 0.5 * math.sin(0.16 * bar + 3.6)) ** 2 + 22 * math.sin(0.9 * bar)
        sprites.panel(26 * bar, -height, 18, height + 20, "#232850")
    sprites.show()
