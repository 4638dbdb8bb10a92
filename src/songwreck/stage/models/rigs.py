"""Jointed models. Each vertex follows one bone, and any number of copies is one draw call."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats, Ints
from songwreck.native import kernel
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.nodes import Node

# For some bones, radians about x, y and z; each angle is one number, or one for each copy.
Pose = Mapping[str, tuple[ArrayLike, ArrayLike, ArrayLike]]


@dataclass(frozen=True)
class Bone:
    name: str
    parent: str | None  # listed earlier
    pivot: tuple[float, float, float]
    parts: Iterable[Mesh]  # in the model's resting pose


class Rig:
    def __init__(self, *bones: Bone) -> None:
        self.index = {bone.name: number for number, bone in enumerate(bones)}
        self.mesh = join(part.given(bone=self.index[bone.name]) for bone in bones for part in bone.parts)
        self.parents = [self.index[bone.parent] if bone.parent else None for bone in bones]
        self.pivots = np.array([bone.pivot for bone in bones], float)
        self._parents = np.array([-1 if parent is None else parent for parent in self.parents], np.int64)

    def angles(self, pose: Pose, copies: int = 1) -> Floats:
        """A pose as (copies, bones, 3), in which form poses can be blended."""
        angles = np.zeros((copies, len(self.index), 3))
        for name, turns in pose.items():
            for axis, turn in enumerate(turns):
                angles[:, self.index[name], axis] = turn
        return angles

    def matrices(self, places: Floats, angles: Floats) -> Floats:
        """(copies, bones, 3, 4) from model to world. `places` has rows of x, y, z, heading and size."""
        joints = np.empty((*angles.shape[:2], 3, 4))
        _join_up(np.array(places, float), np.array(angles, float), self._parents, self.pivots, joints)
        return joints


@kernel
def _join_up(places: Floats, angles: Floats, parents: Ints, pivots: Floats, joints: Floats) -> None:
    """A root's parent is -1. Turns are about x, then y, then z."""
    stance, own = np.zeros((3, 4)), np.zeros((3, 4))
    for copy in range(len(places)):
        x, y, z, heading, size = places[copy]
        sin, cos = size * math.sin(heading), size * math.cos(heading)
        stance[0, 0], stance[0, 1], stance[1, 0], stance[1, 1], stance[2, 2] = cos, sin, -sin, cos, size
        stance[0, 3], stance[1, 3], stance[2, 3] = x, y, z
        for bone in range(len(parents)):
            x, y, z = angles[copy, bone]
            sx, sy, sz, cx, cy, cz = (
                math.sin(x),
                math.sin(y),
                math.sin(z),
                math.cos(x),
                math.cos(y),
                math.cos(z),
            )
            own[0, 0], own[0, 1], own[0, 2] = cz * cy, cz * sy * sx - sz * cx, cz * sy * cx + sz * sx
            own[1, 0], own[1, 1], own[1, 2] = sz * cy, sz * sy * sx + cz * cx, sz * sy * cx - cz * sx
            own[2, 0], own[2, 1], own[2, 2] = -sy, cy * sx, cy * cx
            x, y, z = pivots[bone]
            for row in range(3):
                own[row, 3] = pivots[bone, row] - own[row, 0] * x - own[row, 1] * y - own[row, 2] * z
            above = stance if parents[bone] < 0 else joints[copy, parents[bone]]
            for row in range(3):
                x, y, z, shift = above[row]
                for column in range(4):
                    joints[copy, bone, row, column] = (
                        x * own[0, column] + y * own[1, column] + z * own[2, column]
                    )
                joints[copy, bone, row, 3] += shift


def draw_copies(node: Node, count: int) -> None:
    """The engine takes a count of 0 to mean one copy, so none has to be hidden."""
    if node.node().is_overall_hidden() == bool(count):
        (node.show if count else node.hide)()
    if count and node.get_instance_count() != count:
        node.set_instance_count(count)
