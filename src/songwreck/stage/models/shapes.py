"""The few shapes that every model is built from."""

import functools
import itertools

import numpy as np
from numpy.typing import ArrayLike

from songwreck.stage.models.meshes import Mesh, cross, unit

DECK = 64  # as in `maths.glsl`


@functools.cache
def ball(detail: int = 1) -> Mesh:
    """A unit sphere of 20 triangles at detail 0, and four times as many at each step up."""
    if detail == 0:
        turn = np.arange(10) * np.pi / 5
        belt = np.column_stack([np.cos(turn), np.sin(turn), np.tile([0.5, -0.5], 5)])
        faces = []
        for high in range(0, 10, 2):
            low, next_high, next_low = high + 1, (high + 2) % 10, (high + 3) % 10
            faces += [
                (10, high, next_high),
                (high, low, next_high),
                (low, next_low, next_high),
                (11, next_low, low),
            ]
        return Mesh.of(unit(np.vstack([belt, (0, 0, 1), (0, 0, -1)])), faces)
    coarse = ball(detail - 1)
    edges = np.sort(coarse.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2), axis=1)
    edges, which = np.unique(edges, axis=0, return_inverse=True)
    (a, b, c), (ab, bc, ca) = coarse.triangles.T, which.reshape(-1, 3).T + len(coarse.positions)
    points = np.vstack([coarse.positions, coarse.positions[edges].mean(axis=1)])
    return Mesh.of(unit(points), np.column_stack([a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca]))


def egg(centre: ArrayLike, radii: ArrayLike, detail: int = 1) -> Mesh:
    return ball(detail).scaled(radii).moved(centre)


def lump(radii: ArrayLike, roughness: float, seed: int, detail: int = 1) -> Mesh:
    """A ball with slices taken off it, as stones have. The same seed gives the same form at any detail."""
    points = ball(detail).positions.astype(float)
    random = np.random.default_rng(seed)
    for face, depth in zip(unit(random.normal(size=(14, 3))), random.random(14), strict=True):
        points -= np.maximum(points @ face - 1 + roughness * (0.4 + depth), 0)[:, None] * face
    return Mesh.of(points * np.asarray(radii) / (1 - roughness / 2), ball(detail).triangles)


def tube(path: ArrayLike, radii: ArrayLike, sides: int = 6) -> Mesh:
    """Rings of `sides` vertices along a path. A radius of 0 closes an end."""
    points = np.asarray(path, float)
    along = unit(np.gradient(points, axis=0))
    least_followed = np.eye(3)[np.abs(along).max(axis=0).argmin()]
    right = unit(cross(along, least_followed))
    turn = (np.arange(sides) * 2 * np.pi / sides)[:, None]
    spokes = right[:, None] * np.cos(turn) + cross(along, right)[:, None] * np.sin(turn)
    return sheet(points[:, None] + spokes * np.reshape(radii, (-1, 1, 1)), closed=True)


def lathe(profile: ArrayLike, sides: int = 10) -> Mesh:
    """Spin (radius, height) pairs, listed from the bottom up, about the z axis."""
    radius, height = np.asarray(profile, float).T[:, :, None]
    turn = np.arange(sides) * 2 * np.pi / sides
    return sheet(np.dstack([radius * np.cos(turn), radius * np.sin(turn), height + 0 * turn]), closed=True)


def sheet(points: ArrayLike, *, closed: bool = False) -> Mesh:
    """A surface through (rows, columns, 3) points. With `closed`, the last column joins the first."""
    grid = np.asarray(points, float)
    index = np.arange(grid[..., 0].size).reshape(grid.shape[:2])
    index = np.hstack([index, index[:, :1]]) if closed else index
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return Mesh.of(grid, np.dstack([a, b, c, a, c, d]))


def blade(path: ArrayLike, widths: ArrayLike, fold: float = 0.3) -> Mesh:
    """A leaf along a path in the y-z plane, its edges dropped by `fold` of its width. Two-sided."""
    spine, half = np.asarray(path, float), np.reshape(widths, (-1, 1))
    edges = [spine + half * (side, 0, -fold) for side in (-1, 1)]
    return sheet(np.stack([edges[0], spine, edges[1]] if fold else edges, axis=1)).two_sided()


def plank(size: ArrayLike) -> Mesh:
    """A flat-shaded box about the origin."""
    corners = np.array(list(itertools.product((-0.5, 0.5), repeat=3))) * size
    faces = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    return Mesh.of(corners, np.array(faces)[:, [0, 1, 2, 0, 2, 3]]).given(facet=1)


def card() -> Mesh:
    """The square from -1 to 1 in x and z, facing the viewer."""
    return Mesh.of([(-1, 0, -1), (1, 0, -1), (1, 0, 1), (-1, 0, 1)], [0, 1, 2, 0, 2, 3])


@functools.cache
def deck() -> Mesh:
    """`DECK` cards, numbered by `bone`. In software, each copy of a mesh has a cost of its own."""
    one = card()
    faces = one.triangles + 4 * np.arange(DECK)[:, None, None]
    return Mesh.of(np.tile(one.positions, (DECK, 1)), faces).given(bone=np.arange(DECK).repeat(4))
