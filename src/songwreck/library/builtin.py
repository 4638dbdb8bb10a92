"""The songs that ship with the game."""

from pathlib import Path

SONGS_FOLDER = Path(__file__).with_name("songs")
_FILE_NAMES = {
    "builtin:calm": "driftwood-morning.opus",
    "builtin:driving": "neon-regatta.opus",
    "builtin:dark": "what-the-tide-kept.opus",
}


def builtin_songs() -> tuple[Path, ...]:
    """The calm song, which is the default, then the driving one and the dark one."""
    return tuple(SONGS_FOLDER / name for name in _FILE_NAMES.values())


def resolve(path: Path) -> Path:
    """The file that a name such as `builtin:dark` stands for. Any other path stands for itself."""
    return SONGS_FOLDER / _FILE_NAMES[str(path)] if str(path) in _FILE_NAMES else path
