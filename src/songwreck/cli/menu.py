"""`songwreck [PATH...]`."""

import functools
import os
from collections.abc import Sequence
from pathlib import Path

from songwreck.cli.console import UNUSABLE_INPUT, say
from songwreck.errors import FileError
from songwreck.library.builtin import resolve
from songwreck.library.filenames import place_of
from songwreck.music import find_songs
from songwreck.stage.window import has_display

NO_DISPLAY = (
    "There is no display, so the menu cannot open. "
    "`songwreck render` makes pictures without one; see `songwreck --help`."
)


def open_menu(paths: Sequence[Path]) -> int:
    found = list(find_songs(map(resolve, paths)))
    refused = [entry for entry in found if isinstance(entry, FileError)]
    for error in refused:
        say(error)
    if not has_display():
        say(NO_DISPLAY)
        return UNUSABLE_INPUT
    from songwreck.app.front.house import open_house

    real_folder = functools.cache(os.path.realpath)
    songs = dict.fromkeys(place_of(entry, real_folder) for entry in found if isinstance(entry, Path))
    open_house(list(songs), refused, say)
    return UNUSABLE_INPUT if refused else 0
