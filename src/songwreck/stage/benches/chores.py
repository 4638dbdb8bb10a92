"""Work that is too slow for a frame, of which only the latest result matters."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Generic, TypeVar

from songwreck.errors import SongwreckError
from songwreck.library.workers import on_thread

_Result = TypeVar("_Result")


class Chore(Generic[_Result]):
    def __init__(self) -> None:
        self.result: _Result | None = None
        self.fault: SongwreckError | None = None  # of the latest work; `result` is then an earlier one's
        self.count = 0  # of results so far
        self._key: object = self
        self._running: Future[_Result] | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def want(self, key: Hashable, work: Callable[[], _Result]) -> _Result | None:
        """Call it every frame. The work is begun once the last is done, if the key has changed."""
        if self._running and self._running.done():
            done, self._running = self._running, None
            try:
                self.result, self.fault, self.count = done.result(), None, self.count + 1
            except SongwreckError as error:
                self.fault = error
        if self._running is None and key != self._key:
            self._key, self._running = key, on_thread(work)
        return self.result
