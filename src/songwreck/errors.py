"""The exceptions that Songwreck raises on purpose."""

from os import PathLike, fspath

__all__ = ["FileError", "SongwreckError"]


class SongwreckError(Exception):
    """The root of them all. The message is one line, fit to show to a player."""


class FileError(SongwreckError):
    """A file or folder could not be used. The message names it and the cause."""

    def __init__(self, path: str | PathLike[str], cause: str) -> None:
        super().__init__(path, cause)
        self.path = fspath(path)
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


def describe(error: OSError) -> str:
    """Word an operating-system error as the cause of a `FileError`."""
    return (error.strerror or str(error)).lower()
