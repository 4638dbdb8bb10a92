"""The pool of voices: starting, changing, stopping and stealing them."""

import math
from typing import Any

from songwreck.synth import rows
from songwreck.synth.format import RATE
from songwreck.synth.realtime.groups import begin, catch_up, find_room, lane_of, leave_lane, take_lane
from songwreck.synth.realtime.inner import inner
from songwreck.synth.realtime.intrinsics import patch_at, release, voice_at
from songwreck.synth.realtime.layout import FULL, HINTS, PLAIN, SPARE_VOICES, STRIKE
from songwreck.synth.realtime.placing import place
from songwreck.synth.rows import LANES

DETAIL_RADII = 40.0  # the fine components are dropped beyond so many times a voice's radius
STEALING_S = 0.005
UNHEARD_PEAK = 0.3  # assumed of a voice until it has been measured


@inner
def find(state: Any, voice_id: int) -> int:
    """Its slot, or -1 if it has ended."""
    slot = state.hints[voice_id & (HINTS - 1)]
    if abs(state.ids[slot]) != voice_id:
        slot = state.slots - 1
        while slot >= 0 and abs(state.ids[slot]) != voice_id:
            slot -= 1
    return slot  # type: ignore[no-any-return]


@inner
def pass_params(patch: Any, voice: Any) -> None:
    if voice.group >= 0:
        column = lane_of(patch, voice)
        for index in range(patch.params):
            column[(rows.FIRST_PARAM + index) * LANES] = voice.params[index]


@inner
def free(state: Any, slot: int, offset: int) -> None:
    voice = voice_at(state.voices, slot)
    patch = patch_at(state.patches, voice.patch)
    if voice.group >= 0:
        catch_up(state, patch, voice.group, offset)
        leave_lane(patch, voice.group, voice.lane)
    state.sounding -= not voice.stopping
    state.counts[voice.detail] -= 1
    voice.used = state.ids[slot] = 0
    release(patch, "voices", patch.voices - 1)


@inner
def stop(state: Any, slot: int, seconds: float, offset: int) -> None:
    """Fade a voice out, or hurry one that is fading. One that has not yet made a sound never will."""
    voice = voice_at(state.voices, slot)
    if voice.started == state.mixed + offset:
        free(state, slot, offset)
        return
    patch, step = patch_at(state.patches, voice.patch), -1 / max(seconds * RATE, 1)
    if voice.stopping and step >= voice.stop_step:
        return
    if voice.group >= 0:
        catch_up(state, patch, voice.group, offset)
        lane_of(patch, voice)[rows.FADE_STEP * LANES] = step
    voice.fade_step = step * voice.volume  # in a crowd, its volume is all that it has to fade
    state.sounding -= not voice.stopping
    voice.stopping, voice.stop_step, state.ids[slot] = 1, step, -abs(state.ids[slot])


@inner
def change(state: Any, slot: int, command: Any, offset: int) -> None:
    voice, now = voice_at(state.voices, slot), state.mixed + offset
    patch = patch_at(state.patches, voice.patch)
    if voice.group >= 0:
        catch_up(state, patch, voice.group, offset)
    for axis in range(3):
        voice.position[axis] += voice.velocity[axis] * (now - voice.moved) / RATE
        if not math.isnan(command.position[0]):
            voice.position[axis], voice.placed = command.position[axis], 1
        if not math.isnan(command.velocity[0]):
            voice.velocity[axis] = command.velocity[axis]
    voice.moved = now
    if not (math.isnan(command.volume) or (voice.stopping and voice.group < 0)):
        voice.volume = command.volume
    voice.occlusion = voice.occlusion if math.isnan(command.occlusion) else command.occlusion
    for index in range(patch.params if command.patch == voice.patch else 0):  # it may have been replaced
        if not math.isnan(command.params[index]):
            voice.params[index] = command.params[index]
    pass_params(patch, voice)
    place(state, patch, voice, now)


@inner
def place_newborn(state: Any, now: int) -> None:
    """The listener or a bus has changed on the frame that some voices start, so they need not glide."""
    for slot in range(state.slots):
        voice = voice_at(state.voices, slot)
        if voice.used and voice.started == now:
            place(state, patch_at(state.patches, voice.patch), voice, now)


