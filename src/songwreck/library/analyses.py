"""Keeps analyses on disk, so that a song is analysed once."""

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
from songwreck.library.home import cache_folder
from songwreck.music import ANALYSER_VERSION, Analysis
from songwreck.music.pipeline import Unfinished, begin_analysis
from songwreck.storage import write_atomically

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
        stamp = _stamp(path)
    except (OSError, ValueError):
        return begin_analysis(path)  # which words the error
    name = hashlib.sha256(os.fsencode(path.absolute())).hexdigest()[:32]
    entry = cache_folder() / "analyses" / f"{name}.bin"
    with contextlib.suppress(OSError, ValueError, TypeError, zlib.error, msgspec.DecodeError):
        data = zlib.decompress(entry.read_bytes())
        if data.startswith(stamp):
            known = msgspec.msgpack.decode(data[len(stamp) :], type=Analysis, dec_hook=_unpack)
            return partial(copy.copy, known)
    return partial(_finish, begin_analysis(path), entry, stamp)


def _finish(unfinished: Unfinished, entry: Path, stamp: bytes) -> Analysis:
    analysis = unfinished()
    with contextlib.suppress(FileError):
        # Level 0 only adds zlib's checksum: these numbers hardly compress.
        write_atomically(entry, zlib.compress(stamp + msgspec.msgpack.encode(analysis, enc_hook=_pack), 0))
    return analysis


def _stamp(path: Path) -> bytes:
    status = path.stat()
    return f"{ANALYSER_VERSION} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}\n".encode()


def _pack(array: np.ndarray) -> tuple[str, tuple[int, ...], bytes]:
    return array.dtype.str, array.shape, array.tobytes()


def _unpack(_kind: type, packed: tuple[str, list[int], bytes]) -> np.ndarray:
    dtype, shape, data = packed
    if dtype not in _ARRAY_TYPES:
        raise ValueError(f"an analysis holds no arrays of {dtype}")
    return np.frombuffer(data, dtype).reshape(shape).copy()
