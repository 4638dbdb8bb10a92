"""The shooter's own flags."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, cast

VERSION = 1  # of the waves and the scoring together: raise it when scores stop being comparable
LevelNumber = Literal[1, 2, 3, 4, 5, 6, 7, 8, 9]
LAST_LEVEL = 9


@dataclass(frozen=True)
class Options:
    level: LevelNumber = 1
    """Each ends in a boss. It need not be open in the menu."""
    weapon: Path | None = None
    """Start with the weapon in this file, and keep it as a favourite."""
    tune: Path | None = None
    """Start with the tune in this file, and keep it as a favourite."""
    save_music: Path | None = None
    """When the game ends, write its music to this .mid or .wav file."""


def course_of(options: Options) -> str:
    return f"{VERSION} level {options.level}"


def next_level(options: Options) -> Options | None:
    if options.level >= LAST_LEVEL:
        return None
    return replace(options, level=cast(LevelNumber, options.level + 1), weapon=None, tune=None)
