"""The end of the chain: the reverb, the song and the limiter."""

from typing import Any

import numpy as np

from songwreck.synth.format import CHANNELS, RATE
from songwreck.synth.realtime.inner import inner
from songwreck.synth.realtime.intrinsics import acquire, release
from songwreck.synth.realtime.layout import ECHO_FRAMES, ECHOES, MIX_FRAMES, RING_FRAMES

FADE_FRAMES = 512
GLIDE_FRAMES = 2048  # for a volume to cross its whole range
ECHO_LENGTHS = (1087, 1381, 1693, 2017, 2399, 2803, 3257, 3797)  # primes, so that echoes seldom meet
WALL_BRIGHTNESS = 0.7
LIMIT_HOLD_FRAMES = RATE // 40  # longer than a bass note's period, which it would otherwise bend
SILENCE = 1e-10  # a gain that glides to 0 never quite gets there
LIMIT_RELEASE = 1 / (0.15 * RATE)


@inner
def set_room(state: Any, seconds: float, amount: float) -> None:
    state.room_wanted = amount
    for line in range(ECHOES):
        state.room_kept[line] = 10 ** (-3 * ECHO_LENGTHS[line] / (seconds * RATE))


@inner
def add_reverb(state: Any, frames: int) -> None:
    """A feedback delay network (Jot) with a Householder matrix."""
    if state.room_wanted == 0 and state.room_gain == 0:
        return
    for frame in range(frames):
        now, total, left, right = state.mixed + frame, 0.0, 0.0, 0.0
        state.room_gain += min(max(state.room_wanted - state.room_gain, -1 / GLIDE_FRAMES), 1 / GLIDE_FRAMES)
        for line in range(ECHOES):
            echo = state.echoes[(now - ECHO_LENGTHS[line]) & (ECHO_FRAMES - 1), line]
            state.room_lows[line] += np.float32(WALL_BRIGHTNESS) * (echo - state.room_lows[line])
            tap = state.room_taps[line] = state.room_lows[line] * state.room_kept[line]
            total += tap
            left += -tap if line & 1 else tap
            right += -tap if line & 2 else tap
        fed = state.block[2, frame] / ECHOES
        for line in range(ECHOES):
            turned = state.room_taps[(line + 3) % ECHOES] - total * (2 / ECHOES)
            state.echoes[now & (ECHO_FRAMES - 1), line] = turned + (-fed if line & 4 else fed)
        state.block[0, frame] += state.room_gain * left
        state.block[1, frame] += state.room_gain * right
    if state.room_wanted == 0 and state.room_gain == 0:  # or the next room would begin with this one's tail
        for frame in range(ECHO_FRAMES):
            for line in range(ECHOES):
                state.echoes[frame, line] = state.room_lows[line] = 0


@inner
def begin_with_song(state: Any, frames: int) -> None:
    """It fades out for a pause, and before the ring runs dry."""
    read, written = state.read, acquire(state, "written")
    playing, volume = acquire(state, "playing"), acquire(state, "volume")
    for frame in range(frames):
        state.song[frame] = state.block[0, frame] = state.block[1, frame] = state.block[2, frame] = 0
    if not playing and state.fade == 0:
        state.gain = volume
        return
    wanted = False
    for frame in range(frames):
        wanted = playing and written - read > FADE_FRAMES + 1
        state.fade = min(max(state.fade + (1 if wanted else -1), 0), FADE_FRAMES)
        if state.fade > 0 and read < written:
            for channel in range(CHANNELS):
                sample = state.ring[read & (RING_FRAMES - 1), channel] * (state.fade / FADE_FRAMES)
                state.block[channel, frame] = state.gain * sample
                state.song[frame] += sample / CHANNELS
            read += 1
        state.gain += min(max(volume - state.gain, -1 / GLIDE_FRAMES), 1 / GLIDE_FRAMES)
    release(state, "read", read)
    release(state, "song_lag", state.mixed + frames - read if wanted else -1)


@inner
def hush(state: Any, frames: int) -> None:
    """Fade everything out for good, once the engine is closing."""
    for frame in range(frames if acquire(state, "hushed") else 0):
        state.hush = min(state.hush + 1, FADE_FRAMES)
        for channel in range(CHANNELS):
            state.block[channel, frame] *= 1 - state.hush / FADE_FRAMES


@inner
def limit(state: Any, frames: int) -> None:
    """Write the block to the mix, turned down at once by whatever would pass 1. It adds no latency."""
    now, ceiling, held = state.mixed, np.float32(state.limit), state.limit_held
    for frame in range(frames):
        left, right = state.block[0, frame], state.block[1, frame]
        peak = max(abs(left), abs(right))
        if peak < SILENCE:
            left = right = np.float32(0)
        if peak >= ceiling * 0.98:
            ceiling, held = max(ceiling, peak), LIMIT_HOLD_FRAMES
        elif held > 0:
            held -= 1
        elif ceiling > 1:
            ceiling = max(ceiling * np.float32(1 - LIMIT_RELEASE), peak, np.float32(1))
        state.mix[(now + frame) & (MIX_FRAMES - 1), 0] = left / ceiling
        state.mix[(now + frame) & (MIX_FRAMES - 1), 1] = right / ceiling
    state.limit, state.limit_held = ceiling, held
