"""Each climate's grazing animal, and the birds that follow the song round the island."""

from dataclasses import dataclass

import numpy as np

from songwreck.stage.colours import Colour
from songwreck.stage.meshes import Mesh, join
from songwreck.stage.rigs import Bone, Rig
from songwreck.stage.shapes import egg, sheet, tube
from songwreck.terrain.mission import Climate

LEGS = ("front_left", "front_right", "back_left", "back_right")
_Path = tuple[tuple[float, float, float], ...]


@dataclass(frozen=True)
class _Build:
    coat: Colour
    belly: Colour
    leg_m: float
    girth_m: float
    neck_m: float
    horn: Colour
    horns: tuple[_Path, ...]  # on the right, from the middle of the head


_ANTLERS: tuple[_Path, ...] = (
    ((0.05, -0.04, 0.08), (0.2, -0.12, 0.3), (0.17, -0.08, 0.6)),
    ((0.17, -0.1, 0.26), (0.2, 0.04, 0.34), (0.2, 0.1, 0.46)),
    ((0.2, -0.11, 0.36), (0.32, -0.17, 0.42), (0.36, -0.2, 0.55)),
)
_BUILDS: dict[Climate, _Build] = {
    "temperate": _Build("#b8703c", "#f4e4c8", 0.72, 0.23, 0.42, "#e8d8b8", _ANTLERS),  # a deer
    "arctic": _Build("#7c6c64", "#f0ece4", 0.7, 0.29, 0.34, "#c8a880", _ANTLERS),  # a reindeer
    "arid": _Build(  # an oryx
        "#f0e0c8",
        "#5c4034",
        0.74,
        0.24,
        0.36,
        "#382c2c",
        (((0.05, 0, 0.08), (0.08, -0.14, 0.45), (0.12, -0.4, 0.8)),),
    ),
    "tropical": _Build(  # a boar
        "#6c4c44",
        "#c89c84",
        0.4,
        0.33,
        0.06,
        "#fff4dc",
        (((0.07, 0.17, -0.06), (0.15, 0.24, 0), (0.15, 0.24, 0.13)),),
    ),
}


def grazer(climate: Climate) -> Rig:
    build = _BUILDS[climate]
    girth, back = build.girth_m, build.leg_m + 0.4 * build.girth_m
    body = egg((0, 0, back), (girth, 0.58, 1.1 * girth), 2).painted(build.coat)
    body = body.painted(build.belly, -2.5 * body.normals[:, 2] - 0.6)
    tail = egg((0, -0.57, back + 0.14), (0.05, 0.09, 0.08), 0).painted(build.belly)
    nape, crown = (
        np.array([0, 0.4, back + 0.04]),
        np.array([0, 0.6 + 0.2 * build.neck_m, back + 0.08 + build.neck_m]),
    )
    right = [
        egg((0, 0, 0.08), (0.04, 0.02, 0.09), 0).turned(y=0.9).moved((0.08, -0.07, 0.05)).painted(build.coat),
        egg((0.092, 0.06, 0.035), (0.018, 0.018, 0.018), 0).painted("#181418"),
        *(tube(horn, (0.028, 0.02, 0), 4).painted(build.horn) for horn in build.horns),
    ]
    face = [
        egg((0, 0, 0), (0.11, 0.15, 0.115)).painted(build.coat),
        egg((0, 0.15, -0.04), (0.065, 0.12, 0.065)).painted(build.belly),
        egg((0, 0.26, -0.025), (0.035, 0.025, 0.028), 0).painted("#281c20"),
        *right,
        join(right).scaled((-1, 1, 1)),
    ]
    neck = tube([nape - (0, 0.1, 0.05), crown], (0.7 * girth, 0.4 * girth), 7).painted(build.coat)
    bones = [
        Bone("body", None, (0, 0, back), [body, tail]),
        Bone("neck", "body", (0, nape[1], nape[2]), [neck, join(face).scaled(girth / 0.22).moved(crown)]),
    ]
    for name in LEGS:
        x, y = (0.55 if "right" in name else -0.55) * girth, 0.34 if "front" in name else -0.36
        path = [(x, y, back), (x, y - 0.04, 0.52 * build.leg_m), (x, y, 0.09), (x, y + 0.01, -0.05)]
        leg = tube(path, np.array([0.46, 0.19, 0.13, 0.18]) * girth, 6).painted(build.coat)
        bones.append(Bone(name, "body", (x, y, back), [leg.painted("#30242a", leg.positions[:, 2] < 0)]))
    return Rig(*bones)


def bird() -> Rig:
    edges = [
        [(0, 0.14, 0), (0.42, 0.2, 0.06), (0.95, -0.12, 0)],
        [(0, -0.14, 0), (0.4, -0.08, 0.06), (0.93, -0.16, 0)],
    ]
    wing = sheet(edges).two_sided().lit_as((0, 0, 1)).painted("#ffffff").given(leaf=1)
    wing = wing.painted("#404860", wing.positions[:, 0] > 0.9)
    tail = Mesh.of([(0, -0.2, 0), (-0.13, -0.52, 0), (0.13, -0.52, 0)], (0, 1, 2)).two_sided()
    beak = tube([(0, 0.3, 0), (0, 0.46, -0.02)], (0.035, 0), 4).painted("#ffb030")
    return Rig(
        Bone("body", None, (0, 0, 0), [egg((0, 0, 0), (0.1, 0.38, 0.1), 0), tail, beak]),
        Bone("right_wing", "body", (0, 0, 0), [wing]),
        Bone("left_wing", "body", (0, 0, 0), [wing.scaled((-1, 1, 1))]),
    )
