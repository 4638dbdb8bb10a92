"""The songs that ship with the game."""

from pathlib import Path
from typing import NamedTuple

SONGS_FOLDER = Path(__file__).with_name("songs")
ARTIST = "Songwreck"


class BuiltIn(NamedTuple):
    """What the menu says of one before it has been analysed."""

    mood: str
    file_name: str
    title: str
    duration: float
    tempo: float
    key: str


BUILT_IN = (
    BuiltIn("calm", "driftwood-morning.opus", "Driftwood Morning", 153, 100, "D major"),
    BuiltIn("driving", "neon-regatta.opus", "Neon Regatta", 170, 140, "A major"),
    BuiltIn("dark", "what-the-tide-kept.opus", "What the Tide Kept", 156, 84, "C minor"),
)
_FILE_NAMES = {f"builtin:{song.mood}": song.file_name for song in BUILT_IN}


def builtin_songs() -> tuple[Path, ...]:
    """The calm song, which is the default, then the driving one and the dark one."""
    return tuple(SONGS_FOLDER / name for name in _FILE_NAMES.values())


def resolve(path: Path) -> Path:
    """The file that a name such as `builtin:dark` stands for. Any other path stands for itself."""
    return SONGS_FOLDER / _FILE_NAMES[str(path)] if str(path) in _FILE_NAMES else path
