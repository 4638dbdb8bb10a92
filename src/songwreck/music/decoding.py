"""Decodes a song to stereo blocks. Playback and analysis both come here, so their times agree."""

import contextlib
import math
import stat
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

from songwreck.arrays import Floats
from songwreck.errors import FileError, describe
from songwreck.music.containers import OGG_MAGIC, Slice, has_drm, links, repeats_title
from songwreck.storage import decode_text

MAX_HOURS = 3
MAX_SECONDS = MAX_HOURS * 3600

_MIN_RATE_HZ = 1_000  # less is a damaged header, and one batch would resample to gigabytes
_MAX_RATE_HZ = 768_000
_BATCH_SAMPLES = 16_384  # resampling each codec frame alone would cost as much as decoding it
_MAX_AMPLITUDE = 1e6  # a float file may hold anything, and its square must stay finite
_MAX_TAG_CHARACTERS = 200
# A playlist or script in disguise must not make FFmpeg open other files or the network.
_SAFE_OPTIONS = {
    "protocol_whitelist": "none",
    "format_whitelist": "mp3,mov,aac,flac,ogg,asf,aiff,wav,w64,caf,matroska,avi,ape,wv",
}
_NOT_AUDIO = "is not audio, or is too damaged to read"
_TOO_LONG = f"is over the limit of {MAX_HOURS} hours for a song"


@dataclass
class Tags:
    """Filled in by `decode` before it yields its first block."""

    title: str | None = None
    artist: str | None = None


def stream(path: str | PathLike[str], *, rate: int = 48_000) -> Generator[Floats, None, None]:
    """Yield a song as C-contiguous float32 blocks of shape (frames, 2), within -1 to 1.

    Blocks last about a third of a second. The file is opened at the first block, which raises
    `FileError` if it cannot be used; `close()` releases it early. Raises `ValueError` at once
    unless `rate` is from 1,000 to 768,000.
    """
    return _interleaved(decode(Path(path), checked_rate(rate), Tags()))


def _interleaved(blocks: Generator[Floats, None, None]) -> Generator[Floats, None, None]:
    with contextlib.closing(blocks):
        for block in blocks:
            yield np.ascontiguousarray(block.T).clip(-1, 1)


def checked_rate(rate: object) -> int:
    """A caller's sample rate, to the nearest hertz. Raises `ValueError`."""
    if not isinstance(rate, Real) or not _MIN_RATE_HZ <= float(rate) <= _MAX_RATE_HZ:
        raise ValueError(f"`rate` must be from {_MIN_RATE_HZ:,} to {_MAX_RATE_HZ:,} Hz, not {rate!r}")
    return round(float(rate))


def decode(path: Path, rate: int, tags: Tags) -> Generator[Floats, None, None]:
    """Yield finite float32 blocks of shape (2, frames), skipping whatever is damaged."""
    samples = 0
    try:
        with open_song(path) as file:
            for block in _resampled(_frames(path, file, tags), rate):
                samples += block.shape[1]
                if samples > MAX_SECONDS * rate:
                    raise FileError(path, _TOO_LONG)
                yield block
    except av.FFmpegError as error:
        raise FileError(path, _NOT_AUDIO) from error
    except OSError as error:
        raise FileError(path, describe(error)) from error
    if not samples:
        raise FileError(path, "holds no sound that can be decoded")


def decode_array(samples: NDArray[Any], source_rate: int, rate: int) -> Iterator[Floats]:
    """As `decode`, for samples of shape (frames, 1) or (frames, 2) that are already in memory."""
    full_scale = -np.iinfo(samples.dtype).min if samples.dtype.kind == "i" else 1
    blocks = (samples[start : start + _BATCH_SAMPLES] for start in range(0, len(samples), _BATCH_SAMPLES))
    return _resampled(
        (_as_frame(_finite(block / np.float64(full_scale)), source_rate) for block in blocks), rate
    )


def open_song(path: Path) -> BinaryIO:
    """Open a regular file that is not empty. Raises `FileError` or `OSError`."""
    try:
        status = path.stat()
    except ValueError as error:
        raise FileError(path, "is not a possible file name") from error
    if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
        raise FileError(path, "is a folder, not a song" if path.is_dir() else "is not a file")
    if not status.st_size:
        raise FileError(path, "is empty")
    return path.open("rb")


def _frames(path: Path, file: BinaryIO, tags: Tags) -> Iterator[av.AudioFrame]:
    if has_drm(file):
        raise FileError(path, "is protected by DRM, so only its seller's player can open it")
    readable = False
    for link in links(file):
        try:
            container = demuxer(link)
        except (av.FFmpegError, ValueError):
            for frame in _libsndfile_frames(link, tags):
                readable = True
                yield frame
            continue
        readable = True
        with container:
            if not container.streams.audio:
                raise FileError(path, "has no sound track")
            if (container.duration or 0) > MAX_SECONDS * av.time_base and _really_too_long(
                Slice(file, *link.span)
            ):
                raise FileError(path, _TOO_LONG)
            _note(tags, *_title_and_artist(container, file))
            yield from _ffmpeg_frames(container)
    if not readable:
        raise FileError(path, _NOT_AUDIO)


