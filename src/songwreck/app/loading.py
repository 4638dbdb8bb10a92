"""Prepares a game on other threads, while the window opens and shows how far it has got."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from typing import Any, TypeVar

from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.errors import FileError
from songwreck.synth.player import warm_up

_Value = TypeVar("_Value")


class Loader:
    def __init__(self, request: Request) -> None:
        self.step, self.done = "Listening to the song", 0.15
        self.skipped: list[FileError] = []
        self._request = request
        self._game = _in_background(self._load)
        self._sound: Future[None] | None = None

    def wait(self, timeout_s: float) -> Game | None:
        """The game, if it and the sound are ready within the time. Raises whatever stopped it."""
        self._sound = self._sound or _in_background(warm_up)
        both: list[Future[Any]] = [self._game, self._sound]
        if wait(both, timeout_s).not_done:
            return None
        self._sound.result()
        return self._game.result()

    def abandon(self) -> None:
        """For when there will be no window. Raises whatever would have stopped the game anyway."""
        self._game.result()

    def _skip(self, error: FileError) -> None:
        self.skipped.append(error)
        self._request.refuse(error)

    def _load(self) -> Game:
        soundtrack = find_soundtrack(replace(self._request, refuse=self._skip))
        self.step, self.done = f"Shaping {soundtrack.songs[0].title}", 0.55
        return Game(self._request, soundtrack)


def _in_background(work: Callable[[], _Value]) -> Future[_Value]:
    """On a daemon thread, so that closing the window need not wait for it."""
    future: Future[_Value] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future
