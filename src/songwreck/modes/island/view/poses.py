"""How the two-legged move. A positive turn about x swings a limb forward, or leans a trunk back."""

import math

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.sim.body import Gait
from songwreck.stage.rigs import Pose

# Leg swing, knee bend, arm swing, elbow bend, forward lean, crouch, and the hips' bounce in metres.
_STRIDES: dict[Gait, tuple[float, ...]] = {
    "creep": (0.42, 0.45, 0.25, 1.1, 0.8, 1.1, 0.015),
    "walk": (0.62, 0.95, 0.6, 0.45, 0.08, 0.06, 0.035),
    "run": (0.92, 1.75, 0.95, 1.45, 0.3, 0.16, 0.08),
}
_CROUCH_DROP_M = 0.3


def _limbs(
    side: str, arm: ArrayLike, spread: ArrayLike, elbow: ArrayLike, thigh: ArrayLike, knee: ArrayLike
) -> Pose:
    outward = np.multiply(spread, 1 if side == "left" else -1)
    return {
        f"{side}_arm": (arm, outward, 0),
        f"{side}_forearm": (elbow, 0, 0),
        f"{side}_thigh": (thigh, 0, 0),
        f"{side}_shin": (np.negative(knee), 0, 0),
    }


def castaway(
    gait: Gait, strides: float, effort: float, rising: float, beats: float, time_s: float
) -> tuple[Pose, float]:
    """A pose, and how far it lifts the hips. `effort` is 0 at rest and 1 at the gait's full speed."""
    phase = math.tau * strides
    sides = (("left", phase), ("right", phase + math.pi))
    pose: dict[str, tuple[ArrayLike, ArrayLike, ArrayLike]] = {}
    if gait == "air":
        pose |= _limbs("left", -0.5, 0.9 - 0.4 * rising, 0.5, 0.7 + 0.3 * rising, 1.2)
        pose |= _limbs("right", 1.0, 0.8 - 0.4 * rising, 0.8, -0.3, 0.7)
        return pose | {"chest": (-0.15, 0, 0)}, 0.0
    if gait == "climb":
        for side, turn in sides:
            reach = math.sin(turn)
            pose |= _limbs(
                side, 2.1 + 0.55 * reach, 0.55, 0.8 - 0.55 * reach, 0.9 - 0.55 * reach, 1.2 - 0.6 * reach
            )
        return pose | {"head": (0.4, 0, 0)}, 0.0
    if gait == "swim":
        for side, turn in sides:
            stroke, kick = turn + 1.5 * time_s, math.sin(2 * turn + 7 * time_s + (side == "left") * math.pi)
            arm = 0.8 + effort * (0.9 + 1.2 * math.sin(stroke))
            pose |= _limbs(side, arm, 0.7 + 0.4 * math.cos(stroke), 0.5, 0.35 * kick, 0.45 - 0.3 * kick)
        lean = 0.2 + 1.05 * effort
        return pose | {
            "hips": (-lean, 0, 0.15 * math.sin(phase)),
            "head": (0.8 * lean, 0, 0),
        }, 0.1 + 0.26 * effort

    legs, knees, arms, elbows, lean, crouch, bounce = _STRIDES[gait]
    if gait != "creep":
        lean, crouch, elbows = lean * effort, crouch * effort, 0.2 + (elbows - 0.2) * effort
    for side, turn in sides:
        swing, lifted = effort * math.sin(turn), effort * max(math.cos(turn + 0.45), 0)
        pose |= _limbs(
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


def signalling(since_s: float) -> Pose:
    """The gun held up to fire, and then both arms waving."""
    wave = 2.5 + 0.4 * math.sin(9 * since_s)
    firing = since_s < 1.6
    left = _limbs("left", 0.2, 0.3 if firing else wave, 0.2, 0, 0)
    right = _limbs("right", 2.6, -0.35, 0.1, 0, 0) if firing else _limbs("right", 0.2, wave, 0.2, 0, 0)
    return {**left, **right, "head": (0.35, 0, 0)}


def hunters(beats: float, alert: Floats) -> tuple[Pose, Floats]:
    """Stamping on the beat; as `alert` goes to 1, crouched and still with claws out."""
    dance, step, hop = 1 - alert, math.cos(math.pi * beats), abs(math.sin(math.pi * beats))
    pose: dict[str, tuple[ArrayLike, ArrayLike, ArrayLike]] = {}
    for side, sign in (("left", 1), ("right", -1)):
        raised = dance * max(sign * step, 0)
        spread = dance * (1.3 - 0.8 * sign * step) + 0.6 * alert
        pose |= _limbs(
            side, 0.4 + 0.5 * alert, spread, 0.9, 0.4 + 0.9 * raised + 0.3 * alert, 0.7 + raised + 0.5 * alert
        )
    pose |= {
        "chest": (-0.25 - 0.3 * alert, 0.2 * step * dance, 0),
        "head": (0.2 + 0.3 * alert, -0.3 * step * dance, 0),
    }
    return pose, np.asarray(0.16 * hop * dance - 0.06 - 0.1 * alert)
