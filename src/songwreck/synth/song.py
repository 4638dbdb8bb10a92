"""A song's controls, and the song of an engine that has no device."""

from collections.abc import Iterable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Protocol

from songwreck.arrays import Floats
from songwreck.synth.format import RATE
from songwreck.synth.streams import Splice, Stream, splice, stream_of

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

    def time_of(self, position: float) -> float | None:
        """The `at` that lands on that position's sample, if the song runs on until then.

        None while it does not run: it is paused, only just resumed, short of blocks, or has no device.
        """

    def replace(self, song: Iterable[Floats] | Floats) -> Future[Splice]:
        """Crossfade to other blocks as soon as they come, while the position runs on.

        If their opening raises, the future holds the error and nothing changes.
        """


class OfflineSong:
    """Pulls its blocks in the thread that renders, so their errors reach the caller."""

    def __init__(self, stream: Stream, mixer: "Mixer") -> None:
        self._stream = stream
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

    def time_of(self, position: float) -> float | None:
        return position + self._mixer.frame() / RATE - self.position() if self._playing else None

    def replace(self, song: Iterable[Floats] | Floats) -> Future[Splice]:
        stream, answer = stream_of(song), Future[Splice]()
        try:
            answer.set_result(splice(self._mixer, self._stream, stream))
        except Exception as error:
            answer.set_exception(error)
        else:
            self._stream = stream
        return answer

    def top_up(self) -> None:
        """Fill the mixer's ring."""
        while self._playing:
            block = next(self._stream)
            written = self._mixer.write(block)
            self._stream.put_back(block[written:])
            if written < len(block):
                return

    def _control(self, playing: bool, volume: float) -> None:
        self._playing, self._volume = playing, volume
        self._mixer.control(playing=playing, volume=volume)


def held(volume: float) -> float:
    return min(float(volume), 1.0) if volume > 0 else 0.0
