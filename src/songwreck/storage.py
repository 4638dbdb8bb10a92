"""Reads and writes the player's data files: versioned, bounded and atomic."""

import codecs
import contextlib
import json
import math
import os
import re
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np

from songwreck.errors import FileError, describe

__all__: list[str] = []

MAX_BYTES = 16 * 2**20
MAX_NESTING = 64

_Record = TypeVar("_Record")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


class NewerFileError(FileError):
    """The file was written by a later Songwreck, and must be left alone."""


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all, making its folder if need be."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with draft_of(path) as draft, writing(path), draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextlib.contextmanager
def draft_of(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a new, empty file beside `path`, which replaces `path` if the block succeeds."""
    target = Path(os.path.realpath(path))  # through a link, not over it
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with writing(path):
            _check_replaceable(path, target)
            draft.touch(exist_ok=False)
        yield draft
        with writing(path):
            draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def writing(path: str | os.PathLike[str]) -> Iterator[None]:
    """Report a failure inside the block as `path`'s."""
    try:
        yield
    except OSError as error:
        raise FileError(path, f"cannot be written: {describe(error)}") from error


def read_bounded(path: Path) -> bytes:
    """The bytes of a data file, refusing one over the size limit."""
    try:
        if path.exists() and not path.is_file():
            raise FileError(path, "is not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(path, describe(error)) from error
    if len(data) > MAX_BYTES:
        raise FileError(path, f"is over the limit of {MAX_BYTES // 2**20} MB for a data file")
    return data


def decode_text(data: bytes) -> str:
    """Text as editors save it: UTF-8 or UTF-16, with or without a mark, or else Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_record(path: Path, kind: type[_Record], *, version: int) -> _Record:
    """Read a JSON object whose `version` field is at most `version`, and check it against `kind`."""
    text = decode_text(read_bounded(path))
    if not text.strip():
        raise FileError(path, "is empty")
    if _nests_too_deep(text):
        raise FileError(path, f"is nested over the limit of {MAX_NESTING} levels")
    try:
        fields = json.loads(
            text,
            object_pairs_hook=_without_repeats,
            parse_float=_finite,
            parse_constant=_finite,
            parse_int=_whole,
        )
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg.lower()})"
        raise FileError(path, cause) from error
    except ValueError as error:
        raise FileError(path, str(error)) from error
    found = fields.get("version") if isinstance(fields, dict) else None
    if isinstance(found, int) and found > version:
        raise NewerFileError(path, f"is in format {found}, from a newer Songwreck; this one reads {version}")
    try:
        return msgspec.convert(fields, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise FileError(path, str(error).replace("`$.", "`")) from error


def set_aside(path: Path) -> Path:
    """Rename a damaged file so that nothing overwrites it, and return its new path."""
    target, number = path.with_name(f"{path.name}.damaged"), 1
    while target.exists():
        number += 1
        target = path.with_name(f"{path.name}.damaged-{number}")
    try:
        return path.rename(target)
    except OSError as error:
        raise FileError(path, f"is damaged and cannot be moved aside: {describe(error)}") from error


def _check_replaceable(path: str | os.PathLike[str], target: Path) -> None:
    """A rename would replace a device or a read-only file, and find a bad name only at the end."""
    try:
        target.stat()
    except FileNotFoundError:
        return
    if not target.is_file():
        raise FileError(path, "cannot be written: it is not a file")
    if not os.access(target, os.W_OK):
        raise FileError(path, "cannot be written: it is read-only")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"the field `{name}` is given twice")
        fields[name] = value
    return fields


def _finite(digits: str) -> float:
    if not math.isfinite(float(digits)):
        raise ValueError(f"{digits[:20]} is not a number that can be used")
    return float(digits)


def _whole(digits: str) -> int:
    _finite(digits)
    return int(digits)


def _nests_too_deep(text: str) -> bool:
    marks = np.frombuffer(_STRING.sub("", text).encode("ascii", "ignore"), np.uint8)
    steps = np.isin(marks, list(b"[{")).astype(np.int8) - np.isin(marks, list(b"]}"))
    return bool(np.cumsum(steps, dtype=np.int32).max(initial=0) > MAX_NESTING)
