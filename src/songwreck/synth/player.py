"""Plays a stream of sound, and says how much of it has been heard."""

import contextlib
import importlib
import threading
import time
import weakref
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import TYPE_CHECKING, Self

from songwreck.arrays import Floats
from songwreck.errors import SongwreckError
from songwreck.synth.clock import Smoother, StandIn, SystemStopwatch, Watchdog
from songwreck.synth.device import Device, NoSoundError, SoundCard
from songwreck.synth.feeder import Feeder
from songwreck.synth.format import RATE as RATE
from songwreck.synth.portaudio import load_portaudio
from songwreck.synth.song import held
from songwreck.synth.streams import Splice, stream_of

if TYPE_CHECKING:
    from songwreck.synth.mixer import Mixer

RINGING_S, NAP_S = 30.0, 0.02


def warm_up() -> None:
    """Do the imports and compiling that the first `Player` would wait for. Any thread may call this."""
    importlib.import_module("songwreck.synth.mixer")
    load_portaudio()


class Player:
    """Plays float32 blocks of shape (frames, 2) at `RATE`. It starts paused, at 0.

    Another thread pulls the blocks, a few seconds ahead. When they end or raise, silence follows.
    With no device, or once it dies, a silent stand-in keeps time. Each trouble is passed to `notify`
    once, from inside the constructor, `position` or `check`. Use a player from one thread at a time,
    except for `check`. One that is dropped closes, once its mixer's one-shots have ended.
    """

    def __init__(
        self,
        blocks: Iterator[Floats],
        *,
        volume: float = 1.0,
        notify: Callable[[str], None],
        mixer: "Mixer | None" = None,
        open_device: Callable[["Mixer"], Device] = SoundCard,
    ) -> None:
        from songwreck.synth.mixer import Mixer  # not at the top, because importing it compiles

        self._notify = notify
        self._volume, self._playing, self._closed, self._position_s = held(volume), False, False, 0.0
        self._mixer = mixer or Mixer(SystemStopwatch(), volume=self._volume)
        self._stopwatch, self._silent_since_s = self._mixer.stopwatch, 0.0
        self._smoother, self._checking = Smoother(), threading.Lock()
        self._stand_in: StandIn | None = None
        self._device: Device | None = None
        self._feeder: Feeder | None = None
        try:
            self._device = open_device(self._mixer)
        except NoSoundError as error:
            self._go_silent(str(error))
        else:
            self._feeder = Feeder(stream_of(blocks), self._mixer)
            self._if_dropped = weakref.finalize(self, _close_later, self._mixer, self._device, self._feeder)
        self._watchdog = Watchdog(self._stopwatch.now())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def volume(self) -> float:
        """A plain gain, held between 0 and 1. It glides to a new value."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = held(volume)
        self._mixer.control(playing=self._playing, volume=self._volume)

    def resume(self) -> None:
        """Fade in, from where the last pause left off."""
        self._set_playing(not self._closed)

    def pause(self) -> None:
        """Fade out, and hold the position."""
        self._set_playing(False)

    def position(self) -> float:
        """Seconds of the stream that the listener has heard. Call it every frame, while paused too."""
        if self._closed:
            return self._position_s
        self.check()
        progress, now_s = self._mixer.progress(), self._stopwatch.now()
        if self._playing:
            if self._stand_in:
                heard_s = self._stand_in.position(now_s)
            else:
                heard_s = min(self._smoother.follow(now_s - progress.origin_s, now_s), progress.mixed_s)
            self._position_s = max(self._position_s, heard_s)
        return self._position_s

    def time_of(self, position: float) -> float | None:
        """As `Song.time_of`."""
        lag = self._mixer.progress().song_lag
        return position + lag / RATE if lag >= 0 and self._playing and self.audible() else None

    def replace(self, song: Iterable[Floats] | Floats) -> Future[Splice]:
        """As `Song.replace`. With no device the change is immediate, and no block is pulled."""
        stream = stream_of(song)
        answer = self._feeder.replace(stream) if self._feeder else None
        if answer is None or not self.audible():
            answer = Future()
            answer.set_result(Splice(self.position(), iter(())))
        return answer

    def check(self) -> None:
        """Report what the blocks raised, and hand over to the stand-in if the device has died."""
        if self._closed or not self._checking.acquire(blocking=False):
            return
        try:
            if self._feeder and (error := self._feeder.take_error()):
                cause = error if isinstance(error, SongwreckError) else repr(error)
                self._notify(f"The music stopped: {cause}")
            delivered_s = self._mixer.progress().delivered_s
            if self.audible() and self._device_died(delivered_s, self._stopwatch.now()):
                self._go_silent("The sound device has stopped, so there is no more sound.")
        finally:
            self._checking.release()

    def audible(self) -> bool:
        return self._stand_in is None and not self._closed

    def silent_s(self) -> float:
        """How long it has been without a device."""
        return self._stopwatch.now() - self._silent_since_s if self._stand_in else 0.0

    def close(self) -> None:
        """Fade out and let go of the device, without waiting long for one that has died."""
        if not self._closed:
            self.pause()
            self._closed = True
            self._release(wait=True)

    def _set_playing(self, playing: bool) -> None:
        if playing == self._playing:
            return
        self._playing = playing
        self._smoother = Smoother()
        self._mixer.control(playing=playing, volume=self._volume)
        if self._stand_in:
            self._stand_in.set_playing(playing, self._stopwatch.now())

    def _device_died(self, delivered_s: float, now_s: float) -> bool:
        return self._device is None or self._device.failed or self._watchdog.expired(delivered_s, now_s)

    def _go_silent(self, notice: str) -> None:
        self._stand_in = StandIn(self._position_s, self._stopwatch.now(), playing=self._playing)
        self._silent_since_s = self._stopwatch.now()
        self._release(wait=False)
        self._notify(notice)

    def _release(self, *, wait: bool) -> None:
        if self._device and self._feeder:
            self._if_dropped.detach()
            self._device.close(wait=wait)
            self._feeder.stop(wait=wait)


def _close_later(mixer: "Mixer", device: Device, feeder: Feeder) -> None:
    """In a new thread, since the collector may call this anywhere."""

    def close() -> None:
        deadline_s = time.monotonic() + RINGING_S
        while mixer.is_busy() and time.monotonic() < deadline_s:
            time.sleep(NAP_S)
        device.close(wait=True)
        feeder.stop(wait=False)

    with contextlib.suppress(RuntimeError):  # Python is exiting, which closes the device anyway
        threading.Thread(target=close, name="sound ringing out", daemon=True).start()
