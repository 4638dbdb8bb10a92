"""The castaway and the hunters."""

import numpy as np

from songwreck.stage.bipeds import ARM_X, ELBOW_M, HIP_M, KNEE_M, LEG_X, SHOULDER_M, biped, both_sides, limb
from songwreck.stage.colours import Colour
from songwreck.stage.meshes import Mesh, join
from songwreck.stage.rigs import Rig
from songwreck.stage.shapes import egg, lathe, tube

_SKIN, _HAIR, _SHIRT, _STRIPE, _SHORTS, _PACK = (
    "#d99a6c",
    "#4a2c22",
    "#fdf6e8",
    "#e0503c",
    "#2f5688",
    "#e8a838",
)
_FUR, _HIDE, _BONE = "#3c3054", "#5c4c78", "#f4e8cc"


def castaway(holding: Mesh | None = None) -> Rig:
    """In a striped jersey, with a pack and a pair of headphones."""
    heights = np.linspace(0.86, 1.33, 8)
    girths = (0.195, 0.19, 0.19, 0.195, 0.2, 0.2, 0.17, 0.06)
    jersey = [
        lathe([(girths[band], heights[band]), (girths[band + 1], heights[band + 1])], 14).painted(
            _STRIPE if band % 2 else _SHIRT
        )
        for band in range(7)
    ]
    arc = np.linspace(0, np.pi, 9)
    band = tube(
        np.column_stack([0.235 * np.cos(arc), 0 * arc, 1.54 + 0.255 * np.sin(arc)]), np.full(9, 0.028), 6
    )
    tufts = [
        egg((0.13 * np.sin(turn), 0.13 * np.cos(turn), 1.675), (0.09, 0.09, 0.06))
        for turn in (-0.8, 0, 0.8, 2.4, 3.9)
    ]
    head = [
        egg((0, 0.01, 1.53), (0.2, 0.19, 0.2), 2).painted(_SKIN),
        join([egg((0, -0.04, 1.575), (0.21, 0.195, 0.19), 2), *tufts]).painted(_HAIR),
        both_sides(egg((0.075, 0.182, 1.535), (0.021, 0.012, 0.032))).painted("#241c28"),
        egg((0, 0.2, 1.49), (0.026, 0.025, 0.02)).painted("#c88058"),
        egg((0, 0.172, 1.437), (0.036, 0.012, 0.009)).painted("#8c4438"),
        band.painted(_SHIRT),
        both_sides(egg((0.215, 0, 1.525), (0.058, 0.095, 0.1))).painted("#22b8b0"),
        both_sides(egg((0.262, 0, 1.525), (0.018, 0.052, 0.055))).painted("#b8fff0").given(glow=0.7),
    ]
    pack = [
        egg((0, -0.2, 1.07), (0.16, 0.115, 0.185), 2).painted(_PACK),
        egg((0, -0.29, 1.02), (0.1, 0.05, 0.08)).painted("#c47c2c"),
        limb(0, 0.14, -0.14, (0.06, 0.06), "#4c8c6c").turned(y=np.pi / 2).moved((0, -0.21, 1.27)),
    ]
    return biped(
        {
            "hips": [egg((0, 0, 0.83), (0.195, 0.15, 0.13)).painted(_SHORTS)],
            "chest": [join(jersey).scaled((1, 0.76, 1)), *pack],
            "head": head,
            "arm": [
                limb(ARM_X, SHOULDER_M, 1.12, (0.068, 0.064), _SHIRT),
                limb(ARM_X, 1.15, ELBOW_M, (0.05, 0.047), _SKIN),
            ],
            "forearm": [
                limb(ARM_X, ELBOW_M, 0.82, (0.047, 0.04), _SKIN),
                egg((ARM_X, 0, 0.765), (0.048, 0.058, 0.065)).painted(_SKIN),
            ],
            "thigh": [
                limb(LEG_X, HIP_M, 0.56, (0.1, 0.09), _SHORTS),
                limb(LEG_X, 0.6, KNEE_M, (0.066, 0.062), _SKIN),
            ],
            "shin": [
                limb(LEG_X, KNEE_M, 0.14, (0.062, 0.048), _SKIN),
                limb(LEG_X, 0.17, 0.08, (0.062, 0.062), _SHIRT),
                egg((LEG_X, 0.045, 0.06), (0.075, 0.135, 0.068)).painted("#7a4630"),
            ],
        },
        holding,
    )


