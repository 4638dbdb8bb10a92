"""Copies of a rig, each with its own livery and its own glow."""

import numpy as np

from songwreck.stage.cameras import Point
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.rigs import Pose, Rig, draw_copies
from songwreck.stage.nodes import Node

Stance = tuple[float, float, float, float, float]  # x, y, z, heading and size


class Troupe:
    """Add each copy that is in view, and then show them, once a frame. Still ones cost almost nothing."""

    def __init__(self, rig: Rig, most: int, parent: Node) -> None:
        self.rig, self._most = rig, most
        self.joints = rig.matrices(
            np.zeros((0, 5)), np.zeros((0, len(rig.index), 3))
        )  # of the copies last shown
        self._bones, self._manners = Table(most * len(rig.index), 12), Table(most, 4)
        self._node = rig.mesh.attach(parent)
        self._node.set_shader_inputs(
            bones=self._bones.texture, bone_count=len(rig.index), manners=self._manners.texture
        )
        self._node.hide()
        self._rows: list[list[float]] = []
        self._shown: list[list[float]] = []

    def angles(self, pose: Pose) -> list[float]:
        """Three for each bone, in which form poses can be blended."""
        still = (0.0, 0.0, 0.0)
        return [turn for bone in self.rig.index for turn in pose.get(bone, still)]  # type: ignore[misc]

    def add(
        self, stance: Stance, angles: list[float] | None = None, *, glow: float = 1, livery: Point = (1, 1, 1)
    ) -> None:
        self._rows.append([*stance, *livery, glow, *(angles or self.angles({}))])

    def show(self) -> None:
        added, self._rows = self._rows[: self._most], []
        if added == self._shown:
            return
        self._shown = added
        draw_copies(self._node, len(added))
        if added:
            rows = np.array(added)
            self.joints = self.rig.matrices(rows[:, :5], rows[:, 9:].reshape(len(rows), -1, 3))
            self._bones.write(self.joints)
            self._manners.write(rows[:, 5:9])
