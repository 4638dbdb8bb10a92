"""How a voice reaches the listener: its level, side, dullness and Doppler shift."""

import math
from typing import Any

from songwreck.synth import rows
from songwreck.synth.format import RATE
from songwreck.synth.realtime.groups import lane_of
from songwreck.synth.realtime.inner import inner
from songwreck.synth.rows import LANES

SOUND_MPS, SOUND_IN_WATER_MPS = 343.0, 1480.0
SLOWEST_PACE, FASTEST_PACE = 0.5, 2.0
WIDTH, WIDTH_IN_WATER = 0.9, 0.2  # below 1, because the far ear always hears something
AIR_DB_A_METRE, AIR_HZ, AIR_POWER = 0.0766, 8000.0, 1.6  # ISO 9613 at 20 °C and 70%, and its slope
OCCLUDED_DB, OCCLUDED_HZ = 12.0, 700.0
IN_WATER_HZ = 500.0
BEHIND_HZ = 9000.0  # the head's shadow, which is all that tells behind from ahead


@inner
def _dullness(hz: float) -> float:
    """Of two one-pole low-passes that take 6 dB there. Several causes add up."""
    return 1 / math.sin(math.pi * hz / RATE) ** 2


@inner
def _air(distance_m: float) -> float:
    """Right at 8 kHz until that has lost 6 dB, and from then on at the frequency that has."""
    loss_db = AIR_DB_A_METRE * distance_m
    if loss_db < 6:
        return float(10 ** (loss_db / 20) - 1) * _dullness(AIR_HZ)
    return _dullness(AIR_HZ * (6 / loss_db) ** (1 / AIR_POWER))


@inner
def place(state: Any, patch: Any, voice: Any, now: int) -> None:
    """Work it out for that frame. A source and the listener keep their velocities until told otherwise."""
    gain = voice.volume * state.buses[voice.bus]
    dullness, side, nearness, distance_m, pace = 0.0, 0.0, 1.0, 0.0, 1.0
    if voice.occlusion > 0:
        gain *= 10 ** (-OCCLUDED_DB / 20 * voice.occlusion)
        dullness += voice.occlusion**2 * _dullness(OCCLUDED_HZ)
    if voice.placed:
        moved_s, ear_moved_s = (now - voice.moved) / RATE, (now - state.ear_moved) / RATE
        squared = receding = approaching = rightward = ahead = 0.0
        for axis in range(3):
            gap = voice.position[axis] + voice.velocity[axis] * moved_s
            gap -= state.ear[axis] + state.ear_velocity[axis] * ear_moved_s
            squared += gap * gap
            receding += gap * voice.velocity[axis]
            approaching += gap * state.ear_velocity[axis]
            if axis < 2:
                rightward += gap * state.ear_right[axis]
                ahead += gap * state.ear_right[1 - axis] * (2 * axis - 1)
        distance_m = math.sqrt(squared)
        reach_m = max(distance_m, voice.radius)  # inside its radius, a source is all around
        nearness, side = voice.radius / reach_m, rightward / reach_m
        sound = (SOUND_IN_WATER_MPS if state.underwater else SOUND_MPS) * max(distance_m, 1e-3)
        pace = min(max((sound + approaching) / max(sound + receding, 1e-9), SLOWEST_PACE), FASTEST_PACE)
        dullness += _air(max(distance_m - voice.radius, 0))
        dullness += max(-ahead / reach_m, 0) * _dullness(BEHIND_HZ) * 0.25
    if state.underwater:
        dullness += _dullness(IN_WATER_HZ)
    voice.send = gain * math.sqrt(nearness)  # so that what is far is wetter
    side *= WIDTH_IN_WATER if state.underwater else WIDTH
    voice.gain, voice.distance, voice.pace = gain * nearness, distance_m, pace
    voice.left, voice.right = voice.gain * math.sqrt(1 - side), voice.gain * math.sqrt(1 + side)
    voice.clarity = 2 / (1 + math.sqrt(1 + dullness))
    if voice.group >= 0:
        column = lane_of(patch, voice)
        column[rows.PACE * LANES], column[rows.DISTANCE * LANES] = pace, distance_m
        column[rows.LEFT * LANES], column[rows.RIGHT * LANES] = voice.left, voice.right
        column[rows.SEND * LANES], column[rows.CLARITY * LANES] = voice.send, voice.clarity
