"""Turns the paths that a player gives (songs, folders, playlists) into songs."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from songwreck.errors import FileError, describe
from songwreck.music.playlists import MAX_ENTRIES, is_playlist, read_playlist

SONG_SUFFIXES = (
    ".aac", ".aif", ".aifc", ".aiff", ".alac", ".ape", ".caf", ".flac", ".m4a", ".m4b", ".m4p", ".mka",
    ".mp2", ".mp3", ".oga", ".ogg", ".opus", ".w64", ".wav", ".wma", ".wv",
    ".avi", ".m4v", ".mkv", ".mov", ".mp4", ".ogv", ".webm", ".wmv",
)  # fmt: skip
_SONG_MAGIC = re.compile(rb"ID3|OggS|fLaC|RIFF....WAVE|FORM....AIF|....ftypM4A", re.DOTALL)


def find_songs(paths: str | PathLike[str] | Iterable[str | PathLike[str]]) -> Iterator[Path | FileError]:
    """Yield the songs of one path or many, lazily and in order. A bad entry's error is yielded, not raised.

    A folder gives its songs and subfolders in natural order ("2" before "10"), without hidden
    files, pictures or playlists. Within one of `paths`, no folder or playlist is opened twice,
    so loops end. Nothing is decoded: a path that is yielded may yet prove not to be audio.
    """
    for path in map(Path, [paths] if isinstance(paths, str | PathLike) else paths):
        empty = True
        for found in _expand(path):
            empty = False
            yield found
        if empty:
            yield FileError(path, "holds no songs")


class _Song(NamedTuple):
    """A file that its folder has vouched for, so that it need not be opened or looked up again."""

    path: Path


def _expand(root: Path) -> Iterator[Path | FileError]:
    pending: list[Path | _Song | FileError] = [root]
    opened: set[str] = set()
    listed = 0
    while pending:
        path = pending.pop()
        if not isinstance(path, Path):
            yield path.path if isinstance(path, _Song) else path
            continue
        try:
            path.stat()
            is_folder = path.is_dir()
            if not is_folder and not is_playlist(path):
                yield path
            elif (real := os.path.realpath(path)) not in opened:
                opened.add(real)
                entries = _folder_entries(path) if is_folder else read_playlist(path)
                listed += 0 if is_folder else len(entries)
                if listed > MAX_ENTRIES:
                    raise FileError(root, f"is over the limit of {MAX_ENTRIES:,} entries for a playlist")
                pending += reversed(entries)
        except FileError as error:
            yield error
        except OSError as error:
            yield FileError(path, describe(error))
        except ValueError:
            yield FileError(path, "is not a possible file name")


def _folder_entries(folder: Path) -> list[Path | _Song]:
    with os.scandir(folder) as listing:
        visible = sorted((entry for entry in listing if not entry.name.startswith(".")), key=_natural)
    return [found for entry in visible if (found := _worth_trying(entry, folder / entry.name))]


def _worth_trying(entry: os.DirEntry[str], path: Path) -> Path | _Song | None:
    named_as_song = path.suffix.lower() in SONG_SUFFIXES
    with contextlib.suppress(OSError):
        if entry.is_dir():
            return path
        if entry.is_file() and (named_as_song or _starts_as_song(path)):
            return _Song(path)
    return path if named_as_song else None  # such as a broken link, which deserves its error


def _starts_as_song(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_SONG_MAGIC.match(file.read(16)))


def _natural(entry: os.DirEntry[str]) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", entry.name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], entry.name
