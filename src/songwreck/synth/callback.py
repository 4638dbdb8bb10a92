"""The compiled code that the device's thread runs, and the memory that it shares with Python.

The callback takes no lock, allocates nothing and cannot raise, and it masks every index into a ring.
Importing this module compiles it, or loads it from numba's cache.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types

from songwreck.arrays import Floats
from songwreck.synth.format import CHANNELS, RATE
from songwreck.synth.intrinsics import acquire, read_stopwatch, release

RING_FRAMES = 2**18  # 5.5 s, to ride out a decoder that is starved of the GIL
BLOCK_FRAMES = 64  # the mix is made in blocks of this size, whatever the device asks for
BUS_FRAMES = 256
FADE_FRAMES = 512
GLIDE_FRAMES = 2048  # for the volume to cross its whole range
TAPS = 32
PHASES = 1024
MAX_LATENCY_S = 1.0

STATE = np.dtype(
    [
        # Set before the device starts.
        ("stopwatch", np.int64),
        ("device_rate", np.int64),
        ("device_channels", np.int64),
        ("stated_latency_s", np.float64),
        # Released by Python, acquired by the callback.
        ("written", np.int64),
        ("playing", np.int64),
        ("volume", np.float64),
        # Released by the callback, acquired by Python.
        ("read", np.int64),
        ("delivered", np.int64),
        ("origin_s", np.float64),  # when the song would have begun, had it played without a break
        # The callback's own.
        ("fade", np.int64),
        ("gain", np.float64),
        ("mixed", np.int64),
        ("cursor", np.int64),  # the bus frame that the device gets next
        ("remainder", np.int64),  # and the fraction beyond it, over `device_rate`
        ("bus", np.float32, (BUS_FRAMES, CHANNELS)),
        ("ring", np.float32, (RING_FRAMES, CHANNELS)),
        ("sinc", np.float32, (PHASES, TAPS)),
    ],
    align=True,
)

_Function = TypeVar("_Function", bound=Callable[..., object])
_STATES = numba.from_dtype(STATE)[::1]
_BLOCK = types.Array(types.float32, 2, "A", readonly=True)


def _inner(function: _Function) -> _Function:
    """A part of the callback. NumPy's error model keeps a division from raising."""
    options = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(_Function, numba.njit(**options)(function))


def _entry(*arguments: Any) -> Callable[[_Function], _Function]:
    """Called from Python. Unlike a `kernel` it keeps the GIL, which takes 5 ms to win back."""
    return cast(Callable[[_Function], _Function], numba.njit(arguments, cache=True))


@_inner
def _mix_song(state: Any, start: int) -> None:
    """Write one block of the song to the bus. It fades out for a pause, and before the ring runs dry."""
    read, written = state.read, acquire(state, "written")
    playing, volume = acquire(state, "playing"), acquire(state, "volume")
    for frame in range(start, start + BLOCK_FRAMES):
        wanted = playing and written - read > FADE_FRAMES + 1
        state.fade = min(max(state.fade + (1 if wanted else -1), 0), FADE_FRAMES)
        state.gain += min(max(volume - state.gain, -1 / GLIDE_FRAMES), 1 / GLIDE_FRAMES)
        sounding = state.fade > 0 and read < written
        level = state.gain * state.fade / FADE_FRAMES
        for channel in range(CHANNELS):
            sample = level * state.ring[read & (RING_FRAMES - 1), channel] if sounding else 0.0
            state.bus[frame & (BUS_FRAMES - 1), channel] = sample
        read += sounding
    release(state, "read", read)


@_inner
def _sample(state: Any, channel: int) -> float:
    """The bus at the cursor, which falls between frames when the device has another rate."""
    total = 0.0
    if state.device_rate == RATE:
        total += state.bus[state.cursor & (BUS_FRAMES - 1), channel]
    else:
        phase = (state.remainder * PHASES // state.device_rate) & (PHASES - 1)
        for tap in range(TAPS):
            frame = state.cursor + 1 - TAPS // 2 + tap
            total += state.sinc[phase, tap] * state.bus[frame & (BUS_FRAMES - 1), channel]
    return min(max(total, -1.0), 1.0)


@_inner
def _deliver(state: Any, output: Any, frames: int) -> None:
    """Fill the device's buffer at its own rate and channel count, mixing blocks as they are needed."""
    channels = state.device_channels
    for frame in range(frames):
        while state.mixed <= state.cursor + TAPS // 2:
            _mix_song(state, state.mixed)
            state.mixed += BLOCK_FRAMES
        left, right = _sample(state, 0), _sample(state, 1)
        first = frame * channels
        output[first] = left if channels > 1 else (left + right) / 2
        for channel in range(1, channels):
            output[first + channel] = right if channel == 1 else 0.0
        state.remainder += RATE
        state.cursor += state.remainder // state.device_rate
        state.remainder %= state.device_rate


def _callback(_input: Any, output: Any, frames: int, times: Any, _flags: int, states: Any) -> int:
    """A `PaStreamCallback`. `times` is three doubles: the input's, the present and the output's."""
    state = numba.carray(states, 1)[0]
    now_s = read_stopwatch(state.stopwatch) / 1e9
    latency_s = times[2] - times[1]
    if not 0 < latency_s < MAX_LATENCY_S:  # some drivers give zeros, or times from different clocks
        latency_s = state.stated_latency_s
    _deliver(state, output, frames)
    buffer_ends_s = now_s + latency_s + frames / state.device_rate
    release(state, "origin_s", buffer_ends_s + (state.mixed - state.cursor - state.read) / RATE)
    release(state, "delivered", state.delivered + frames)
    return 0


_ULONG = numba.from_dtype(np.dtype("L"))  # 32 bits on Windows
callback = numba.cfunc(
    types.intc(
        types.voidptr,
        types.CPointer(types.float32),
        _ULONG,
        types.CPointer(types.float64),
        _ULONG,
        types.CPointer(_STATES.dtype),
    ),
    cache=True,
    error_model="numpy",
)(_callback)


@_entry(_STATES, _BLOCK)
def write(states: Any, block: Floats) -> int:
    """Append as many of the block's frames as the ring has room for, and return how many."""
    state = states[0]
    count: int = min(len(block), RING_FRAMES - (state.written - acquire(state, "read")))
    for frame in range(count):
        for channel in range(CHANNELS):
            sample = block[frame, channel]
            slot = (state.written + frame) & (RING_FRAMES - 1)
            state.ring[slot, channel] = sample if np.isfinite(sample) else 0.0
    release(state, "written", state.written + count)
    return count


@_entry(_STATES, types.boolean, types.float64)
def control(states: Any, playing: bool, volume: float) -> None:
    """Tell the callback what to fade and glide toward."""
    release(states[0], "volume", volume)
    release(states[0], "playing", playing)


@_entry(_STATES)
def report(states: Any) -> tuple[int, int, float]:
    """`delivered`, `read` and `origin_s`. Each makes sense alone, so they may be a callback apart."""
    state = states[0]
    return acquire(state, "delivered"), acquire(state, "read"), acquire(state, "origin_s")
