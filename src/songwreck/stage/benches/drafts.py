"""Keeps unsaved work on disk, since a window that is being closed cannot ask about it."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from songwreck.errors import FileError
from songwreck.places import data_folder
from songwreck.storage import is_damage, read_bounded, set_aside, write_atomically

RECOVERED = "These changes were unsaved when the window was closed. Undo takes them away."

_Work = TypeVar("_Work")


class Drafts(Generic[_Work]):
    """There is at most one of each subject: a file's path, or any other name for what is being edited.

    Call `recover` on taking up a subject, or its draft may be replaced unseen.
    """

    def __init__(
        self,
        name: str,
        suffix: str,
        load: Callable[[Path], _Work],
        save: Callable[[_Work, Path], object],
        complain: Callable[[str], None],
    ) -> None:
        self._folder, self._name, self._suffix = data_folder() / "lab", f"unsaved-{name}", suffix
        self._load, self._save, self._complain = load, save, complain
        self._kept: tuple[str, _Work] | None = None
        self._owed = False  # whether writing that failed
        self._barred: set[str] = set()  # subjects whose drafts must be left alone

    def latest(self) -> str | None:
        """The subject of the newest draft."""
        with contextlib.suppress(OSError, FileError):
            notes = self._folder.glob(f"{self._name}-*.subject")
            if note := max(notes, key=lambda each: each.stat().st_mtime_ns, default=None):
                return os.fsdecode(read_bounded(note).replace(b"\0", b""))
        return None

    def recover(self, subject: str) -> _Work | None:
        """The draft in hand is dropped. A damaged one is set aside, and a newer one left alone."""
        self._drop()
        path, note = self._paths(subject)
        try:
            self._kept = subject, self._load(path)
        except FileError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                with contextlib.suppress(OSError):
                    note.unlink()
                return None
            self._barred.add(subject)
            self._complain(f"Unsaved changes could not be brought back. {error}")
            if is_damage(error):
                with contextlib.suppress(FileError, OSError):
                    set_aside(path)
                    self._barred.remove(subject)
                    note.unlink()
            return None
        return self._kept[1]

    def keep(self, subject: str, work: _Work | None) -> None:
        """None says that there is nothing left to lose. Raises `FileError`."""
        if work is None or (self._kept and self._kept[0] != subject):
            self._drop()
        if work is None or subject in self._barred:
            return
        if (subject, work) != self._kept:
            self._kept = subject, work
            self._write(subject, work)
        elif self._owed:
            with contextlib.suppress(FileError):  # which has been reported once
                self._write(subject, work)

    def _write(self, subject: str, work: _Work) -> None:
        self._owed, (path, note) = True, self._paths(subject)
        self._save(work, path)
        write_atomically(note, os.fsencode(subject))
        self._owed = False

    def _drop(self) -> None:
        for path in self._paths(self._kept[0]) if self._kept else ():
            with contextlib.suppress(OSError):
                path.unlink()
        self._kept = None

    def _paths(self, subject: str) -> tuple[Path, Path]:
        stem = f"{self._name}-{hashlib.sha256(os.fsencode(subject)).hexdigest()[:16]}"
        return self._folder / f"{stem}{self._suffix}", self._folder / f"{stem}.subject"
