"""Plays a game in a window. The sound device is the clock: ticks and frames both follow the song."""

import contextlib
import gc
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from songwreck.app import bests
from songwreck.app.game import Game, Request, Result
from songwreck.app.jukebox.console import Jukebox, with_hints
from songwreck.app.loading import Loader
from songwreck.app.menus.foyer import Foyer, Onward
from songwreck.app.sounding import LiveSound
from songwreck.app.theatre import Heir, Theatre
from songwreck.app.timing import Stamps, Standstill
from songwreck.sim.contract import Command, Event
from songwreck.stage.view import Roaming, Staging
from songwreck.stage.window import GraphicsError, Window

if TYPE_CHECKING:
    from songwreck.app.listen.listening import Listener

WINDOW_SIZE = (1280, 720)
MENU_FRAME_S = 1 / 30
RESULTS_DEAF_S = 0.7  # keys still being pressed for the game must not answer the results screen
AUTOPLAY_RESULTS_S = 6.0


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
            game, first = theatre.load(loader), True
            while game:
                request = Showing(theatre, game, seconds).run(count_in=first)
                yield game.result()
                game.conclude()
                game, first = theatre.restart(game, request) if request else None, False
        finally:
            theatre.close()


class Showing:
    """One game, from its first frame until the player leaves it."""

    def __init__(
        self, theatre: Theatre, game: Game, seconds: float | None, onward: Onward | None = None
    ) -> None:
        theatre.clear_stage()
        self._theatre, self._game = theatre, game
        self._limit_s = math.inf if seconds is None else seconds
        self._quality, self._autoplay = theatre.quality, game.request.bot is not None
        listening = theatre.listener is not None
        game.recall(theatre.notify)
        staging = Staging(
            theatre.window,
            theatre.controls,
            theatre.settings,
            self._quality,
            self._autoplay,
            listening=listening,
        )
        self._view = game.request.mode.import_view()(game.rules, staging)
        if (legacy := theatre.legacies.get(game.request.mode.name)) and isinstance(self._view, Heir):
            self._view.inherit(legacy)
        self._sound = LiveSound(game, theatre.settings, theatre.notify, silent=listening)
        self._jukebox: Jukebox | None = None
        if game.request.mode.jukebox and not listening:
            self._jukebox = Jukebox(game, self._sound.song, staging, theatre.notify, theatre.say)
        self._timed, self._stamps = game.request.mode.timed, Stamps()
        self._standstill = Standstill(
            theatre.window.canvas, theatre.controls, lambda: self._sound.click(theatre.settings.volume**2)
        )
        self._foyer = Foyer(theatre, game, onward, self._count_in, self._hush)
        self._ended_s: float | None = None

    def run(self, *, count_in: bool) -> Request | None:
        """Returns what the player wants to play next."""
        with contextlib.ExitStack() as stack:
            for part in (self._sound, self._view, self._standstill, self._foyer):
                stack.callback(part.close)
            stack.callback(self._game.keep, self._theatre.notify)
            self._frame(0)  # shaders compile on the first frame, which must not eat the song's opening
            gc.freeze()  # or a full collection, walking all that was imported, drops a frame now and then
            self._sound.begin()
            if self._jukebox:
                self._jukebox.deck.open_library()
            if count_in:
                self._count_in()
            last = time.monotonic()
            while not self._foyer.left:
                (self._sound.song.pause if self._held else self._sound.song.resume)()
                now = time.monotonic()
                self._frame(now - last)
                last = now
                if self._resting:
                    time.sleep(max(now + MENU_FRAME_S - time.monotonic(), 0))
            self._close_jukebox()
            if isinstance(self._view, Heir):
                self._theatre.legacies[self._game.request.mode.name] = self._view.bequeath()
            gc.unfreeze()
        return self._foyer.next

    @property
    def _held(self) -> bool:
        """Whether the song, and so the game, is to stand still."""
        if self._foyer.screen:
            return self._ended_s is None
        return self._standstill.holding or (self._jukebox is not None and self._jukebox.holding)

    @property
    def _resting(self) -> bool:
        """Whether a few frames a second will do."""
        return not self._foyer.testing if self._foyer.screen else self._held and not self._timed

    def _frame(self, elapsed_s: float) -> None:
        theatre = self._theatre
        song_s = min(self._sound.song.position(), self._limit_s)
        theatre.listen()
        theatre.controls.poll()
        self._stamps.poll(song_s)
        self._take_input(song_s, elapsed_s)
        if self._jukebox:
            self._jukebox.update(song_s, elapsed_s, covered=self._foyer.screen is not None)
        hear = theatre.listener.heard if theatre.listener else None
        if not self._timed:
            self._game.skip_stall(song_s)
        between_ticks = self._game.advance(song_s, self._witness, hear)
        if self._game.rules.outcome and self._ended_s is None:
            self._show_results(song_s)
        if theatre.quality != self._quality:
            self._quality = theatre.quality
            self._view.set_quality(self._quality)
        self._play_sound(song_s)
        covered = theatre.notices.at_foot = self._foyer.screen is not None
        self._standstill.update(elapsed_s, covered=covered)
        steering = not (covered or self._autoplay or (self._jukebox and self._jukebox.is_open))
        free = self._timed or self._game.request.mode.pointed
        theatre.controls.capture_mouse(steering and not free, hidden=steering and free)
        if not self._foyer.testing:
            self._view.draw(song_s, between_ticks, covered=covered)
        theatre.present(elapsed_s, playing=not (covered or self._held))
        if theatre.window.closed or song_s >= self._limit_s:
            self._foyer.leave()

    def _witness(self, events: Sequence[Event]) -> None:
        self._view.witness(events)
        self._sound.witness(events)

    def _play_sound(self, song_s: float) -> None:
        settings = self._theatre.settings
        self._sound.set_gains(*(0, 0) if self._held else (settings.music_gain, settings.effects_gain))
        self._sound.update(song_s, self._view.heading)

    def _take_input(self, song_s: float, elapsed_s: float) -> None:
        foyer = self._foyer
        if self._timed and self._theatre.controls.pressed("retry") and not foyer.testing:
            foyer.leave(self._game.request)
        elif foyer.screen is None:
            (self._tap if self._timed else self._steer)(elapsed_s)
        elif self._ended_s is not None and self._autoplay and song_s > self._ended_s + AUTOPLAY_RESULTS_S:
            foyer.leave()
        elif self._ended_s is None or song_s > self._ended_s + RESULTS_DEAF_S:
            foyer.update()

    def _steer(self, elapsed_s: float) -> None:
        controls = self._theatre.controls
        if self._jukebox and self._jukebox.take_input():
            self._game.steer(Command())
        elif controls.pressed("pause") or (controls.away and not self._autoplay):
            self._pause()
        else:
            self._game.steer(self._view.control(elapsed_s))

    def _tap(self, elapsed_s: float) -> None:
        """Taps that come with the pause key still count. Those during a standstill do not."""
        controls, standstill = self._theatre.controls, self._standstill
        if not standstill.holding:
            self._game.steer(self._stamps.stamp(self._view.control(elapsed_s)))
        elif isinstance(self._view, Roaming):
            (self._view.roam if standstill.frozen else self._view.settle)(elapsed_s)
        if controls.pressed("freeze"):
            (self._count_in if standstill.frozen else standstill.freeze)()
        elif controls.pressed("pause") or (controls.away and not self._autoplay and not standstill.frozen):
            self._pause()

    def _hush(self) -> None:
        self._sound.song.pause()
        self._sound.set_gains(0, 0)

    def _count_in(self) -> None:
        self._standstill.frozen = False
        if self._timed and not self._autoplay:
            self._standstill.count_in()

    def _pause(self) -> None:
        self._game.keep(self._theatre.notify)
        self._foyer.show_pause(with_hints(self._view.hints, jukebox=self._jukebox is not None))

    def _show_results(self, song_s: float) -> None:
        self._close_jukebox()
        self._game.keep(self._theatre.notify)
        self._ended_s, self._standstill.frozen, summary = song_s, False, self._view.summary()
        if best := bests.record(self._game, self._theatre.notify):
            summary = replace(summary, rows=[*summary.rows, ("Best", best)])
        self._foyer.show_results(summary)

    def _close_jukebox(self) -> None:
        if self._jukebox:
            self._jukebox.close()
            self._jukebox = None
