"""Python's handle on the native callback: it owns the shared memory and checks what goes in."""

import ctypes
import struct
import threading
from typing import NamedTuple

import numpy as np

from songwreck.arrays import Bytes, Floats
from songwreck.synth.clock import Stopwatch
from songwreck.synth.commands import Command
from songwreck.synth.format import CHANNELS, RATE
from songwreck.synth.realtime import exchange, layout
from songwreck.synth.realtime.callback import callback
from songwreck.synth.rows import MAX_PARAMS
from songwreck.synth.streams import checked

CUT_LEAD_FRAMES = 4096  # more than a device takes at one gulp
CROSSFADE_FRAMES = 1440

_RISE = np.linspace(0, 1, CROSSFADE_FRAMES, dtype=np.float32)[:, None]
_KAISER_BETA = 7.0  # about 70 dB of rejection
_PASSBAND = 0.9  # of the lower rate's Nyquist frequency
_CACHE_LINE_BYTES = 64
_COMMAND = struct.Struct("=8q10d")  # the fields of `layout.COMMAND`, up to its parameters
_PARAMS = [struct.Struct(f"={count}f") for count in range(MAX_PARAMS + 1)]
_POINTER, _ULONG = ctypes.c_void_p, ctypes.c_ulong
_CALL = ctypes.CFUNCTYPE(ctypes.c_int, _POINTER, _POINTER, _ULONG, _POINTER, _ULONG, _POINTER)(
    callback.address
)


class Progress(NamedTuple):
    """How far the callback has come."""

    taken: int  # commands, whether due or not
    frame: int  # of the mix: all that was taken and due before it has been obeyed
    obeyed: int
    delivered_s: float  # all that the device has taken, silence included
    mixed_s: float  # of the song
    origin_s: float  # the stopwatch's time, less this, is the part of the song being heard
    song_lag: int  # frames by which the mix is ahead of the song; -1 unless the song is running


