"""Finds easy ways across a height map."""

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from songwreck.arrays import Floats
from songwreck.terrain.grid import WIDTH_M

_STEPS = ((0, 1), (1, 0), (1, 1), (1, -1))


class Router:
    """Least-effort paths over a grid of any resolution.

    Each metre costs the mean `effort` of the step's two cells, plus `climbing` times its grade squared.
    """

    def __init__(self, heights: Floats, effort: Floats, *, climbing: float) -> None:
        self._cells = len(heights)
        self._cell_m = WIDTH_M / (self._cells - 1)
        index = np.arange(heights.size).reshape(heights.shape)
        starts, ends, costs = [], [], []
        for north, east in _STEPS:
            start = index[1:-1, 1:-1].ravel()
            end = start + north * self._cells + east
            length = np.hypot(north, east) * self._cell_m
            grade = (heights.flat[end] - heights.flat[start]) / length
            starts.append(start)
            ends.append(end)
            costs.append(length * ((effort.flat[start] + effort.flat[end]) / 2 + climbing * grade**2))
        edges = (np.concatenate(costs), (np.concatenate(starts), np.concatenate(ends)))
        one_way = sparse.csr_array(edges, shape=(heights.size, heights.size))
        self._graph = one_way + one_way.T

    def route(self, start: tuple[float, float], end: tuple[float, float]) -> Floats:
        """The (x, y) of each cell on the way, both ends included."""
        first, node = self._node(end), self._node(start)
        _, towards = csgraph.dijkstra(self._graph, indices=[first], return_predecessors=True)
        nodes = [node]
        while node != first:
            node = int(towards[0, node])
            nodes.append(node)
        rows, columns = np.divmod(nodes, self._cells)
        return np.asarray(np.column_stack([columns, rows]) * self._cell_m - WIDTH_M / 2)

    def efforts(self, start: tuple[float, float]) -> Floats:
        """The least effort from a place to each cell. Corners, which no way reaches, get the most."""
        efforts = csgraph.dijkstra(self._graph, indices=[self._node(start)])[0]
        return np.asarray(efforts.clip(max=efforts[np.isfinite(efforts)].max()).reshape(self._cells, -1))

    def effort_at(self, efforts: Floats, place: tuple[float, float]) -> float:
        return float(efforts.flat[self._node(place)])

    def _node(self, place: tuple[float, float]) -> int:
        column, row = (min(max(round((at + WIDTH_M / 2) / self._cell_m), 1), self._cells - 2) for at in place)
        return row * self._cells + column
