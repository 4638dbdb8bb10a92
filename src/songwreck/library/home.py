"""Where the player's data and songs live. `SONGWRECK_HOME` moves all of the data."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """For what must never be lost, such as settings."""
    home = os.environ.get("SONGWRECK_HOME")
    return Path(home) if home else platformdirs.user_data_path("songwreck", appauthor=False)


def cache_folder() -> Path:
    """For what can be computed again."""
    home = os.environ.get("SONGWRECK_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("songwreck", appauthor=False)


def place_of(path: Path, real_folder: Callable[[Path], str] = os.path.realpath) -> str:
    """One name for a file, whichever folders it was reached through. The file need not exist.

    A link to a file keeps its own name, which may be its only title.
    """
    return os.path.join(real_folder(path.parent), path.name)  # noqa: PTH118
