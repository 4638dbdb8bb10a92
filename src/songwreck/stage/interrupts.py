"""The signals that end a game: Ctrl+C, and the system's requests."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from types import FrameType

_DISMISSALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


@contextlib.contextmanager
def on_dismissal(leave: Callable[[], None]) -> Iterator[None]:
    """Inside, `kill`, logging out or closing the terminal calls `leave`. `nohup` still holds."""
    on_main = _on_main_thread()
    fatal = [number for number in _DISMISSALS if on_main and signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda *_: leave())
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


class Shelter:
    """Holds back Ctrl+C, which in the engine's calls into Python would print a traceback.

    The handler is set once, by `installed`, because changing it is too slow for every frame.
    """

    def __init__(self) -> None:
        self._inside = self._caught = False

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        usual = signal.getsignal(signal.SIGINT)
        if not (_on_main_thread() and callable(usual)):
            yield
            return

        def handle(number: int, frame: FrameType | None) -> None:
            self._caught = self._inside
            if not self._inside:
                usual(number, frame)

        signal.signal(signal.SIGINT, handle)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)

    def __enter__(self) -> None:
        self._inside = True

    def __exit__(self, *_: object) -> None:
        self._inside = False
        if self._caught:
            signal.raise_signal(signal.SIGINT)


def _on_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
