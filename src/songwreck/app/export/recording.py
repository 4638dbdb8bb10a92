"""Writes pictures and video. Each file appears whole or not at all.

Sound comes as it does for `library.wavs`. Pictures are RGB bytes of shape (height, width, 3), top row first.
"""

import contextlib
import itertools
import os
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace
from PIL import Image

from songwreck.arrays import Bytes, Floats
from songwreck.errors import FileError
from songwreck.library.wavs import Cutter
from songwreck.storage import draft_of, writing
from songwreck.synth.format import RATE

AAC_BITS_PER_S = 192_000
H264_OPTIONS = {"crf": "18", "preset": "veryfast"}
BT709 = 1  # FFmpeg's number for it, as a matrix, as primaries and as a transfer curve

_Path = str | os.PathLike[str]


def write_png(path: _Path, frame: Bytes) -> None:
    """Write one picture."""
    with draft_of(path) as draft, _blaming(path):
        Image.fromarray(_checked(frame)).save(draft, format="PNG")


def write_mp4(path: _Path, frames: Iterable[Bytes], blocks: Iterable[Floats], *, fps: int) -> None:
    """Write H.264 and AAC, with as much sound as there is picture.

    Each frame is pulled before the sound that goes with it. An odd width or height grows by one pixel.
    """
    if fps < 1:
        raise ValueError(f"fps must be at least 1, not {fps}")
    sound, pictures = Cutter(blocks), map(_checked, frames)
    with draft_of(path) as draft, contextlib.ExitStack() as stack:
        first = next(pictures, None)
        if first is None:
            raise FileError(path, "would have no frames")
        with _blaming(path):
            movie = _Movie(draft, first.shape, fps)
        stack.callback(_abandon, movie.container)
        for index, picture in enumerate(itertools.chain([first], pictures)):
            samples = sound.take((index + 1) * RATE // fps - index * RATE // fps)
            with _blaming(path):
                movie.add(picture, samples)
        with _blaming(path):
            movie.finish()


class _Movie:
    """An MP4 file being encoded."""

    def __init__(self, path: Path, shape: tuple[int, ...], fps: int) -> None:
        # Counting the movie's time in samples keeps its length from being rounded to a millisecond.
        options = {"movflags": "+faststart", "movie_timescale": str(RATE)}
        self.container = av.open(str(path), "w", format="mp4", container_options=options)
        self._shape, self._fps, self._pictures, self._samples = shape, fps, 0, 0
        height, width = shape[:2]
        self._padding = ((0, height % 2), (0, width % 2), (0, 0))  # 4:2:0 colour comes in 2 by 2 squares
        self._video = self.container.add_stream("libx264", rate=fps, options=dict(H264_OPTIONS))
        codec = self._video.codec_context
        codec.width, codec.height, codec.pix_fmt = width + width % 2, height + height % 2, "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = BT709
        codec.color_range = ColorRange.MPEG
        self._audio = self.container.add_stream("aac", rate=RATE, layout="stereo")
        self._audio.bit_rate = AAC_BITS_PER_S

    def add(self, picture: Bytes, samples: Floats) -> None:
        if picture.shape != self._shape:
            raise ValueError(f"a frame has the shape {picture.shape}, but the first had {self._shape}")
        rgb = av.VideoFrame.from_ndarray(np.pad(picture, self._padding, mode="edge"), format="rgb24")
        frame = rgb.reformat(
            format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
        )
        frame.pts, frame.time_base = self._pictures, Fraction(1, self._fps)
        self.container.mux(self._video.encode(frame))
        self._pictures += 1

        packed = samples.astype(np.float32, copy=False).reshape(1, -1)
        sound = av.AudioFrame.from_ndarray(packed, format="flt", layout="stereo")
        sound.sample_rate, sound.pts, sound.time_base = RATE, self._samples, Fraction(1, RATE)
        self.container.mux(self._audio.encode(sound))
        self._samples += len(samples)

    def finish(self) -> None:
        self.container.mux(self._video.encode(None))
        self.container.mux(self._audio.encode(None))
        self.container.close()


def _checked(frame: Bytes) -> Bytes:
    if frame.dtype != np.uint8 or frame.shape[2:] != (3,) or not frame.size:
        raise ValueError(f"a frame is {frame.dtype} of shape {frame.shape}, not uint8 (height, width, 3)")
    return np.ascontiguousarray(frame)


def _abandon(file: av.container.OutputContainer) -> None:
    """Close a file that is about to be deleted, without hiding the error that led to that."""
    with contextlib.suppress(OSError, av.FFmpegError):
        file.close()


@contextlib.contextmanager
def _blaming(path: _Path) -> Iterator[None]:
    """Report a failure as the output file's. The caller's frames and blocks are pulled outside this."""
    try:
        with writing(path):
            yield
    except av.FFmpegError as error:
        raise FileError(path, f"cannot be encoded: {str(error.strerror).lower()}") from error
