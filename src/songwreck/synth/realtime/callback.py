"""The device's callback, which mixes everything. Importing this compiles it, or loads numba's cache."""

from typing import Any

import numba
import numpy as np
from numba import types
from numba.core.ccallback import CFunc

from songwreck.codecache import cached
from songwreck.synth.format import CHANNELS, RATE
from songwreck.synth.realtime import agenda, crowds, detail, master
from songwreck.synth.realtime.groups import catch_up
from songwreck.synth.realtime.inner import inner
from songwreck.synth.realtime.intrinsics import (
    SOURCES,
    address_of,
    floats_at,
    patch_at,
    read_stopwatch,
    release,
    state_at,
    swap_float_mode,
    take_sum,
)
from songwreck.synth.realtime.layout import MIX_FRAMES, PHASES, TAPS
from songwreck.synth.rows import BLOCK_FRAMES, LANES, OUTPUTS

MAX_LATENCY_S = 1.0
LOAD_S = 0.25  # over which the load is averaged
HIGH_LOAD, LOW_LOAD = 0.6, 0.4  # shares of the device's time, above which detail is shed and below regained
SHEDDING_S, REGAINING_S = 1.0, 10.0
MOST_STRAIN = 0.9


@inner
def _add_voices(state: Any, frames: int) -> None:
    for slot in range(state.patch_slots):
        patch = patch_at(state.patches, slot)
        for group in range(patch.top):
            catch_up(state, patch, group, frames)
    for frame in range(frames):
        for output in range(OUTPUTS - 1):
            lanes = floats_at(address_of(state), (frame * OUTPUTS + output) * LANES)
            state.block[output, frame] += take_sum(lanes)


@inner
def _mix(state: Any, frames: int) -> None:
    """Add that many frames to the mix. They never reach past the end of a block."""
    if state.mixed % detail.SURVEY_FRAMES == 0:
        detail.survey(state)
    for slot in range(state.patch_slots):
        patch = patch_at(state.patches, slot)
        for group in range(patch.top):  # after the survey, which may have opened more
            patch.done[group] = 0
        if patch.voices > 0:
            crowds.wind_tape(state, patch, frames)
    master.begin_with_song(state, frames)
    agenda.receive(state)
    agenda.obey(state, frames)
    _add_voices(state, frames)
    for slot in range(state.patch_slots):
        if patch_at(state.patches, slot).voices > 0:
            crowds.add_crowd(state, patch_at(state.patches, slot), frames)
    master.add_reverb(state, frames)
    master.hush(state, frames)
    master.limit(state, frames)
    release(state, "obeyed", state.received - state.waiting)
    release(state, "mixed", state.mixed + frames)
    release(state, "taken", state.received)


@inner
def _sample(state: Any, channel: int) -> float:
    """The mix at the cursor, which falls between frames when the device has another rate."""
    total = 0.0
    if state.device_rate == RATE:
        total += state.mix[state.cursor & (MIX_FRAMES - 1), channel]
    else:
        phase = (state.remainder * PHASES // state.device_rate) & (PHASES - 1)
        for tap in range(TAPS):
            frame = state.cursor + 1 - TAPS // 2 + tap
            total += state.sinc[phase, tap] * state.mix[frame & (MIX_FRAMES - 1), channel]
    return min(max(total, -1.0), 1.0)


@inner
def _deliver_as_mixed(state: Any, output: Any, frames: int) -> None:
    done = 0
    while done < frames:
        count = min(BLOCK_FRAMES - state.mixed % BLOCK_FRAMES, frames - done)
        first = state.mixed & (MIX_FRAMES - 1)
        _mix(state, count)
        for frame in range(count):
            for channel in range(CHANNELS):
                output[(done + frame) * CHANNELS + channel] = state.mix[first + frame, channel]
        done += count
    state.cursor = state.mixed


@inner
def _deliver(state: Any, output: Any, frames: int) -> None:
    """Fill the device's buffer at its own rate and channel count, mixing only as much as that needs."""
    channels, resampling = state.device_channels, state.device_rate != RATE
    if channels == CHANNELS and not resampling:
        _deliver_as_mixed(state, output, frames)
        return
    for frame in range(frames):
        while state.mixed <= state.cursor + resampling * (TAPS // 2):
            rest = BLOCK_FRAMES - state.mixed % BLOCK_FRAMES
            _mix(state, rest if resampling else min(rest, frames - frame))
        left, right = _sample(state, 0), _sample(state, 1)
        first = frame * channels
        output[first] = left if channels > 1 else (left + right) / 2
        for channel in range(1, channels):
            output[first + channel] = right if channel == 1 else 0.0
        state.remainder += RATE
        while state.remainder >= state.device_rate:
            state.remainder -= state.device_rate
            state.cursor += 1


@inner
def _weigh(state: Any, spent_s: float, buffer_s: float) -> None:
    """Shed detail while the callback takes too much of the device's time."""
    state.load += (min(spent_s, buffer_s) - state.load * buffer_s) / max(LOAD_S, buffer_s)
    if state.load > HIGH_LOAD:
        state.strain = min(state.strain + buffer_s / SHEDDING_S, MOST_STRAIN)
    elif state.load < LOW_LOAD:
        state.strain = max(state.strain - buffer_s / REGAINING_S, 0.0)


def _callback(_input: Any, output: Any, frames: int, times: Any, _flags: int, address: int) -> int:
    """A `PaStreamCallback`. `times` is three doubles: the input's, the present and the output's."""
    state, float_mode = state_at(address, 0), swap_float_mode(0)
    now_s, buffer_s = read_stopwatch(state.stopwatch) / 1e9, frames / state.device_rate
    latency_s = times[2] - times[1]
    if not 0 < latency_s < MAX_LATENCY_S:  # some drivers give zeros, or times from different clocks
        latency_s = state.stated_latency_s
    _deliver(state, output, np.int64(frames))  # type: ignore[arg-type]
    release(
        state, "origin_s", now_s + latency_s + buffer_s + (state.mixed - state.cursor - state.read) / RATE
    )
    release(state, "delivered", state.delivered + frames)
    if state.live:
        _weigh(state, read_stopwatch(state.stopwatch) / 1e9 - now_s, buffer_s)
    swap_float_mode(float_mode)
    return 0


def _compile() -> Any:
    ulong = numba.from_dtype(np.dtype("L"))  # 32 bits on Windows
    floats, doubles = types.CPointer(types.float32), types.CPointer(types.float64)
    signature = (types.voidptr, floats, ulong, doubles, ulong, types.intp), types.intc
    function = cached(CFunc(_callback, signature, locals={}, options={"error_model": "numpy"}), *SOURCES)
    function.compile()
    return function


callback = _compile()
