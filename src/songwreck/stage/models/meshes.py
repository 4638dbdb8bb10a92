"""Triangle meshes as arrays. Every method returns a new mesh, so that models read as one expression."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core as p3d

from songwreck.arrays import Floats, Ints
from songwreck.stage.colours import Colour, linear
from songwreck.stage.nodes import Node

_POSITION, _NORMAL, _COLOUR = slice(0, 3), slice(3, 6), slice(6, 9)
_TRAITS = {"flex": 9, "leaf": 10, "glow": 11, "facet": 12, "bone": 13}
_COLUMNS = (("vertex", 3), ("normal", 3), ("colour", 3), ("traits", 4), ("bone", 1))
_SAME_WITHIN = 1e-3
_HASH_FACTORS = np.random.default_rng(0).integers(2**62, size=14)


@dataclass(frozen=True, eq=False)
class Mesh:
    """Metres, with x to the right, y forward and z up. Triangles wind anticlockwise."""

    vertices: Floats  # a row of _COLUMNS for each
    triangles: Ints

    @classmethod
    def of(cls, positions: ArrayLike, triangles: ArrayLike) -> Self:
        """A white mesh with smooth normals."""
        points, corners = np.reshape(positions, (-1, 3)), np.reshape(triangles, (-1, 3))
        vertices = np.zeros((len(points), 14), np.float32)
        vertices[:, _POSITION], vertices[:, _COLOUR] = points, 1
        first, second, third = points[corners.T]
        np.add.at(vertices[:, _NORMAL], corners, cross(second - first, third - first)[:, None])
        vertices[:, _NORMAL] = unit(vertices[:, _NORMAL])
        return cls(vertices, corners)

    @property
    def positions(self) -> Floats:
        return self.vertices[:, _POSITION]

    @property
    def normals(self) -> Floats:
        return self.vertices[:, _NORMAL]

    @property
    def faces(self) -> Floats:
        """Which way each triangle faces."""
        first, second, third = self.positions[self.triangles.T]
        return unit(cross(second - first, third - first))

    def trait(self, name: str) -> Floats:
        return self.vertices[:, _TRAITS[name]]

    def moved(self, offset: ArrayLike) -> Self:
        """By one offset, or one for each vertex."""
        return self._with(_POSITION, np.add(self.positions, offset))

    def scaled(self, factors: ArrayLike) -> Self:
        scale = np.broadcast_to(np.asarray(factors, float), 3)
        mesh = self._with(_POSITION, self.positions * scale)._with(_NORMAL, unit(self.normals / scale))
        return replace(mesh, triangles=self.triangles[:, ::-1]) if scale.prod() < 0 else mesh

    def turned(self, *, x: float = 0, y: float = 0, z: float = 0) -> Self:
        """Radians anticlockwise about x, then y, then z."""
        turn = rotations(np.array([x, y, z])).T
        return self._with(_POSITION, self.positions @ turn)._with(_NORMAL, self.normals @ turn)

    def painted(self, colour: Colour, share: ArrayLike = 1.0) -> Self:
        """Blend toward a colour, by one share or one for each vertex."""
        weight = np.clip(np.reshape(share, (-1, 1)), 0, 1)
        return self._with(_COLOUR, self.vertices[:, _COLOUR] * (1 - weight) + linear(colour) * weight)

    def shaded(self, brightness: ArrayLike) -> Self:
        return self._with(_COLOUR, self.vertices[:, _COLOUR] * np.reshape(brightness, (-1, 1)))

    def lit_as(self, normals: ArrayLike) -> Self:
        return self._with(_NORMAL, unit(np.broadcast_to(np.asarray(normals, float), self.normals.shape)))

    def given(self, **traits: ArrayLike) -> Self:
        """Set `flex` (metres of sway), `leaf` (translucency), `glow`, `facet` (flat shading) or `bone`."""
        mesh = self
        for name, value in traits.items():
            mesh = mesh._with(_TRAITS[name], value)
        return mesh

    def faceted(self) -> Self:
        """Bake `facet` into the normals, for shaders that light vertices. Flat faces stop sharing them."""
        faces = self.faces
        real = faces.any(axis=1)  # the triangles at a lathe's tip have no area
        flat = self.trait("facet")[self.triangles[:, 0]] > 0
        corners = self.vertices[self.triangles[real & flat]]
        faces, share = faces[real & flat, None], corners[..., [_TRAITS["facet"]]]
        corners[..., _NORMAL] = unit(corners[..., _NORMAL] * (1 - share) + faces * share)
        kept, smooth = np.unique(self.triangles[real & ~flat], return_inverse=True)
        split, places = _without_repeats(corners.reshape(-1, self.vertices.shape[1]))
        triangles = np.concatenate([smooth.ravel(), len(kept) + places]).reshape(-1, 3)
        return replace(self, vertices=np.vstack([self.vertices[kept], split]), triangles=triangles)

    def two_sided(self) -> Self:
        return replace(self, triangles=np.vstack([self.triangles, self.triangles[:, ::-1]]))

    def attach(self, parent: Node) -> Node:
        layout = p3d.GeomVertexArrayFormat()
        for name, size in _COLUMNS:
            layout.add_column(
                name, size, p3d.Geom.NT_float32, p3d.Geom.C_point if name == "vertex" else p3d.Geom.C_other
            )
        data = p3d.GeomVertexData("mesh", p3d.GeomVertexFormat.register_format(layout), p3d.Geom.UH_static)
        data.modify_array_handle(0).copy_data_from(np.ascontiguousarray(self.vertices, np.float32))
        faces = p3d.GeomTriangles(p3d.Geom.UH_static)
        faces.set_index_type(p3d.Geom.NT_uint32)
        faces.modify_vertices().modify_handle().copy_data_from(
            np.ascontiguousarray(self.triangles, np.uint32)
        )
        geom, node = p3d.Geom(data), p3d.GeomNode("mesh")
        geom.add_primitive(faces)
        node.add_geom(geom)
        return parent.attach_new_node(node)

    def _with(self, columns: slice | int, values: ArrayLike) -> Self:
        vertices = self.vertices.copy()
        vertices[:, columns] = values
        return type(self)(vertices, self.triangles)


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes)
    starts = np.cumsum([0] + [len(part.vertices) for part in parts[:-1]])
    triangles = [part.triangles + start for part, start in zip(parts, starts, strict=True)]
    return Mesh(np.vstack([part.vertices for part in parts]), np.vstack(triangles))


def _without_repeats(vertices: Floats) -> tuple[Floats, Ints]:
    """The distinct rows in their first order, which suits a vertex cache, and where each row went."""
    hashes = np.rint(vertices / _SAME_WITHIN).astype(np.int64) @ _HASH_FACTORS
    _, firsts, groups = np.unique(hashes, return_index=True, return_inverse=True)
    order = np.argsort(firsts)
    return vertices[firsts[order]], np.argsort(order)[groups]


def cross(first: Floats, second: Floats) -> Floats:
    """Of rows of three. On a small mesh, NumPy's own spends most of its time on checks."""
    ahead, behind = (1, 2, 0), (2, 0, 1)
    return np.asarray(
        first.take(ahead, -1) * second.take(behind, -1) - first.take(behind, -1) * second.take(ahead, -1)
    )


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.sqrt(np.add.reduce(vectors * vectors, -1, keepdims=True)) + 1e-12))


def rotations(angles: Floats) -> Floats:
    """(..., 3) radians about x, then y, then z, as (..., 3, 3) matrices."""
    (sx, sy, sz), (cx, cy, cz) = np.sin(angles).T, np.cos(angles).T
    columns = [
        [cz * cy, sz * cy, -sy],
        [cz * sy * sx - sz * cx, sz * sy * sx + cz * cx, cy * sx],
        [cz * sy * cx + sz * sx, sz * sy * cx - cz * sx, cy * cx],
    ]
    return np.array(columns).T
