"""The sound devices, through PortAudio."""

import atexit
import contextlib
import ctypes
import threading
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Protocol

from songwreck.errors import SongwreckError
from songwreck.hush import hushed
from songwreck.synth.format import CHANNELS, RATE
from songwreck.synth.portaudio import load_portaudio, portaudio_trouble

if TYPE_CHECKING:
    from songwreck.synth.mixer import Mixer

BUFFER_FRAMES = 512
LATENCY_S = 0.04
COMMON_RATE = 44_100
OPENING_S = 10.0
CLOSING_S = 1.0
FADING_S = 0.04  # long enough for the callback to finish a fade that was just asked for

_streams = threading.Lock()  # PortAudio's list of them is not safe for threads


class NoSoundError(SongwreckError):
    """Nothing can be played. The message is a whole sentence for the player."""


class Device(Protocol):
    """Something that runs a mixer's callback."""

    @property
    def failed(self) -> bool:
        """Whether it knows that it has stopped. It may also stop without knowing."""

    def close(self, *, wait: bool) -> None: ...


def output_devices() -> list[str]:
    """The names of the devices that could play sound when the program began."""
    return list(_outputs())


@hushed()
def _outputs() -> dict[str, int]:
    """Each one's number. Of those that several host APIs offer, the default API's."""
    portaudio, found = load_portaudio(), dict[str, int]()
    if portaudio is not None:
        with contextlib.suppress(portaudio.PortAudioError):
            usual = portaudio.default.hostapi
            for card in sorted(portaudio.query_devices(), key=lambda card: card["hostapi"] != usual):
                if card["max_output_channels"]:
                    found.setdefault(card["name"], card["index"])
    return found


@contextlib.contextmanager
def _turn() -> Iterator[None]:
    """Wait for another stream to open or close, but not for one that has hung."""
    taken = _streams.acquire(timeout=CLOSING_S)
    try:
        yield
    finally:
        if taken:
            _streams.release()


class SoundCard:
    """A running output stream. A thread of its own opens and closes it, because either can hang.

    If the device of that `name` is gone or will not open, it takes the default one, and tells `notify`.
    """

    def __init__(
        self, mixer: "Mixer", name: str | None = None, notify: Callable[[str], None] = lambda _: None
    ) -> None:
        self._portaudio = load_portaudio()
        if self._portaudio is None:
            raise NoSoundError(f"There is no sound, because {portaudio_trouble()}.")
        self._mixer, self._name, self._fell_back = mixer, name, False
        self._stream: Any = None
        self._tried, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="sound card", daemon=True)
        self._thread.start()
        atexit.register(self.close, wait=True)
        if not self._tried.wait(OPENING_S) or self._stream is None:
            self.close(wait=True)
            raise NoSoundError("There is no sound, because no sound device could be opened.")
        if self._fell_back:
            notify(f'The sound device "{name}" cannot be opened, so the default one is playing.')

    @property
    def failed(self) -> bool:
        try:
            return not self._closing.is_set() and not self._stream.active
        except self._portaudio.PortAudioError:
            return True

    def close(self, *, wait: bool) -> None:
        self._mixer.hush()
        self._closing.set()
        if not wait:
            return
        atexit.unregister(self.close)
        self._thread.join(CLOSING_S)
        if self._thread.is_alive():
            # PortAudio's thread lives on, so its code and memory must outlive the interpreter's own clean-up.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object((self._mixer, self._portaudio._lib)))
            atexit.unregister(self._portaudio._exit_handler)  # it would hang on the same stream

    @hushed()
    def _run(self) -> None:
        try:
            with _turn():
                if self._name is not None and (number := _outputs().get(self._name)) is not None:
                    self._stream = self._open(number)
                if self._stream is None:
                    self._fell_back, self._stream = self._name is not None, self._open(None)
        finally:
            self._tried.set()
        if self._stream is not None:
            self._closing.wait()
            time.sleep(FADING_S)
            self._stream.stop()
            with _turn():
                self._stream.close()

    def _open(self, number: int | None) -> Any:
        """The first stream that starts, trying the mix's own format before the device's."""
        try:
            card = self._portaudio.query_devices(number, kind="output")
        except (self._portaudio.PortAudioError, ValueError):
            return None
        latency_s = max(LATENCY_S, card["default_low_output_latency"])
        for channels in dict.fromkeys((CHANNELS, card["max_output_channels"], 1)):
            for rate in dict.fromkeys((RATE, round(card["default_samplerate"]), COMMON_RATE)):
                if (stream := self._start(number, rate, channels, latency_s)) is not None:
                    return stream
        return None

    def _start(self, number: int | None, rate: int, channels: int, latency_s: float) -> Any:
        stream = None
        try:
            stream = self._portaudio._StreamBase(
                "output",
                device=number,
                samplerate=rate,
                channels=channels,
                dtype="float32",
                blocksize=BUFFER_FRAMES,
                latency=latency_s,
                callback=self._mixer.callback_address,
                userdata=self._portaudio._ffi.cast("void *", self._mixer.state_address),
                wrap_callback=None,
            )
            self._mixer.fit(rate=round(stream.samplerate), channels=channels, latency_s=stream.latency)
            self._ask_for_real_time(stream)
            stream.start()
        except (self._portaudio.PortAudioError, ValueError):
            if stream is not None:
                stream.close()
            return None
        return stream

    def _ask_for_real_time(self, stream: Any) -> None:
        """So that other programs cannot hold up the callback. Only ALSA must be asked; it may refuse."""
        if (
            self._portaudio.query_hostapis(self._portaudio.query_devices(stream.device)["hostapi"])["name"]
            == "ALSA"
        ):
            with contextlib.suppress(OSError, AttributeError):
                address = ctypes.c_void_p(int(self._portaudio._ffi.cast("uintptr_t", stream._ptr)))
                ctypes.CDLL(self._portaudio._libname).PaAlsa_EnableRealtimeScheduling(address, 1)
