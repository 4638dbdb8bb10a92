"""Slow work that is done behind a game or a menu, and must not hold up a frame."""

import io
import pickle
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Generic, TypeVar

from songwreck.app.children import give_way, start_child
from songwreck.errors import FileError, SongwreckError, describe
from songwreck.library.analyses import cached_analysis, recall, stamp_of
from songwreck.library.corrections import corrected, stored_correction
from songwreck.library.filenames import place_of
from songwreck.library.workers import on_thread
from songwreck.music import Analysis

NICENESS = 2  # the game comes first, but a machine that it saturates still gets the work done
NAP_S = 0.0005

_Answer = TypeVar("_Answer")


class Errand(Generic[_Answer]):
    """Work in a new process, where it takes no share of the GIL. Make it on the main thread."""

    def __init__(self, work: Callable[[], _Answer]) -> None:
        self._child, pipe = start_child(partial(_serve, work), fork=False)
        self.answer: Future[_Answer] = on_thread(partial(self._receive, pipe))

    def abandon(self) -> None:
        self._child.kill()

    def _receive(self, pipe: Connection) -> _Answer:
        with pipe:
            try:
                answer: _Answer | Exception = receive_gently(pipe)
            except (EOFError, OSError):
                raise SongwreckError("the process that was reading it stopped") from None
        if isinstance(answer, Exception):
            raise answer
        return answer


def receive_gently(pipe: Connection) -> Any:
    """As `pipe.recv`, for a thread that must not hold up the main one."""
    return pickle.load(_Trickle(pipe.recv_bytes()))


class _Trickle(io.BytesIO):
    """Lets go of the GIL between a pickle's frames: 50,000 songs would hold it for 45 ms."""

    def read(self, size: int | None = -1, /) -> bytes:
        time.sleep(NAP_S)
        return super().read(size)


def _serve(work: Callable[[], object], sender: Connection) -> None:
    give_way(NICENESS)
    try:
        answer = work()
    except Exception as error:
        answer = error
    sender.send(answer)


class Preparation:
    """A song's analysis, with corrected beats: from the cache in a moment, or else from a new process."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._correction = on_thread(partial(stored_correction, path))
        self._recalled = on_thread(partial(_recall, path))
        self._errand: Errand[Analysis] | None = None

    def poll(self) -> Analysis | None:
        """Call it on the main thread until there is one. Raises whatever stopped it."""
        song = self.poll_uncorrected()
        return corrected(song, self._correction.result()) if song and self._correction.done() else None

    def poll_uncorrected(self) -> Analysis | None:
        if self._errand:
            return self._errand.answer.result() if self._errand.answer.done() else None
        if not self._recalled.done():
            return None
        if (known := self._recalled.result()) is None:
            self._errand = Errand(partial(cached_analysis, self.path))
        return known

    def abandon(self) -> None:
        if self._errand:
            self._errand.abandon()


def _recall(path: Path) -> Analysis | None:
    try:
        return recall(place_of(path), stamp_of(path))
    except OSError as error:
        raise FileError(path, describe(error)) from error
