"""The songs that ship with the game."""

from pathlib import Path

SONGS_FOLDER = Path(__file__).with_name("songs")
_FILE_NAMES = ("driftwood-morning.opus", "neon-regatta.opus", "what-the-tide-kept.opus")


def builtin_songs() -> tuple[Path, ...]:
    """The calm song, which is the default, then the driving one and the dark one."""
    return tuple(SONGS_FOLDER / name for name in _FILE_NAMES)
