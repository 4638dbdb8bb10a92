"""The island's own flags."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    island: Path | None = None
    """A folder from `songwreck terrain` to play instead of the song's own island."""
