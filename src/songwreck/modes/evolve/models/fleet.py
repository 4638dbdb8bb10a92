"""The lesser foes, which face left."""

import math

import numpy as np

from songwreck.modes.evolve.models.parts import (
    BRASS,
    HOT,
    IRON,
    IVORY,
    SOOT,
    STEEL,
    Motion,
    around,
    both,
    dial,
    eye,
    hoop,
    lit,
    moving,
    plate,
    spindle,
)
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import egg, tube

COLOURS = {  # of each one's body, and so of its debris
    "dart": "#ff4f9a",
    "weaver": "#b07cff",
    "drum": "#e8403a",
    "diver": "#ffc933",
    "pod": "#6fc44a",
    "mite": "#b6ec48",
    "stalker": "#ff7430",
    "warden": "#7a55e6",
}


def dart() -> Mesh:
    wing = plate([(-0.7, 0.1), (0.1, 0.75), (1.1, 1.05), (0.55, 0.45), (0.4, 0.05)], COLOURS["dart"], 0.14)
    return join(
        [
            plate([(-1.25, 0), (-0.1, 0.36), (0.8, 0), (-0.1, -0.36)], IVORY, 0.3),
            moving(both(wing), Motion.FLAP, 0.5, 11),
            lit(plate([(-0.75, 0), (-0.25, 0.17), (0.05, 0), (-0.25, -0.17)], HOT, 0.1, -0.3), HOT),
            lit(plate([(0.6, 0.16), (1.3, 0), (0.6, -0.16)], HOT), "#ff9ac4"),
        ]
    )


def weaver() -> Mesh:
    """A moth with a long gun."""
    colour, along = COLOURS["weaver"], np.linspace(0, 1, 7)
    wings = both(
        plate([(-0.35, 0.15), (-0.85, 0.8), (-0.5, 1.2), (0.2, 0.9), (0.2, 0.15)], colour, 0.12),
        plate([(0.1, 0.1), (0.3, 0.8), (1.0, 0.85), (0.8, 0.3)], "#6a45d8", 0.1, 0.05),
        lit(egg((-0.32, -0.1, 0.74), (0.17, 0.06, 0.2), 0), "#ffb8f0", 0.7),
    )
    tail = tube(np.column_stack([0.6 + 0.9 * along, 0 * along, 0 * along]), 0.13 * (1 - along), 4).painted(
        colour
    )
    gun = join(
        [spindle([(0.13, -1.3), (0.07, -1.1), (0.11, -0.5)], STEEL, 6), lit(egg((-1.3, 0, 0), 0.13, 0), HOT)]
    )
    reach = tail.positions[:, 0] - 0.6
    return join(
        [
            spindle([(0, -0.75), (0.34, -0.4), (0.36, 0.1), (0.16, 0.7), (0, 0.8)], IVORY).given(facet=1),
            moving(wings, Motion.FLAP, 0.55, 6),
            moving(tail, Motion.SWAY, 0.3 * reach, 4 * reach),
            moving(gun, Motion.OPEN, 0.3),
            eye(0.22, 0.33, x=-0.2),
        ]
    )


def drum() -> Mesh:
    shell = dial([(0.72, -0.35), (0.86, -0.1), (0.86, 0.1), (0.72, 0.35)], COLOURS["drum"], 12).given(facet=1)
    horn = spindle([(0.06, 0.75), (0.07, 0.95), (0.14, 1.08), (0, 1.02)], BRASS, 5)
    lug = plate([(0.5, -0.07), (0.84, -0.05), (0.84, 0.05), (0.5, 0.07)], BRASS, 0.07, -0.42)
    return join(
        [
            shell,
            hoop(0.66, 0.07, BRASS, 0.36, 16),
            moving(dial([(0.62, 0.36), (0, 0.42)], IVORY, 16), Motion.PUMP, 0.04),
            moving(around(12, horn, lit(egg((1.05, 0, 0), 0.08, 0), HOT)), Motion.WHIRL, 0.5),
            moving(around(6, lug), Motion.WHIRL, -0.8),
            moving(eye(0.27, 0.44), Motion.PUMP, 0.35),
        ]
    )


def diver() -> Mesh:
    """A wasp with a drill."""
    colour, vane = COLOURS["diver"], plate([(-1.45, 0), (-0.5, 0.42), (-0.4, 0)], STEEL, 0.06)
    body = spindle([(0, -0.55), (0.42, -0.4), (0.5, 0), (0.42, 0.35), (0.3, 0.7), (0, 0.9)], colour)
    bands = [
        spindle([(radius, x), (radius - 0.06, x + 0.16)], SOOT) for radius, x in ((0.5, 0.16), (0.39, 0.52))
    ]
    wing = plate(
        [(0.35, 0.3), (0.75, 0.8), (0.2, 1.15), (-0.75, 1.1), (-0.05, 0.75), (-0.1, 0.35)], colour, 0.12
    )
    return join(
        [
            join([body, *bands]).given(facet=1),
            moving(join(vane.turned(x=math.tau * turn / 3) for turn in range(3)), Motion.ROLL, 12),
            moving(both(wing), Motion.FLAP, 0.22, 17),
            eye(0.22, 0.46, x=-0.16),
            lit(spindle([(0.2, 0.8), (0, 1.25)], HOT, 5), HOT),
        ]
    )


