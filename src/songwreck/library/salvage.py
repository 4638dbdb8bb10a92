"""Picks the good values out of a record's file that has bad ones."""

import contextlib
import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from songwreck.errors import FileError
from songwreck.jsontext import parse_json
from songwreck.storage import NewerFileError, read_text

_Record = TypeVar("_Record")
_MOST_PIECES = 1000  # no record has nearly so many fields
_FIRST_FIELD = re.compile(r'[^{]*+\{[ \t]*+(?:[\r\n]++([ \t]*+))?"')


def salvage(path: Path, kind: type[_Record], version: int) -> tuple[_Record, list[str]]:
    """Every field of `kind` must have a default. Returns the names of what was dropped too.

    Raises `NewerFileError`.
    """
    good: dict[str, object] = {}
    dropped: list[str] = []
    for name, value in _fields(path, dropped).items():
        if name == "version" and type(value) is int and value > version:
            raise NewerFileError(path, value, version)
        if not _fits(kind, name, value):
            value = _good_part(kind, name, value, dropped)
        if _fits(kind, name, value):
            good[name] = value
    return msgspec.convert(good, kind), dropped


def _fields(path: Path, dropped: list[str]) -> dict[str, Any]:
    """If the JSON is broken, each field that begins a line is read alone."""
    text = ""
    with contextlib.suppress(FileError):
        whole = parse_json(path, text := read_text(path))
        return whole if isinstance(whole, dict) else {}
    first, fields = _FIRST_FIELD.match(text), dict[str, Any]()
    if first is None:
        return fields
    body = text[first.end() - 1 :]
    inside, closed, after = body.rpartition("\n}")
    body = inside if closed and '"' not in after else body.rstrip().removesuffix("}")
    for piece in re.split(f'[\r\n]{(first[1] or "")[:80]}(?=")', body, maxsplit=_MOST_PIECES):
        try:
            fields.update(parse_json(path, f"{{{piece.rstrip().rstrip(',')}}}"))
        except FileError:
            dropped.append(piece.split('"')[1])
    return fields


def _good_part(kind: type, name: str, value: object, dropped: list[str]) -> object:
    if isinstance(value, dict) and _fits(kind, name, {}):
        entries = {key: each for key, each in value.items() if _fits(kind, name, {key: each})}
        dropped += [f"{name}.{key}" for key in value if key not in entries]
        return entries
    if isinstance(value, list) and _fits(kind, name, []):
        fitting = [_fits(kind, name, [each]) for each in value]
        dropped += [f"{name}[{place}]" for place, fits in enumerate(fitting) if not fits]
        return [each for each, fits in zip(value, fitting, strict=True) if fits]
    dropped.append(name)
    return value


def _fits(kind: type, name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, kind)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True
