"""Sounds a patch's merged voices as grains, cut at random from a tape of the voices that still play.

Each ear has two overlapping grains of its own, with the power that the merged voices would give it.
"""

import math
from typing import Any

from songwreck.synth.format import CHANNELS, RATE
from songwreck.synth.realtime.groups import scramble
from songwreck.synth.realtime.inner import inner
from songwreck.synth.realtime.intrinsics import floats_at, release
from songwreck.synth.realtime.layout import GRAIN_FRAMES, TAPE_FRAMES
from songwreck.synth.rows import BLOCK_FRAMES

GLIDE_FRAMES = 0.03 * RATE
TAPE_GLIDE = BLOCK_FRAMES / (0.01 * RATE)
LEAST_LAG_FRAMES = 2048  # any nearer to the voices themselves would comb with them
FAINT = 1e-5
_HOP = GRAIN_FRAMES // 2


@inner
def wind_tape(state: Any, patch: Any, frames: int) -> None:
    """Clear the stretch of tape that this block's donors add to, and glide the gain that evens them out."""
    if state.mixed % BLOCK_FRAMES == 0 or patch.taped == 0:
        wanted, now = 1 / math.sqrt(max(patch.donors, 1.0)), patch.tape_gains[1]
        now = wanted if patch.taped == 0 else now
        patch.tape_gains[0], patch.tape_gains[1] = now, now + (wanted - now) * TAPE_GLIDE
    if patch.donors > 0 or patch.crowded:
        tape = floats_at(patch.tape, 0)
        for frame in range(frames):
            tape[(state.mixed + frame) & (TAPE_FRAMES - 1)] = 0
        patch.taped += frames
    else:
        patch.taped = 0


@inner
def add_crowd(state: Any, patch: Any, frames: int) -> None:
    power = patch.crowd[0] + patch.crowd[1]
    crowded = power > 0 or patch.gains[0] + patch.gains[1] > FAINT
    is_new = crowded and not patch.crowded
    if crowded != patch.crowded:
        patch.crowded, patch.gains[0], patch.gains[1], patch.gains[2] = crowded, 0, 0, 0
        release(patch, "voices", patch.voices + (1 if crowded else -1))
    if not crowded:
        return
    tape, glide = floats_at(patch.tape, 0), frames / GLIDE_FRAMES
    if power > 0:
        patch.gains[3] += (patch.crowd[3] / power - patch.gains[3]) * (1 if is_new else glide)
    patch.gains[2] += (math.sqrt(patch.crowd[2] / CHANNELS) - patch.gains[2]) * glide
    clarity, span = patch.gains[3], min(patch.taped, TAPE_FRAMES - BLOCK_FRAMES) - LEAST_LAG_FRAMES
    for side in range(CHANNELS):
        for grain in range(2):
            if is_new or (state.mixed + grain * _HOP) % GRAIN_FRAMES == 0:
                state.random += 1
                patch.lags[side, grain] = LEAST_LAG_FRAMES + scramble(state.random) % max(span, 1)
        gain, first, second = patch.gains[side], patch.muffled[side, 0], patch.muffled[side, 1]
        step = (math.sqrt(patch.crowd[side]) - gain) / GLIDE_FRAMES
        for frame in range(frames):
            now, sample = state.mixed + frame, 0.0
            for grain in range(2):
                window = state.window[(now + grain * _HOP) & (GRAIN_FRAMES - 1)]
                sample += window * tape[(now - patch.lags[side, grain]) & (TAPE_FRAMES - 1)]
            first = first * (1 - clarity) + sample * clarity
            second = second * (1 - clarity) + first * clarity
            gain += step
            state.block[side, frame] += gain * second
            state.block[2, frame] += patch.gains[2] * second
        patch.gains[side], patch.muffled[side, 0], patch.muffled[side, 1] = gain, first, second
