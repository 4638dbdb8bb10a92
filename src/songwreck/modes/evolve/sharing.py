"""Where files that the player asks for are put, and under what names."""

import contextlib
import itertools
import os
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from songwreck.places import data_folder
from songwreck.storage import writing


def music_folder() -> Path:
    return _folder(platformdirs.user_music_path(), "music")


def shared_folder() -> Path:
    """For weapons and tunes."""
    return _folder(platformdirs.user_documents_path(), "shared")


@contextlib.contextmanager
def claim(folder: Path, name: str, suffix: str) -> Iterator[Path]:
    """Yield a new, empty file, numbered if the name is taken. It is removed if the block fails."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for number in itertools.count(1):
            path = folder / f"{name}{f' ({number})' * (number > 1)}{suffix}"
            with contextlib.suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
    try:
        yield path
    except BaseException:
        with contextlib.suppress(OSError):
            path.unlink()
        raise


def _folder(usual: Path, fallback: str) -> Path:
    """Among the player's own folders, unless there is none or `SONGWRECK_HOME` keeps all in one place."""
    if usual.is_dir() and not os.environ.get("SONGWRECK_HOME"):
        return usual / "Songwreck"
    return data_folder() / "evolve" / fallback
