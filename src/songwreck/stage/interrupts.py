"""The signals that end a game: Ctrl+C, and the system's requests."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator

_DISMISSALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


@contextlib.contextmanager
def on_dismissal(leave: Callable[[], None]) -> Iterator[None]:
    """Inside, `kill`, logging out or closing the terminal calls `leave`. `nohup` still holds."""
    on_main = threading.current_thread() is threading.main_thread()
    fatal = [number for number in _DISMISSALS if on_main and signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda *_: leave())
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl+C is delivered on the way out. In the engine's calls into Python it would print a traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught = []
    usual = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if caught:
            signal.raise_signal(signal.SIGINT)
