"""Hides whatever is lower than the walls and has a wall or a shut door in front of it."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from songwreck.modes.fortress.plan import CELL_M, WALL_M, WALLS, Place, Plan
from songwreck.modes.fortress.rays import seen_from
from songwreck.stage.cameras import Point
from songwreck.stage.models.meshes import Mesh
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import show

LOW_M = WALL_M + 0.6  # the top of the battlements
_LINES, _STEP_CELLS = 240, 0.5
_CORNERS = np.array([(0.1, 0.1), (0.9, 0.1), (0.1, 0.9), (0.9, 0.9)])


class Culler:
    """What shows depends only on the eye's cell and the doors, so it seldom changes."""

    def __init__(self, plan: Plan) -> None:
        # Each grid has a border of cells, which stands for everything outside the walls.
        self._walls = np.pad(plan.mask(WALLS), 1)
        self._yards, _ = ndimage.label(np.pad(~plan.mask(WALLS + "D"), 1, constant_values=True))
        self._seen: list[list[bool]] = np.ones(self._walls.shape, bool).tolist()
        self._nodes: list[Node] = []
        self._cells: list[int] = []
        self._firsts: list[int] = []  # where each node's cells begin
        self._outlook: object = None

    def yard_of(self, mesh: Mesh) -> int | None:
        """None for something that shows over the walls."""
        return None if mesh.positions[:, 2].max() > LOW_M else int(self._yards.flat[self._cell_of(mesh)])

    def watch(self, node: Node, meshes: list[Mesh]) -> None:
        if self.yard_of(meshes[0]) is not None:
            self._nodes.append(node)
            self._firsts.append(len(self._cells))
            self._cells += {self._cell_of(mesh) for mesh in meshes}

    def shows(self, place: Place) -> bool:
        row, column = _cell_at(place)
        return self._seen[row][column]

    def update(self, eye: Point, sealed: Sequence[Place] = ()) -> None:
        """`sealed` are the doors that leave no gap."""
        cell = _cell_at(eye[:2]) if eye[2] < WALL_M else None
        if (cell, sealed) == self._outlook:
            return
        self._outlook = cell, sealed
        seen = np.ones(self._walls.shape, bool)
        if cell:
            blocked = self._walls.copy()
            for door in sealed:
                blocked[_cell_at(door)] = _cell_at(door) != cell
            seen = seen_from(blocked, _CORNERS + cell[::-1], _LINES, _STEP_CELLS)
        self._seen = seen.tolist()
        shown = np.logical_or.reduceat(seen.flat[self._cells], self._firsts)
        for node, visible in zip(self._nodes, shown.tolist(), strict=True):
            show(node, visible)

    def _cell_of(self, mesh: Mesh) -> int:
        x, y, _ = mesh.positions.mean(axis=0).tolist()
        return int(np.ravel_multi_index(_cell_at((x, y)), self._walls.shape, mode="clip"))


def _cell_at(place: Place) -> tuple[int, int]:
    return int(place[1] // CELL_M) + 1, int(place[0] // CELL_M) + 1
