"""Lays a network out from left to right, so that nodes keep clear of each other and of passing links."""

import math
from collections import Counter

import numpy as np

from songwreck.arrays import Floats
from songwreck.cppn import Connection, Genome

MOST_LINKS = 240  # of a larger network, the heaviest are drawn
LARGEST_RADIUS, SMALLEST_RADIUS = 16.0, 2.0
_ROW_PITCH, _COLUMN_PITCH, _SWEEPS = 33.0, 70.0, 3

Place = tuple[float, float]


class Graph:
    def __init__(self, genome: Genome, width: float, height: float) -> None:
        """Nodes' middles lie within that size."""
        links = sorted(
            (each for each in genome.connections if each.enabled), key=lambda each: abs(each.weight)
        )
        self.links: list[Connection] = links[-MOST_LINKS:]
        outputs = [node.id for node in genome.nodes[: len(genome.outputs)]]
        self.places: dict[int, Place] = {}
        for x, ids in ((0, list(range(genome.bias + 1))), (width, outputs)):
            pitch = min(height / max(len(ids) - 1, 1), height / 3)
            self.places |= {
                node: (x, height / 2 + pitch * (row - (len(ids) - 1) / 2)) for row, node in enumerate(ids)
            }
        rows = max(int(height / _ROW_PITCH) + 1, math.ceil(math.sqrt(len(genome.hidden) / 2)))
        tries = [_columns(genome, links, most) for most in range(1, rows // 2 + 2)]
        counts = [max(each.values(), default=0) for each in tries]
        allowed = max(1.1 * counts[-1], width / _COLUMN_PITCH)
        columns = next(each for each, count in zip(tries, counts, strict=True) if count <= allowed)
        across = width / (max(columns.values(), default=0) + 1)
        self.places |= {node: (column * across, height / 2) for node, column in columns.items()}
        for _ in range(_SWEEPS if len(columns) < MOST_LINKS else 1):
            for node in columns:
                self._settle(node, np.linspace(0, height, rows))
        points = np.array(list(self.places.values()))
        apart = np.linalg.norm(points[:, None] - points, axis=2) + np.diag(np.full(len(points), np.inf))
        self.radius = min(max(0.46 * float(apart.min()), SMALLEST_RADIUS), LARGEST_RADIUS)

    def curve(self, link: Connection, points: int) -> Floats:
        (x, y), (to_x, to_y) = self.places[link.source], self.places[link.target]
        shares = np.linspace(0, 1, points)
        return np.column_stack([x + (to_x - x) * shares, y + (to_y - y) * _eased(shares)])

    def _settle(self, node: int, heights: Floats) -> None:
        """Move it to the best of those heights."""
        places, x, pitch = self.places, self.places[node][0], heights[1]
        others = np.array([place for each, place in places.items() if each != node])
        gaps = np.hypot(others[:, 0] - x, others[:, 1] - heights[:, None])
        costs = 100 * (1 - gaps / (1.2 * pitch)).clip(0).sum(axis=1)
        for link in self.links:
            (from_x, from_y), (to_x, to_y) = places[link.source], places[link.target]
            if node in (link.source, link.target):
                costs += 0.6 * np.abs(heights - (to_y if node == link.source else from_y)) / heights[-1]
            elif from_x < x < to_x:
                y = from_y + (to_y - from_y) * _eased(np.array((x - from_x) / (to_x - from_x)))
                costs += 0.25 * (np.abs(heights - y) < pitch / 2)
        places[node] = x, float(heights[costs.argmin()])


def _columns(genome: Genome, links: list[Connection], most: int) -> dict[int, int]:
    """Each hidden node's: the first with room that is beyond all that feed it. Long chains go first."""
    feeders: dict[int, list[int]] = {node.id: [] for node in genome.hidden}
    for link in links:
        feeders.get(link.target, []).append(link.source)
    order, tails = [node for node in genome.order() if node in feeders], Counter[int]()
    for node in reversed(order):
        for each in feeders[node]:
            tails[each] = max(tails[each], tails[node] + 1)
    columns, taken = dict[int, int](), Counter[int]()
    for node in sorted(order, key=lambda each: -tails[each]):
        column = 1 + max((columns.get(each, 0) for each in feeders[node]), default=0)
        while taken[column] >= most:
            column += 1
        columns[node] = column
        taken[column] += 1
    return columns


def _eased(shares: Floats) -> Floats:
    return shares * shares * (3 - 2 * shares)
