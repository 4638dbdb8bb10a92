"""Copies of a rig, each with its own livery and its own glow."""

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.stage.nodes import Node
from songwreck.stage.rigs import Crowd, Rig
from songwreck.stage.textures import Table


class Troupe:
    """Add each copy that is in view, and then show them, once a frame."""

    def __init__(self, rig: Rig, most: int, parent: Node) -> None:
        self.rig, self._most = rig, most
        self._crowd, self._manners = Crowd(rig, most, [parent]), Table(most, 4)
        self._crowd.nodes[0].set_shader_input("manners", self._manners.texture)
        self._rows: list[Floats] = []
        self._angles: list[Floats] = []

    def add(
        self,
        stance: ArrayLike,
        angles: Floats | None = None,
        *,
        glow: float = 1,
        livery: ArrayLike = (1, 1, 1),
    ) -> None:
        """`stance` is x, y, z, heading and size."""
        if len(self._rows) < self._most:
            self._rows.append(np.concatenate([stance, livery, [glow]]))
            self._angles.append(self.rig.angles({}) if angles is None else angles)

    def show(self) -> None:
        rows = np.reshape(self._rows, (-1, 9))
        if self._rows:
            self._manners.write(rows[:, 5:])
        self._crowd.show(rows[:, :5], np.vstack(self._angles) if self._rows else rows)
        self._rows, self._angles = [], []
