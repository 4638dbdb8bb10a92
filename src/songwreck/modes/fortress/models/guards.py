"""The guards. Whatever has `leaf` set takes the colour of the wearer's livery."""

import functools

import numpy as np

from songwreck.modes.fortress.models.parts import BRASS, CREAM, DARK_TIMBER, IRON, STEEL, around, box, rod
from songwreck.modes.fortress.plan import GuardKind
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
from songwreck.stage.models.rigs import Rig
from songwreck.stage.models.shapes import egg, lathe, tube

LANTERN = (-ARM_X, -0.2, 0.765)  # under the left hand, once the forearm is level
_SKINS: dict[GuardKind, Colour] = {
    "plain": "#d99a6c",
    "old": "#e8b898",
    "keen": "#f0b088",
    "sleeper": "#c88860",
}
_GIRTHS: dict[GuardKind, float] = {"plain": 1.08, "old": 0.95, "keen": 0.85, "sleeper": 1.65}
_DARK, _WHITE, _LEATHER, _HOSE = "#241c28", "#f4f0f0", "#6a4430", "#4c4868"


def _livery(mesh: Mesh) -> Mesh:
    return mesh.given(leaf=1)


def _eyes(size: float) -> Mesh:
    white = egg((0.075, 0.168, 1.545), np.multiply((0.04, 0.024, 0.042), size)).painted(_WHITE)
    return both_sides(
        join([white, egg((0.072, 0.19, 1.543), np.multiply((0.02, 0.012, 0.024), size), 0).painted(_DARK)])
    )


def _brows(colour: Colour, slope: float, thickness: float = 0.013) -> Mesh:
    return both_sides(
        egg((0, 0, 0), (0.05, 0.02, thickness), 0).turned(y=slope).moved((0.08, 0.175, 1.6))
    ).painted(colour)


def _moustache(colour: Colour, droop: float) -> Mesh:
    path = [(0, 0.2, 1.46), (0.06, 0.195, 1.445), (0.12, 0.17, 1.44 - droop / 2), (0.17, 0.15, 1.46 - droop)]
    return both_sides(tube(path, (0.015, 0.03, 0.022, 0), 5)).painted(colour)


def _plain() -> list[Mesh]:
    """A kettle hat with a plume, and a moustache."""
    hat = [(0, 1.64), (0.32, 1.6), (0.21, 1.67), (0.19, 1.75), (0.11, 1.83), (0, 1.86)]
    plume = tube([(0, 0.02, 1.83), (0, 0, 1.97), (0, -0.12, 2.03), (0, -0.28, 1.93)], (0.02, 0.055, 0.06, 0))
    helmet = lathe(hat, 12).painted(STEEL).moved((0, 0, -1.64)).turned(x=0.16).moved((0, 0, 1.65))
    return [helmet, _livery(plume), _eyes(0.85), _brows("#4a2c22", -0.3), _moustache("#4a2c22", -0.02)]


def _old() -> list[Mesh]:
    """Bald, with a long beard and an ear trumpet."""
    beard = tube([(0, 0.08, 1.48), (0, 0.14, 1.38), (0, 0.22, 1.22), (0, 0.3, 1.02)], (0.15, 0.15, 0.1, 0), 8)
    path = [(0.19, 0, 1.53), (0.29, -0.01, 1.53), (0.37, 0.04, 1.6), (0.42, 0.13, 1.68), (0.44, 0.19, 1.72)]
    trumpet = tube(path, (0.015, 0.025, 0.045, 0.09, 0.17), 10).two_sided().painted(BRASS).given(glow=0.15)
    hair = join([beard, both_sides(egg((0.15, -0.08, 1.57), (0.08, 0.11, 0.07)))]).painted(_WHITE)
    return [hair, trumpet, _eyes(0.65), _brows(_WHITE, 0.3, 0.028), _moustache(_WHITE, 0.08)]


def _keen() -> list[Mesh]:
    """Huge ears, under a pointed cap."""
    skin = _SKINS["keen"]
    ear = join(
        [
            egg((0, 0, 0), (0.13, 0.03, 0.16)).painted(skin),
            egg((0, 0.018, 0), (0.085, 0.02, 0.11)).painted("#e07868"),
        ]
    )
    cap = tube(
        [(0, -0.01, 1.64), (0, -0.03, 1.76), (0, -0.09, 1.9), (0, -0.2, 1.98)], (0.19, 0.15, 0.07, 0), 9
    )
    fringe = [egg((x, 0.13, 1.655), (0.065, 0.06, 0.045), 0) for x in (-0.1, 0, 0.1)]
    hair = join([egg((0, -0.04, 1.57), (0.2, 0.18, 0.16)), *fringe]).painted("#d86428")
    mouth = egg((0, 0.176, 1.43), (0.035, 0.012, 0.014), 0).painted("#8c4438")
    return [
        both_sides(ear.turned(y=0.4, z=0.25).moved((0.29, 0.01, 1.58))),
        _livery(cap),
        hair,
        _eyes(1.15),
        mouth,
    ]


