"""The castaway, with what they carry, and the mask that marks a camp."""

import functools

import numpy as np

from songwreck.modes.island.models import items, masks
from songwreck.stage.colours import Colour
from songwreck.stage.models.bipeds import (
    ARM_X,
    ELBOW_M,
    HIP_M,
    KNEE_M,
    LEG_X,
    SHOULDER_M,
    biped,
    both_sides,
    limb,
)
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.rigs import Bone, Rig
from songwreck.stage.models.shapes import egg, lathe, tube

_SKIN, _HAIR, _SHIRT, _STRIPE, _SHORTS, _PACK = (
    "#d99a6c",
    "#4a2c22",
    "#fdf6e8",
    "#e0503c",
    "#2f5688",
    "#e8a838",
)
PROPS = ("gun", "holster", "paddle", "snack", "bough")  # bones, for postures to grow from nothing


@functools.cache
def castaway(detail: int) -> Rig:
    """In a striped jersey, with a pack and a pair of headphones. `detail` is 1, or 0 for a coarser one."""
    ball, rod = functools.partial(egg, detail=detail), functools.partial(limb, sides=6 + 3 * detail)
    heights = np.linspace(0.86, 1.33, 8)
    girths = (0.195, 0.19, 0.19, 0.195, 0.2, 0.2, 0.17, 0.06)
    jersey = [
        lathe(
            [(girths[band], heights[band]), (girths[band + 1], heights[band + 1])], 10 + 4 * detail
        ).painted(_STRIPE if band % 2 else _SHIRT)
        for band in range(7)
    ]
    arc = np.linspace(0, np.pi, 9)
    band = tube(
        np.column_stack([0.235 * np.cos(arc), 0 * arc, 1.54 + 0.255 * np.sin(arc)]), np.full(9, 0.028), 6
    )
    tufts = [
        ball((0.13 * np.sin(turn), 0.13 * np.cos(turn), 1.675), (0.09, 0.09, 0.06))
        for turn in (-0.8, 0, 0.8, 2.4, 3.9)
    ]
    head = [
        egg((0, 0.01, 1.53), (0.2, 0.19, 0.2), 1 + detail).painted(_SKIN),
        join([egg((0, -0.04, 1.575), (0.21, 0.195, 0.19), 1 + detail), *tufts]).painted(_HAIR),
        both_sides(egg((0.075, 0.182, 1.535), (0.023, 0.014, 0.035), 0)).painted("#241c28"),
        egg((0, 0.2, 1.49), (0.028, 0.027, 0.022), 0).painted("#c88058"),
        egg((0, 0.172, 1.437), (0.04, 0.014, 0.01), 0).painted("#8c4438"),
        band.painted(_SHIRT),
        both_sides(ball((0.215, 0, 1.525), (0.058, 0.095, 0.1))).painted("#22b8b0"),
        both_sides(egg((0.262, 0, 1.525), (0.018, 0.052, 0.055), 0)).given(glow=masks.LAMP),
    ]
    pack = [
        egg((0, -0.2, 1.07), (0.165, 0.12, 0.19)).painted(_PACK),
        ball((0, -0.29, 1.02), (0.1, 0.05, 0.08)).painted("#c47c2c"),
        rod(0, 0.14, -0.14, (0.06, 0.06), "#4c8c6c").turned(y=np.pi / 2).moved((0, -0.21, 1.27)),
    ]
    return biped(
        {
            "hips": [egg((0, 0, 0.83), (0.195, 0.15, 0.13)).painted(_SHORTS)],
            "chest": [join(jersey).scaled((1, 0.76, 1)), *pack],
            "head": head,
            "arm": [
                rod(ARM_X, SHOULDER_M, 1.12, (0.068, 0.064), _SHIRT),
                rod(ARM_X, 1.15, ELBOW_M, (0.05, 0.047), _SKIN),
            ],
            "forearm": [
                rod(ARM_X, ELBOW_M, 0.82, (0.047, 0.04), _SKIN),
                ball((ARM_X, 0, 0.765), (0.048, 0.058, 0.065)).painted(_SKIN),
            ],
            "thigh": [
                rod(LEG_X, HIP_M, 0.56, (0.1, 0.09), _SHORTS),
                rod(LEG_X, 0.6, KNEE_M, (0.066, 0.062), _SKIN),
            ],
            "shin": [
                rod(LEG_X, KNEE_M, 0.14, (0.062, 0.048), _SKIN),
                rod(LEG_X, 0.17, 0.08, (0.062, 0.062), _SHIRT),
            ],
        },
        more=_feet_and_props(detail),
    )


def _feet_and_props(detail: int) -> list[Bone]:
    shoe = egg((LEG_X, 0.045, 0.06), (0.075, 0.135, 0.068), detail).painted("#7a4630")
    gun, hand = items.flare_gun().mesh, (ARM_X, 0, 0.76)
    paddle = [
        limb(0, 0.25, -0.5, (0.022, 0.022), "#b4824e", 5),
        egg((0, 0, -0.62), (0.11, 0.025, 0.22), detail).painted(_STRIPE),
    ]
    bough = tube(
        [(-0.7, -0.3, 0.62), (-0.1, 0, 0.63), (0.5, 0.05, 0.68), (1.1, 0, 0.9)], (0.11, 0.09, 0.07, 0), 6
    )
    return [
        Bone("left_foot", "left_shin", (-LEG_X, -0.04, 0.04), [shoe.scaled((-1, 1, 1))]),
        Bone("right_foot", "right_shin", (LEG_X, -0.04, 0.04), [shoe]),
        Bone("gun", "right_forearm", hand, [gun.scaled(0.6).turned(x=-np.pi / 2).moved((ARM_X, 0.1, 0.67))]),
        Bone("holster", "hips", (0.2, 0, 0.8), [gun.scaled(0.5).turned(x=-1.9).moved((0.22, 0, 0.76))]),
        Bone("paddle", "right_forearm", hand, [join(paddle).turned(x=0.3, y=0.35).moved(hand)]),
        Bone(
            "snack",
            "left_forearm",
            (-ARM_X, 0, 0.76),
            [items.fruit().mesh.scaled(0.45).moved((-ARM_X, 0.05, 0.7))],
        ),
        Bone("bough", None, (0, 0, 0.65), [bough.painted("#6e4e3a").given(facet=0.6)]),
    ]


def mask(colour: Colour) -> Mesh:
    """A hunter's, as hung on a pole: about the origin, and facing +y."""
    throat = egg((0, 0, -0.1), (0.2, 0.08, 0.2), 0).painted(masks.GLOOM)
    return join([masks.antlered(colour, light="#ffb020"), masks.jaw(masks.BONE, 0.22, -0.42, 1), throat])
