"""The three kinds of hunter: shaggy, long-armed creatures that are mostly mask."""

import functools

import numpy as np

from songwreck.modes.island.hunters.state import HunterKind
from songwreck.modes.island.models import masks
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

_FACE = (0, 0.3, 1.53)
_EAR = (0.19, 0.05, 1.66)
_HIDE = "#40344c"
_COATS: dict[HunterKind, tuple[Colour, Colour, float]] = {  # dark, light, and how stout
    "plain": ("#382860", "#7454b0", 1.0),
    "keen": ("#8c2c30", "#f07838", 0.68),
    "old": ("#3c5058", "#8ca8a0", 1.2),
}


def _shag(radius: float, top: float, bottom: float, coat: tuple[Colour, Colour], detail: int) -> Mesh:
    """A ragged cone of fur, lighter at its tips."""
    profile = [
        (0, bottom + 0.15),
        (radius, bottom),
        (0.82 * radius, (top + bottom) / 2 + 0.04),
        (0.25 * radius, top),
    ]
    fur = lathe(profile if detail else profile[1:], 14 if detail else 6)
    hem = fur.positions[:, 2] < bottom + 0.01
    notch = hem & (np.arange(len(hem)) % 2 == 0)
    fur = fur.moved(notch[:, None] * (fur.positions * (-0.14, -0.14, 0) + (0, 0, 0.16)))
    return fur.painted(coat[0]).painted(coat[1], 0.25 + 0.75 * (hem & ~notch)).given(facet=0.7)


@functools.cache
def _limbs(detail: int) -> dict[str, list[Mesh]]:
    def shank(x: float, top: float, bottom: float, radii: tuple[float, float]) -> Mesh:
        if detail:
            return limb(x, top, bottom, radii, _HIDE, 6)
        return (
            lathe([(1.3 * radii[1], bottom - 0.03), (1.3 * radii[0], top)], 3).moved((x, 0, 0)).painted(_HIDE)
        )

    claw = lathe([(0, -0.24), (0.032, 0)], 3).painted(masks.BONE)
    claws = [
        claw.turned(x=fan).moved((ARM_X + 0.05, 0.12 * fan, 0.66)) for fan in (0, -0.4, 0.4)[: 1 + 2 * detail]
    ]
    foot = tube([(0.13, -0.08, 0.04), (0.14, 0.1, 0.05), (0.16, 0.3, 0.02)], (0.03, 0.09, 0), 3 + detail)
    return {
        "arm": [shank(ARM_X + 0.05, SHOULDER_M, ELBOW_M, (0.07, 0.05))],
        "forearm": [shank(ARM_X + 0.05, ELBOW_M, 0.68, (0.05, 0.08)), *claws],
        "thigh": [shank(LEG_X + 0.03, HIP_M, KNEE_M, (0.09, 0.055))],
        "shin": [shank(LEG_X + 0.03, KNEE_M, 0.06, (0.055, 0.04)), foot.painted(_HIDE)],
    }


def _ears(kind: HunterKind, detail: int) -> tuple[Mesh, Mesh]:
    """The left and the right, about their roots."""
    dark, light, _ = _COATS[kind]
    if kind == "keen":
        dish = (
            lathe([(0, 0), (0.55, 0.06), (1, 0.3)], 10 if detail else 6)
            .turned(x=-np.pi / 2)
            .turned(y=np.pi / 2)
        )
        tip = np.maximum(dish.positions[:, 2:], 0)  # drawn out to a point, like a bat's
        dish = dish.moved(dish.positions * (-0.45, 0, 0) * tip + tip**6 * (0, 0, 0.6))
        dish = dish.scaled((0.32, 0.5, 0.4)).moved((0, -0.12, 0.36))
        inside = dish.two_sided().lit_as((0, 1, 0.4)).moved((0, 0.015, 0)).painted("#581c40")
        inside = inside.painted("#ffb098", 16 * inside.positions[:, 1]).given(leaf=1, glow=0.15)
        ear = join([dish.two_sided().painted(light).given(facet=0.7), inside]).turned(y=0.62)
    else:
        ear = tube([(0, 0, -0.1), (0.15, -0.02, -0.06), (0.3, -0.05, -0.12)], (0.04, 0.07, 0), 3).painted(
            dark
        )
    if kind != "old":
        return ear.scaled((-1, 1, 1)), ear
    path = [(0, 0, -0.1), (0.25, -0.05, -0.08), (0.4, -0.02, 0.15), (0.44, 0.1, 0.36), (0.46, 0.2, 0.42)]
    trumpet = tube(path, (0.025, 0.035, 0.055, 0.11, 0.24), 4 + 4 * detail).two_sided().painted("#f0b030")
    return ear.scaled((-1, 1, 1)), trumpet.given(facet=0.6, glow=0.1)


