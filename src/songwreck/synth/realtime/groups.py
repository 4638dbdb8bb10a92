"""Seats voices in the lanes of their patch's groups, and runs the groups."""

from typing import Any

import numpy as np

from songwreck.synth import rows
from songwreck.synth.realtime.inner import inner
from songwreck.synth.realtime.intrinsics import address_of, floats_at, run_patch, take_sum, words_at
from songwreck.synth.realtime.layout import FULL, PLAIN, TAPE_FRAMES
from songwreck.synth.rows import BLOCK_FRAMES, LANES, OUTPUTS

_ALL_LANES = 2**LANES - 1
_FRAME_FLOATS = OUTPUTS * LANES
_FLOAT_BYTES = 4


@inner
def lane_of(patch: Any, voice: Any) -> Any:
    """A voice's column of its group. Index it by `row * LANES`."""
    return floats_at(patch.memory, voice.group * patch.rows * LANES + voice.lane)


@inner
def scramble(seed: int) -> int:
    """32 well-mixed bits (SplitMix64's finaliser)."""
    bits = np.uint64(seed) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(bits >> np.uint64(32))  # type: ignore[return-value]


@inner
def _take_bare(state: Any, frame: int) -> Any:
    return take_sum(floats_at(address_of(state), (frame + 1) * _FRAME_FLOATS - LANES))


@inner
def catch_up(state: Any, patch: Any, group: int, offset: int) -> None:
    """Run a group as far as that frame of the block, so that a change to it lands exactly there."""
    done = patch.done[group]
    patch.done[group] = offset
    if done >= offset or patch.lanes[group] == 0:
        return
    memory = patch.memory + group * patch.rows * LANES * _FLOAT_BYTES
    sums = address_of(state) + done * _FRAME_FLOATS * _FLOAT_BYTES
    donates = patch.donors > 0 and patch.details[group] == PLAIN
    for frame in range(done, offset if donates else done):  # idle lanes would keep another patch's sound
        _take_bare(state, frame)
    code = patch.code[patch.details[group]]
    song = address_of(state) + (BLOCK_FRAMES * _FRAME_FLOATS + done) * _FLOAT_BYTES
    run_patch(code, memory, sums, song, offset - done, state.mixed + done, patch.lanes[group])
    if donates:
        tape, slope = floats_at(patch.tape, 0), (patch.tape_gains[1] - patch.tape_gains[0]) / BLOCK_FRAMES
        for frame in range(done, offset):
            gain = patch.tape_gains[0] + slope * ((state.mixed + frame) % BLOCK_FRAMES)
            tape[(state.mixed + frame) & (TAPE_FRAMES - 1)] += gain * _take_bare(state, frame)


@inner
def find_room(patch: Any, detail: int) -> int:
    """The first group at that level of detail with a free lane, or else the first empty one, or -1."""
    empty = patch.top if patch.top < patch.groups else -1
    for group in range(patch.top - 1, -1, -1):
        if patch.lanes[group] == 0:
            empty = group
    for group in range(patch.top):
        if 0 < patch.lanes[group] < _ALL_LANES and patch.details[group] == detail:
            return group
    return empty


@inner
def free_lane(patch: Any, group: int) -> int:
    lane = 0
    while patch.lanes[group] >> lane & 1:
        lane += 1
    return lane


@inner
def take_lane(patch: Any, voice: Any, group: int, detail: int) -> None:
    if patch.lanes[group] == 0:
        patch.details[group] = detail
    lane = free_lane(patch, group)
    patch.lanes[group] |= 1 << lane
    patch.top = max(patch.top, group + 1)
    voice.group, voice.lane = group, lane


@inner
def leave_lane(patch: Any, group: int, lane: int) -> None:
    """The lane goes on being computed while its group has other voices, so silence it."""
    column = floats_at(patch.memory, group * patch.rows * LANES + lane)
    column[rows.FADE * LANES] = column[rows.FADE_STEP * LANES] = 0
    column[rows.FRESH * LANES] = 1  # or its gains would take a block to get there
    patch.lanes[group] &= ~(1 << lane)
    while patch.top > 0 and patch.lanes[patch.top - 1] == 0:
        patch.top -= 1


@inner
def begin(patch: Any, voice: Any, fade_step: float) -> None:
    """Clear a voice's lane, and give it random states of its own."""
    column = lane_of(patch, voice)
    for row in range(patch.rows):
        column[row * LANES] = 0
    seeds = words_at(patch.memory, (voice.group * patch.rows + patch.first_seed) * LANES + voice.lane)
    for index in range(patch.seeds):
        seeds[index * LANES] = scramble(voice.seed + index)
    column[rows.FRESH * LANES] = column[rows.STRIKE * LANES] = 1
    column[rows.FADE * LANES], column[rows.FADE_STEP * LANES] = fade_step >= 1, fade_step
    column[rows.DETAIL * LANES] = patch.details[voice.group] == FULL
    column[rows.GIFT * LANES] = patch.details[voice.group] == PLAIN


@inner
def shelve(patch: Any, voice: Any, slot: int) -> None:
    """Give up a voice's lane, keeping all that it remembers except its delay lines."""
    column = words_at(patch.memory, voice.group * patch.rows * LANES + voice.lane)
    shelf = words_at(patch.shelf, slot * patch.first_line)
    for row in range(patch.first_seed, patch.first_line):
        shelf[row] = column[row * LANES]
    leave_lane(patch, voice.group, voice.lane)
    voice.group = -1


@inner
def unshelve(patch: Any, voice: Any, slot: int) -> None:
    """After `begin`, carry on from there, so that an engine which was running does not start again."""
    column = words_at(patch.memory, voice.group * patch.rows * LANES + voice.lane)
    shelf = words_at(patch.shelf, slot * patch.first_line)
    for row in range(patch.first_seed, patch.first_line):
        column[row * LANES] = shelf[row]
    column[rows.STRIKE * LANES] = 0


@inner
def move(patch: Any, voice: Any, group: int, detail: int) -> None:
    """Carry a voice to another group, between blocks. It sounds on unchanged."""
    old_group, old_lane = voice.group, voice.lane
    source = words_at(patch.memory, old_group * patch.rows * LANES + old_lane)
    take_lane(patch, voice, group, detail)
    target = words_at(patch.memory, group * patch.rows * LANES + voice.lane)
    for row in range(patch.rows):
        target[row * LANES] = source[row * LANES]
    leave_lane(patch, old_group, old_lane)
