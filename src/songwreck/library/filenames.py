"""The name that a song's file is stored under."""

import os
from collections.abc import Callable
from pathlib import Path


def place_of(path: Path, real_folder: Callable[[Path], str] = os.path.realpath) -> str:
    """One name for a file, whichever folders it was reached through. The file need not exist.

    A link to a file keeps its own name, which may be its only title.
    """
    return os.path.join(real_folder(path.parent), path.name)  # noqa: PTH118
