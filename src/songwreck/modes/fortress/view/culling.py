"""Hides whatever is lower than the walls and has a wall in front of it."""

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats
from songwreck.modes.fortress.plan import CELL_M, WALL_M, WALLS, Plan, cell_of
from songwreck.stage.cameras import Point
from songwreck.stage.meshes import Mesh
from songwreck.stage.nodes import Node
from songwreck.stage.widgets import show

LOW_M = WALL_M + 0.6  # the top of the battlements
_TURNS = np.linspace(0, 2 * np.pi, 240, endpoint=False)
_CORNERS = np.array([(0.1, 0.1), (0.9, 0.1), (0.1, 0.9), (0.9, 0.9)])


class Culler:
    """Doors count as open, so what shows depends only on the eye's cell."""

    def __init__(self, plan: Plan) -> None:
        self._walls = plan.mask(WALLS)
        self._yards, _ = ndimage.label(~plan.mask(WALLS + "D"))
        ranges = np.arange(0, np.hypot(*self._walls.shape), 0.5, dtype=np.float32)
        self._rays = np.array([np.outer(way(_TURNS), ranges) for way in (np.sin, np.cos)], np.float32)
        self._watched: list[tuple[Node, list[int]]] = []
        self._cell: tuple[int, int] | None = None

    def yard_of(self, mesh: Mesh) -> int | None:
        """None for something that shows over the walls."""
        return None if mesh.positions[:, 2].max() > LOW_M else int(self._yards.flat[self._cell_of(mesh)])

    def watch(self, node: Node, meshes: list[Mesh]) -> None:
        if self.yard_of(meshes[0]) is not None:
            self._watched.append((node, [self._cell_of(mesh) for mesh in meshes]))

    def update(self, eye: Point) -> None:
        cell = cell_of(eye[:2]) if eye[2] < WALL_M else None
        if cell != self._cell:
            self._cell, seen = cell, np.ones(self._walls.shape, bool)
            if cell:
                seen[:] = False
                for corner in _CORNERS:
                    seen.flat[self._reached(corner + cell)] = True
                seen = ndimage.binary_dilation(seen & ~self._walls, np.ones((3, 3), bool))
            flags = seen.ravel().tolist()
            for node, cells in self._watched:
                show(node, any(flags[each] for each in cells))

    def _reached(self, start: Floats) -> np.ndarray:
        cells = np.ravel_multi_index(
            tuple((self._rays + start[:, None, None]).astype(int)), self._walls.shape, mode="clip"
        )
        return np.asarray(cells[~np.logical_or.accumulate(self._walls.flat[cells], axis=1)])

    def _cell_of(self, mesh: Mesh) -> int:
        x, y, _ = (mesh.positions.mean(axis=0) // CELL_M).astype(int).tolist()
        return int(np.ravel_multi_index((y, x), self._walls.shape, mode="clip"))