@inner
def _quietest(state: Any, stopping: int, patch_slot: int) -> int:
    """Among the voices that are fading out, or the others; with a patch, among all of its that have lanes."""
    found, lowest = -1, math.inf
    for slot in range(state.slots):
        voice = voice_at(state.voices, slot)
        wanted, level = voice.stopping == stopping, voice.gain * voice.peak
        if voice.stopping and voice.group < 0:
            level = 0.0  # its crowd glides, so even a sudden end makes no click
        if patch_slot >= 0:
            wanted, level = voice.patch == patch_slot and voice.group >= 0, level * (1 - voice.stopping)
        if voice.used and wanted and level < lowest:
            found, lowest = slot, level
    return found


@inner
def _claim_slot(state: Any, offset: int) -> int:
    if state.sounding >= state.most_voices:
        stop(state, _quietest(state, 0, -1), STEALING_S, offset)
        state.stolen += 1
    if state.counts[0] + state.counts[1] + state.counts[2] >= state.most_voices + SPARE_VOICES:
        free(state, _quietest(state, 1, -1), offset)
    slot = 0
    while voice_at(state.voices, slot).used:
        slot += 1
    state.slots = max(state.slots, slot + 1)
    return slot


@inner
def _seat(state: Any, patch: Any, voice: Any, offset: int) -> None:
    """A patch with long delay lines has few groups, so it may have to take a lane from another voice."""
    group = find_room(patch, voice.detail)
    if group < 0:
        group = find_room(patch, FULL + PLAIN - voice.detail)
    if group < 0:
        victim = _quietest(state, 0, voice.patch)
        group = voice_at(state.voices, victim).group
        free(state, victim, offset)
        state.stolen += 1
    catch_up(state, patch, group, offset)
    take_lane(patch, voice, group, voice.detail)


@inner
def _strike(state: Any, slot: int, command: Any, offset: int) -> None:
    """A voice that still sounds takes only the parameters that the strike names."""
    voice = voice_at(state.voices, slot)
    patch = patch_at(state.patches, voice.patch)
    for index in range(patch.params if command.patch == voice.patch else 0):
        if command.marks >> index & 1:
            voice.params[index] = command.params[index]
    voice.sounded = state.mixed + offset
    if voice.group >= 0:
        catch_up(state, patch, voice.group, offset)
        pass_params(patch, voice)
        lane_of(patch, voice)[rows.STRIKE * LANES] = 1


@inner
def start(state: Any, command: Any, offset: int) -> None:
    """Start a voice, or strike it again if it still sounds. Given another patch, it crossfades to that."""
    now, old = state.mixed + offset, find(state, command.voice)
    patch = patch_at(state.patches, command.patch)
    if old >= 0:
        voice = voice_at(state.voices, old)
        continuous = patch_at(state.patches, voice.patch).continuous
        if command.kind == STRIKE and not voice.stopping and (continuous or voice.patch == command.patch):
            _strike(state, old, command, offset)
            return
        if continuous and not voice.stopping:
            stop(state, old, command.seconds, offset)
        state.ids[old] = 0  # it fades or rings out
    slot = _claim_slot(state, offset)
    voice = voice_at(state.voices, slot)
    voice.patch, voice.bus, voice.seed, voice.radius = (
        command.patch,
        command.bus,
        command.seed,
        command.radius,
    )
    voice.group, voice.stopping, voice.placed, voice.peak = -1, 0, 0, UNHEARD_PEAK
    voice.started, voice.sounded, voice.has_merged = now, now, 0
    change(state, slot, command, offset)
    near = voice.distance < DETAIL_RADII * voice.radius
    voice.detail = FULL if near and state.counts[FULL] < state.most_detailed * (1 - state.strain) else PLAIN
    _seat(state, patch, voice, offset)
    voice.rise_step = voice.fade_step = 1 / max(command.seconds * RATE, 1)
    begin(patch, voice, voice.fade_step)
    pass_params(patch, voice)
    place(state, patch, voice, now)
    voice.used, state.ids[slot] = 1, command.voice
    state.hints[command.voice & (HINTS - 1)] = slot
    state.sounding += 1
    state.counts[voice.detail] += 1
    state.patch_slots = max(state.patch_slots, command.patch + 1)
    release(patch, "voices", patch.voices + 1)
