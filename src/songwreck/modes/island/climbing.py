"""Up a tree and down again."""

import math
from dataclasses import dataclass

import numpy as np

from songwreck.modes.island.level import TRUNK_RADIUS_M, Level
from songwreck.sim.angles import heading_of, turn_toward
from songwreck.sim.body import RADIUS_M, TURN_RADIANS_PER_S, Body
from songwreck.sim.contract import TICK_S

PERCH_M = 3.6  # above the foot of a tree of size 1
REACH_M = 1.9
STURDY = 0.7  # the least size that bears a climber
UP_MPS, DOWN_MPS = 2.4, 4.0
HOLD_M = 0.9  # climbed between rustles


@dataclass
class Perch:
    tree: int
    top_m: float
    height_m: float = 0.0
    rising: bool = True

    @property
    def at_top(self) -> bool:
        return self.height_m >= self.top_m


def tree_at_hand(level: Level, body: Body, time_s: float) -> Perch | None:
    if body.gait in ("air", "swim") or not level.ground.obstacles_near(body.x, body.y):
        return None
    sizes = level.trees[:, 3] * level.grown(time_s)
    apart_m = np.hypot(level.trees[:, 0] - body.x, level.trees[:, 1] - body.y) + REACH_M * (sizes < STURDY)
    if not len(sizes) or apart_m.min() >= REACH_M:
        return None
    tree = int(apart_m.argmin())
    return Perch(tree, PERCH_M * float(sizes[tree]))


def sapling_at_hand(level: Level, body: Body) -> bool:
    """Given that no sturdy tree is."""
    near = np.hypot(level.trees[:, 0] - body.x, level.trees[:, 1] - body.y) < REACH_M
    return body.gait not in ("air", "swim") and bool(near.any())


def climb(perch: Perch, body: Body, level: Level) -> bool:
    """One tick. Returns whether the leaves rustled."""
    x, y, z, size = level.trees[perch.tree].tolist()
    toward = heading_of(x - body.x, y - body.y)
    body.heading = turn_toward(body.heading, toward, TURN_RADIANS_PER_S * TICK_S)
    gap_m = min(math.hypot(x - body.x, y - body.y) - TRUNK_RADIUS_M * size - RADIUS_M, DOWN_MPS * TICK_S)
    body.x, body.y = body.x + gap_m * math.sin(toward), body.y + gap_m * math.cos(toward)
    before_m = perch.height_m
    perch.height_m = min(max(before_m + (UP_MPS if perch.rising else -DOWN_MPS) * TICK_S, 0), perch.top_m)
    body.z = max(z + perch.height_m, level.ground.height(body.x, body.y))
    body.gait, body.east_mps, body.north_mps = "climb", 0, 0
    body.up_mps = (perch.height_m - before_m) / TICK_S
    body.strides += abs(perch.height_m - before_m) / (2 * HOLD_M)
    return perch.height_m // HOLD_M != before_m // HOLD_M
