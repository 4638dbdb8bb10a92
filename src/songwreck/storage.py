"""Reads and writes the player's data files: versioned, bounded and atomic."""

import codecs
import contextlib
import filecmp
import itertools
import os
import re
import secrets
import shutil
import stat
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from songwreck.errors import FileError, describe
from songwreck.jsontext import convert, parse_json

__all__: list[str] = []

MAX_BYTES = 16 * 2**20
STALE_AFTER_S = 24 * 3600  # a draft untouched for so long was left by a kill

_Record = TypeVar("_Record")
_SIZE_LIMIT = f"the limit of {MAX_BYTES // 2**20} MB for a data file"
_HEAD_CHARACTERS = 8
_DRAFT = re.compile(r"\.songwreck-[0-9a-f]{16}\.tmp")


class NewerFileError(FileError):
    """The file was written by a later Songwreck, and must be left alone."""

    def __init__(self, path: str | os.PathLike[str], found: int, known: int) -> None:
        super().__init__(path, f"is in format {found}, from a newer Songwreck; this one reads {known}")
        self.args = path, found, known


def is_damage(error: FileError) -> bool:
    """Whether a file is at fault itself, and not merely newer or out of reach."""
    return not isinstance(error, NewerFileError) and not isinstance(error.__cause__, OSError)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all, making its folder if need be."""
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """None is replaced until all are on the disk."""
    with contextlib.ExitStack() as drafts:
        for path, data in files.items():
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                draft = drafts.enter_context(draft_of(path))
                draft.write_bytes(data)
                _flush(draft)


def write_data(path: Path, data: bytes) -> None:
    """Write a data file, unless it could not be read again."""
    if len(data) > MAX_BYTES:
        raise FileError(path, f"would be over {_SIZE_LIMIT}")
    write_atomically(path, data)


@contextlib.contextmanager
def draft_of(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a new, empty file beside `path`, which replaces `path` if the block succeeds."""
    target = Path(os.path.realpath(path))  # through a link, not over it
    draft = target.parent / f".songwreck-{secrets.token_hex(8)}.tmp"
    try:
        with writing(path):
            _check_replaceable(path, target)
            _sweep(target.parent)
            draft.touch(exist_ok=False)
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)  # a private file stays private
        yield draft
        with writing(path):
            _flush(draft)
            draft.replace(target)
        _flush_folder(target.parent)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def writing(path: str | os.PathLike[str]) -> Iterator[None]:
    """Report a failure inside the block as `path`'s."""
    try:
        yield
    except OSError as error:
        raise FileError(path, f"cannot be written: {describe(error)}") from error


def read_bounded(path: Path) -> bytes:
    """The bytes of a data file, refusing one over the size limit."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise FileError(path, "is not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(path, describe(error)) from error
    if len(data) > MAX_BYTES:
        raise FileError(path, f"is over {_SIZE_LIMIT}")
    return data


def decode_text(data: bytes) -> str:
    """Text as editors save it: by its byte-order mark, or else UTF-8, or else Windows-1252."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", errors="replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_text(path: Path) -> str:
    """A text file that a person may have edited."""
    text = decode_text(read_bounded(path))
    if "\0" in text[:_HEAD_CHARACTERS]:
        raise FileError(path, "is not text in an encoding that can be read; save it as UTF-8")
    return text.lstrip("\ufeff")


def read_record(path: Path, kind: type[_Record], *, version: int) -> _Record:
    """Read a JSON object whose `version` field is at most `version`, and check it against `kind`."""
    fields = parse_json(path, read_text(path))
    found = fields.get("version") if isinstance(fields, dict) else None
    if isinstance(found, int) and found > version:
        raise NewerFileError(path, found, version)
    return convert(path, fields, kind)


def set_aside(path: Path, label: str = "damaged") -> Path:
    """Rename a file so that nothing overwrites it, and return its new path."""
    try:
        target = path.rename(next(each for each in _asides(path, label) if not each.exists()))
    except OSError as error:
        raise FileError(path, f"is {label} and cannot be moved aside: {describe(error)}") from error
    _flush_folder(path.parent)
    return target


def copy_aside(path: Path) -> Path:
    """Keep a damaged file that is about to be mended, and return the copy's path. One copy is enough."""
    try:
        for target in _asides(path, "damaged"):
            if not target.exists():
                with draft_of(target) as draft:
                    shutil.copyfile(path, draft)
                break
            if filecmp.cmp(path, target, shallow=False):
                break
    except (OSError, FileError) as error:
        cause = describe(error) if isinstance(error, OSError) else error.cause.rpartition(": ")[2]
        raise FileError(path, f"is damaged and cannot be copied aside: {cause}") from error
    return target


def stamp_of(path: Path) -> object:
    """A value that changes whenever the file does. It is None if there is no file to be seen."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _asides(path: Path, label: str) -> Iterator[Path]:
    for number in itertools.count(1):
        yield path.with_name(f"{path.name}.{label}" + f"-{number}" * (number > 1))


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _flush_folder(folder: Path) -> None:
    """Or a power cut could undo a rename. Windows and some network drives have no way to do it."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _sweep(folder: Path) -> None:
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if _DRAFT.fullmatch(entry.name) and entry.stat().st_mtime < time.time() - STALE_AFTER_S:
                Path(entry).unlink()


def _check_replaceable(path: str | os.PathLike[str], target: Path) -> None:
    """A rename would replace a device or a read-only file, and find a bad name only at the end."""
    try:
        target.stat()
    except FileNotFoundError:
        return
    if not target.is_file():
        raise FileError(path, "cannot be written: it is not a file")
    if not os.access(target, os.W_OK):
        raise FileError(path, "cannot be written: it is read-only")
