"""Keeps Ctrl+C out of the engine's calls into Python, where it would print a traceback."""

import contextlib
import signal
import threading
from collections.abc import Iterator


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """An interrupt that comes inside is delivered on the way out."""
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
