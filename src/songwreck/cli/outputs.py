"""Files that a command is asked to write."""

from collections.abc import Iterable
from pathlib import Path

from cyclopts import Parameter

from songwreck.errors import FileError
from songwreck.storage import writing


def ending_in(*suffixes: str) -> Parameter:
    def check(_: object, path: Path | None) -> None:
        if path and path.suffix.lower() not in suffixes:
            raise ValueError(f"The name must end in {' or '.join(suffixes)}.")

    return Parameter(validator=check)


OUTPUT = Parameter(name=("--output", "-o"))


def make_room(output: Path, songs: Iterable[Path] = ()) -> None:
    """Make its folder. Raises `FileError` if that fails, or if it is one of the songs."""
    with writing(output):
        if output.exists() and any(output.samefile(song) for song in songs):
            raise FileError(output, "is the song itself; choose another name for the output")
        output.parent.mkdir(parents=True, exist_ok=True)
