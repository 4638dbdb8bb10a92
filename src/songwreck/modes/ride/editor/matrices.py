"""Between a node's place, turn and scale and its matrix."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.scenes.graph import VERSION, Group, Placed, Scene
from songwreck.modes.ride.view.graph import Graph

Triple = tuple[float, float, float]
_SQUARE_WITHIN = 1e-6


def local_matrix(node: Placed) -> Floats:
    """4 by 4, into its group, before any spin."""
    matrix = Graph(Scene(version=VERSION, groups=(Group(at=node.at, turn=node.turn),))).pose(0)[0]
    return np.asarray(matrix * (*node.scale, 1))


def placing_of(matrix: Floats) -> tuple[Triple, Triple, Triple] | None:
    """Its place, turn and scale; or None if it shears, which those cannot say."""
    scale = np.linalg.norm(matrix[:3, :3], axis=0)
    axes = matrix[:3, :3] / scale
    if np.abs(axes.T @ axes - np.eye(3)).max() > _SQUARE_WITHIN:
        return None
    pitch = math.asin(min(max(axes[2, 1], -1), 1))
    if math.hypot(axes[0, 1], axes[1, 1]) > _SQUARE_WITHIN:
        heading, roll = math.atan2(-axes[0, 1], axes[1, 1]), math.atan2(-axes[2, 0], axes[2, 2])
    else:  # straight up or down, heading and roll are one
        heading, roll = math.atan2(axes[1, 0], axes[0, 0]), 0.0
    return _triple(matrix[:3, 3]), _triple(np.degrees([heading, pitch, roll]).round(4) + 0.0), _triple(scale)


def _triple(values: Floats) -> Triple:
    x, y, z = values.tolist()
    return x, y, z
