"""How the two-legged move. A positive turn about x swings a limb forward, or leans a trunk back."""

import math

import numpy as np
from numpy.typing import ArrayLike

from songwreck.sim.contract import Pace
from songwreck.stage.models.rigs import Pose

# Leg swing, knee bend, arm swing, elbow bend, forward lean, crouch, and the hips' bounce in metres.
_STRIDES: dict[Pace, tuple[float, ...]] = {
    "creep": (0.42, 0.45, 0.25, 1.1, 0.8, 1.1, 0.015),
    "walk": (0.62, 0.95, 0.6, 0.45, 0.08, 0.06, 0.035),
    "run": (0.92, 1.75, 0.95, 1.45, 0.3, 0.16, 0.08),
}
_CROUCH_DROP_M = 0.3


def limbs(
    side: str, arm: ArrayLike, spread: ArrayLike, elbow: ArrayLike, thigh: ArrayLike, knee: ArrayLike
) -> Pose:
    outward = np.multiply(spread, 1 if side == "left" else -1)
    return {
        f"{side}_arm": (arm, outward, 0),
        f"{side}_forearm": (elbow, 0, 0),
        f"{side}_thigh": (thigh, 0, 0),
        f"{side}_shin": (np.negative(knee), 0, 0),
    }


def striding(gait: Pace, strides: float, effort: float, beats: float, time_s: float) -> tuple[Pose, float]:
    """A pose, and how far it lifts the hips. `effort` is 0 at rest and 1 at the gait's full speed."""
    phase = math.tau * strides
    sides = (("left", phase), ("right", phase + math.pi))
    pose: dict[str, tuple[ArrayLike, ArrayLike, ArrayLike]] = {}
    legs, knees, arms, elbows, lean, crouch, bounce = _STRIDES[gait]
    if gait != "creep":
        lean, crouch, elbows = lean * effort, crouch * effort, 0.2 + (elbows - 0.2) * effort
    for side, turn in sides:
        swing, lifted = effort * math.sin(turn), effort * max(math.cos(turn + 0.45), 0)
        pose |= limbs(
            side,
            -arms * swing + 0.5 * crouch,
            0.13 + 0.5 * crouch,
            elbows,
            legs * swing + 1.1 * crouch,
            knees * lifted + 1.8 * crouch,
        )
    twist, nod = 0.16 * effort * math.sin(phase), (1 - effort) * 0.1 * math.cos(math.tau * beats)
    pose |= {"hips": (0, 0, -twist), "chest": (-lean + 0.02 * math.sin(2 * time_s), 0, 2 * twist)}
    pose |= {"head": (0.7 * lean - nod, 0, -twist)}
    drop = _CROUCH_DROP_M * crouch**2 + 0.03 * effort
    return pose, bounce * effort * math.cos(2 * phase + (math.pi if gait == "run" else 0)) - drop
