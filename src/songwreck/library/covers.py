"""A song's cover art: the picture in its file, or else one in its folder."""

import contextlib
import io
from collections.abc import Iterator
from pathlib import Path

import av
from PIL import Image, ImageOps

from songwreck.errors import FileError
from songwreck.music.containers import links
from songwreck.music.decoding import demuxer, open_song
from songwreck.storage import read_bounded

MOST_PIXELS = 40_000_000
_NAMES = ("cover", "folder", "front", "album")
_FORMATS = ("JPEG", "PNG", "WEBP")


def cover_of(path: Path, side_px: int) -> Image.Image | None:
    """Cropped to a square. One that is damaged or enormous counts as none."""
    for data in _pictures(path):
        with contextlib.suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height <= MOST_PIXELS:
                image.draft("RGB", (side_px, side_px))
                return ImageOps.fit(image.convert("RGB"), (side_px, side_px), Image.Resampling.LANCZOS)
    return None


def _pictures(path: Path) -> Iterator[bytes]:
    troubles = OSError, ValueError, FileError, av.FFmpegError, StopIteration
    with (
        contextlib.suppress(*troubles),
        open_song(path) as file,
        demuxer(next(iter(links(file)))) as container,
    ):
        for stream in container.streams.video:
            if stream.disposition & av.stream.Disposition.attached_pic:
                yield bytes(next(container.demux(stream)))
    for name in (*_NAMES, *map(str.capitalize, _NAMES)):
        for suffix in (".jpg", ".jpeg", ".png"):
            with contextlib.suppress(FileError, ValueError):
                yield read_bounded(path.parent / (name + suffix))
