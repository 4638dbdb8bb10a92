"""How a guard carries itself at each activity."""

import math

from songwreck.modes.fortress.state import Guard
from songwreck.stage.models.gaits import limbs, striding
from songwreck.stage.models.rigs import Pose

STOOP_RADIANS = 0.42
RUNNING_MPS = 2.8


def pose_of(guard: Guard, time_s: float) -> tuple[Pose, float]:
    """A pose, and how far it lifts the hips."""
    if guard.activity == "sleep":
        return _slumped(time_s), -0.62
    running, kind = guard.speed_mps > RUNNING_MPS, guard.posting.kind
    effort = min(guard.speed_mps / (4.0 if running else 1.9), 1)
    stride, lift = striding("run" if running else "walk", guard.strides, effort, 0.25, time_s)
    pose, lean, nod, glance = dict(stride), 0.08 + 0.2 * running, 0.0, 0.3 * math.sin(0.9 * time_s)
    swing = 0.12 * effort * math.sin(math.tau * guard.strides)
    lantern, hand = (0.3 + swing, 0.25, 1.3), (0.1 - swing, 0.25, 1.45) if kind == "plain" else None
    if guard.activity == "wonder":
        lantern, hand, lean, glance = (1.0, 0.2, 0.6), hand or (1.5, 1.0, 2.1), 0.2, 0.35
    elif guard.activity in ("investigate", "search"):
        lantern, lean = (1.35, 0.15, 0.45), 0.25
        glance = (0.75 if guard.activity == "search" else 0.3) * math.sin(2.2 * time_s)
    elif guard.activity == "chase":
        lantern, hand, glance = (1.1 + 2 * swing, 0.3, 0.7), hand and (0.1, 0.2, 0.6), 0.0
    elif guard.activity == "tend" and not effort:
        hand, lean, nod, glance = (1.1 + 0.3 * math.sin(7 * time_s), 0.1, 0.7), 0.55, -0.45, 0.0
    lean += STOOP_RADIANS * (kind == "old") - 0.16 * (kind == "sleeper")
    for side, arm in (("left", lantern), ("right", hand)):
        if arm:
            raised = limbs(side, arm[0] + 0.7 * lean, arm[1] + 0.3 * (kind == "sleeper"), arm[2], 0, 0)
            pose |= {bone: turns for bone, turns in raised.items() if "arm" in bone}
    return pose | {"chest": (-lean, 0, 0.25 * glance - swing), "head": (0.85 * lean + nod, 0, glance)}, lift


def _slumped(time_s: float) -> Pose:
    breath = math.sin(1.6 * time_s)
    return {
        **limbs("left", 0.5, 0.75, 0.9, 0, 0),
        **limbs("right", 0.3, 0.7, 0.9, 0, 0),
        "left_thigh": (1.35, 0, 0.35),
        "right_thigh": (1.35, 0, -0.35),
        "hips": (0.15, 0, 0),
        "chest": (-0.12 + 0.05 * breath, 0.08, 0),
        "head": (-0.3 + 0.09 * breath, 0.32, 0),
    }
