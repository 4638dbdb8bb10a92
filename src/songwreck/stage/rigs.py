"""Jointed models. Each vertex follows one bone, and any number of copies is one draw call."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.stage.meshes import Mesh, join, rotations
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
        self.pivots = np.array([bone.pivot for bone in bones])

    def angles(self, pose: Pose, copies: int = 1) -> Floats:
        """A pose as (copies, bones, 3), in which form poses can be blended."""
        angles = np.zeros((copies, len(self.index), 3))
        for name, turns in pose.items():
            for axis, turn in enumerate(turns):
                angles[:, self.index[name], axis] = turn
        return angles

    def matrices(self, places: Floats, angles: Floats) -> Floats:
        """(copies, bones, 3, 4) from model to world. `places` has rows of x, y, z, heading and size."""
        joints = np.zeros((*angles.shape[:2], 4, 4))
        joints[..., :3, :3] = turns = rotations(angles)
        joints[..., :3, 3] = self.pivots - (turns @ self.pivots[..., None])[..., 0]
        joints[..., 3, 3] = 1
        stance = np.zeros((len(places), 4, 4))
        stance[:, :3, :3] = rotations(np.outer(places[:, 3], (0, 0, -1))) * places[:, 4, None, None]
        stance[:, :3, 3], stance[:, 3, 3] = places[:, :3], 1
        for bone, parent in enumerate(self.parents):
            joints[:, bone] = (stance if parent is None else joints[:, parent]) @ joints[:, bone]
        return joints[..., :3, :]


def draw_copies(node: Node, count: int) -> None:
    """The engine takes a count of 0 to mean one copy, so none has to be hidden."""
    if node.node().is_overall_hidden() == bool(count):
        (node.show if count else node.hide)()
    if count and node.get_instance_count() != count:
        node.set_instance_count(count)


def with_room(count: int, drawn: int) -> int:
    """How many copies to draw so that `count` fit, when `drawn` were last. The shader must drop the rest.

    Each change of number makes new render states, which cost more than a few spare copies.
    """
    if not count:
        return 0
    return drawn if count <= drawn <= 1.5 * count + 4 else count + count // 4 + 2
