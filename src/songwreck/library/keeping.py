"""A record that is kept in a file of the player's data folder."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec

from songwreck.errors import FileError
from songwreck.library.salvage import salvage
from songwreck.places import data_folder
from songwreck.storage import copy_aside, is_damage, read_record, stamp_of, write_data

_Record = TypeVar("_Record")
_Fields = dict[str, Any]
_MOST_NAMED = 4


class RecordFile(Generic[_Record]):
    """Loads the record, and never loses a file that it could not read. Problems go to `notify`."""

    def __init__(self, name: str, kind: type[_Record], version: int, notify: Callable[[str], None]) -> None:
        self._path, self._kind, self._version, self._notify = data_folder() / name, kind, version, notify
        self._told: set[str] = set()
        self._stamp = stamp_of(self._path)  # of the file when it last held just what `_saved` does
        self.record, replaceable = self._read()
        self._saved: _Fields = msgspec.to_builtins(self.record)
        if not replaceable:
            self._stamp = object()

    def save(self) -> None:
        """Write what has changed. Whatever an editor or another game has changed meanwhile stays."""
        ours = fields = msgspec.to_builtins(self.record)
        if ours == self._saved:
            return
        if stamp_of(self._path) not in (self._stamp, None):
            theirs, replaceable = self._read()
            if not replaceable:
                return
            fields = _merged(self._saved, ours, msgspec.to_builtins(theirs))
        try:
            self._write(fields)
        except FileError as error:
            self._tell(str(error))
        else:
            self._saved, self._stamp = ours, stamp_of(self._path) if fields == ours else object()

    def _write(self, fields: _Fields) -> None:
        """Not by msgspec, which refuses a path that is not UTF-8."""
        write_data(self._path, json.dumps(fields | {"version": self._version}, indent=2).encode() + b"\n")

    def _read(self) -> tuple[_Record, bool]:
        """With whether the file may be replaced."""
        try:
            return read_record(self._path, self._kind, version=self._version), True
        except FileError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return self._kind(), True
            return self._mend(error)

    def _mend(self, fault: FileError) -> tuple[_Record, bool]:
        record, story, mended = self._kind(), f"{fault.cause}.", False
        try:
            if not is_damage(fault):
                raise fault
            record, dropped = salvage(self._path, self._kind, self._version)
            if dropped:
                story += f" Left out: {_named(dropped)}. The rest is in use."
            else:
                story += (
                    " The defaults are in use."
                    if record == self._kind()
                    else " What could be read is in use."
                )
            story += f" The original is kept as {copy_aside(self._path).name}."
            self._write(msgspec.to_builtins(record))
            mended = True
        except FileError as error:
            story += f" It {error.cause}." * (error is not fault) + " Changes will not be saved."
        self._tell(str(FileError(self._path, story)))
        return record, mended

    def _tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(message)


def _named(fields: list[str]) -> str:
    return ", ".join(f"`{name[:40]}`" for name in fields[:_MOST_NAMED]) + " and more" * (
        len(fields) > _MOST_NAMED
    )


def _merged(before: _Fields, ours: _Fields, theirs: _Fields) -> _Fields:
    """`theirs`, with the changes that made `ours` out of `before`."""
    merged = {name: value for name, value in theirs.items() if name in ours or name not in before}
    for name, value in ours.items():
        old, other = before.get(name), theirs.get(name)
        if name in before and value == old:
            continue
        if isinstance(value, dict) and isinstance(other, dict):
            value = _merged(old or {}, value, other)
        elif isinstance(value, list) and isinstance(other, list):
            known = {*value, *(old or ())}
            value = value + [each for each in other if each not in known]
        merged[name] = value
    return merged
