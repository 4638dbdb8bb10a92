"""Plays a game in a window. The sound device is the clock: ticks and frames both follow the song."""

import contextlib
import gc
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from songwreck.app import bests
from songwreck.app.game import Game, Result
from songwreck.app.jukebox.console import Jukebox, with_hints
from songwreck.app.loading import Loader
from songwreck.app.screens import MenuScreen, pause_screen, results_screen
from songwreck.app.sounding import LiveSound
from songwreck.app.theatre import Theatre
from songwreck.library.settings import USUAL_EFFECTS
from songwreck.sim.contract import Command, Event
from songwreck.stage.menus import Button
from songwreck.stage.view import Staging
from songwreck.stage.window import GraphicsError, Window

if TYPE_CHECKING:
    from songwreck.app.listening import Listener

WINDOW_SIZE = (1280, 720)
MENU_FRAME_S = 1 / 30
RESULTS_DEAF_S = 0.7  # keys still being pressed for the game must not answer the results screen
AUTOPLAY_RESULTS_S = 6.0

Leaving = Literal["again", "onward", "quit"]


def play_live(
    loader: Loader, listener: "Listener | None", seconds: float | None, say: Callable[[str], None]
) -> Iterator[Result]:
    """Yields the result of each game, as the player leaves it. A listener takes the song's place."""
    if listener:
        listener.microphone.wait_until_open()
    try:
        window = Window(WINDOW_SIZE, offscreen=False)
    except GraphicsError:
        loader.abandon()  # a song that cannot be read is the first thing to hear about
        raise
    with window:
        theatre = Theatre(window, listener, say)
        try:
            game = theatre.load(loader)
            while game:
                leaving = Showing(theatre, game, seconds).run()
                yield game.result()
                game = None if leaving == "quit" else theatre.restart(game, onward=leaving == "onward")
        finally:
            theatre.stored.save()


class Showing:
    """One game, from its first frame until the player leaves it."""

    def __init__(self, theatre: Theatre, game: Game, seconds: float | None) -> None:
        self._theatre, self._game = theatre, game
        self._limit_s = math.inf if seconds is None else seconds
        self._quality, self._autoplay = theatre.quality, game.request.bot is not None
        listening = theatre.listener is not None
        staging = Staging(
            theatre.window,
            theatre.controls,
            theatre.settings,
            self._quality,
            self._autoplay,
            listening=listening,
        )
        self._view = game.request.mode.import_view()(game.rules, staging)
        self._sound = LiveSound(game, theatre.notify, silent=listening)  # or the microphone would hear it
        self._jukebox: Jukebox | None = None
        if game.request.mode.jukebox and not listening:
            self._jukebox = Jukebox(game, self._sound.song, staging, theatre.notify, theatre.say)
        self._screen: MenuScreen | None = None
        self._ended_s: float | None = None
        self._leaving: Leaving | None = None

    def run(self) -> Leaving:
        with contextlib.closing(self._sound), contextlib.closing(self._view):
            self._frame(0)  # shaders compile on the first frame, which must not eat the song's opening
            gc.freeze()  # or a full collection, walking all that was imported, drops a frame now and then
            self._sound.begin()
            if self._jukebox:
                self._jukebox.deck.open_library()
            last = time.monotonic()
            while not self._leaving:
                (self._sound.song.pause if self._held else self._sound.song.resume)()
                now = time.monotonic()
                self._frame(now - last)
                last = now
                if self._screen or self._held:
                    time.sleep(max(now + MENU_FRAME_S - time.monotonic(), 0))
            self._close_screen()
            self._close_jukebox()
            gc.unfreeze()
        return self._leaving

    @property
    def _held(self) -> bool:
        """Whether the song, and so the game, is to stand still."""
        if self._screen:
            return self._ended_s is None
        return self._jukebox is not None and self._jukebox.holding

    def _frame(self, elapsed_s: float) -> None:
        theatre = self._theatre
        song_s = min(self._sound.song.position(), self._limit_s)
        theatre.listen()
        theatre.controls.poll()
        self._take_input(song_s, elapsed_s)
        if self._jukebox:
            self._jukebox.update(song_s, elapsed_s, covered=self._screen is not None)
        hear = theatre.listener.heard if theatre.listener else None
        between_ticks = self._game.advance(song_s, self._witness, hear)
        if self._game.rules.outcome and self._ended_s is None:
            self._show_results(song_s)
        if theatre.quality != self._quality:
            self._quality = theatre.quality
            self._view.set_quality(self._quality)
        self._play_sound(song_s)
        pointing = self._screen or (self._jukebox and self._jukebox.is_open)
        theatre.controls.capture_mouse(not pointing and not self._autoplay)
        self._view.draw(song_s, between_ticks, covered=self._screen is not None)
        theatre.present(elapsed_s, playing=not (self._screen or self._held))
        if theatre.window.closed or song_s >= self._limit_s:
            self._quit()

    def _witness(self, events: Sequence[Event]) -> None:
        self._view.witness(events)
        self._sound.witness(events)

    def _play_sound(self, song_s: float) -> None:
        settings = self._theatre.settings
        volume = 0 if self._held else settings.volume**2  # nearer to how loudness is heard
        self._sound.set_gains(volume, volume * (settings.effects / USUAL_EFFECTS) ** 2)
        self._sound.update(song_s, self._view.heading)

    def _take_input(self, song_s: float, elapsed_s: float) -> None:
        controls = self._theatre.controls
        if self._screen is None:
            if self._jukebox and self._jukebox.take_input():
                self._game.steer(Command())
            elif controls.pressed("pause") or (controls.away and not self._autoplay):
                self._pause()
            else:
                self._game.steer(self._view.control(elapsed_s))
        elif self._ended_s is None:
            self._screen.update(controls)
            if controls.pressed("pause"):
                self._close_screen()
        elif self._autoplay and song_s > self._ended_s + AUTOPLAY_RESULTS_S:
            self._quit()
        elif song_s > self._ended_s + RESULTS_DEAF_S:
            self._screen.update(controls)

    def _pause(self) -> None:
        theatre = self._theatre
        resume = Button("Resume", self._close_screen)
        buttons = resume, Button("Restart", self._again), Button("Quit", self._quit)
        hints = with_hints(self._view.hints, jukebox=self._jukebox is not None)
        self._screen = pause_screen(theatre.window.canvas, theatre.controls, theatre.settings, hints, buttons)

    def _show_results(self, song_s: float) -> None:
        self._close_screen()
        self._close_jukebox()
        self._ended_s = song_s
        summary, buttons = (
            self._view.summary(),
            [Button("Play again", self._again), Button("Quit", self._quit)],
        )
        if best := bests.record(self._game, self._theatre.notify):
            summary = replace(summary, rows=[*summary.rows, ("Best", best)])
        if self._game.sequel():
            buttons.insert(0, Button("Next level", self._onward))
        self._screen = results_screen(self._theatre.window.canvas, summary, self._game.rules.score, buttons)

    def _close_screen(self) -> None:
        if self._screen:
            self._screen.close()
            self._screen = None
            self._theatre.stored.save()

    def _close_jukebox(self) -> None:
        if self._jukebox:
            self._jukebox.close()
            self._jukebox = None

    def _again(self) -> None:
        self._leaving = "again"

    def _onward(self) -> None:
        self._leaving = "onward"

    def _quit(self) -> None:
        self._leaving = "quit"
