"""What FFmpeg does not tell, read from a file's raw bytes: Ogg links, DRM, repeated tags."""

import io
import re
import uuid
from itertools import pairwise
from typing import BinaryIO

OGG_MAGIC = b"OggS"

_OGG_FIRST_PAGE = OGG_MAGIC + b"\x00\x02" + bytes(8)  # version 0, "beginning of stream", granule 0
_OGG_HEADER_BYTES = 27
_SCAN_BYTES = 2**20
_ASF_HEADER = uuid.UUID("75B22630-668E-11CF-A6D9-00AA0062CE6C").bytes_le
_ASF_ENCRYPTION = (
    uuid.UUID("2211B3FB-BD23-11D2-B4B7-00A0C955FC6E").bytes_le,
    uuid.UUID("298AE614-2622-4C17-B935-DAE07EE9289C").bytes_le,
)
_MP4_ENCRYPTED_ENTRY = re.compile(rb"stsd.{12}(?:drms|enca|aavd)", re.DOTALL)  # FairPlay, CENC, Audible
_MP4_MAX_TOP_BOXES = 64
_VORBIS_TITLE = re.compile(rb"\0\0title=", re.IGNORECASE)  # after the high bytes of its length
_COMMENT_BYTES = 2**16
_MAX_HEADER_BYTES = 16 * 2**20


class Slice(io.RawIOBase):
    """A byte range of an open file, as a file with no name: FFmpeg must judge it by content."""

    def __init__(self, file: BinaryIO, start: int, end: int) -> None:
        self._file, self._start, self._size, self._position = file, start, end - start, 0
        self.span = start, end

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        origin = {io.SEEK_SET: 0, io.SEEK_CUR: self._position, io.SEEK_END: self._size}[whence]
        self._position = max(0, origin + offset)
        return self._position

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        if self._position >= self._size:
            return 0
        self._file.seek(self._start + self._position)
        data = self._file.read(min(len(buffer), self._size - self._position))
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)


def links(file: BinaryIO) -> list[Slice]:
    """The parts to decode in turn: each link of a chained Ogg, or else the whole file."""
    size = file.seek(0, io.SEEK_END)
    starts = [0]
    if _read(file, 0, len(OGG_MAGIC)) == OGG_MAGIC:
        page_end = 0
        for position in _occurrences(file, _OGG_FIRST_PAGE, size):
            if position != page_end:  # first pages that touch are streams of one link, as in a video
                starts.append(position)
            lacing = _read(file, position + _OGG_HEADER_BYTES - 1, 256) or b"\x00"
            page_end = position + _OGG_HEADER_BYTES + lacing[0] + sum(lacing[1 : 1 + lacing[0]])
    return [Slice(file, start, end) for start, end in pairwise([*starts, size])]


def has_drm(file: BinaryIO) -> bool:
    """Whether a WMA or MP4 file declares its sound encrypted. FFmpeg would decode it to noise."""
    head = _read(file, 0, 24)
    if head.startswith(_ASF_HEADER):
        header = _read(file, 0, min(int.from_bytes(head[16:], "little"), _MAX_HEADER_BYTES))
        return any(guid in header for guid in _ASF_ENCRYPTION)
    if head[4:8] != b"ftyp":
        return False
    position, end = 0, file.seek(0, io.SEEK_END)
    for _ in range(_MP4_MAX_TOP_BOXES):
        box = _read(file, position, 16)
        size = int.from_bytes(box[:4])
        if size == 1:
            size = int.from_bytes(box[8:])
        if box[4:8] == b"moov":
            return bool(_MP4_ENCRYPTED_ENTRY.search(_read(file, position, min(size, _MAX_HEADER_BYTES))))
        position += size
        if size < 8 or position >= end:
            break
    return False


def repeats_title(file: BinaryIO) -> bool:
    """Whether Vorbis comments give the title more than once. FFmpeg joins them all with semicolons."""
    return len(_VORBIS_TITLE.findall(_read(file, 0, _COMMENT_BYTES))) > 1


def _read(file: BinaryIO, position: int, count: int) -> bytes:
    file.seek(position)
    return file.read(count)


def _occurrences(file: BinaryIO, pattern: bytes, size: int) -> list[int]:
    found: list[int] = []
    for start in range(0, size, _SCAN_BYTES):
        chunk = _read(file, start, _SCAN_BYTES + len(pattern) - 1)
        found += (start + match.start() for match in re.finditer(re.escape(pattern), chunk))
    return found
