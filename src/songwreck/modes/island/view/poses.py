"""How the castaway and the hunters move."""

import math

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.sim.body import Gait
from songwreck.stage.gaits import limbs, striding
from songwreck.stage.rigs import Pose


def castaway(
    gait: Gait, strides: float, effort: float, rising: float, beats: float, time_s: float
) -> tuple[Pose, float]:
    """A pose, and how far it lifts the hips. `effort` is 0 at rest and 1 at the gait's full speed."""
    phase = math.tau * strides
    sides = (("left", phase), ("right", phase + math.pi))
    pose: dict[str, tuple[ArrayLike, ArrayLike, ArrayLike]] = {}
    if gait == "air":
        pose |= limbs("left", -0.5, 0.9 - 0.4 * rising, 0.5, 0.7 + 0.3 * rising, 1.2)
        pose |= limbs("right", 1.0, 0.8 - 0.4 * rising, 0.8, -0.3, 0.7)
        return pose | {"chest": (-0.15, 0, 0)}, 0.0
    if gait == "climb":
        for side, turn in sides:
            reach = math.sin(turn)
            pose |= limbs(
                side, 2.1 + 0.55 * reach, 0.55, 0.8 - 0.55 * reach, 0.9 - 0.55 * reach, 1.2 - 0.6 * reach
            )
        return pose | {"head": (0.4, 0, 0)}, 0.0
    if gait == "swim":
        for side, turn in sides:
            stroke, kick = turn + 1.5 * time_s, math.sin(2 * turn + 7 * time_s + (side == "left") * math.pi)
            arm = 0.8 + effort * (0.9 + 1.2 * math.sin(stroke))
            pose |= limbs(side, arm, 0.7 + 0.4 * math.cos(stroke), 0.5, 0.35 * kick, 0.45 - 0.3 * kick)
        lean = 0.2 + 1.05 * effort
        return pose | {
            "hips": (-lean, 0, 0.15 * math.sin(phase)),
            "head": (0.8 * lean, 0, 0),
        }, 0.1 + 0.26 * effort

    return striding(gait, strides, effort, beats, time_s)


def signalling(since_s: float) -> Pose:
    """The gun held up to fire, and then both arms waving."""
    wave = 2.5 + 0.4 * math.sin(9 * since_s)
    firing = since_s < 1.6
    left = limbs("left", 0.2, 0.3 if firing else wave, 0.2, 0, 0)
    right = limbs("right", 2.6, -0.35, 0.1, 0, 0) if firing else limbs("right", 0.2, wave, 0.2, 0, 0)
    return {**left, **right, "head": (0.35, 0, 0)}


def hunters(beats: float, alert: Floats) -> tuple[Pose, Floats]:
    """Stamping on the beat; as `alert` goes to 1, crouched and still with claws out."""
    dance, step, hop = 1 - alert, math.cos(math.pi * beats), abs(math.sin(math.pi * beats))
    pose: dict[str, tuple[ArrayLike, ArrayLike, ArrayLike]] = {}
    for side, sign in (("left", 1), ("right", -1)):
        raised = dance * max(sign * step, 0)
        spread = dance * (1.3 - 0.8 * sign * step) + 0.6 * alert
        pose |= limbs(
            side, 0.4 + 0.5 * alert, spread, 0.9, 0.4 + 0.9 * raised + 0.3 * alert, 0.7 + raised + 0.5 * alert
        )
    pose |= {
        "chest": (-0.25 - 0.3 * alert, 0.2 * step * dance, 0),
        "head": (0.2 + 0.3 * alert, -0.3 * step * dance, 0),
    }
    return pose, np.asarray(0.16 * hop * dance - 0.06 - 0.1 * alert)
