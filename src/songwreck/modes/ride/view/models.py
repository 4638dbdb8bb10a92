"""The ship, the jewel that the impostors copy, and the shapes that a scene file can name."""

import functools
import math

import numpy as np

from songwreck.modes.ride.scenes.graph import Shape
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import ball, egg, lathe, lump, plank, tube

WING, BODY, DARK, TRIM, CANOPY, FLAME = "#f2eeff", "#9c86f0", "#2a1c5e", "#ff4fb8", "#1c7cff", "#7fe0ff"
ENGINES = ((-0.62, -1.5, 0.0), (0.62, -1.5, 0.0))


@functools.cache
def shape(name: Shape, detail: int) -> Mesh:
    """A ring stands across the way ahead, and a disc lies flat."""
    sides = 2 ** (detail + 1)
    match name:
        case "box":
            return plank(2).faceted()
        case "sphere":
            return ball(detail)
        case "ring":
            turns = np.linspace(0, math.tau, 5)
            profile = np.column_stack([0.98 + 0.02 * np.cos(turns), 0.02 * np.sin(turns)])
            return lathe(profile, 4 * sides).turned(x=math.pi / 2)
        case "disc":
            return lathe([(0, -0.001), (1, 0), (0, 0.001)], 4 * sides).given(facet=1).faceted()
        case "cylinder":
            return lathe([(0, -1), (1, -1), (1, 1), (0, 1)], 2 * sides).given(facet=1).faceted()
        case "cone":
            return lathe([(0, -1), (1, -1), (0, 1)], sides).given(facet=1).faceted()
        case "crystal":
            return lathe([(0, -1), (1, 0.25), (0, 1)], 2 + 3 * detail).given(facet=1).faceted()
        case "rock":
            return lump(0.8, 0.3, 3, detail).given(facet=1).faceted()


def jewel() -> Mesh:
    return lathe([(0, -1), (0.62, 0.2), (0, 0.9)], 5).given(facet=1).faceted()


@functools.cache
def ship() -> Mesh:
    """A dart with swept wings, about 4 m each way."""
    body = _spindle([(0, -1.5), (0.42, -1.3), (0.6, -0.3), (0.34, 1.3), (0, 3.1)]).scaled((1, 1, 0.55))
    canopy = egg((0, 0.1, 0.24), (0.27, 0.85, 0.24)).painted(CANOPY).given(glow=0.5)
    root, tip, heel = (0.3, 1.1, 0.0), (2.35, -1.75, -0.22), (0.5, -1.05, 0.0)
    fin = (0.62, -0.3, 0.15), (1.05, -1.85, 0.95), (0.62, -1.3, 0.15)
    x = ENGINES[1][0]
    side = join(
        [
            _blade(root, tip, heel, (0, 0, 0.11)).painted(WING),
            _blade(*fin, (0.06, 0, 0)).painted(DARK),
            tube([root, tip], (0.025, 0.045), 4).painted(TRIM).given(glow=2.2),
            tube([heel, tip], (0.025, 0.045), 4).painted(TRIM).given(glow=2.2),
            tube(fin[:0:-1], (0.02, 0.04), 4).painted(FLAME).given(glow=2),
            tube([(0.3, -0.3, 0.29), (0.17, 1.3, 0.165), (0, 3.1, 0.01)], (0.016,) * 3, 4)
            .painted(TRIM)
            .given(glow=2),
            _spindle([(0, -1.4), (0.27, -1.5), (0.3, -0.7), (0, 0.3)]).moved((x, 0, 0)).painted(DARK),
            _spindle([(0, -2.9), (0.19, -1.65), (0.15, -1.4)])
            .moved((x, 0, 0))
            .painted(FLAME)
            .given(glow=2.4),
        ]
    )
    parts = [body.painted(BODY), canopy, side, side.scaled((-1, 1, 1))]
    return join(parts).given(facet=1).faceted()


def _spindle(profile: list[tuple[float, float]]) -> Mesh:
    """Radii along y."""
    return lathe(profile, 6).turned(x=-math.pi / 2)


def _blade(*corners: tuple[float, float, float]) -> Mesh:
    """A triangle, and then how far its middle bulges to each side."""
    middle, bulge = np.mean(corners[:3], axis=0), np.array(corners[3])
    if np.cross(np.subtract(corners[1], corners[0]), np.subtract(corners[2], corners[0])) @ bulge < 0:
        bulge = -bulge
    faces = [(0, 1, 3), (1, 2, 3), (2, 0, 3), (1, 0, 4), (2, 1, 4), (0, 2, 4)]
    return Mesh.of([*corners[:3], middle + bulge, middle - bulge], faces)
