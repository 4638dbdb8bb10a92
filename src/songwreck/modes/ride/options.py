"""The ride's own flags."""

from dataclasses import dataclass
from pathlib import Path

VERSION = 1  # of the charts and the scoring together: raise it when scores stop being comparable
COURSE = f"ride {VERSION}"


@dataclass(frozen=True)
class Options:
    section: int | None = None
    """Practise from this section of the song, counted from 1. It sets no record."""
    scene: Path | None = None
    """An XML scene to ride through, or one of the game's own as builtin:NAME. By default the song chooses."""
