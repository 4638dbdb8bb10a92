"""Prepares a game while the window opens and shows how far it has got.

Songs are decoded in a second process while this one imports the engine. On a thread, the decoder
would wait for the GIL at every packet, and the two jobs would take longer together than in turn.
"""

import contextlib
import importlib.util
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from songwreck.app.children import start_child
from songwreck.app.game import Game, NoSongError, Request, find_soundtrack
from songwreck.errors import FileError, SongwreckError
from songwreck.library.soundtrack import Finding, Soundtrack, assemble, survey
from songwreck.synth.player import warm_up

_NEVER_NEEDED = ("numpy.f2py", "numpy.testing")  # SciPy imports all of NumPy, and these take 0.2 s
_IMPORTING = threading.Lock()


class Loader:
    """Make it on the main thread. Its work is abandoned if the program ends first."""

    def __init__(self, request: Request, *, fork: bool = True) -> None:
        """Turn `fork` off once there are threads, or a window."""
        self.mode, self.step, self.done = request.mode, "Analysing the song", 0.15
        self.skipped: list[FileError] = []
        self._request = request
        self._game: Future[Game] = Future()
        self._builder = threading.Thread(target=self._build, daemon=True)
        self._answers: Connection | None = None
        self._decoder: BaseProcess | None = None
        if request.paths or not request.mode.import_backing:
            work = partial(_survey, request.paths, request.mode.most_songs)
            self._decoder, self._answers = start_child(work, fork=fork)

    def wait(self, timeout_s: float) -> Game | None:
        """The game, if it is ready within the time. Raises whatever stopped it."""
        if self._builder.ident is None:
            self._builder.start()
        return None if wait([self._game], timeout_s).not_done else self._game.result()

    def abandon(self) -> None:
        """For when there will be no window. Raises whatever would have stopped the song anyway."""
        self._receive()

    def cancel(self) -> None:
        if self._decoder:
            self._decoder.kill()

    def _receive(self) -> Soundtrack:
        if self._answers is None:
            return find_soundtrack(self._request)
        with self._answers as answers:
            soundtrack = assemble(iter(partial(self._next_finding, answers), None), self._skip)
        if soundtrack is None:
            raise NoSongError
        return soundtrack

    def _next_finding(self, answers: Connection) -> Finding | None:
        try:
            answer: Finding | Exception | None = answers.recv()
        except EOFError:
            raise SongwreckError("The song could not be read: its decoder stopped.") from None
        if isinstance(answer, Exception) and not isinstance(answer, FileError):
            raise answer
        return answer

    def _skip(self, error: FileError) -> None:
        self.skipped.append(error)
        self._request.refuse(error)

    def _build(self) -> None:
        try:
            with importing():
                self._request.mode.import_parts()
                self._request.mode.import_view()
                warm_up()
            soundtrack = self._receive()
            self.step, self.done = f"Shaping {soundtrack.songs[0].title}", 0.65
            self._game.set_result(Game(self._request, soundtrack))
        except Exception as error:
            self._game.set_exception(error)


@contextlib.contextmanager
def importing() -> Iterator[None]:
    """For large imports on a thread. Two at once could each be handed a package that is half made."""
    with _IMPORTING:
        _put_off(_NEVER_NEEDED)
        yield


def _put_off(names: Sequence[str]) -> None:
    """Leave these modules to be run when something in them is first used."""
    for name in names:
        if name not in sys.modules and (spec := importlib.util.find_spec(name)) and spec.loader:
            spec.loader = loader = importlib.util.LazyLoader(spec.loader)
            module = sys.modules[name] = importlib.util.module_from_spec(spec)
            loader.exec_module(module)
            package, _, own_name = name.rpartition(".")
            setattr(sys.modules[package], own_name, module)


def _survey(paths: Sequence[Path], most: int, sender: Connection) -> None:
    """Sends each finding and then None, or an unforeseen error."""
    try:
        for finding in survey(paths, most):
            sender.send(finding)
        sender.send(None)
    except Exception as error:
        sender.send(error)