def pod() -> Mesh:
    """A husk, with its three mites aglow inside."""
    turns = np.linspace(0.1, 1.95, 7)
    rind = np.column_stack([0.74 * np.cos(turns), 0 * turns, 0.74 * np.sin(turns)])
    husk = tube(rind, 0.3 * np.sin(np.linspace(0.15, math.pi, 7)), 6).painted(COLOURS["pod"]).given(facet=1)
    thorn = plate([(0.85, -0.14), (1.2, 0.1), (0.85, 0.14)], IVORY, 0.1)
    return join(
        [
            egg((0, 0.15, 0), (0.72, 0.3, 0.72)).painted("#24452c"),
            moving(around(3, husk, thorn.turned(y=-0.6), thorn.turned(y=-1.2)), Motion.WHIRL, 0.6),
            moving(around(3, lit(egg((0.29, -0.2, 0), 0.23), COLOURS["mite"], 0.6)), Motion.PUMP, 0.22),
        ]
    )


def mite() -> Mesh:
    legs = [
        plate([(x - 0.18, 0.3), (x + 0.1, 0.95), (x + 0.55, 1.25), (x + 0.2, 0.3)], IVORY, 0.1)
        for x in (-0.15, 0.4)
    ]
    jaw = plate([(-0.4, 0.2), (-0.7, 0.7), (-1.35, 0.2), (-0.8, 0.3)], IVORY, 0.12)
    return join(
        [
            egg((0.1, 0, 0), (0.85, 0.5, 0.66), 0).painted(COLOURS["mite"]).given(facet=1),
            moving(both(*legs, jaw), Motion.FLAP, 0.6, 22),
            eye(0.28, 0.45, x=-0.15),
        ]
    )


def stalker() -> Mesh:
    """A scorpion's claws."""
    colour = COLOURS["stalker"]
    claw = join(
        [
            plate([(0.6, 0.2), (0.55, 0.85), (-0.2, 1.05), (-0.1, 0.65), (0.1, 0.2)], IRON, 0.16),
            plate([(0.15, 0.8), (-0.3, 1.15), (-0.95, 0.9), (-1.35, 0.35), (-0.6, 0.62)], colour, 0.18, -0.1),
            lit(plate([(-0.3, 0.62), (-1.15, 0.38), (-0.45, 0.45)], HOT, 0.05, -0.15), "#ffd9a0"),
        ]
    )
    tail = [
        moving(
            plate([(x, 0), (x + 0.3, wide), (x + 0.42, 0), (x + 0.3, -wide)], colour),
            Motion.SWAY,
            0.2 * (x - 0.3),
            3 * x,
        )
        for x, wide in ((0.45, 0.4), (0.75, 0.3), (1.05, 0.2))
    ]
    return join(
        [
            plate([(-0.65, 0), (-0.2, 0.45), (0.5, 0.4), (0.7, 0), (0.5, -0.4), (-0.2, -0.45)], colour, 0.3),
            moving(claw, Motion.OPEN, 0.25, math.pi / 2),
            moving(claw.scaled((1, 1, -1)), Motion.OPEN, 0.25, -math.pi / 2),
            *tail,
            eye(0.24, 0.3),
        ]
    )


def warden() -> Mesh:
    """One great eye, in a wheel of armour and bass horns."""
    armour = plate(
        [(0.58, -0.2), (0.86, -0.34), (1.04, 0.0), (0.86, 0.26), (0.58, 0.2)], COLOURS["warden"], 0.16, -0.1
    )
    seam = lit(plate([(0.68, -0.04), (0.95, 0), (0.68, 0.04)], HOT, 0.03, -0.27), "#ffb45e", 0.8)
    horn = spindle([(0.04, 0.5), (0.06, 0.92), (0.15, 1.1), (0, 1.04)], BRASS, 6).turned(y=math.pi / 6)
    lid = plate([(-0.52, 0.08), (-0.3, 0.44), (0.3, 0.5), (0.52, 0.16), (0, 0.2)], IVORY, 0.1, -0.52)
    return join(
        [
            dial([(0.8, -0.1), (0.62, 0.15), (0, 0.3)], IRON, 12).given(facet=1),
            moving(around(6, armour, seam, horn), Motion.WHIRL, 0.45),
            moving(hoop(0.56, 0.05, BRASS, 0.3), Motion.PUMP, 0.08),
            eye(0.36, 0.3),
            moving(lid, Motion.OPEN, 0.2, math.pi / 2),
            moving(lid.scaled((1, 1, -1)), Motion.OPEN, 0.2, -math.pi / 2),
        ]
    )


MODELS = {make.__name__: make for make in (dart, weaver, drum, diver, pod, mite, stalker, warden)}
