"""A song's controls, and the song of an engine that has no device."""

import itertools
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Protocol

import numpy as np

from songwreck.arrays import Floats
from songwreck.synth.errors import SynthError
from songwreck.synth.format import CHANNELS, RATE

if TYPE_CHECKING:
    from songwreck.synth.mixer import Mixer


class Song(Protocol):
    """It starts paused, at 0. Use it from one thread at a time."""

    @property
    def volume(self) -> float:
        """A plain gain, held between 0 and 1. It glides to a new value."""

    @volume.setter
    def volume(self, volume: float) -> None: ...

    def resume(self) -> None:
        """Fade in, from where the last pause left off."""

    def pause(self) -> None:
        """Fade out, and hold the position."""

    def position(self) -> float:
        """Seconds of it that have been heard."""


class OfflineSong:
    """Pulls its blocks in the thread that renders, so their errors reach the caller."""

    def __init__(self, blocks: Iterable[Floats], mixer: "Mixer") -> None:
        self._blocks = itertools.chain(blocks, itertools.repeat(np.zeros((RATE, CHANNELS), np.float32)))
        self._rest: Floats = np.zeros((0, CHANNELS), np.float32)
        self._mixer, self._volume, self._playing = mixer, 1.0, False

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._control(self._playing, held(volume))

    def resume(self) -> None:
        self._control(True, self._volume)

    def pause(self) -> None:
        self._control(False, self._volume)

    def position(self) -> float:
        return self._mixer.progress().mixed_s

    def top_up(self) -> None:
        """Fill the mixer's ring."""
        while self._playing:
            block = self._rest if len(self._rest) else next(self._blocks)
            written = self._mixer.write(block)  # one that it refuses is not kept
            self._rest = block[written:]
            if len(self._rest):
                return

    def _control(self, playing: bool, volume: float) -> None:
        self._playing, self._volume = playing, volume
        self._mixer.control(playing=playing, volume=volume)


def blocks_of(song: Iterable[Floats] | Floats) -> Iterator[Floats]:
    """A single array is the whole song."""
    if isinstance(song, np.ndarray) and song.ndim < 3:
        return iter([song])
    if isinstance(song, str | bytes) or not isinstance(song, Iterable):
        raise SynthError(f"song must be an array of samples, or give such arrays in turn, not {song!r:.60}.")
    return iter(song)


def held(volume: float) -> float:
    return min(float(volume), 1.0) if volume > 0 else 0.0
