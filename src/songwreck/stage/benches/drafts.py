"""Keeps unsaved work on disk, since a window that is being closed cannot ask about it."""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from songwreck.errors import FileError
from songwreck.library.home import data_folder

_Work = TypeVar("_Work")


class Draft(Generic[_Work]):
    """Each has a file of its own, so that none replaces one that has yet to be recovered."""

    def __init__(
        self, name: str, suffix: str, load: Callable[[Path], _Work], save: Callable[[_Work, Path], object]
    ) -> None:
        self._folder, self._pattern = data_folder() / "lab", f"unsaved-{name}-*{suffix}"
        self._path = self._folder / self._pattern.replace("*", str(time.time_ns()))
        self._load, self._save = load, save
        self._kept: _Work | None = None

    def waiting(self) -> list[Path]:
        """Those of earlier visits, the latest first."""
        return sorted(self._folder.glob(self._pattern), reverse=True)

    def recover(self) -> _Work | None:
        for path in self.waiting():
            with contextlib.suppress(FileError):
                self._kept, self._path = self._load(path), path
                return self._kept
        return None

    def keep(self, work: _Work | None) -> None:
        """None says that there is nothing left to lose. Raises `FileError`."""
        if work != self._kept:
            self._kept = work
            if work is not None:
                self._save(work, self._path)
            else:
                with contextlib.suppress(OSError):
                    self._path.unlink()