def mask(colour: Colour) -> Mesh:
    """A long, pale face with antlers and burning eyes, about the origin and facing +y."""
    antler = join(
        [
            tube([(0.14, 0, 0.26), (0.33, 0, 0.42), (0.38, 0, 0.75)], (0.05, 0.04, 0), 5),
            tube([(0.3, 0, 0.4), (0.47, 0, 0.44), (0.58, 0, 0.6)], (0.035, 0.028, 0), 5),
        ]
    )
    teeth = [
        lathe([(0, -0.1), (0.03, 0)], 4).moved((x, 0.105 - 0.25 * abs(x), -0.17))
        for x in (-0.1, -0.035, 0.035, 0.1)
    ]
    return join(
        [
            egg((0, 0, 0), (0.27, 0.11, 0.4), 2).painted(_BONE),
            egg((0, 0.07, 0.2), (0.05, 0.045, 0.18)).painted(colour),
            both_sides(
                egg((0, 0, 0), (0.11, 0.035, 0.075)).turned(y=-0.45).moved((0.125, 0.085, 0.06))
            ).painted("#201828"),
            both_sides(egg((0.12, 0.115, 0.055), (0.036, 0.015, 0.036), 0)).painted("#ffb020").given(glow=3),
            egg((0, 0.065, -0.21), (0.15, 0.04, 0.07)).painted("#201828"),
            join(teeth).painted(_BONE),
            both_sides(antler).painted(colour),
        ]
    )


def _shag(radius: float, top: float, bottom: float, colour: Colour) -> Mesh:
    """A ragged cone of fur."""
    fur = lathe(
        [
            (0, bottom + 0.1),
            (radius, bottom),
            (0.8 * radius, (top + 2 * bottom) / 3 + 0.08),
            (0.3 * radius, top),
        ],
        14,
    )
    ragged = (fur.positions[:, 2] < bottom + 0.01) & (np.arange(len(fur.positions)) % 2 == 0)
    return fur.moved(np.outer(ragged, (0, 0, 0.14))).painted(colour).given(facet=0.7)


def hunter() -> Rig:
    """A shaggy, long-armed creature that is mostly mask."""
    claws = [
        lathe([(0, 0.5), (0.025, 0.68)], 4).moved((ARM_X, y, 0)).painted(_BONE) for y in (-0.05, 0, 0.05)
    ]
    tail = tube(
        [(0, -0.1, 0.8), (0, -0.5, 0.65), (0, -0.75, 0.85), (0, -0.75, 1.1)], (0.05, 0.04, 0.06, 0), 5
    )
    return biped(
        {
            "hips": [_shag(0.33, 1.0, 0.52, _FUR), tail.painted(_FUR)],
            "chest": [_shag(0.37, 1.35, 0.85, _HIDE), _shag(0.42, 1.5, 1.1, _FUR)],
            "head": [
                egg((0, 0, 1.52), (0.26, 0.22, 0.27)).painted(_FUR),
                mask("#e0483c").moved((0, 0.24, 1.5)),
            ],
            "arm": [limb(ARM_X + 0.05, SHOULDER_M, ELBOW_M, (0.07, 0.05), _HIDE)],
            "forearm": [join([limb(ARM_X, ELBOW_M, 0.7, (0.05, 0.075), _HIDE), *claws]).moved((0.05, 0, 0))],
            "thigh": [limb(LEG_X + 0.03, HIP_M, KNEE_M, (0.09, 0.055), _HIDE)],
            "shin": [
                limb(LEG_X + 0.03, KNEE_M, 0.08, (0.055, 0.04), _HIDE),
                egg((0.13, 0.07, 0.04), (0.08, 0.17, 0.05)).painted(_FUR),
            ],
        }
    )
