"""What the models are built from, and the ways in which their shader can move a part."""

import math
from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from songwreck.stage.colours import Colour
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import egg, lathe, sheet

IRON, STEEL, BRASS, IVORY, SOOT, WHITE = "#3a3a56", "#9aa3c4", "#e8a93c", "#f4ecdc", "#17121f", "#ffffff"
HOT = "#ff5a36"  # whatever can shoot or charge has an eye of it


class Motion(IntEnum):
    """As in `models.glsl`. Each takes an amount, and some a second number."""

    WHIRL = 1  # about the line of sight, in radians a second
    ROLL = 2  # about x
    SWAY = 3  # up and down, with a phase
    PUMP = 4  # outward on the beat
    OPEN = 5  # toward a bearing, as it winds up to fire
    FLAP = 6  # about x, each half against the other, at a rate
    SCATTER = 7  # away from the middle, by the number of the piece


def moving(mesh: Mesh, motion: Motion, amount: ArrayLike, second: ArrayLike = 0) -> Mesh:
    return mesh.given(bone=motion, flex=amount, leaf=second)


def lit(mesh: Mesh, colour: Colour = WHITE, glow: float = 1) -> Mesh:
    """It shines, times the tint of its copy."""
    return mesh.painted(colour).given(glow=glow)


def plate(outline: Sequence[tuple[float, float]], colour: Colour, thick: float = 0.12, y: float = 0) -> Mesh:
    """A cut gem with an outline in x and z, all of which must be in sight of its mean."""
    x, z = np.array(outline, float).T
    if np.dot(x, np.roll(z, -1)) < np.dot(z, np.roll(x, -1)):
        x, z = x[::-1], z[::-1]
    edge = np.column_stack([x, np.full(len(x), y), z])
    middle = edge.mean(axis=0)
    steps = (0, 1), (1, 0), (0.55, -0.8), (0, -1)
    rings = [middle + (edge - middle) * share + (0, thick * depth, 0) for share, depth in steps]
    return sheet(rings, closed=True).painted(colour).given(facet=1)


def both(*upper: Mesh) -> Mesh:
    """With their reflections below."""
    return join([*upper, *(each.scaled((1, 1, -1)) for each in upper)])


def around(count: int, *parts: Mesh, first: float = 0) -> Mesh:
    """Copies about the line of sight."""
    one = join(parts)
    return join(one.turned(y=first + math.tau * index / count) for index in range(count))


def spindle(profile: ArrayLike, colour: Colour, sides: int = 8) -> Mesh:
    """Turned about x, from (radius, x) pairs listed left to right."""
    return lathe(profile, sides).turned(y=math.pi / 2).painted(colour)


def dial(profile: ArrayLike, colour: Colour, sides: int = 20) -> Mesh:
    """Turned about the line of sight, from (radius, nearness) pairs listed back to front."""
    return lathe(profile, sides).turned(x=math.pi / 2).painted(colour)


def hoop(radius: float, thick: float, colour: Colour, near: float = 0, sides: int = 24) -> Mesh:
    profile = [
        (radius + thick * out, near + thick * up) for out, up in ((1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1))
    ]
    return dial(profile, colour, sides)


def eye(radius: float, near: float, colour: Colour = HOT, x: float = 0) -> Mesh:
    """A lit lens with a slit, in a dark socket."""
    return join(
        [
            hoop(1.1 * radius, 0.24 * radius, SOOT, near, 12),
            lit(
                dial(
                    [(radius, near), (0.7 * radius, near + 0.35 * radius), (0, near + 0.5 * radius)],
                    WHITE,
                    12,
                ),
                colour,
            ),
            egg((0, -near - 0.45 * radius, 0), np.multiply((0.2, 0.2, 0.8), radius), 0).painted(SOOT),
        ]
    ).moved((x, 0, 0))
