"""Python's handle on the native callback: it owns the shared memory and checks what goes in."""

from dataclasses import dataclass

import numpy as np

from songwreck.arrays import Floats
from songwreck.synth import callback
from songwreck.synth.clock import Stopwatch
from songwreck.synth.format import CHANNELS, RATE

_KAISER_BETA = 7.0  # about 70 dB of rejection
_PASSBAND = 0.9  # of the lower rate's Nyquist frequency


@dataclass(frozen=True)
class Progress:
    """How far the callback has come."""

    delivered_s: float  # all that the device has taken, silence included
    mixed_s: float  # of the song
    origin_s: float  # the stopwatch's time, less this, is the part of the song being heard


class Mixer:
    """One song's ring and controls. It must outlive any device that holds its addresses."""

    def __init__(self, stopwatch: Stopwatch, *, volume: float) -> None:
        self._stopwatch = stopwatch
        self._state = np.zeros(1, callback.STATE)
        self._state["stopwatch"] = stopwatch.address
        self._state["gain"] = volume
        self.callback_address: int = callback.callback.address
        self.state_address: int = self._state.ctypes.data
        self.fit(rate=RATE, channels=CHANNELS, latency_s=0.0)
        self.control(playing=False, volume=volume)

    def fit(self, *, rate: int, channels: int, latency_s: float) -> None:
        """Take on a device's format, before it starts."""
        if rate < 1 or channels < 1:
            raise ValueError(f"cannot play {channels} channels at {rate} Hz")
        self._rate = rate
        self._state["device_rate"] = rate
        self._state["device_channels"] = channels
        self._state["stated_latency_s"] = latency_s
        if rate != RATE:
            self._state["sinc"] = _sinc_table(_PASSBAND * min(1.0, rate / RATE))

    def control(self, *, playing: bool, volume: float) -> None:
        callback.control(self._state, playing, volume)

    def write(self, block: Floats) -> int:
        """Queue as many frames as fit, and return how many. Only one thread may write."""
        if block.ndim != 2 or block.shape[1] != CHANNELS:
            raise ValueError(f"a block has the shape {block.shape}, not (frames, {CHANNELS})")
        return callback.write(self._state, np.require(block, np.float32, "A"))

    def progress(self) -> Progress:
        delivered, read, origin_s = callback.report(self._state)
        return Progress(delivered / self._rate, read / RATE, origin_s)


def _sinc_table(cutoff: float) -> Floats:
    """A Kaiser-windowed low-pass for each fraction of a frame. `cutoff` is 1 at the mix's Nyquist."""
    reach = callback.TAPS // 2
    offsets = np.arange(1 - reach, 1 + reach) - np.arange(callback.PHASES)[:, None] / callback.PHASES
    table: Floats = np.sinc(cutoff * offsets) * np.i0(_KAISER_BETA * np.sqrt(1 - (offsets / reach) ** 2))
    table /= table.sum(axis=1, keepdims=True)
    return table
