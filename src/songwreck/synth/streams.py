"""A song's blocks on their way to the mixer, and the change from one stream of them to another."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from songwreck.arrays import Floats
from songwreck.synth.errors import SynthError
from songwreck.synth.format import CHANNELS, RATE

if TYPE_CHECKING:
    from songwreck.synth.mixer import Mixer

OPENING_FRAMES = RATE // 2  # of a new stream are in hand before the old one is given up


class Splice(NamedTuple):
    """How a song's stream was replaced."""

    start_s: float  # the song's position when the new stream's first frame is heard
    rest: Iterator[Floats]  # the old stream from there on, which can take over again


class Stream(Iterator[Floats]):
    """Blocks, which can be put back. Endless silence follows their end."""

    def __init__(self, blocks: Iterator[Floats]) -> None:
        self._blocks = blocks
        self._returned: deque[Floats] = deque()

    def __next__(self) -> Floats:
        if self._returned:
            return self._returned.popleft()
        try:
            return checked(next(self._blocks))
        except StopIteration:
            return np.zeros((RATE, CHANNELS), np.float32)

    def end(self) -> None:
        self._blocks = iter(())

    def put_back(self, block: Floats) -> None:
        if len(block):
            self._returned.appendleft(block)

    def take(self, frames: int) -> Floats:
        blocks = []
        while frames > 0:
            block = next(self)
            self.put_back(block[frames:])
            blocks.append(block[:frames])
            frames -= len(block)
        return np.concatenate(blocks)


def stream_of(song: Iterable[Floats] | Floats) -> Stream:
    """A single array is the whole song."""
    if isinstance(song, Stream):
        return song
    if isinstance(song, np.ndarray) and song.ndim < 3:
        return Stream(iter([song]))
    if isinstance(song, str | bytes) or not isinstance(song, Iterable):
        raise SynthError(f"song must be an array of samples, or give such arrays in turn, not {song!r:.60}.")
    return Stream(iter(song))


def splice(mixer: "Mixer", old: Stream, new: Stream) -> Splice:
    """For the thread that writes to the mixer. If the new stream raises, the old one is left as it was."""
    frame, unplayed = mixer.cut_to(new.take(OPENING_FRAMES))
    old.put_back(unplayed)
    return Splice(frame / RATE, old)


def checked(block: Floats) -> Floats:
    if not isinstance(block, np.ndarray) or block.dtype.kind != "f":
        kind = getattr(block, "dtype", type(block).__name__)
        raise SynthError(f"A block of the song must be a NumPy array of floats, not {kind}.")
    if block.ndim != 2 or block.shape[1] != CHANNELS:
        raise SynthError(f"A block of the song has the shape {block.shape}, not (frames, {CHANNELS}).")
    return block
