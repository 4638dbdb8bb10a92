"""The folders of the player's machine, for choosing among them."""

import contextlib
import os
import string
import sys
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import platformdirs

from songwreck.errors import FileError, describe


class Place(NamedTuple):
    title: str
    path: Path


class Item(NamedTuple):
    name: str
    is_folder: bool


def music_folder() -> Path | None:
    """The platform's usual one, if it is there. A desktop that has none names the home folder instead."""
    folder = platformdirs.user_music_path()
    return folder if os.path.isdir(folder) and folder != Path.home() else None  # noqa: PTH112 (never raises)


def usual_places() -> list[Place]:
    """Those of them that exist."""
    places = [
        Place("Home", Path.home()),
        *(Place("Music", folder) for folder in [music_folder()] if folder),
        Place("Desktop", platformdirs.user_desktop_path()),
        Place("Downloads", platformdirs.user_downloads_path()),
    ]
    if sys.platform == "win32":
        places += [Place(f"{letter}:", Path(f"{letter}:/")) for letter in string.ascii_uppercase]
    else:
        user = Path.home().name
        drives = (Path("/Volumes"), Path("/run/media", user), Path("/media", user))
        places += [*(Place("Drives", path) for path in drives), Place("Computer", Path("/"))]
    return [place for place in places if os.path.isdir(place.path)]  # noqa: PTH112


def list_folder(folder: Path, suffixes: Collection[str]) -> list[Item]:
    """Its folders and then its files with those endings, by name. Hidden ones are left out."""
    items, endings = [], tuple(suffix.lower() for suffix in suffixes)
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    is_folder = entry.is_dir()
                    if not entry.name.startswith(".") and (is_folder or entry.name.lower().endswith(endings)):
                        items.append(Item(entry.name, is_folder))
    except OSError as error:
        raise FileError(folder, describe(error)) from error
    return sorted(items, key=lambda item: (not item.is_folder, item.name.casefold()))
