"""The small clocks that a song's position is built from. Each is told the time, so tests need not wait."""

import ctypes
import sys
import time
from typing import Protocol

HALF_LIFE_S = 0.08
SNAP_S = 0.033
PATIENCE_S = 1.0
STARTING_PATIENCE_S = 3.0  # a sleeping sound server or a wireless headset takes a buffer, then a while
STARTED_S = 0.5
LONGEST_GLANCE_S = 0.25


class Stopwatch(Protocol):
    """Steady time that both Python and the native callback can read."""

    @property
    def address(self) -> int:
        """Of a C function `int (int64_t *nanoseconds, void *null)`."""

    def now(self) -> float:
        """The same time in seconds."""


class SystemStopwatch:
    """`time.perf_counter`, whose C function needs no GIL and is there on every platform."""

    def __init__(self) -> None:
        name = "PyTime_PerfCounterRaw" if sys.version_info >= (3, 13) else "_PyTime_GetPerfCounterWithInfo"
        self.address = ctypes.c_size_t.from_buffer(ctypes.pythonapi[name]).value

    def now(self) -> float:
        return time.perf_counter()


class Smoother:
    """Follows a jittery clock: runs with the stopwatch, halves its error steadily, and snaps when far out."""

    def __init__(self) -> None:
        self._offset_s: float | None = None
        self._then_s = 0.0

    def follow(self, reading_s: float, now_s: float) -> float:
        offset_s = reading_s - now_s
        if self._offset_s is not None and abs(self._offset_s - offset_s) <= SNAP_S:
            offset_s += (self._offset_s - offset_s) * 0.5 ** ((now_s - self._then_s) / HALF_LIFE_S)
        self._offset_s, self._then_s = offset_s, now_s
        return now_s + offset_s


class StandIn:
    """Keeps a song's time when no device does."""

    def __init__(self, position_s: float, now_s: float, *, playing: bool) -> None:
        self._position_s, self._then_s, self._playing = position_s, now_s, playing

    def set_playing(self, playing: bool, now_s: float) -> None:
        self._position_s, self._then_s, self._playing = self.position(now_s), now_s, playing

    def position(self, now_s: float) -> float:
        return self._position_s + (now_s - self._then_s if self._playing else 0.0)


class Watchdog:
    """Notices that a device has stopped asking for sound."""

    def __init__(self, now_s: float) -> None:
        self._delivered_s, self._then_s, self._quiet_s = 0.0, now_s, 0.0

    def expired(self, delivered_s: float, now_s: float) -> bool:
        # One long gap proves nothing: the whole process may have been suspended, the device's thread too.
        waited_s = min(now_s - self._then_s, LONGEST_GLANCE_S)
        self._quiet_s = self._quiet_s + waited_s if delivered_s == self._delivered_s else 0.0
        self._delivered_s, self._then_s = delivered_s, now_s
        return self._quiet_s > (PATIENCE_S if delivered_s > STARTED_S else STARTING_PATIENCE_S)
