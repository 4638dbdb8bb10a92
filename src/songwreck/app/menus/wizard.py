"""The screens that set the audio and video offsets by tapping along."""

import contextlib
import itertools
from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np

from songwreck.app.menus.offsets import BEAT_S, ENOUGH_TAPS, find_habit, in_ms
from songwreck.app.menus.screens import LOOK, Item, MenuScreen, Screen, button
from songwreck.app.preferences.options import OFFSETS, Errand, Option
from songwreck.app.preferences.rows import row_for
from songwreck.app.sounding import click
from songwreck.app.timing import Stamps
from songwreck.library.settings import Settings
from songwreck.stage.input.controls import Controls
from songwreck.stage.speakers import open_engine
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.dialogs import EVERYWHERE
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER, TRACK, Label, Panel
from songwreck.stage.window import Window
from songwreck.synth import render

RESULT_S = 1.8  # for which it stays up, and takes the taps that run on
GREEN, GREEN_S = "#5cf29a", 0.12
CORE, RING, RING_WIDTH = 44, 150, 5  # radii, and a width

Sense = Literal["audio", "video"]
_TASKS: dict[Sense, tuple[str, str]] = {
    "audio": ("Tap along with the clicks", "Use the key or button that you play with. Go by ear."),
    "video": ("Tap as the ring closes", "Use the key or button that you play with. There is no sound."),
}


def sense_of(option: Option) -> Sense:
    return "audio" if option.field == "audio_offset" else "video"


def offsets_screen(
    canvas: Canvas, settings: Settings, test: Callable[[Sense], None], done: Callable[[], None]
) -> MenuScreen:
    def changed(option: Option) -> None:
        if isinstance(option, Errand):
            test(sense_of(option))

    row = partial(row_for, settings=settings, look=LOOK, changed=changed)
    items: list[Item] = [*(partial(row, option=option) for option in OFFSETS), button("Done", done)]
    screen = MenuScreen(canvas, "Offsets", items, above=62, beside=0)
    Label(screen.card, "Speakers and screens run a little late.", 32, 102, 18, colour=MUTED)
    Label(screen.card, "Measure both, or raise one if you hit late.", 32, 128, 18, colour=MUTED)
    return screen


class TapScreen(Screen):
    """One test. It keeps time as a game does, by a song: of clicks, or of silence."""

    def __init__(
        self,
        window: Window,
        settings: Settings,
        sense: Sense,
        pause_key: str,
        notify: Callable[[str], None],
        done: Callable[[], None],
    ) -> None:
        super().__init__(window.canvas)
        self._closing = contextlib.ExitStack()
        self._closing.enter_context(window.scene_stopped())  # taps are timed only as finely as frames come
        self._settings, self._sense, self._done = settings, sense, done
        Panel(self._layer, *EVERYWHERE, INK)
        self._heading = Label(self._layer, _TASKS[sense][0], 0, -250, 40, align="centre")
        self._note = Label(self._layer, _TASKS[sense][1], 0, -202, 20, colour=MUTED, align="centre")
        self._ring, self._gap, self._core = (Panel(self._layer, 0, 0, 0, 0, INK, RING) for _ in range(3))
        self._dots = [
            Panel(self._layer, 30 * (count - ENOUGH_TAPS / 2) + 6, 190, 18, 18, TRACK)
            for count in range(ENOUGH_TAPS)
        ]
        way_out = f"{pause_key} leaves it as it is"
        self._way_out = Label(self._layer, way_out, 0, 260, 18, colour=MUTED, align="centre")
        beat = render(click, seconds=BEAT_S, seed=0)
        beats = itertools.chain([np.zeros_like(beat)], itertools.repeat(beat))
        self._song = self._closing.enter_context(open_engine(settings, notify, song=beats, voices=1)).song
        self._song.volume = settings.volume**2 * (sense == "audio")
        self._song.resume()
        self._stamps, self._taps_s = Stamps(), list[float]()
        self._ended_s: float | None = None

    def update(self, controls: Controls) -> None:
        song_s = self._song.position()
        at_s = self._stamps.poll(song_s)
        if self._ended_s is not None:
            if song_s > self._ended_s + RESULT_S:
                self._done()
            return
        if self._sense == "video":
            self._draw_ring(song_s % BEAT_S)
        if controls.keys_pressed and not controls.pressed("pause"):
            self._tap(at_s)

    def close(self) -> None:
        self._closing.close()
        super().close()

    def _tap(self, at_s: float) -> None:
        self._taps_s.append(at_s)
        habit = find_habit(self._taps_s)
        for count, dot in enumerate(self._dots):
            dot.tint(GOLD if count < habit.taps else TRACK)
        if habit.taps >= ENOUGH_TAPS:
            setattr(self._settings, f"{self._sense}_offset", habit.late_s)
            self._ended_s, self._song.volume = at_s, 0
            self._way_out.set("")
            self._heading.set(f"{self._sense.capitalize()} offset: {in_ms(habit.late_s)}")
            self._note.set(f"Half of your taps were within {1000 * habit.spread_s:.0f} ms of that.")

    def _draw_ring(self, since_s: float) -> None:
        radius = RING + (CORE - RING) * since_s / BEAT_S
        for disc, each, colour in (
            (self._ring, radius, PAPER),
            (self._gap, radius - RING_WIDTH, INK),
            (self._core, CORE, GREEN if since_s < GREEN_S else MUTED),
        ):
            disc.place(-each, -each, 2 * each, 2 * each)
            disc.tint(colour)
