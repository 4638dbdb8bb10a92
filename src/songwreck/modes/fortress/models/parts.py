"""Colours and pieces that several models share."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from songwreck.stage.colours import Colour
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import lathe, plank, tube

IRON, STEEL, BRASS = "#3a3c4c", "#a8b2c8", "#e0b050"
TIMBER, DARK_TIMBER = "#b98552", "#74492e"
CRIMSON, CREAM, FLAME = "#c8384a", "#f4e8cc", "#ffa040"


def box(centre: ArrayLike, size: ArrayLike, colour: Colour) -> Mesh:
    return plank(size).moved(centre).painted(colour)


def rod(start: ArrayLike, end: ArrayLike, radius: float, colour: Colour, sides: int = 5) -> Mesh:
    return tube(np.array([start, end]), (radius, radius), sides).painted(colour)


def disc(centre: ArrayLike, radius: float, thickness: float, colour: Colour, sides: int = 12) -> Mesh:
    """With its faces toward -y and +y."""
    half = thickness / 2
    drum = lathe([(0, -half), (radius, -half), (radius, half), (0, half)], sides)
    return drum.turned(x=np.pi / 2).moved(centre).painted(colour).given(facet=1)


def front(mesh: Mesh) -> Mesh:
    """Only what faces +y: enough of something thin and far away."""
    return replace(mesh, triangles=mesh.triangles[mesh.faces[:, 1] > 0.5])


def around(mesh: Mesh, count: int, start: float = 0) -> Mesh:
    """Copies all round the z axis."""
    return join(mesh.turned(z=start + 2 * np.pi * index / count) for index in range(count))


def stood(mesh: Mesh, place: Iterable[float], heading: float = 0, z: float = 0) -> Mesh:
    """Turn a model that faces north to a heading, and put it at a place."""
    return mesh.turned(z=-heading).moved((*place, z))
