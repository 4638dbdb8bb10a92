"""How the castaway stands and gets about."""

import math
from functools import partial

from songwreck.modes.island.view.poses.gestures import GESTURES
from songwreck.modes.island.view.poses.postures import GROWN, arm, both, squat, wave, whole
from songwreck.sim.contract import Pace
from songwreck.stage.models.clips import Clip, Posture
from songwreck.stage.models.gaits import striding


def _stride(pace: Pace, phase: float) -> Posture:
    pose, lift_m = striding(pace, phase, 1, 0, 0)
    return {**pose, "root": (0, 0, lift_m)}


def _idle(phase: float) -> Posture:
    """Two beats. The foot lifts slowly and comes down on each."""
    beat, sway = 2 * phase % 1, math.cos(math.tau * phase)
    raised, nod = math.sin(math.pi * beat**1.8), (1 - beat) ** 3 + beat**8
    return whole(
        ((-0.35, 0.6, 1.2), (0.1 + 0.12 * raised, 0.18, 0.5 + 0.35 * raised)),
        ((0.08 * nod, 0.16 * nod), (0.34 + 0.1 * raised, 0.16 + 0.16 * raised)),
        straddle=0.09,
        hips=(0, 0.03 * sway, 0),
        chest=(0.02, -0.06 * sway, 0.05 * sway),
        head=(0.06 - 0.2 * nod, 0.07 * sway, 0),
        right_foot=(0.75 * raised - 0.15, 0, -0.3),
    )


def _crouch(phase: float) -> Posture:
    return whole(
        ((0.7, 0.3, 0.9), (0.9, 0.2, 0.3)),
        ((1.5, 2.3), (1.0, 2.3)),
        straddle=0.15,
        chest=(-0.8 + 0.03 * wave(phase, 2), 0, 0),
        head=(0.65, 0, 0.5 * math.tanh(3 * wave(phase))),
    )


def _winded(phase: float) -> Posture:
    heave = wave(phase)
    return whole(
        both((0.6, 0.2, 0.35 - 0.2 * heave)),
        squat(0.5),
        straddle=0.16,
        chest=(-0.95 + 0.1 * heave, 0, 0),
        head=(0.3 + 0.15 * heave, 0, 0),
    )


def _climb(phase: float) -> Posture:
    left, right = wave(phase), -wave(phase)
    return whole(
        ((2.1 + 0.55 * left, -0.3, 0.8 - 0.55 * left), (2.1 + 0.55 * right, -0.3, 0.8 - 0.55 * right)),
        ((0.9 - 0.55 * left, 1.2 - 0.6 * left), (0.9 - 0.55 * right, 1.2 - 0.6 * right)),
        planted=False,
        straddle=0.25,
        hips=(0, 0.08 * left, 0),
        head=(0.4, 0, 0),
    )


def _shin_up(phase: float) -> Posture:
    """Hugging a trunk, like an inchworm."""
    pull = wave(phase, 2)
    arms, legs = both((1.9 - 0.5 * pull, -0.1, 0.5 + 0.4 * pull)), squat(1.0 + 0.3 * pull)
    return whole(
        arms, legs, planted=False, ahead_m=0.08, straddle=0.5, chest=(-0.1 * pull, 0, 0), head=(0.5, 0, 0.4)
    )


def _sit(phase: float) -> Posture:
    """On a bough, shading the eyes and swinging the legs."""
    swing = 0.4 * wave(phase, 4)
    return whole(
        ((-0.1, 0.5, 0.2), (2.0, -0.35, 1.9)),
        ((1.4, 1.3 + swing), (1.4, 1.3 - swing)),
        planted=False,
        chest=(-0.1, 0, 0.45 * wave(phase)),
        head=(0.05, 0, 0.2 * wave(phase)),
        bough=GROWN,
    )


def _swim(phase: float) -> Posture:
    left, right, kick = wave(phase), -wave(phase), 0.35 * wave(phase, 3)
    return whole(
        (
            (1.7 + 1.3 * left, 0.5 * wave(phase, 1, 0.25), 0.4),
            (1.7 + 1.3 * right, -0.5 * wave(phase, 1, 0.25), 0.4),
        ),
        ((kick, 0.45 - kick), (-kick, 0.45 + kick)),
        planted=False,
        lift_m=0.36,
        hips=(-1.3, 0.2 * left, 0),
        head=(1.0, 0, 0),
    )


def _tread_water(phase: float) -> Posture:
    kick = 0.4 * wave(phase)
    legs = (0.5 + kick, 0.9), (0.5 - kick, 0.9)
    return whole(
        both((0.6 + kick, 1.1, 0.5)), legs, planted=False, lift_m=0.08 + 0.03 * wave(phase), head=(0.2, 0, 0)
    )


def _spring(phase: float) -> Posture:
    """A somersault, from leaving the ground to landing."""
    turned = min(max((phase - 0.1) / 0.7, 0), 1)
    tuck = math.sin(math.pi * turned)
    return whole(
        both((0.9 * tuck, 2.2 - 2 * tuck, 0.3 + tuck)),
        squat(0.2 + 1.3 * tuck),
        planted=False,
        hips=(-math.tau * turned**2 * (3 - 2 * turned), 0, 0),
        chest=(-0.7 * tuck, 0, 0),
    )


CLIPS: dict[str, Clip] = {
    "idle": _idle,
    "creep": partial(_stride, "creep"),
    "walk": partial(_stride, "walk"),
    "run": partial(_stride, "run"),
    "crouch": _crouch,
    "winded": _winded,
    "weary": lambda phase: {"chest": (-0.5 + 0.08 * wave(phase), 0, 0), **arm("left", (0.3, -0.2, 1.7))},
    "climb": _climb,
    "shin_up": _shin_up,
    "sit": _sit,
    "swim": _swim,
    "tread_water": _tread_water,
    "air": {  # from rising to falling
        0: whole(((-0.7, 0.4, 0.5), (1.6, 0.2, 0.8)), ((1.2, 1.5), (-0.4, 0.5)), planted=False),
        1: whole(both((0.2, 1.7, 0.5)), ((0.5, 0.6), (0.1, 0.7)), planted=False, chest=(-0.2, 0, 0)),
    },
    "land": {0: whole(both((0.5, 0.7, 0.5)), squat(0.9), chest=(-0.5, 0, 0), head=(0.3, 0, 0))},
    "spring": _spring,
    "dash": {
        0: whole(
            both((-1.1, 0.4, 0.1)),
            ((1.9, 1.9), (-0.3, 0.3)),
            planted=False,
            lift_m=-0.1,
            hips=(-0.75, 0, 0),
            chest=(-0.25, 0, 0),
            head=(0.85, 0, 0),
        )
    },
    **GESTURES,
}
