"""The shooter's own flags."""

from dataclasses import dataclass, replace
from pathlib import Path

VERSION = 1  # of the waves and the scoring together: raise it when scores stop being comparable
LAST_LEVEL = 9


@dataclass(frozen=True)
class Options:
    level: int = 1
    """From 1 to 9. Each ends in a boss."""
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
    return replace(options, level=options.level + 1, weapon=None, tune=None)