class Mixer:
    """The song's ring, the voices and the commands. It must outlive any device that holds its addresses."""

    def __init__(self, stopwatch: Stopwatch, *, volume: float, voices: int = 1, detailed: int = 1) -> None:
        self.stopwatch, self.sent = stopwatch, 0
        self.state = aligned_zeros(layout.STATE.itemsize).view(layout.STATE)
        self.patches = np.zeros(layout.MAX_PATCHES, layout.PATCH)
        self.held: dict[int, object] = {}  # the code and memory that each of the patches points to
        self._tables = {
            "commands": np.zeros(layout.MAX_COMMANDS, layout.COMMAND),
            "agenda": np.zeros(layout.MAX_COMMANDS + 1, layout.COMMAND),
            "voices": np.zeros(voices + layout.SPARE_VOICES, layout.VOICE),
            "patches": self.patches,
        }
        self._commands = self._tables["commands"].view(np.uint8).data
        self._ids = self.state["ids"][0, : voices + layout.SPARE_VOICES]
        self._lock = threading.Lock()
        self._room = 0  # `sent` may grow to this without a look at the callback
        for name, table in self._tables.items():
            self.state[name] = table.ctypes.data
        self.state["stopwatch"] = stopwatch.address
        self.state["most_voices"], self.state["most_detailed"] = voices, detailed
        self.state["gain"], self.state["limit"], self.state["buses"] = volume, 1, 1
        self.state["ear_right"], self.state["song_lag"] = (1, 0), -1
        self.state["window"] = np.sin(np.pi * np.arange(layout.GRAIN_FRAMES) / layout.GRAIN_FRAMES)
        self.callback_address: int = callback.address
        self.state_address: int = self.state.ctypes.data
        self._rate = RATE
        self.state["device_rate"], self.state["device_channels"] = RATE, CHANNELS
        self.control(playing=False, volume=volume)

    def fit(self, *, rate: int, channels: int, latency_s: float) -> None:
        """Take on a device's format, before it starts."""
        if rate < 1 or channels < 1:
            raise ValueError(f"cannot play {channels} channels at {rate} Hz")
        self._rate = rate
        self.state["device_rate"], self.state["device_channels"] = rate, channels
        self.state["stated_latency_s"], self.state["live"] = latency_s, True
        if rate != RATE:
            self.state["sinc"] = _sinc_table(_PASSBAND * min(1.0, rate / RATE))

    def control(self, *, playing: bool, volume: float) -> None:
        with self._lock:
            self._song = playing, volume
            exchange.control(self.state_address, playing, volume, self.sent)

    def write(self, block: Floats) -> int:
        """Queue as many frames of the song as fit, and return how many. Only one thread may write."""
        return int(exchange.write(self.state_address, np.require(checked(block), np.float32, "A")))

    def cut_to(self, opening: Floats) -> tuple[int, Floats]:
        """Crossfade to a block just ahead of the callback, in place of all that is queued beyond there.

        Returns the song's frame at which it starts, and what it displaced. The block must outlast the fade
        and fit the ring. If the callback gets there first, the cut is abrupt but the frame still holds.
        """
        queued, written = self.state["ring"][0].copy(), int(self.state["written"][0])
        start = min(round(self.progress().mixed_s * RATE) + CUT_LEAD_FRAMES, written)
        fading = queued.take(np.arange(start, min(start + CROSSFADE_FRAMES, written)), axis=0, mode="wrap")
        joined = np.array(opening, np.float32)
        joined[:CROSSFADE_FRAMES] *= _RISE
        joined[: len(fading)] += fading * (1 - _RISE[: len(fading)])
        self.state["written"] = start
        self.write(joined)
        return start, np.roll(queued, -start, axis=0)[: written - start]

    def send(self, command: Command) -> bool:
        """Queue a command, unless too many are waiting."""
        kind, frame, voice, patch, bus, seed, position, velocity, *numbers, params, marks = command
        with self._lock:
            if self.sent >= self._room:
                self._room = self.progress().obeyed + layout.MAX_COMMANDS
                if self.sent >= self._room:
                    return False
            at = self.sent % layout.MAX_COMMANDS * layout.COMMAND.itemsize
            head = kind, frame, self.sent, voice, patch, bus, seed, marks
            _COMMAND.pack_into(self._commands, at, *head, *position, *velocity, *numbers)
            _PARAMS[len(params)].pack_into(self._commands, at + _COMMAND.size, *params)
            self.sent += 1
            exchange.control(self.state_address, *self._song, self.sent)
        return True

    def hush(self) -> None:
        """Fade everything out, for good."""
        self.state["hushed"] = True

    def frame(self) -> int:
        """`progress().frame`, quickly."""
        return exchange.report(self.state_address, 0)[1]  # type: ignore[no-any-return]

    def is_busy(self) -> bool:
        """Whether a command is waiting, or a one-shot or a fade-out has yet to end."""
        if self.progress().obeyed < self.sent:
            return True
        fading = self.state["counts"].sum() > self.state["sounding"][0]
        return bool(fading or self.patches["voices"][self.patches["continuous"] == 0].any())

    def progress(self) -> Progress:
        taken, frame, obeyed, delivered, read, origin_s, lag, _ = exchange.report(self.state_address, 0)
        return Progress(taken, frame, obeyed, delivered / self._rate, read / RATE, origin_s, lag)

    def voices_of(self, patch: int) -> int:
        return int(exchange.report(self.state_address, patch)[-1])

    def sounds(self, voice: int) -> bool:
        """Whether the voice with that id has started, and has not been stopped, stolen or freed."""
        return voice in self._ids

    def pull(self, output: Floats) -> None:
        """Be the device: run the callback to fill a contiguous float32 array of shape (frames, 2)."""
        times = np.zeros(3)
        _CALL(None, output.ctypes.data, len(output), times.ctypes.data, 0, self.state_address)


def aligned_zeros(size: int) -> Bytes:
    """Bytes that start on a cache line, as a vector of lanes should."""
    spare = np.zeros(size + _CACHE_LINE_BYTES, np.uint8)
    return spare[-spare.ctypes.data % _CACHE_LINE_BYTES :][:size]


def _sinc_table(cutoff: float) -> Floats:
    """A Kaiser-windowed low-pass for each fraction of a frame. `cutoff` is 1 at the mix's Nyquist."""
    reach = layout.TAPS // 2
    offsets = np.arange(1 - reach, 1 + reach) - np.arange(layout.PHASES)[:, None] / layout.PHASES
    table: Floats = np.sinc(cutoff * offsets) * np.i0(_KAISER_BETA * np.sqrt(1 - (offsets / reach) ** 2))
    table /= table.sum(axis=1, keepdims=True)
    return table
