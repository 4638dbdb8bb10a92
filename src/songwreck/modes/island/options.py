"""The island's own flags."""

from dataclasses import dataclass
from pathlib import Path

VERSION = 2  # of the islands and the rules together: raise it when scores stop being comparable
COURSE = f"island {VERSION}"


@dataclass(frozen=True)
class Options:
    island: Path | None = None
    """A folder from `songwreck terrain` to play instead of the song's own island."""
