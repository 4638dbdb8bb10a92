"""How animals, birds and things move."""

import math

from songwreck.modes.island.models.animals import LEGS
from songwreck.modes.island.view.poses.postures import wave
from songwreck.stage.models.clips import Clip, Posture


def _legs(phase: float, swing: float, order: tuple[float, ...]) -> Posture:
    return {leg: (swing * wave(phase, 1, ahead), 0, 0) for leg, ahead in zip(LEGS, order, strict=True)}


def _graze(phase: float) -> Posture:
    """It crops the grass, and now and then looks round."""
    up = min(max(4 * wave(phase) - 1.2, 0), 1)
    neck = (1 - up) * (0.07 * wave(phase, 8) - 1.45), 0, 0.5 * up * wave(phase, 3)
    return {"root": (0, 0, 0), "body": (-0.08 * (1 - up), 0, 0), "neck": neck}


def _amble(phase: float) -> Posture:
    """Diagonal legs move together."""
    return {
        "root": (0, 0, 0),
        "neck": (0.08 * wave(phase, 2) - 0.2, 0, 0),
        **_legs(phase, 0.4, (0, 0.5, 0.5, 0)),
    }


def _bolt(phase: float) -> Posture:
    """The front pair moves, then the back."""
    leap = {
        "root": (0, 0, 0.3 * (1 + wave(phase))),
        "body": (0.22 * wave(phase, 1, 0.25), 0, 0),
        "neck": (-0.3, 0, 0),
    }
    return {**leap, **_legs(phase, 0.95, (0, 0.07, 0.5, 0.57))}


def _flap(phase: float) -> Posture:
    flap = 0.55 * wave(phase) + 0.1
    return {"root": (0, 0, -0.1 * flap), "right_wing": (0, -flap, 0), "left_wing": (0, flap, 0)}


CLIPS: dict[str, Clip] = {
    "graze": _graze,
    "amble": _amble,
    "bolt": _bolt,
    "flap": _flap,
    "flutter": lambda phase: {"flag": (0, 0, 0.5 * wave(phase) + 0.2 * wave(phase, 3))},
    "propel": lambda phase: {"propeller": (0, math.tau * phase, 0)},
    "dismast": {0: {"mast": (0, 0, 0)}, 1: {"mast": (-0.45, -0.5, 0.2)}},
}