def _sleeper() -> list[Mesh]:
    """Heavy lids and jowls, in a nightcap."""
    skin = _SKINS["sleeper"]
    path = [(0, 0, 1.65), (0.02, 0, 1.78), (0.13, 0, 1.87), (0.27, 0, 1.8), (0.32, 0, 1.62)]
    cap = tube(path, (0.185, 0.15, 0.1, 0.055, 0.015), 9)
    trim = join([lathe([(0.19, 1.61), (0.215, 1.65), (0.18, 1.7)], 10), egg((0.32, 0, 1.58), 0.06)])
    lids = both_sides(egg((0.075, 0.172, 1.565), (0.046, 0.034, 0.032))).painted(skin).shaded(0.8)
    jowls = egg((0, 0.03, 1.42), (0.22, 0.18, 0.13)).painted(skin)
    return [
        _livery(cap),
        trim.painted(CREAM),
        _eyes(0.85),
        lids,
        jowls,
        _moustache("#38282c", 0.07).moved((0, 0.02, 0)),
    ]


def _lantern() -> Mesh:
    frame = [
        lathe([(0, 0.08), (0.09, 0.08), (0.02, 0.15), (0.01, 0.2)], 6),
        lathe([(0, -0.1), (0.08, -0.1), (0.07, -0.07)], 6),
    ]
    frame.append(around(rod((0.068, 0, -0.08), (0.075, 0, 0.08), 0.008, IRON, 3), 3))
    glass = lathe([(0.06, -0.08), (0.068, 0.08)], 6).painted("#ffc870").given(glow=1.8)
    return join([join(frame).painted(IRON), glass]).turned(x=-np.pi / 2).moved(LANTERN)


def _halberd() -> Mesh:
    """Along the y axis, so that it stands upright when the forearm is level."""
    point = lathe([(0.02, 1.15), (0.055, 1.25), (0, 1.5)], 4).painted(STEEL)
    axe = join([egg((0, 0.1, 1.08), (0.012, 0.12, 0.12), 0).painted(STEEL), point])
    return (
        join([rod((0, 0, -0.75), (0, 0, 1.2), 0.02, DARK_TIMBER), axe])
        .turned(x=-np.pi / 2)
        .moved((ARM_X, 0, 0.765))
    )


@functools.cache
def guard(kind: GuardKind) -> Rig:
    skin, girth = _SKINS[kind], _GIRTHS[kind]
    waist, depth = 0.19 * girth, (1, 0.82 if girth < 1.5 else 0.95, 1)
    trunk = [(waist, 0.86), (waist * 1.04, 1.0), (0.1 + waist / 2, 1.2), (0.17, 1.3), (0.05, 1.35)]
    skirt = lathe([(0, 0.66), (waist * 1.12 + 0.03, 0.62), (waist, 0.9), (0, 0.95)], 12)
    belt = lathe([(waist + 0.014, 0.86), (waist * 1.02 + 0.014, 0.93)], 12).painted(_LEATHER)
    collar = lathe([(0.12 + waist / 2, 1.2), (0.19, 1.31), (0.08, 1.37)], 12).painted(CREAM)
    nose = egg((0, 0.2, 1.495), 0.028 if kind == "keen" else 0.046).painted(skin).painted("#e06858", 0.35)
    wearing = {"plain": _plain, "old": _old, "keen": _keen, "sleeper": _sleeper}[kind]()
    rig = biped(
        {
            "hips": [_livery(skirt.scaled(depth)).shaded(0.75)],
            "chest": [
                join([_livery(lathe(trunk, 12)), belt, collar]).scaled(depth),
                box((0, (waist + 0.015) * depth[1], 0.895), (0.09, 0.03, 0.085), BRASS),
            ],
            "head": [egg((0, 0.01, 1.53), (0.2, 0.185, 0.2), 2).painted(skin), nose, *wearing],
            "arm": [_livery(limb(ARM_X + 0.01, SHOULDER_M, ELBOW_M, (0.082, 0.06), _WHITE)).shaded(0.8)],
            "forearm": [
                limb(ARM_X, ELBOW_M, 0.83, (0.052, 0.056), _LEATHER),
                egg((ARM_X, 0, 0.765), (0.055, 0.06, 0.065)).painted(skin),
            ],
            "thigh": [limb(LEG_X, HIP_M, KNEE_M, (0.09, 0.068), _HOSE)],
            "shin": [
                limb(LEG_X, KNEE_M - 0.04, 0.1, (0.078, 0.058), _LEATHER),
                egg((LEG_X, 0.05, 0.06), (0.078, 0.145, 0.068)).painted(_LEATHER),
            ],
        }
    )
    carried = [_lantern().given(bone=rig.index["left_forearm"])]
    carried += [_halberd().given(bone=rig.index["right_forearm"])] * (kind == "plain")
    rig.mesh = join([rig.mesh, *carried]).faceted()
    return rig