def _face(kind: HunterKind, detail: int) -> tuple[Mesh, Mesh]:
    """The mask, and its jaw."""
    if kind == "plain":
        return masks.antlered("#e0483c", detail), masks.jaw(masks.BONE, 0.22, -0.42, detail)
    if kind == "keen":
        return masks.snouted("#282040", detail), masks.jaw("#fff0d8", 0.16, -0.33, detail)
    beard = (
        lathe([(0, -0.95), (0.17, -0.5), (0.21, -0.3)], 4 + 3 * detail)
        .scaled((1, 0.55, 1))
        .moved((0, 0.07, 0))
    )
    jaw = join([masks.jaw(masks.VERDIGRIS, 0.24, -0.36, detail), beard.painted("#f4f4f0").given(facet=1)])
    return masks.drooping("#6c5444", detail), jaw


@functools.cache
def hunter(kind: HunterKind, detail: int) -> Rig:
    """`detail` is 1 near, and 0 far off."""
    dark, light, stout = _COATS[kind]
    coat, (mask, jaw), ears = (dark, light), _face(kind, detail), _ears(kind, detail)
    chest = [_shag(0.37 * stout, 1.3, 0.82, coat, detail), _shag(0.45 * stout, 1.52, 1.05, coat, detail)]
    if kind == "old":
        hump = egg((0, -0.24, 1.3), (0.4, 0.36, 0.38), detail).painted(dark).given(facet=0.7)
        chest.append(hump.painted("#78a048", hump.normals[:, 2] - hump.normals[:, 1] - 0.3))
        toadstool = join(
            [
                lathe([(0.02, 0), (0.02, 0.12)], 3),
                lathe([(0.1, 0.1), (0, 0.18)], 6).two_sided().painted("#e84838"),
            ]
        )
        chest += [both_sides(toadstool.turned(x=0.8, y=0.3).moved((0.13, -0.47, 1.5)))] * detail
    path = [(0, -0.1, 0.8), (0, -0.5, 0.65), (0, -0.72, 0.82), (0, -0.76, 1.0), (0, -0.7, 1.25)]
    tail = tube(path, (0.05, 0.035, 0.035, 0.12, 0), 3 + 2 * detail).painted(dark)
    skull = egg((0, 0.06, 1.5), (0.25 * stout**0.4, 0.28, 0.3), detail).painted(dark).given(facet=0.7)
    parts = {
        "hips": [_shag(0.34 * stout, 1.0, 0.5, coat, detail)],
        "chest": chest,
        "head": [skull.painted(masks.GLOOM, 2 * skull.normals[:, 1]), mask.moved(_FACE)],
    }
    left_ear = (-_EAR[0], *_EAR[1:])
    more = [
        Bone("jaw", "head", (0, -0.3, 1.5), [jaw.moved(_FACE)]),
        Bone("left_ear", "head", left_ear, [ears[0].moved(left_ear)]),
        Bone("right_ear", "head", _EAR, [ears[1].moved(_EAR)]),
        Bone("tail", "hips", (0, -0.1, 0.8), [tail.painted(light, tail.positions[:, 2] > 0.9)]),
    ]
    return biped(parts | _limbs(detail), more=more)
