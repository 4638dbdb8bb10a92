"""Looks over the voices every few blocks: frees the silent ones, and gives each its level of detail."""

from typing import Any

from songwreck.synth import rows
from songwreck.synth.format import RATE
from songwreck.synth.realtime.groups import (
    begin,
    find_room,
    free_lane,
    lane_of,
    move,
    shelve,
    take_lane,
    unshelve,
)
from songwreck.synth.realtime.inner import inner
from songwreck.synth.realtime.intrinsics import patch_at, voice_at
from songwreck.synth.realtime.layout import FULL, GRAIN_FRAMES, MERGED, PLAIN
from songwreck.synth.realtime.placing import place
from songwreck.synth.realtime.pool import DETAIL_RADII, STEALING_S, free, pass_params, stop
from songwreck.synth.rows import LANES, SPAN

SURVEY_FRAMES = 512
RANKING_FRAMES = 4 * SURVEY_FRAMES
FAR_SURVEYS = 4  # a merged voice is placed only once in so many
CROWD_RADII = 10.0  # nothing nearer is merged, unless the device is about to starve
DONORS = SPAN  # so many of a crowd go on sounding, and the grains are cut from them
HOLD = 1.2  # a voice keeps its level until it is this much past the limit, or it would flicker
SWITCH_STEP = 1 / (0.15 * RATE)
FEWEST_SHOTS = 32  # so many one-shots are kept, however high the load
GIFT_STEP = 1 / RANKING_FRAMES
SILENT_PEAK = 1e-4
PEAK_KEPT = 0.85  # from one survey to the next
MOVED_ROWS = 50_000  # in one survey, so that a crowd on the move cannot hold up a buffer


@inner
def _rank(state: Any) -> int:
    """Sort the voices that are not stopping into `order`, loudest first, and count them. A shell sort."""
    count = 0
    for slot in range(state.slots):
        voice = voice_at(state.voices, slot)
        if voice.used and not voice.stopping:
            state.order[count], state.ranks[count] = (
                slot,
                voice.gain * (1 + (MERGED - voice.detail) * (HOLD - 1)),
            )
            count += 1
    for gap in (701, 301, 132, 57, 23, 10, 4, 1):
        for index in range(gap, count):
            slot, rank, at = state.order[index], state.ranks[index], index
            while at >= gap and state.ranks[at - gap] < rank:
                state.order[at], state.ranks[at] = state.order[at - gap], state.ranks[at - gap]
                at -= gap
            state.order[at], state.ranks[at] = slot, rank
    return count


@inner
def _choose_details(state: Any) -> None:
    ease = 1 - state.strain
    detailed, shots = int(state.most_detailed * ease), max(int(state.most_voices * ease**2), FEWEST_SHOTS)
    for slot in range(state.patch_slots):
        patch_at(state.patches, slot).plain = 0
    for index in range(_rank(state)):
        voice = voice_at(state.voices, state.order[index])
        patch, radii = patch_at(state.patches, voice.patch), voice.distance / voice.radius
        detail, shots = PLAIN, shots - (not patch.continuous)
        if shots < 0 and not patch.continuous:  # it cannot merge, so under load it must go
            stop(state, state.order[index], STEALING_S, 0)
            state.stolen += 1
            continue
        if detailed > 0 and radii < DETAIL_RADII * (HOLD if voice.detail == FULL else 1):
            detail, detailed = FULL, detailed - 1
        elif patch.continuous:
            far = radii * (HOLD if voice.detail == MERGED else 1) > CROWD_RADII * ease**2
            if far and patch.plain >= DONORS and patch.taped >= 2 * GRAIN_FRAMES:
                detail = MERGED
            patch.plain += 1
        state.counts[voice.detail] -= 1
        state.counts[detail] += 1
        voice.detail = detail


