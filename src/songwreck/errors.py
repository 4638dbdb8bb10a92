"""The exceptions that Songwreck raises on purpose."""

from os import PathLike, fspath

__all__ = ["FileError", "SongwreckError"]

_END_CHARACTERS = 200


class SongwreckError(Exception):
    """The root of them all. The message is one line, fit to show to a player."""


class FileError(SongwreckError):
    """A file or folder could not be used. The message names it and the cause."""

    def __init__(self, path: str | PathLike[str], cause: str) -> None:
        super().__init__(path, cause)
        self.path = fspath(path)
        self.cause = _one_line(cause)

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


def describe(error: OSError) -> str:
    """Word an operating-system error as the cause of a `FileError`."""
    return (error.strerror or str(error)).lower()


def _one_line(cause: str) -> str:
    """A cause may quote a file, and so hold anything."""
    if len(cause) > 2 * _END_CHARACTERS:
        cause = f"{cause[:_END_CHARACTERS]}...{cause[3 - _END_CHARACTERS :]}"
    return "".join(each if each.isprintable() else "\N{REPLACEMENT CHARACTER}" for each in cause)
