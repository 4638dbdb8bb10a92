"""Prepares a game on other threads, while the window opens and shows how far it has got."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.synth.player import warm_up

_Value = TypeVar("_Value")


class Loader:
    def __init__(self, request: Request) -> None:
        self.step, self.done = "Listening to the song", 0.15
        self._request = request
        self._game = _in_background(self._load)
        self._sound = _in_background(warm_up)

    def wait(self, timeout_s: float | None) -> Game | None:
        """The game, if it is ready within the time. Raises whatever stopped it from loading."""
        try:
            game = self._game.result(timeout_s)
            self.step, self.done = "Tuning up", 0.8
            self._sound.result(timeout_s)
        except TimeoutError:
            return None
        return game

    def _load(self) -> Game:
        soundtrack = find_soundtrack(self._request)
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
