"""The foes that are only stone or ice."""

import math

import numpy as np

from songwreck.modes.evolve.models.parts import (
    STEEL,
    Motion,
    dial,
    lit,
    moving,
)
from songwreck.stage.models.meshes import Mesh, join, unit
from songwreck.stage.models.shapes import ball, egg, lathe, lump

COLOURS = {
    "boulder": "#6c7694",
    "pebble": "#f0b884",
    "comet": "#a8ecff",
}


def _studs(stud: Mesh) -> list[Mesh]:
    """One that points up, turned to twelve even directions."""
    ways = ball(0).positions.tolist()
    return [stud.turned(y=math.acos(z), z=math.atan2(y, x)) for x, y, z in ways]


def boulder() -> Mesh:
    """Cold, dark and bound in steel, with nothing alight."""
    rock = lump(0.95, 0.24, 5, 2).painted(COLOURS["boulder"]).given(facet=1)
    band = dial([(0.8, -0.1), (0.99, -0.07), (0.99, 0.07), (0.8, 0.1)], STEEL, 14).given(facet=1)
    spike = lathe([(0.19, 0.78), (0.15, 0.94), (0.09, 0.95), (0, 1.1)], 5).painted("#d5dcf2").given(facet=1)
    return join(
        [
            rock.shaded(0.8 + 0.3 * np.sin(7 * rock.positions[:, 0])),
            band,
            band.turned(x=1.2, z=1),
            *_studs(spike),
        ]
    )


def pebble() -> Mesh:
    """Warm, and already falling apart around its embers."""
    ways = unit(np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1), (0.1, 0.2, -1.0), (-0.2, 0, 1)]))
    chunks = [
        lump(0.56 - 0.03 * seed, 0.35, seed, 0)
        .moved(way * (0.54 + 0.015 * seed))
        .painted(COLOURS["pebble"])
        .shaded(1 - 0.09 * seed)
        for seed, way in enumerate(ways)
    ]
    return join([join(chunks).given(facet=1), lit(egg(0, 0.72, 0), "#ff8a1e", 1.2)])


def comet() -> Mesh:
    spike = (
        lathe([(0.3, 0.35), (0.2, 0.75), (0, 1.15)], 4).painted(COLOURS["comet"]).given(facet=1, glow=0.12)
    )
    return join([moving(join(_studs(spike)), Motion.ROLL, 3), lit(egg(0, 0.6), "#5fb8ff", 0.8)])


MODELS = {make.__name__: make for make in (boulder, pebble, comet)}
