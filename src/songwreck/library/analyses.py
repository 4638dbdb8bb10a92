"""Keeps analyses on disk, so that a song is analysed once.

The cache is split into shelves of equal size. A write tidies only its own shelf, so the cache
stays bounded without anyone waiting for the whole of it to be listed.
"""

import contextlib
import copy
import hashlib
import os
import zlib
from functools import partial
from os import PathLike
from pathlib import Path

import msgspec
import numpy as np

from songwreck.errors import FileError
from songwreck.library.filenames import place_of
from songwreck.music import ANALYSER_VERSION, Analysis
from songwreck.music.pipeline import Unfinished, begin_analysis
from songwreck.places import cache_folder
from songwreck.storage import write_atomically

MAX_BYTES = 2 * 2**30

_SHELVES = 64
_BLOCK_BYTES = 4096  # the least that a file takes on disk
_ARRAY_TYPES = ("<f4", "<f8", "<i4", "<i8")


def cached_analysis(path: str | PathLike[str]) -> Analysis:
    """As `songwreck.music.analyze`, and bit for bit the same, but instant the second time.

    An entry serves while the file's place, size and times and the analyser's version are
    unchanged. A cache that is damaged or cannot be written costs only time.
    """
    return begin_cached(Path(path))()


def begin_cached(path: Path) -> Unfinished:
    """`cached_analysis` in two steps, as `begin_analysis` is."""
    try:
        place, stamp = place_of(path), stamp_of(path)
    except (OSError, ValueError):
        return begin_analysis(path)  # which words the error
    if known := recall(place, stamp):
        return partial(copy.copy, known)
    return partial(_finish, begin_analysis(path), place, stamp)


def stamp_of(path: str | PathLike[str]) -> str:
    """Text that changes whenever the file's analysis may have. Raises `OSError`."""
    status = os.stat(path)  # noqa: PTH116 (a rescan has only strings, and many of them)
    return f"{ANALYSER_VERSION} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def recall(place: str, stamp: str) -> Analysis | None:
    """The analysis of the file that was at `place` with that stamp, even if it has since gone."""
    kept_stamp, _, data = read_entry(place).partition(b"\n")
    if kept_stamp == stamp.encode():
        with contextlib.suppress(ValueError, TypeError, msgspec.DecodeError):
            return msgspec.msgpack.decode(data, type=Analysis, dec_hook=_unpack)
    return None


def keep(place: str, stamp: str, analysis: Analysis) -> None:
    write_entry(place, f"{stamp}\n".encode() + msgspec.msgpack.encode(analysis, enc_hook=_pack))


def read_entry(key: str) -> bytes:
    """What was written under `key`, or nothing if it is gone or damaged."""
    entry = _entry(key)
    try:
        data = zlib.decompress(entry.read_bytes())
    except (OSError, zlib.error):
        return b""
    with contextlib.suppress(OSError):
        os.utime(entry)  # those used longest ago are dropped first
    return data


def write_entry(key: str, data: bytes) -> None:
    entry = _entry(key)
    with contextlib.suppress(FileError):
        # Level 0 only adds zlib's checksum: these numbers hardly compress.
        write_atomically(entry, zlib.compress(data, 0))
        _tidy(entry.parent)


def prune() -> None:
    """Drop every entry of an older analyser, and whatever is over the size limit."""
    with contextlib.suppress(OSError):
        for shelf in (cache_folder() / "analyses").iterdir():
            _tidy(shelf)


def _finish(unfinished: Unfinished, place: str, stamp: str) -> Analysis:
    analysis = unfinished()
    keep(place, stamp, analysis)
    return analysis


def _entry(key: str) -> Path:
    digest = hashlib.sha256(os.fsencode(key)).digest()
    name = f"{ANALYSER_VERSION}-{digest[:16].hex()}.bin"
    return cache_folder() / "analyses" / str(digest[0] % _SHELVES) / name


def _tidy(shelf: Path) -> None:
    """Gives up if another process is at work on the shelf; the next write will finish the job."""
    with contextlib.suppress(OSError), os.scandir(shelf) as listing:
        used = 0
        for entry in sorted(listing, key=lambda entry: -entry.stat().st_mtime_ns):
            version = entry.name.partition("-")[0]
            outdated = version.isdecimal() and int(version) < ANALYSER_VERSION
            size = 0 if outdated else max(entry.stat().st_size, _BLOCK_BYTES)
            used += size
            if outdated or used > MAX_BYTES // _SHELVES:
                Path(entry).unlink(missing_ok=True)


def _pack(array: np.ndarray) -> tuple[str, tuple[int, ...], bytes]:
    return array.dtype.str, array.shape, array.tobytes()


def _unpack(_kind: type, packed: tuple[str, list[int], bytes]) -> np.ndarray:
    dtype, shape, data = packed
    if dtype not in _ARRAY_TYPES:
        raise ValueError(f"an analysis holds no arrays of {dtype}")
    return np.frombuffer(data, dtype).reshape(shape).copy()
