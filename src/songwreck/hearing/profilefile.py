"""Ear profiles as JSON files."""

import json
import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import msgspec

from songwreck.errors import FileError
from songwreck.hearing.errors import HearingError
from songwreck.hearing.profile import EarProfile
from songwreck.storage import read_record, write_data

VERSION = 1
MOST_CONTEXTS = MOST_NAMES = 1000  # each context gets its own copy of the tables of names
_NO_LIMIT_M = 1e9  # JSON has no infinity


class _Values(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    age: float | None = None
    sex: str | None = None
    loss_percent: float | None = None
    audiogram_db: float | tuple[float, ...] | None = None
    range_m: float | None = None
    masking_margin_db: float | None = None
    alertness_db: float | None = None
    relevance_db: dict[str, float] | None = None
    relationships_db: dict[str, float] | None = None
    attention: int | None = None
    blur: float | None = None


class _File(_Values, kw_only=True):
    version: Literal[1]
    contexts: dict[str, Any] = {}  # converted one by one, so that a fault names its context


def load_profile(path: str | os.PathLike[str]) -> EarProfile:
    """Read a profile. Raises `FileError`, naming the file and its fault."""
    file = read_record(Path(path), _File, version=VERSION)
    _check_size(path, [file], len(file.contexts))
    contexts = {}
    for name, values in file.contexts.items():
        try:
            contexts[name] = _profile(msgspec.convert(values, _Values), {})
        except (HearingError, msgspec.ValidationError, UnicodeError) as error:
            raise FileError(path, f"in the context {name!r:.60}: {error}".replace("`$.", "`")) from error
    _check_size(path, contexts.values(), len(contexts))
    try:
        return _profile(file, contexts)
    except HearingError as error:
        raise FileError(path, str(error)) from error


def save_profile(profile: EarProfile, path: str | os.PathLike[str]) -> None:
    """Write a profile, whole or not at all. Raises `FileError`."""
    _check_size(path, [profile, *profile.contexts.values()], len(profile.contexts))
    contexts = {name: _fields(context) for name, context in profile.contexts.items()}
    text = json.dumps(
        {"version": VERSION, **_fields(profile), "contexts": contexts}, indent=2, ensure_ascii=False
    )
    write_data(Path(path), f"{text}\n".encode(errors="backslashreplace"))


def _check_size(path: str | os.PathLike[str], layers: Iterable[_Values | EarProfile], contexts: int) -> None:
    if contexts > MOST_CONTEXTS:
        raise FileError(path, f"is over the limit of {MOST_CONTEXTS:,} contexts")
    if any(
        len(table or ()) > MOST_NAMES
        for each in layers
        for table in (each.relevance_db, each.relationships_db)
    ):
        raise FileError(path, f"is over the limit of {MOST_NAMES:,} names in a table")


def _profile(values: _Values, contexts: dict[str, EarProfile]) -> EarProfile:
    fields = {name: getattr(values, name) for name in _Values.__struct_fields__}
    if values.range_m is not None and values.range_m >= _NO_LIMIT_M:
        fields["range_m"] = math.inf
    return EarProfile(**fields, contexts=contexts)


def _fields(profile: EarProfile) -> dict[str, Any]:
    return {name: _NO_LIMIT_M if value == math.inf else value for name, value in profile._given().items()}
