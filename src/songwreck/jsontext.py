"""Reads strict JSON into records, and words each fault for whoever has edited the file."""

import json
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import msgspec.inspect
import numpy as np

from songwreck.errors import FileError

__all__: list[str] = []

MAX_NESTING = 64

_Record = TypeVar("_Record")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_NO_CHOICE = re.compile(r"Invalid enum value (.*) - at `\$\.(.*)`", re.DOTALL)


def parse_json(path: Path, text: str) -> Any:
    if not text.strip():
        raise FileError(path, "is empty")
    if _nests_too_deep(text):
        raise FileError(path, f"is nested over the limit of {MAX_NESTING} levels")
    try:
        return json.loads(
            text.replace("\r\n", "\n").replace("\r", "\n"),  # so that a fault's line is counted rightly
            object_pairs_hook=_without_repeats,
            parse_float=_number,
            parse_constant=_finite,
            parse_int=_whole,
        )
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno}, column {error.colno}: not valid JSON ({_fault(error)})"
        raise FileError(path, cause) from error
    except ValueError as error:
        raise FileError(path, str(error)) from error


def convert(path: Path, fields: object, kind: type[_Record]) -> _Record:
    """Check what was parsed against a record's type."""
    try:
        return msgspec.convert(fields, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = str(error).replace("`$.", "`")
        if (wrong := _NO_CHOICE.fullmatch(str(error))) and (choices := _choices(kind, wrong[2])):
            cause = f"{wrong[1]:.60} is not a choice for `{wrong[2]}`; those are {', '.join(choices)}"
        raise FileError(path, cause) from error


def _choices(kind: type, place: str) -> list[str]:
    """The values that a field may have, if they are few. Its place is written as `events[0].weather`."""
    types: Sequence[Any] = [msgspec.inspect.type_info(kind)]
    for step in re.findall(r"\w+|\[.*?]", place):
        fields = {each.encode_name: each.type for each in getattr(types[0], "fields", ())}
        inner = fields.get(step) or getattr(types[0], "item_type", None)
        types = inner.types if isinstance(inner, msgspec.inspect.UnionType) else [inner]
    return sorted(str(value) for each in types for value in getattr(each, "values", ()))


def _fault(error: json.JSONDecodeError) -> str:
    """Python names what it expected, where a person needs to hear what to take out."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith(("//", "/*", "#")):
        return "it cannot have comments"
    if before.endswith(",") and after.startswith(("}", "]")):
        return "no comma may come before this bracket"
    return error.msg.lower()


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


def _number(digits: str) -> float:
    """Some tools write 3 as 3.0, which must still do for a count."""
    value = _finite(digits)
    return int(value) if value.is_integer() and abs(value) < 2**53 and digits != "-0.0" else value


def _whole(digits: str) -> int:
    _finite(digits)
    return int(digits)


def _nests_too_deep(text: str) -> bool:
    marks = np.frombuffer(_STRING.sub("", text).encode("ascii", "ignore"), np.uint8)
    steps = np.isin(marks, list(b"[{")).astype(np.int8) - np.isin(marks, list(b"]}"))
    return bool(np.cumsum(steps, dtype=np.int32).max(initial=0) > MAX_NESTING)
