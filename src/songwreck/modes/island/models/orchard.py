"""What the island adds to any tree: footholds up to a perch, and fruit."""

import functools
import math
from collections.abc import Callable

import numpy as np

from songwreck.modes.island.climbing import PERCH_M
from songwreck.stage.models import trees
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import lathe, tube

FRUIT_M = 0.17  # its radius
FRUIT_COLOURS = ("#ffc828", "#ff4828")  # below and above
_HEADS: dict[object, tuple[float, float, float]] = {
    trees.palm: trees.PALM_HEAD,
    trees.banana: trees.BANANA_HEAD,
}


def dressed(species: Callable[[int], Mesh], detail: int) -> Mesh:
    """The fruit is bone 1, which the shader leaves off a tree that bears none."""
    tree = species(detail)
    if detail == 2:
        return tree
    parts = [tree, _fruit(tree, _HEADS.get(species), detail)]
    return join(parts if detail else [*parts, _in_bark(_footholds(0.62 if species in _HEADS else 1), tree)])


@functools.cache
def _footholds(length: float) -> Mesh:
    """Stubs that wind up the trunk, then boughs all round, since a climber may come from any side."""
    stub = tube([(0, 0.1, 0), (0, 0.52, 0.14), (0, 0.53, 0.14)], (0.09, 0.06, 0), 4)
    bough = tube([(0, 0, -0.3), (0, 0.5, -0.1), (0, 0.95, -0.02), (0, 1.3, 0.3)], (0.13, 0.1, 0.07, 0), 4)
    bough, heights = bough.scaled((1, length, length)), np.linspace(1, PERCH_M - 0.8, 4)
    parts = [stub.turned(z=2.4 * step).moved((0, 0, z)) for step, z in enumerate(heights)]
    return join(
        parts + [bough.turned(z=0.5 + turn * math.tau / 3).moved((0, 0, PERCH_M)) for turn in range(3)]
    )


def _in_bark(part: Mesh, tree: Mesh) -> Mesh:
    """With the colour and traits of the tree's trunk."""
    trunk = tree.vertices[(tree.trait("leaf") == 0) & (tree.positions[:, 2] < PERCH_M + 1)]
    bark = Mesh(np.tile(np.median(trunk, axis=0), (len(part.vertices), 1)), part.triangles)
    return bark.moved(part.positions - bark.positions).lit_as(part.normals)


def _fruit(tree: Mesh, head: tuple[float, float, float] | None, detail: int) -> Mesh:
    """In a bunch under a `head` of fronds, or else hanging from the lowest leaves all round."""
    turns = np.linspace(0, math.tau, 5 if detail else 9, endpoint=False)
    ring = np.column_stack([np.cos(turns), np.sin(turns), 0.3 * np.sin(4 * turns)])
    points, out = tree.positions, np.hypot(*tree.positions[:, :2].T)
    boughs = np.flatnonzero((out > 0.8) & (points[:, 2] > 2))
    leaves = boughs[tree.trait("leaf")[boughs] > 0]
    boughs = leaves if len(leaves) else boughs
    aims = ring * (0.8 * out.max(), 0.8 * out.max(), 1) + (0, 0, points[boughs, 2].min())
    if head:
        boughs, aims = np.flatnonzero(tree.trait("leaf") == 0), 0.46 * ring + head
    stalks = boughs[np.linalg.norm(points[boughs] - aims[:, None], axis=2).argmin(axis=1)]
    places = aims - (0, 0, 0.5) if head else points[stalks] - (0, 0, 1.2 * FRUIT_M)
    profile = [(0, -1.3), (1.4, 0), (0, 1.3)] if detail else [(0, -1.1), (0.85, -0.6), (0.9, 0.4), (0, 1.15)]
    fruit = lathe(FRUIT_M * np.array(profile), 3 if detail else 6).painted(FRUIT_COLOURS[0])
    fruit = fruit.painted(FRUIT_COLOURS[1], 0.6 + 0.7 * fruit.positions[:, 2] / FRUIT_M).given(
        glow=0.3, bone=1
    )
    flexes = tree.trait("flex")[stalks]
    return join(fruit.moved(place).given(flex=flex) for place, flex in zip(places, flexes, strict=True))
