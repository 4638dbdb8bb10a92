"""Debris, and the wrecks of vast instruments that drift far behind the field."""

import math

import numpy as np

from songwreck.modes.evolve.models.parts import IRON, IVORY, STEEL, Motion, hoop, lit, moving, plate, spindle
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import egg, lump, plank, tube

SPLINTERS = 20
WRECKS = ("harp", "keys", "horn", "fork")


def debris() -> Mesh:
    """All in one place, for the shader to scatter."""
    corners = [(1, 0, -0.4), (-0.7, 0.5, -0.4), (-0.5, -0.6, -0.4), (0, 0, 0.7)]
    splinter = Mesh.of(corners, [(0, 2, 1), (0, 1, 3), (1, 2, 3), (2, 0, 3)]).given(facet=1)
    return join(moving(splinter, Motion.SCATTER, 1, index) for index in range(SPLINTERS))


def crag() -> Mesh:
    return lump((1, 0.7, 0.75), 0.4, 11).painted(STEEL).given(facet=1)


def harp() -> Mesh:
    along = np.linspace(0, 1, 12)
    x, top = 1.3 * along - 0.6, 0.95 - 0.45 * along + 0.14 * np.sin(7 * along + 1.2)
    foot = 1.55 * along - 1
    strings = [
        lit(tube([(x[n], 0, top[n]), (x[n], 0, foot[n] + (0.6 if n in (3, 6) else 0))], 0.005, 3), glow=0.5)
        for n in range(1, 11)
    ]
    frame = [
        tube(np.column_stack([x, 0 * x, top]), 0.06, 5),
        tube(np.column_stack([x, 0 * x, foot]), 0.14 - 0.09 * along, 5),
        tube(
            [(-0.6, 0, z) for z in (-1.15, -1, -0.8, 0.8, 1, 1.15, 1.3)],
            (0, 0.16, 0.06, 0.05, 0.1, 0.12, 0),
            6,
        ),
    ]
    return join([join(frame).painted(STEEL).given(facet=1), *strings])


def keys() -> Mesh:
    """What is left of a ring."""
    parts = []
    for index in (each for each in range(44) if each not in (9, 23, 24, 38, 40, 41)):
        loose = max(index - 34, 0)
        key = [plank((0.3, 0.07, 0.092)).painted(IVORY)]
        if index % 7 not in (2, 6):
            key.append(plank((0.18, 0.08, 0.055)).moved((0.06, -0.05, 0.05)).painted(IRON))
        if index % 3 == 0:
            key.append(lit(egg((0.17, -0.05, 0), 0.012, 0)))
        parts.append(
            join(key).turned(x=0.3 * loose).moved((0.9 + 0.025 * loose, 0, 0)).turned(y=0.118 * index)
        )
    return join(parts)


def horn() -> Mesh:
    flare = spindle([(0, -0.9), (0.5, -1.2), (0.26, -1.0), (0.12, -0.6), (0.06, 0.1)], STEEL, 10).moved(
        (0, 0, 0.5)
    )
    valves = [plank((0.07, 0.07, 0.75)).moved((x, -0.1, 0)).painted(IVORY) for x in (-0.05, 0.1, 0.25)]
    lamps = [lit(egg((x, -0.1, 0.4), 0.025, 0)) for x in (-0.05, 0.1, 0.25)]
    coils = [hoop(radius, 0.05, STEEL, sides=18).moved((0.1, 0, 0)) for radius in (0.5, 0.36)]
    return join([flare.given(facet=1), *coils, *valves, *lamps])


def fork() -> Mesh:
    """Stuck in a rock, with one tine broken."""
    turns = np.linspace(math.pi, math.tau, 7).tolist()
    path = [
        (-0.2, 0, 1.4),
        *((0.2 * math.cos(turn), 0, 0.2 + 0.2 * math.sin(turn)) for turn in turns),
        (0.2, 0, 0.8),
    ]
    tip = plate([(0.3, 0.95), (0.4, 0.9), (0.6, 1.35), (0.5, 1.4)], IVORY, 0.05)
    steel = (
        join([tube(path, 0.06, 4), tube([(0, 0, 0), (0, 0, -0.7)], 0.06, 4)]).painted(IVORY).given(facet=1)
    )
    return join([steel, tip, crag().scaled(0.5).moved((0, 0, -0.8)), lit(egg((-0.2, 0, 1.43), 0.03, 0))])


MODELS = {make.__name__: make for make in (debris, crag, harp, keys, horn, fork)}
