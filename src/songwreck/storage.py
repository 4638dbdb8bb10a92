"""Reads and writes the player's data files: versioned, bounded and atomic."""

import codecs
import contextlib
import json
import os
import re
import secrets
from pathlib import Path
from typing import TypeVar

import msgspec

from songwreck.errors import FileError, describe

__all__: list[str] = []

MAX_BYTES = 16 * 2**20
MAX_NESTING = 64

_Record = TypeVar("_Record")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


class NewerFileError(FileError):
    """The file was written by a later Songwreck, and must be left alone."""


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all, making its folder if need be."""
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise FileError(path, f"cannot be written: {describe(error)}") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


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
        fields = json.loads(text, object_pairs_hook=_without_repeats)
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


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"the field `{name}` is given twice")
        fields[name] = value
    return fields


def _nests_too_deep(text: str) -> bool:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_NESTING:
            return True
    return False
