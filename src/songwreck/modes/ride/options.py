"""The ride's own flags."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    section: int | None = None
    """Practise from this section of the song, counted from 1. It sets no record."""
