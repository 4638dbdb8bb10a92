"""Which levels the player has won, on any song and difficulty. Each win opens the next level in the menu."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct, field

from songwreck.errors import FileError
from songwreck.library.keeping import RecordFile
from songwreck.modes.evolve.options import LAST_LEVEL
from songwreck.places import data_folder
from songwreck.storage import read_record

FILE, VERSION = "evolve/progress.json", 1


class Progress(Struct, forbid_unknown_fields=True):
    version: Annotated[int, Meta(ge=1)] = VERSION
    won: list[Annotated[int, Meta(ge=1)]] = field(default_factory=list)


def open_levels() -> range:
    """A file that cannot be read opens only the first. The next game reports it, and mends it if it can."""
    try:
        won = read_record(data_folder() / FILE, Progress, version=VERSION).won
    except FileError:
        won = []
    return range(1, min(max(won, default=0) + 1, LAST_LEVEL) + 1)


def open_file(notify: Callable[[str], None]) -> RecordFile[Progress]:
    return RecordFile(FILE, Progress, VERSION, notify)


def note_win(level: int, notify: Callable[[str], None]) -> None:
    file = open_file(notify)
    file.record.won = sorted({*file.record.won, level})
    file.save()
