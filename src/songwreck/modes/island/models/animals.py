"""Each climate's two grazing animals, and its birds that follow the song round the island."""

from dataclasses import dataclass

import numpy as np

from songwreck.stage.colours import Colour
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.rigs import Bone, Rig
from songwreck.stage.models.shapes import egg, sheet, tube
from songwreck.terrain.mission import Climate

LEGS = ("front_left", "front_right", "back_left", "back_right")
_Path = tuple[tuple[float, float, float], ...]


@dataclass(frozen=True)
class Build:
    coat: Colour
    belly: Colour
    leg_m: float
    girth_m: float
    neck_m: float
    horn: Colour
    horns: tuple[_Path, ...]  # on the right, from the middle of the head
    size: float = 1.1  # to draw it at
    ear_m: tuple[float, float, float] = (0.04, 0.09, 0.9)  # half its width and length, and radians outward
    tail: _Path = ((0, 0, 0), (0, -0.07, 0.05), (0, -0.14, 0.1))
    tail_m: float = 0.06


_ANTLERS: tuple[_Path, ...] = (
    ((0.05, -0.04, 0.08), (0.2, -0.12, 0.3), (0.17, -0.08, 0.6)),
    ((0.17, -0.1, 0.26), (0.2, 0.04, 0.34), (0.2, 0.1, 0.46)),
    ((0.2, -0.11, 0.36), (0.32, -0.17, 0.42), (0.36, -0.2, 0.55)),
)
LARGE: dict[Climate, Build] = {
    "temperate": Build("#b8703c", "#f4e4c8", 0.72, 0.23, 0.42, "#e8d8b8", _ANTLERS),  # a deer
    "arctic": Build("#7c6c64", "#f0ece4", 0.7, 0.29, 0.34, "#c8a880", _ANTLERS),  # a reindeer
    "arid": Build(  # an oryx
        "#f0e0c8",
        "#5c4034",
        0.74,
        0.24,
        0.36,
        "#382c2c",
        (((0.05, 0, 0.08), (0.08, -0.14, 0.45), (0.12, -0.4, 0.8)),),
    ),
    "tropical": Build(  # a boar
        "#6c4c44",
        "#c89c84",
        0.4,
        0.33,
        0.06,
        "#fff4dc",
        (((0.07, 0.17, -0.06), (0.15, 0.24, 0), (0.15, 0.24, 0.13)),),
    ),
}
_BRUSH: _Path = ((0, 0, -0.05), (0, -0.4, -0.05), (0, -0.85, 0.1))
SMALL: dict[Climate, Build] = {  # a hare, a snow fox, a fennec and a coati
    "temperate": Build("#a88c70", "#ffffff", 0.3, 0.38, 0.14, "", (), 0.5, (0.045, 0.2, 0.25), tail_m=0.16),
    "arctic": Build("#8c9cb8", "#ffffff", 0.42, 0.29, 0.12, "", (), 0.6, (0.06, 0.08, 0.4), _BRUSH, 0.2),
    "arid": Build("#d88848", "#fff4e0", 0.42, 0.26, 0.12, "", (), 0.55, (0.1, 0.18, 0.65), _BRUSH, 0.17),
    "tropical": Build(
        "#c06830",
        "#ffe8c0",
        0.38,
        0.28,
        0.06,
        "",
        (),
        0.6,
        (0.05, 0.05, 0.7),
        ((0, 0, 0), (0, -0.2, 0.55), (0, -0.1, 1.2)),
        0.11,
    ),
}
_PLUMAGE: dict[Climate, tuple[Colour, Colour, Colour, float, float]] = {  # body, wing, tip; span and tail
    "temperate": ("#ffffff", "#e8ecf4", "#404860", 1.0, 0.52),  # a gull
    "arctic": ("#ffffff", "#303448", "#181824", 0.75, 0.42),  # an auk
    "arid": ("#e8c8b0", "#584034", "#241c20", 1.45, 0.6),  # a vulture
    "tropical": ("#f03830", "#ffc828", "#2070e8", 0.85, 1.25),  # a macaw
}


def grazer(build: Build) -> Rig:
    wide, long, outward = build.ear_m
    girth, back = build.girth_m, build.leg_m + 0.4 * build.girth_m
    body = egg((0, 0, back), (girth, 0.58, 1.1 * girth)).painted(build.coat)
    body = body.painted(build.belly, -2.5 * body.normals[:, 2] - 0.6)
    tail = tube(build.tail, (0.04, build.tail_m, 0), 5).painted(build.coat)
    tail = tail.painted(build.belly, np.repeat((0, 0.3, 1), 5)).moved((0, -0.52, back + 0.1))
    nape, crown = (
        np.array([0, 0.4, back + 0.04]),
        np.array([0, 0.6 + 0.2 * build.neck_m, back + 0.08 + build.neck_m]),
    )
    right = [
        egg((0, 0, 0.9 * long), (wide, 0.02, long), 0)
        .turned(y=outward)
        .moved((0.06, -0.05, 0.06))
        .painted(build.coat),
        egg((0.092, 0.06, 0.035), (0.018, 0.018, 0.018), 0).painted("#181418"),
        *(tube(horn, (0.028, 0.02, 0), 4).painted(build.horn) for horn in build.horns),
    ]
    face = [
        egg((0, 0, 0), (0.11, 0.15, 0.115)).painted(build.coat),
        egg((0, 0.15, -0.04), (0.07, 0.13, 0.07), 0).painted(build.belly),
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
        leg = tube(path, np.array([0.46, 0.19, 0.13, 0.18]) * girth, 5).painted(build.coat)
        bones.append(Bone(name, "body", (x, y, back), [leg.painted("#30242a", leg.positions[:, 2] < 0)]))
    return Rig(*bones)


def bird(climate: Climate) -> Rig:
    coat, feathers, tips, span, tail_m = _PLUMAGE[climate]
    edges = [
        [(0, 0.14, 0), (0.42, 0.2, 0.06), (0.95, -0.12, 0)],
        [(0, -0.14, 0), (0.4, -0.08, 0.06), (0.93, -0.16, 0)],
    ]
    wing = sheet(edges).two_sided().lit_as((0, 0, 1)).painted(feathers).given(leaf=1)
    wing = wing.painted(tips, wing.positions[:, 0] > 0.9).scaled((span, span**0.5, 1))
    tail = Mesh.of([(0, -0.2, 0), (-0.13, -tail_m, 0), (0.13, -tail_m, 0)], (0, 1, 2)).two_sided()
    beak = tube([(0, 0.3, 0), (0, 0.46, -0.02)], (0.035, 0), 4).painted("#ffb030")
    return Rig(
        Bone(
            "body",
            None,
            (0, 0, 0),
            [join([egg((0, 0, 0), (0.1, 0.38, 0.1), 0), tail.lit_as((0, 0, 1))]).painted(coat), beak],
        ),
        Bone("right_wing", "body", (0, 0, 0), [wing]),
        Bone("left_wing", "body", (0, 0, 0), [wing.scaled((-1, 1, 1))]),
    )
