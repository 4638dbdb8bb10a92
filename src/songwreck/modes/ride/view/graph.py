"""A scene's groups and things as arrays, so that all of them are posed at once."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.scenes.graph import Group, Scene, Thing
from songwreck.stage.models.meshes import rotations

SWELL = 0.35  # of a thing with a pulse of 1
SCALES = (1e-6, 1e9)  # what nesting makes smaller or larger could never be seen, and would overflow
_SWAP = np.array([1, 0, 2])


class Graph:
    """Parents come before their children."""

    def __init__(self, scene: Scene) -> None:
        self.nodes: list[Group | Thing] = []
        self.parents: list[int] = []
        self.radii: list[float] = []  # round each node's origin, however it and its children turn
        self.things: list[list[int]] = []  # of each outermost group
        depths: list[int] = []

        def add(node: Group | Thing, parent: int, scale: float) -> float:
            number, scale = len(self.nodes), scale * max(node.scale)
            if not SCALES[0] < scale < SCALES[1]:
                return 0
            self.nodes.append(node)
            self.parents.append(parent)
            self.radii.append(0)
            depths.append(depths[parent] + 1 if parent >= 0 else 0)
            if isinstance(node, Thing):
                self.things[-1].append(number)
                self.radii[number] = (
                    scale / max(node.scale) * math.hypot(*node.scale) * (1 + SWELL * node.pulse)
                )
            else:
                reaches = [scale * math.hypot(*each.at) + add(each, number, scale) for each in node.children]
                self.radii[number] = max(reaches, default=0)
            return self.radii[number]

        for group in scene.groups:
            self.things.append([])
            add(group, -1, 1)
        at, turn, scale, spin = (
            np.reshape([getattr(node, name) for node in self.nodes], (-1, 3))
            for name in ("at", "turn", "scale", "spin")
        )
        self._turn, self._spin, self._scale = np.radians(turn), np.radians(spin), scale[:, None]
        self._still = np.tile(np.eye(4), (len(at), 1, 1))
        self._still[:, :3, 3] = at
        levels = [np.flatnonzero(np.equal(depths, depth)) for depth in range(1, max(depths, default=0) + 1)]
        self._levels = [(level, np.take(self.parents, level)) for level in levels]

    def pose(self, time_s: float) -> Floats:
        """A 4 by 4 matrix for each node, from itself to where its outermost group stands."""
        heading, pitch, roll = (self._turn + self._spin * time_s).T
        matrices = self._still.copy()
        # Roll, pitch and then heading are turns about x, y and z, if x and y change places.
        turns = rotations(np.array([-roll, -pitch, -heading]).T)[:, _SWAP[:, None], _SWAP]
        matrices[:, :3, :3] = turns * self._scale
        for level, parents in self._levels:
            matrices[level] = matrices[parents] @ matrices[level]
        return matrices
