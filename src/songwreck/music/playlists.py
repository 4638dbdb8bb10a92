"""Reads M3U, M3U8 and PLS playlists, including those written on another system."""

import contextlib
import functools
import os
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from songwreck.errors import FileError
from songwreck.storage import decode_text, read_text

MAX_ENTRIES = 100_000

_SUFFIXES = frozenset({".m3u", ".m3u8", ".pls"})
_HEAD_BYTES = 64
_PLS_HEADING = "[playlist]"
_PLS_ENTRY = re.compile(r"file([0-9]{1,9})\s*=\s*(.+)", re.IGNORECASE)
_FILE_URI = re.compile(r"file:(?://(?:localhost)?(?=/|[a-z]:))?(?:/(?=[a-z]:))?", re.IGNORECASE)
_OTHER_URI = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)

_Listing = Callable[[Path], dict[str, str]]


def is_playlist(path: Path) -> bool:
    """Judge by the first bytes, and by the suffix where they could be any text."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = decode_text(file.read(_HEAD_BYTES))
    if head.lstrip("\ufeffï»¿ \t\r\n").lower().startswith(("#extm3u", _PLS_HEADING)):
        return True
    return path.suffix.lower() in _SUFFIXES and "\0" not in head


def read_playlist(path: Path) -> list[Path | FileError]:
    """The entries in order. One that cannot be found is returned as written, for the caller to report."""
    lines = [line.strip() for line in re.split(r"[\r\n]+", read_text(path))]
    lines = [line for line in lines if line and not line.startswith("#")]
    if lines and (lines[0].lower() == _PLS_HEADING or _PLS_ENTRY.match(lines[0])):
        matches = filter(None, map(_PLS_ENTRY.match, lines))
        lines = [match[2] for match in sorted(matches, key=lambda match: int(match[1]))]
    if len(lines) > MAX_ENTRIES:
        raise FileError(path, f"is over the limit of {MAX_ENTRIES:,} entries for a playlist")
    listing = functools.cache(_listing)
    return [_locate(line, path.parent, listing) for line in lines]


def _locate(entry: str, folder: Path, listing: _Listing) -> Path | FileError:
    if scheme := _FILE_URI.match(entry):
        entry = unquote(entry[scheme.end() :], errors="surrogateescape")
    elif _OTHER_URI.match(entry):
        return FileError(entry, "is an internet address, and Songwreck plays only files")
    if _exists(folder / entry):
        return folder / entry
    portable = entry.strip('"').replace("\\", "/")
    # The last guess is for a playlist that moved, with its songs, from another computer.
    for guess in dict.fromkeys((portable, unquote(portable), portable.rpartition("/")[2])):
        if guess and (found := _ignoring_case(folder, Path(guess), listing)):
            return found
    return folder / portable


def _ignoring_case(folder: Path, relative: Path, listing: _Listing) -> Path | None:
    """Follow a path as Windows and macOS would, ignoring letter case and how accents are composed."""
    for part in relative.parts:
        if not _exists(folder / part):
            part = listing(folder).get(_folded(part), "")
            if not part:
                return None
        folder /= part
    return folder


def _listing(folder: Path) -> dict[str, str]:
    with contextlib.suppress(OSError):
        return {_folded(path.name): path.name for path in sorted(folder.iterdir())}
    return {}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises on a name that is too long)
