"""Turns the paths that a player gives (songs, folders, playlists) into songs."""

import os
import re
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from songwreck.errors import FileError, describe
from songwreck.music.playlists import MAX_ENTRIES, is_playlist, read_playlist

_SONG_SUFFIX = re.compile(
    r"\.(aac|aif[cf]?|alac|ape|caf|flac|m4[abp]|mka|mp[23]|og[ag]|opus|w64|wav|wma|wv"
    r"|avi|m4v|mkv|mov|mp4|ogv|webm|wmv)",
    re.IGNORECASE,
)
_SONG_MAGIC = re.compile(rb"ID3|OggS|fLaC|RIFF....WAVE|FORM....AIF|....ftypM4A", re.DOTALL)


def find_songs(paths: Iterable[str | PathLike[str]]) -> Iterator[Path | FileError]:
    """Yield the songs that `paths` stand for, lazily and in order, with an error for each bad entry.

    A folder gives its songs and subfolders in natural order ("2" before "10"), without hidden
    files, pictures or playlists. Within one of `paths`, no folder or playlist is opened twice,
    so loops end. Nothing is decoded: a path that is yielded may yet prove not to be audio.
    """
    for path in map(Path, paths):
        empty = True
        for found in _expand(path):
            empty = False
            yield found
        if empty:
            yield FileError(path, "holds no songs")


def _expand(root: Path) -> Iterator[Path | FileError]:
    pending: list[Path | FileError] = [root]
    opened: set[str] = set()
    listed = 0
    while pending:
        path = pending.pop()
        if isinstance(path, FileError):
            yield path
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


def _folder_entries(folder: Path) -> list[Path | FileError]:
    visible = (path for path in folder.iterdir() if not path.name.startswith("."))
    return [path for path in sorted(visible, key=_natural) if _worth_trying(path)]


def _worth_trying(path: Path) -> bool:
    try:
        if _SONG_SUFFIX.fullmatch(path.suffix) or path.is_dir():
            return True
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return bool(_SONG_MAGIC.match(file.read(16)))
    except OSError:
        return False


def _natural(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", path.name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name
