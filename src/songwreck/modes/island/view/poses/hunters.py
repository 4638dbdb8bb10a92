"""How the hunters move: a clip for each activity, and one for anger."""

import math

from songwreck.modes.island.view.poses.beasts import beast, ears, gape, stepping, swinging
from songwreck.modes.island.view.poses.postures import arm, both, squat, wave, whole
from songwreck.stage.models.clips import Clip, Posture


def _dance(phase: float) -> Posture:
    """Two beats, with a stamp on each."""
    side, hop = math.cos(math.tau * phase), abs(wave(phase))
    left, right = max(wave(phase), 0), max(-wave(phase), 0)
    return beast(
        ((0.3, 1.6 + 0.9 * side, 0.9), (0.3, 1.6 - 0.9 * side, 0.9)),
        ((0.45 + 1.1 * left - 0.3 * hop, 0.8 + left), (0.45 + 1.1 * right - 0.3 * hop, 0.8 + right)),
        ears(0, 0.5 - 0.6 * hop),
        lift_m=0.2 * hop,
        hips=(0, -0.12 * side, 0.3 * side),
        chest=(-0.2, 0.25 * side, 0),
        head=(0.35 * hop, -0.3 * side, 0),
        jaw=gape(0.35 * hop),
        tail=(0, 0, 0.8 * side),
    )


def _wander(phase: float) -> Posture:
    roll = wave(phase)
    return beast(
        swinging(phase, (0.25, 0.3, 0.25), 0.45),
        stepping(phase, 0.5, 0.8, 0.25),
        ears(0, 0.25 + 0.15 * wave(phase, 2)),
        hips=(0, 0.1 * roll, 0),
        chest=(-0.25, 0, 0.15 * roll),
        head=(0.2, -0.15 * roll, -0.15 * roll),
        tail=(0, 0, 0.5 * roll),
    )


def _look(phase: float) -> Posture:
    """Upright, and now and then scratching."""
    turn, itch = math.tanh(4 * wave(phase)), min(max(4 * wave(phase, 1, 0.4) - 2.4, 0), 1)
    return beast(
        ((0.1, 0.3, 0.3), (0.1 + 0.3 * itch, 0.3 + 2.1 * itch, 0.3 + itch * (1.3 + 0.35 * wave(phase, 8)))),
        squat(0.2),
        ears(0, 0.2),
        chest=(-0.08 + 0.03 * wave(phase, 3), 0, 0.15 * turn),
        head=(0.05, 0.2 * itch, 0.45 * turn),
        tail=(0, 0, 0.4 * wave(phase, 2)),
    )


def _listen(phase: float) -> Posture:
    """On tiptoe, with the head cocked and a claw to the ear."""
    return beast(
        ((-0.6, 0.6, 0.3), (0.5, 1.9, 1.7)),
        ((0.3, 0.2), (-0.3, 1.2)),
        ears(-0.25, -0.15 + 0.07 * wave(phase, 6), 0.3),
        lift_m=0.06,
        chest=(-0.35, 0.18, 0.2),
        head=(0.35, -0.5, 0.1),
        tail=(-0.7, 0, 0),
    )


def _investigate(phase: float) -> Posture:
    """A pantomime sneak."""
    return beast(
        swinging(phase, (1.2, 0.3, 1.3), 0.2),
        stepping(phase, 0.7, 1.3, 0.5),
        ears(-0.3, 0, 0.15),
        chest=(-0.6, 0, 0.1 * wave(phase)),
        head=(0.55 + 0.08 * wave(phase, 2), 0, 0),
        jaw=gape(0.12),
        tail=(0.4, 0, 0.2 * wave(phase)),
    )


def _search(phase: float) -> Posture:
    """Nose to the ground, parting the grass."""
    turn = math.tanh(2 * wave(phase))
    return beast(
        swinging(2 * phase, (1.2, 0.55, 0.5), 0.35),
        squat(0.65),
        ears(-0.2),
        chest=(-0.85, 0, 0.55 * turn),
        head=(0.55 + 0.08 * wave(phase, 8), 0.2 * turn, 0.3 * turn),
        tail=(-0.6, 0, -0.7 * turn),
    )


