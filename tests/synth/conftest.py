"""A sound device and a stopwatch that move only when a test moves them. The callback is the real one."""

import ctypes
import threading

import numpy as np
import pytest

from songwreck.synth.mixer import Mixer
from songwreck.synth.player import RATE, Player
from tests.rigs import PATIENCE_S

READ_TIME = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.POINTER(ctypes.c_int64), ctypes.c_void_p)
POINTER, ULONG = ctypes.c_void_p, ctypes.c_ulong
STREAM_CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int, POINTER, POINTER, ULONG, POINTER, ULONG, POINTER)


class ManualStopwatch:
    def __init__(self):
        self.seconds = 5000.0
        self.tick_s = 0.0  # passes each time that the callback looks, as if it were working
        self._function = READ_TIME(self._read)
        self.address = ctypes.cast(self._function, ctypes.c_void_p).value

    def now(self):
        return self.seconds

    def _read(self, nanoseconds, _null):
        nanoseconds[0] = round(self.seconds * 1e9)
        self.seconds += self.tick_s
        return 0


class ManualDevice:
    def __init__(self, rate=RATE, channels=2, latency_s=0.05):
        self.rate, self.channels, self.latency_s = rate, channels, latency_s
        self.stopwatch = ManualStopwatch()
        self.failed = self.closed = False

    def open(self, mixer):
        self.mixer = mixer
        mixer.fit(rate=self.rate, channels=self.channels, latency_s=self.latency_s)
        return self

    def close(self, *, wait):
        self.closed = True

    def pull(self, frames=480, *, times=None):
        """Ask for one buffer, as PortAudio would, and let its time pass."""
        output = np.full((frames + 1, self.channels), np.nan, np.float32)
        times = np.array(times or (0, 77, 77 + self.latency_s), float)
        callback = STREAM_CALLBACK(self.mixer.callback_address)
        assert callback(None, output.ctypes.data, frames, times.ctypes.data, 0, self.mixer.state_address) == 0
        assert np.isnan(output[-1]).all(), "the callback wrote beyond its buffer"
        self.stopwatch.seconds += frames / self.rate
        return output[:-1]


@pytest.fixture
def stopwatch():
    return ManualStopwatch()


@pytest.fixture
def make_device():
    return ManualDevice


@pytest.fixture
def device():
    return ManualDevice()


@pytest.fixture
def notices():
    return []


@pytest.fixture
def play(device, notices):
    """Make a resumed player on `device`, with all of `samples` already in its ring."""
    players = []

    def notify(notice):
        assert threading.current_thread() is threading.main_thread()
        notices.append(notice)

    def play(samples, *, then=(), **options):
        queued = threading.Event()

        def blocks():
            yield samples
            queued.set()
            yield from then

        mixer = Mixer(device.stopwatch, volume=options.get("volume", 1.0))
        player = Player(blocks(), notify=notify, mixer=mixer, open_device=device.open, **options)
        players.append(player)
        assert queued.wait(PATIENCE_S)
        player.resume()
        return player

    yield play
    for player in players:
        player.close()
