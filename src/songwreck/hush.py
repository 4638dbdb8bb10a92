"""Keeps the complaints of PortAudio, ALSA and Xlib off the terminal.

They print to C's `stderr` from any thread, and offer no way to stop it. glibc lets that
variable be pointed elsewhere. Descriptor 2 is left alone, so Python's messages and Panda3D's still appear.
"""

import contextlib
import ctypes
import functools
import os
import platform
import threading
from collections.abc import Iterator


class _Redirection:
    """Counts its users, because a dead device may still be closing when the next one opens."""

    def __init__(self) -> None:
        libc = ctypes.CDLL(None)
        libc.fopen.restype = ctypes.c_void_p
        self._variable = ctypes.c_void_p.in_dll(libc, "stderr")
        self._terminal = self._variable.value
        self._nowhere = libc.fopen(os.devnull.encode(), b"we") or self._terminal
        self._users = 0

    def add_users(self, count: int) -> None:
        self._users += count
        self._variable.value = self._nowhere if self._users else self._terminal


_lock = threading.Lock()


@functools.cache
def _redirection() -> _Redirection | None:
    return _Redirection() if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc" else None


def _add_users(count: int) -> None:
    with _lock:
        if redirection := _redirection():
            redirection.add_users(count)


@contextlib.contextmanager
def hushed() -> Iterator[None]:
    """Drop whatever C libraries print to `stderr`, from any thread, for as long as this lasts."""
    _add_users(1)
    try:
        yield
    finally:
        _add_users(-1)
