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
from songwreck.app.loading import Loader
from songwreck.app.screens import LoadingScreen, MenuScreen, Notices, pause_screen, results_screen
from songwreck.app.sounding import LiveSound
from songwreck.library.settings import USUAL_EFFECTS, SettingsFile
from songwreck.sim.contract import Event
from songwreck.stage.controls import Controls
from songwreck.stage.menus import Button
from songwreck.stage.quality import PRESETS, Governor, Quality, first_guess
from songwreck.stage.view import Staging
from songwreck.stage.window import GraphicsError, Window

if TYPE_CHECKING:
    from songwreck.app.listening import Listener

WINDOW_SIZE = (1280, 720)
LOADING_FRAME_S = 0.25  # slow, because a software renderer takes its time from the loading
SLOW_LOAD_S = 4.0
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


class Theatre:
    """What outlasts a single game: the window, the microphone, the player's hands and settings."""

    def __init__(self, window: Window, listener: "Listener | None", say: Callable[[str], None]) -> None:
        self.window, self.listener, self._say = window, listener, say
        self.notices = Notices(window.canvas)
        self._said: set[str] = set()
        self.stored = SettingsFile(self.notify)
        self.settings = self.stored.settings
        self.controls = Controls(window.on_screen, self.settings)
        for key in self.controls.unknown_keys:
            self.notify(f"settings.json names the key {key!r}, which does not exist.")
        self._governor = Governor(first_guess(window.renderer))

    @property
    def quality(self) -> Quality:
        return self._governor.quality if self.settings.quality == "auto" else PRESETS[self.settings.quality]

    def notify(self, message: str) -> None:
        """Say something once, on screen and in the terminal."""
        if message not in self._said:
            self._said.add(message)
            self._say(message)
            self.notices.post(message)

    def listen(self) -> None:
        if self.listener:
            self.listener.catch_up(time.monotonic(), self.notify)

    def present(self, elapsed_s: float, *, playing: bool) -> None:
        if playing and self.settings.quality == "auto":
            self._governor.review(elapsed_s)
        self.notices.update(elapsed_s)
        self.window.render()
        for error in self.window.take_errors():
            self.notify(f"The graphics driver reported: {error}")

    def load(self, loader: Loader) -> Game | None:
        start = time.monotonic()
        with contextlib.closing(LoadingScreen(self.window.canvas)) as screen:
            while not self.window.closed:
                waited_s = time.monotonic() - start
                note = "The first launch compiles, and takes longer." if waited_s > SLOW_LOAD_S else ""
                screen.show(loader.step, loader.done + 0.2 * waited_s / (waited_s + 5), note, waited_s)
                self.present(0, playing=False)
                self.window.show_now()
                self.controls.poll()  # keys pressed while waiting are not meant for the game
                self.listen()  # or the microphone's pipe fills, and it misses sound
                if (game := loader.wait(LOADING_FRAME_S)) and self._ready_to_hear():
                    if loader.skipped:  # the terminal has already heard of each
                        self.notices.post(
                            f"Songs left out: {len(loader.skipped)}. The first is {loader.skipped[0]}"
                        )
                    return game
        return None

    def _ready_to_hear(self) -> bool:
        return self.listener is None or self.listener.microphone.wait_for_news(LOADING_FRAME_S)

    def restart(self, game: Game, *, onward: bool) -> Game:
        sequel = game.sequel() if onward else None
        with contextlib.closing(LoadingScreen(self.window.canvas)) as screen:
            screen.show("On to the next" if sequel else "Starting again", 1, "", 0)
            self.present(0, playing=False)
            self.window.show_now()
        return Game(sequel, game.soundtrack) if sequel else game.again()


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
        self._screen: MenuScreen | None = None
        self._ended_s: float | None = None
        self._leaving: Leaving | None = None

    def run(self) -> Leaving:
        with contextlib.closing(self._sound), contextlib.closing(self._view):
            self._frame(0)  # shaders compile on the first frame, which must not eat the song's opening
            gc.freeze()  # or a full collection, walking all that was imported, drops a frame now and then
            if not self._screen:
                self._sound.song.resume()
            last = time.monotonic()
            while not self._leaving:
                now = time.monotonic()
                self._frame(now - last)
                last = now
                if self._screen:
                    time.sleep(max(now + MENU_FRAME_S - time.monotonic(), 0))
            self._close_screen()
            gc.unfreeze()
        return self._leaving

    def _frame(self, elapsed_s: float) -> None:
        theatre = self._theatre
        song_s = min(self._sound.song.position(), self._limit_s)
        theatre.listen()
        theatre.controls.poll()
        self._take_input(song_s, elapsed_s)
        hear = theatre.listener.heard if theatre.listener else None
        between_ticks = self._game.advance(song_s, self._witness, hear)
        if self._game.rules.outcome and self._ended_s is None:
            self._show_results(song_s)
        if theatre.quality != self._quality:
            self._quality = theatre.quality
            self._view.set_quality(self._quality)
        self._play_sound(song_s)
        theatre.controls.capture_mouse(not self._screen and not self._autoplay)
        self._view.draw(song_s, between_ticks, covered=self._screen is not None)
        theatre.present(elapsed_s, playing=not self._screen)
        if theatre.window.closed or song_s >= self._limit_s:
            self._quit()

    def _witness(self, events: Sequence[Event]) -> None:
        self._view.witness(events)
        self._sound.witness(events)

    def _play_sound(self, song_s: float) -> None:
        settings, paused = self._theatre.settings, self._screen is not None and self._ended_s is None
        volume = 0 if paused else settings.volume**2  # nearer to how loudness is heard
        self._sound.set_gains(volume, volume * (settings.effects / USUAL_EFFECTS) ** 2)
        self._sound.update(song_s, self._view.heading)

    def _take_input(self, song_s: float, elapsed_s: float) -> None:
        controls = self._theatre.controls
        if self._screen is None:
            if controls.pressed("pause") or (controls.away and not self._autoplay):
                self._pause()
            else:
                self._game.steer(self._view.control(elapsed_s))
        elif self._ended_s is None:
            self._screen.update(controls)
            if controls.pressed("pause"):
                self._resume()
        elif self._autoplay and song_s > self._ended_s + AUTOPLAY_RESULTS_S:
            self._quit()
        elif song_s > self._ended_s + RESULTS_DEAF_S:
            self._screen.update(controls)

    def _pause(self) -> None:
        theatre = self._theatre
        self._sound.song.pause()
        buttons = Button("Resume", self._resume), Button("Restart", self._again), Button("Quit", self._quit)
        self._screen = pause_screen(
            theatre.window.canvas, theatre.controls, theatre.settings, self._view.hints, buttons
        )

    def _resume(self) -> None:
        self._close_screen()
        self._sound.song.resume()

    def _show_results(self, song_s: float) -> None:
        self._resume()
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

    def _again(self) -> None:
        self._leaving = "again"

    def _onward(self) -> None:
        self._leaving = "onward"

    def _quit(self) -> None:
        self._leaving = "quit"
