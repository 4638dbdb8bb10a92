"""Short ways to write a two-legged posture."""

import math

from songwreck.stage.models.bipeds import HIP_M, KNEE_M
from songwreck.stage.models.clips import Posture

Arm = tuple[float, float, float]  # its swing forward, its spread, and the elbow's bend
Leg = tuple[float, float]  # the thigh's swing, and the knee's bend
Turn = tuple[float, ...]

HANGING: Arm = (0, 0.13, 0.2)
STRAIGHT: Leg = (0, 0)
LEVEL: Turn = (0, 0, 0)
GROWN: Turn = (0, 0, 0, 1)  # a prop, at its full size


def wave(phase: float, cycles: float = 1, ahead: float = 0) -> float:
    return math.sin(math.tau * (phase * cycles + ahead))


def arm(side: str, turns: Arm) -> dict[str, Turn]:
    swing, spread, elbow = turns
    return {
        f"{side}_arm": (swing, spread if side == "left" else -spread, 0),
        f"{side}_forearm": (elbow, 0, 0),
    }


def whole(
    arms: tuple[Arm, Arm] = (HANGING, HANGING),
    legs: tuple[Leg, Leg] = (STRAIGHT, STRAIGHT),
    *,
    lift_m: float = 0.0,
    ahead_m: float = 0.0,
    planted: bool = True,
    straddle: float = 0.0,
    **bones: Turn,
) -> Posture:
    """Limbs are left, then right. If `planted`, the hips sink to keep the lower foot on the ground."""
    posture, tilt, reach_m = dict(bones), bones.get("hips", LEVEL)[0], 0.0
    for side, sign, turns, (thigh, knee) in zip(("left", "right"), (1, -1), arms, legs, strict=True):
        posture |= arm(side, turns) | {
            f"{side}_thigh": (thigh, sign * straddle, 0),
            f"{side}_shin": (-knee, 0, 0),
        }
        reach_m = max(
            reach_m, (HIP_M - KNEE_M) * math.cos(thigh + tilt) + KNEE_M * math.cos(thigh + tilt - knee)
        )
    return posture | {"root": (0, ahead_m, lift_m + planted * (reach_m * math.cos(straddle) - HIP_M))}


def both(turns: Arm) -> tuple[Arm, Arm]:
    return turns, turns


def squat(depth: float) -> tuple[Leg, Leg]:
    return (depth, 1.8 * depth), (depth, 1.8 * depth)
