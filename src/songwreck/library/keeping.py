"""A record that is kept in a file of the player's data folder."""

import json
from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

from songwreck.errors import FileError
from songwreck.library.home import data_folder
from songwreck.storage import MAX_BYTES, NewerFileError, read_record, set_aside, write_atomically

_Record = TypeVar("_Record")


class RecordFile(Generic[_Record]):
    """Loads the record, and never loses a file that it could not read. Problems go to `notify`."""

    def __init__(self, name: str, kind: type[_Record], version: int, notify: Callable[[str], None]) -> None:
        self._path, self._notify, self._writable = data_folder() / name, notify, True
        self.record = self._load(kind, version)
        self._saved = self._encoded()

    def save(self) -> None:
        """Write the record if it has changed."""
        data = self._encoded()
        if data != self._saved and self._writable:
            self._saved = data
            try:
                if len(data) > MAX_BYTES:
                    raise FileError(self._path, f"is not saved: it would be over {MAX_BYTES // 2**20} MB")
                write_atomically(self._path, data)
            except FileError as error:
                self._notify(str(error))

    def _encoded(self) -> bytes:
        """Not by msgspec, which refuses a path that is not UTF-8."""
        return json.dumps(msgspec.to_builtins(self.record), indent=2).encode() + b"\n"

    def _load(self, kind: type[_Record], version: int) -> _Record:
        try:
            return read_record(self._path, kind, version=version)
        except FileError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                pass
            elif isinstance(error, NewerFileError) or isinstance(error.__cause__, OSError):
                self._leave_alone(error)
            else:
                self._set_aside(error)
        return kind()

    def _set_aside(self, damage: FileError) -> None:
        try:
            self._notify(f"{damage}. Using the defaults; the file is kept as {set_aside(self._path).name}.")
        except FileError as error:
            self._leave_alone(error)

    def _leave_alone(self, cause: Exception) -> None:
        self._writable = False
        self._notify(f"{cause}. Using the defaults, and saving no changes.")
