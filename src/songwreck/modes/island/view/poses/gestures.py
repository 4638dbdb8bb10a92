"""What the castaway does with their hands, and what befalls them."""

import math

from songwreck.modes.island.view.poses.postures import GROWN, HANGING, arm, both, squat, wave, whole
from songwreck.stage.models.clips import Clip, Keys, Posture


def _stumble(phase: float) -> Posture:
    """Pitching forward, arms like windmills."""
    kick = wave(phase, 2)
    return whole(
        ((-2 * math.tau * phase, 0.7, 0.3), (2.5 - 2 * math.tau * phase, 0.7, 0.3)),
        ((0.7 + 0.8 * kick, 0.8), (0.7 - 0.8 * kick, 0.8)),
        straddle=0.2,
        hips=(-0.75 * math.sin(math.pi * phase**0.6), 0.3 * wave(phase, 1.5), 0),
        chest=(-0.3, 0, 0.3 * kick),
        head=(0.7, 0, 0),
    )


def _kindle(phase: float) -> Posture:
    strike = math.sin(math.pi * phase**2)
    return whole(
        ((1.2, -0.15, 0.5), (1.2 + 0.5 * strike, -0.1 + 0.4 * strike, 0.5 + 0.8 * strike)),
        ((1.4, 1.7), (0.1, 1.9)),
        lift_m=-0.08,
        ahead_m=0.5,
        chest=(-0.75 + 0.1 * strike, 0, 0),
        head=(0.1, 0, 0),
    )


def _hail(phase: float) -> Posture:
    hop = abs(wave(phase, 0.5))
    arms = both((0.2, 2.35 + 0.45 * wave(phase), 0.15))
    return whole(
        arms,
        squat(0.35 * (1 - hop) ** 2),
        lift_m=0.22 * hop,
        straddle=0.12,
        chest=(0.12, 0, 0),
        head=(0.4, 0, 0),
    )


_THRUST = whole(
    ((0.9, -0.2, 0.5), (0.8, -0.1, 0.2)),
    ((0.8, 1.1), (0.1, 0.7)),
    ahead_m=0.35,
    chest=(-0.75, 0, 0.2),
    head=(0.3, 0, 0),
    paddle=GROWN,
)
_TOSS = whole(
    ((1.3, -0.3, 1.0), (1.3, 0.3, 0.9)), squat(0.2), ahead_m=0.2, chest=(0.1, 0, -0.7), paddle=GROWN
)
_RAISE = whole(
    ((0.6, -0.2, 1.3), (-0.3, 0.2, 1.3)), squat(0.25), ahead_m=0.25, chest=(-0.3, 0, 0), paddle=GROWN
)
_AIM = {
    **arm("right", (2.75, -0.2, 0.05)),
    **arm("left", (1.2, 0.5, 2.3)),
    "head": (0.45, -0.2, 0),
    "gun": GROWN,
}
_MOUTHFUL = {**arm("left", (1.2, -0.45, 1.9)), "snack": GROWN}
_REELING = whole(
    both((0.9, 1.3, 0.6)),
    ((0.7, 0.5), (-0.1, 0.5)),
    lift_m=0.1,
    ahead_m=-0.25,
    chest=(0.55, 0.15, 0),
    head=(0.5, 0, 0),
)
_FLAT = whole(
    both((0, 1.2, 0.2)),
    ((0.1, 0.1), (0.45, 0.9)),
    planted=False,
    lift_m=-0.58,
    ahead_m=-0.3,
    straddle=0.25,
    hips=(1.5, 0, 0),
    head=(0.1, 0, 0.5),
)
_DYING: Keys = {
    0: _REELING,
    0.25: whole(
        both((0.2, 0.4, 0.3)), squat(0.4), hips=(0, 0.2, 0.8), chest=(-0.3, 0.2, 0), head=(-0.4, 0.3, 0)
    ),
    0.45: whole(
        both((0.5, 0.9, 0.3)), squat(0.2), hips=(0.25, -0.2, -0.4), chest=(0.2, 0, 0), head=(0.5, -0.3, 0)
    ),
    0.66: _FLAT,
    0.76: {**_FLAT, "left_thigh": (1.1, 0.25, 0), "right_thigh": (1.3, -0.25, 0)},
    1: _FLAT,
}

GESTURES: dict[str, Clip] = {
    "stumble": _stumble,
    "dig": {0: _THRUST, 0.4: _TOSS, 0.75: _RAISE, 1: _THRUST},
    "kindle": _kindle,
    "throw": {
        0: {**arm("right", (3.3, -0.4, 1.0)), **arm("left", (1.3, 0.2, 0.3)), "chest": (0.25, 0, -0.7)},
        0.35: {**arm("right", (1.3, 0, 0.1)), **arm("left", (-0.6, 0.3, 0.9)), "chest": (-0.45, 0, 0.6)},
        1: {**arm("right", (0.4, 0, 0.4)), **arm("left", HANGING), "chest": (-0.15, 0, 0.2)},
    },
    "eat": lambda phase: {
        **_MOUTHFUL,
        "snack": (0, 0, 0, 1 - phase**3),
        "head": (0.12 * wave(phase, 4), 0, 0.25),
    },
    "fire": {0: _AIM, 0.08: {**_AIM, **arm("right", (3.2, -0.2, 0.7))}, 0.4: _AIM, 1: _AIM},
    "reach": {0: {**arm("left", (0.3, 2.5, 0.3)), "head": (0.25, 0, 0.2)}},
    "shrug": lambda phase: {
        **arm("left", (0.2, 0.7, 1.6)),
        **arm("right", (0.2, 0.7, 1.6)),
        "head": (0, 0, 0.45 * wave(phase, 2)),
    },
    "hail": _hail,
    "bitten": {0: _REELING},
    "dying": _DYING,
    "adrift": lambda phase: {**_FLAT, "root": (0, 0, 0.36 + 0.04 * wave(phase))},
    "armed": {0: {"holster": GROWN}},
}
