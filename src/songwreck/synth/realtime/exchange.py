"""Python's side of the fields that it shares with the callback, which plain reads and writes would not order.

Each function takes the state's address. Unlike a `kernel` it keeps the GIL, which takes 5 ms to win back.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba import types

from songwreck.arrays import Floats
from songwreck.codecache import cached
from songwreck.synth.format import CHANNELS
from songwreck.synth.realtime.intrinsics import SOURCES, acquire, patch_at, release, state_at
from songwreck.synth.realtime.layout import RING_FRAMES

_BLOCK = types.Array(types.float32, 2, "A", readonly=True)


def _compiled(*after_address: Any) -> Callable[[Callable[..., Any]], Any]:
    """Compile now, for these types alone, so that no later call has to wait."""

    def compile_now(function: Callable[..., Any]) -> Any:
        dispatcher = cached(numba.njit(function), *SOURCES)
        dispatcher.compile((types.int64, *after_address))
        dispatcher.disable_compile()
        return dispatcher

    return compile_now


@_compiled(_BLOCK)
def write(address: int, block: Floats) -> int:
    """Append as many of the block's frames as the song's ring has room for, and return how many."""
    state = state_at(address, 0)
    count: int = min(len(block), RING_FRAMES - (state.written - acquire(state, "read")))
    for frame in range(count):
        for channel in range(CHANNELS):
            sample = block[frame, channel]
            slot = (state.written + frame) & (RING_FRAMES - 1)
            state.ring[slot, channel] = min(max(sample, -1), 1) if np.isfinite(sample) else 0.0
    release(state, "written", state.written + count)
    return count


@_compiled(types.boolean, types.float64, types.int64)
def control(address: int, playing: bool, volume: float, sent: int) -> None:
    """Tell the callback what the song fades and glides toward, and how many commands there are."""
    state = state_at(address, 0)
    release(state, "volume", volume)
    release(state, "playing", playing)
    release(state, "sent", sent)


@_compiled(types.int64)
def report(address: int, patch: int) -> tuple[int, int, int, int, int, float, int, int]:
    """The fields of `mixer.Progress`, and a patch's voices. They may be a callback apart."""
    state = state_at(address, 0)
    return (
        acquire(state, "taken"),
        acquire(state, "mixed"),
        acquire(state, "obeyed"),
        acquire(state, "delivered"),
        acquire(state, "read"),
        acquire(state, "origin_s"),
        acquire(state, "song_lag"),
        acquire(patch_at(state.patches, patch), "voices"),
    )