def demuxer(link: Slice) -> InputContainer:
    """Hand a link to FFmpeg, which may read nothing else."""
    # PyAV 19 always escapes the bytes of a badly encoded tag; 18 must be asked to.
    lenient: dict[str, Any] = {"metadata_errors": "surrogateescape"} if av.__version__[:3] == "18." else {}
    container: InputContainer = av.open(link, "r", container_options=dict(_SAFE_OPTIONS), **lenient)
    return container


def _really_too_long(link: Slice) -> bool:
    """Headers lie, so add up the packets, which is far quicker than decoding them."""
    seconds = 0.0
    with demuxer(link) as container, contextlib.suppress(av.FFmpegError):
        track = container.streams.audio[0]
        tick_s = float(track.time_base or 0)
        for packet in container.demux(track):
            seconds += (packet.duration or 0) * tick_s
            if seconds > MAX_SECONDS:
                return True
    return False


def _title_and_artist(container: InputContainer, file: BinaryIO) -> tuple[str, str]:
    is_ogg = container.format.name == "ogg"  # elsewhere a track's title is a name such as "Stereo"
    metadata = container.streams.audio[0].metadata if is_ogg else container.metadata
    found = {name.lower(): text for name, text in metadata.items()}
    title = found.get("title", "")
    if ";" in title and repeats_title(file):  # some taggers add a title where they should replace it
        title = title.rpartition(";")[2]
    return title, found.get("artist") or found.get("album_artist", "")


def _ffmpeg_frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    track = container.streams.audio[0]
    with contextlib.suppress(av.FFmpegError, IndexError):  # the file ends badly: keep what came before
        for packet in container.demux(track):
            try:
                frames = packet.decode()
            except av.FFmpegError:
                continue
            yield from frames


def _libsndfile_frames(link: Slice, tags: Tags) -> Iterator[av.AudioFrame]:
    """FFmpeg refuses Oggs with malformed comment headers, which other players accept."""
    link.seek(0)
    if link.read(len(OGG_MAGIC)) != OGG_MAGIC:
        return
    import soundfile

    link.seek(0)
    with contextlib.suppress(soundfile.SoundFileError), soundfile.SoundFile(link) as sound:
        _note(tags, sound.title, sound.artist)
        while len(block := sound.read(_BATCH_SAMPLES, dtype="float32", always_2d=True)):
            yield _as_frame(block, sound.samplerate)


def _note(tags: Tags, title: str, artist: str) -> None:
    tags.title = tags.title or tidy(title) or None
    tags.artist = tags.artist or tidy(artist) or None


def tidy(text: str) -> str:
    """A tag or a file's stem as one short line of valid Unicode. Stray bytes are read as Windows-1252."""
    try:
        data = text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        data = text.encode(errors="replace")
    return " ".join(decode_text(data).replace("\0", " ").split())[:_MAX_TAG_CHARACTERS]


def _as_frame(block: Floats, rate: int) -> av.AudioFrame:
    packed = np.ascontiguousarray(block, np.float32).reshape(1, -1)
    frame = av.AudioFrame.from_ndarray(packed, format="flt", layout=f"{block.shape[1]}c")
    frame.sample_rate = rate
    return frame


def _resampled(frames: Iterable[av.AudioFrame], rate: int) -> Iterator[Floats]:
    """A resampler accepts one kind of input, so each change of rate or layout gets a new one."""
    frames = (frame for frame in frames if frame.sample_rate >= _MIN_RATE_HZ)
    for _, run in groupby(frames, lambda frame: (frame.sample_rate, frame.layout.name, frame.format.name)):
        resampler = av.AudioResampler("fltp", "stereo", rate)
        gain = 1.0
        for batch in _batched(run):
            if batch is not None and batch.layout.nb_channels == 1:
                gain = math.sqrt(2)  # FFmpeg spreads mono at -3 dB; players do not
            for frame in resampler.resample(batch):
                yield _finite(np.asarray(frame.to_ndarray(), np.float32)) * np.float32(gain)


def _batched(frames: Iterable[av.AudioFrame]) -> Iterator[av.AudioFrame | None]:
    """Join small frames, and end with the None that flushes a resampler."""
    queue = av.AudioFifo()
    for frame in frames:
        frame.pts = None  # time is the count of samples, whatever the container claims
        queue.write(frame)
        if queue.samples >= _BATCH_SAMPLES:
            yield queue.read()
    if queue.samples:
        yield queue.read()
    yield None


def _finite(block: Floats) -> Floats:
    if not np.abs(block).max(initial=0) <= _MAX_AMPLITUDE:
        return np.nan_to_num(block, posinf=0, neginf=0).clip(-_MAX_AMPLITUDE, _MAX_AMPLITUDE)
    return block