@inner
def _steer(patch: Any, voice: Any, slot: int, may_move: bool) -> bool:
    """Fade a voice toward its level of detail, and move it to the right group. Returns whether it moved."""
    column, seated = lane_of(patch, voice), patch.details[voice.group]
    column[rows.DETAIL_STEP * LANES] = SWITCH_STEP if voice.detail == seated == FULL else -SWITCH_STEP
    column[rows.FADE_STEP * LANES] = -SWITCH_STEP if voice.detail == MERGED else voice.fade_step
    column[rows.GIFT_STEP * LANES] = GIFT_STEP if seated == PLAIN and voice.detail != FULL else -GIFT_STEP
    if voice.detail == MERGED:
        voice.fade_step, voice.has_merged = SWITCH_STEP, 1
        if column[rows.FADE * LANES] <= 0:
            shelve(patch, voice, slot)
        return False
    has_fine = patch.code[FULL] != patch.code[PLAIN]  # with none, the patch never moves that row
    wanted = FULL if voice.detail == FULL or (has_fine and column[rows.DETAIL * LANES] > 0) else PLAIN
    if not may_move or (wanted == seated and not patch.continuous):
        return False
    if wanted != seated and column[rows.GIFT * LANES] > 0 and patch.taped > 0:
        return False  # it must first fade from the crowd's tape, which only plain groups add to
    group = find_room(patch, wanted)
    if group < 0:
        return False
    packs = (group * LANES + free_lane(patch, group)) // SPAN < (voice.group * LANES + voice.lane) // SPAN
    if wanted != seated or (packs and patch.lanes[group] != 0):  # packing empties the later spans
        move(patch, voice, group, wanted)
        return True
    return False


@inner
def _tend(state: Any, slot: int, may_move: bool) -> bool:
    voice = voice_at(state.voices, slot)
    patch = patch_at(state.patches, voice.patch)
    if voice.group < 0 and voice.stopping:
        voice.volume += voice.fade_step * SURVEY_FRAMES
        if voice.volume <= 0:
            free(state, slot, 0)
            return False
        may_move = False
    if voice.group < 0:
        group = find_room(patch, voice.detail) if may_move and voice.detail != MERGED else -1
        if group >= 0:
            take_lane(patch, voice, group, voice.detail)
            begin(patch, voice, SWITCH_STEP)
            unshelve(patch, voice, slot)
            pass_params(patch, voice)
        if group >= 0 or voice.stopping or (state.mixed // SURVEY_FRAMES + slot) % FAR_SURVEYS == 0:
            place(state, patch, voice, state.mixed)
        return group >= 0
    column = lane_of(patch, voice)
    peak, column[rows.PEAK * LANES] = column[rows.PEAK * LANES], 0
    if min(peak, voice.peak) >= rows.LOUDEST:  # twice running, so it will not recover
        stop(state, slot, STEALING_S, 0)
    voice.peak = max(voice.peak * PEAK_KEPT, peak)
    if peak > SILENT_PEAK or patch.continuous:
        voice.sounded = state.mixed
    faded = voice.stopping and column[rows.FADE * LANES] <= 0
    if faded or state.mixed - voice.sounded > patch.gap_frames:
        free(state, slot, 0)
        return False
    place(state, patch, voice, state.mixed)
    return not voice.stopping and _steer(patch, voice, slot, may_move)


@inner
def _power(fade: float) -> float:
    """Of a voice that far through its fade, near enough."""
    return fade * fade * (3 - 2 * fade)


@inner
def survey(state: Any) -> None:
    """Also adds up each patch's crowd, and the voices that its grains are cut from."""
    ranking = state.mixed % RANKING_FRAMES == 0
    if ranking:
        _choose_details(state)
    for slot in range(state.patch_slots):
        patch = patch_at(state.patches, slot)
        patch.donors = patch.crowd[0] = patch.crowd[1] = patch.crowd[2] = patch.crowd[3] = 0
    allowance = MOVED_ROWS if ranking else 0
    for slot in range(state.slots):
        voice = voice_at(state.voices, slot)
        patch = patch_at(state.patches, voice.patch)
        if voice.used and _tend(state, slot, allowance > 0):
            allowance -= patch.rows
        if not voice.used or not (patch.plain > DONORS or patch.crowded):
            continue
        own = _power(lane_of(patch, voice)[rows.FADE * LANES] if voice.group >= 0 else 0.0)
        if voice.group >= 0 and patch.details[voice.group] == PLAIN:
            patch.donors += own * lane_of(patch, voice)[rows.GIFT * LANES] ** 2
        if voice.group < 0 or (voice.has_merged and not voice.stopping):
            whole = _power(min((state.mixed - voice.started) * voice.rise_step, 1.0))
            share = max(whole - own, 0.0)  # what its lane does not give, on its way in or out
            patch.crowd[0] += share * voice.left**2
            patch.crowd[1] += share * voice.right**2
            patch.crowd[2] += share * voice.send**2
            patch.crowd[3] += share * (voice.left**2 + voice.right**2) * voice.clarity
    while state.slots > 0 and not voice_at(state.voices, state.slots - 1).used:
        state.slots -= 1
