"""Keeps random input inside the scratch folder. The file picker is its only way to name a path."""

import os
from pathlib import Path

from songwreck.stage.ui.picker import Picker


def fence_in(scratch: Path) -> None:
    """The picker shows the scratch folder in place of any other, and choosing a path outside cancels it."""
    show, finish = Picker._open, Picker._finish

    def inside(path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(scratch.resolve())

    Picker._open = lambda picker, folder, *rest: show(picker, folder if inside(folder) else scratch, *rest)
    Picker._finish = lambda picker, path: finish(picker, path) if inside(path) else picker.close()