def _chase(phase: float) -> Posture:
    return beast(
        swinging(phase, (1.9, 0.1, 0.35), 0.45),
        stepping(phase, 0.95, 1.5, 0.3),
        ears(0.7),
        lift_m=0.16 * abs(wave(phase)),
        chest=(-0.6, 0, 0.2 * wave(phase)),
        head=(0.6, 0, -0.2 * wave(phase)),
        jaw=gape(0.35 + 0.25 * wave(phase, 2)),
        tail=(0.7, 0, 0.3 * wave(phase)),
    )


def _laugh(phase: float) -> Posture:
    shake = wave(phase)
    return beast(
        both((0.3, 0.6, 1.6 + 0.2 * shake)),
        squat(0.3 + 0.1 * shake),
        ears(0.2, 0.3 * shake),
        chest=(0.3 + 0.08 * shake, 0, 0),
        head=(0.3, 0, 0),
        jaw=gape(0.4 + 0.3 * shake),
        tail=(0, 0, 0.7 * shake),
    )


def _trapped(phase: float) -> Posture:
    """Head first, with its legs kicking."""
    kick = 0.7 * wave(phase, 2)
    return whole(
        both((0, 1.3, 0.4)),
        ((kick, 0.7 + 0.7 * kick), (-kick, 0.7 - 0.7 * kick)),
        planted=False,
        lift_m=0.0,
        straddle=0.35,
        hips=(-3.0, 0.14 * wave(phase), 0),
        tail=(0.6, 0, wave(phase, 2)),
    )


def _flee(phase: float) -> Posture:
    flail = 0.4 * wave(phase, 2)
    return beast(
        ((0.2, 2.6 + flail, 0.3), (0.2, 2.6 - flail, 0.3)),
        stepping(phase, 1.0, 1.6, 0.25),
        ears(0.6, 0.8),
        lift_m=0.14 * abs(wave(phase)),
        chest=(0.3, 0, 0),
        head=(0.1, 0, 0.5 * wave(phase)),
        jaw=gape(0.7),
        tail=(1.3, 0, 0),
    )


def _anger(phase: float) -> Posture:
    """Over any other clip: shaking its fists, and gnashing."""
    shake = wave(phase)
    fists = arm("left", (0.5, 1.5 + 0.35 * shake, 1.7)) | arm("right", (0.5, 1.5 - 0.35 * shake, 1.7))
    return fists | ears(0.8) | {"jaw": gape(0.4 + 0.3 * wave(phase, 2)), "tail": (-0.8, 0, 0.3 * shake, 0.3)}


def _cower(shiver: float) -> Posture:
    return beast(
        both((2.3, -0.3, 1.5)),
        squat(1.2),
        ears(0.3, 1.2),
        chest=(-0.7, shiver, 0),
        head=(-0.1, 0, 2 * shiver),
        tail=(1.2, 0, 0),
    )


_REARED = beast(
    both((0.3, 1.9, 0.7)),
    ((0.5, 0.6), (-0.2, 0.1)),
    ears(0.3, 0, 0.2),
    lift_m=0.2,
    ahead_m=-0.25,
    chest=(0.35, 0, 0, 0.12),
    head=(-0.1, 0, 0, 0.3),
    jaw=gape(1.0),
)
_SNAPPED = beast(
    both((1.7, -0.2, 0.5)),
    ((1.1, 1.1), (-0.4, 0.2)),
    ears(0.9),
    ahead_m=0.55,
    hips=(-0.3, 0, 0),
    chest=(-0.65, 0, 0),
    head=(0.8, 0, 0, 0.3),
    jaw=gape(-0.1),
)
_LEAP = beast(
    both((0, 2.2, 0)),
    squat(0.1),
    ears(0, -0.3, 0.35),
    lift_m=0.75,
    chest=(0.3, 0, 0),
    jaw=gape(0.9),
    tail=(-0.9, 0, 0, 0.4),
)

CLIPS: dict[str, Clip] = {
    "dance": _dance,
    "wander": _wander,
    "look": _look,
    "listen": _listen,
    "investigate": _investigate,
    "search": _search,
    "chase": _chase,
    "bite": {
        0: _chase(0),
        0.4: _REARED,
        0.85: {**_REARED, "chest": (0.5, 0, 0, 0.15)},
        1: {**_SNAPPED, "jaw": gape(0.9)},
    },
    "snap": {0: _SNAPPED},
    "gloat": _laugh,
    "startled": {0: _LEAP, 0.1: _LEAP} | {0.2 + step / 16: _cower(0.08 * (-1) ** step) for step in range(13)},
    "trapped": _trapped,
    "flee": _flee,
    "anger": _anger,
}
