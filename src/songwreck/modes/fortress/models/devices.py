"""What can be switched, swung or thrown. Each faces +y, and what glows does so only while it is on."""

import functools

import numpy as np

from songwreck.modes.fortress.models.parts import BRASS, CREAM, DARK_TIMBER, IRON, STEEL, box, disc, rod
from songwreck.modes.fortress.models.props import STAND_M
from songwreck.modes.fortress.plan import DOORWAY_M
from songwreck.stage.models.bipeds import both_sides
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.rigs import Bone, Rig
from songwreck.stage.models.shapes import egg, lathe, tube

EXHAUST = (-0.5, -0.25, 1.75)
_STRAPS = (0.16, 0.57)  # how far up a door each is


def _machine(body: list[Mesh], pivot: tuple[float, float, float], part: list[Mesh], z: float) -> Rig:
    """A `body` that can shake, and one `part` that moves on it."""
    lift = (0, 0, z)
    return Rig(
        Bone("body", None, lift, [mesh.moved(lift).faceted() for mesh in body]),
        Bone("part", "body", (*pivot[:2], pivot[2] + z), [mesh.moved(lift).faceted() for mesh in part]),
    )


@functools.cache
def radio() -> Rig:
    """Its back has a grille too, so that it shows from any side."""
    body = [
        box((0, 0, 0.2), (0.62, 0.3, 0.4), "#a85030"),
        disc((0, 0, 0.4), 0.31, 0.296, "#a85030", 16),
        box((0, 0, 0.025), (0.68, 0.35, 0.05), DARK_TIMBER),
        disc((0, 0, 0.42), 0.235, 0.31, BRASS, 16),
        disc((0, 0, 0.42), 0.205, 0.32, "#d89850", 16).given(glow=1.5),
        *(
            box((x, 0, 0.42), (0.026, 0.335, 0.43 - 0.8 * abs(x)), DARK_TIMBER)
            for x in (-0.12, -0.04, 0.04, 0.12)
        ),
        box((0, 0, 0.115), (0.24, 0.32, 0.065), "#70d8c0").given(glow=2),
        both_sides(disc((0.22, 0, 0.115), 0.04, 0.36, CREAM, 8)),
    ]
    aerial = [
        rod((0.2, 0, 0.6), (0.36, 0, 1.15), 0.008, STEEL, 4),
        egg((0.36, 0, 1.15), 0.022, 0).painted(BRASS),
    ]
    return _machine(body, (0.2, 0, 0.6), aerial, STAND_M)


@functools.cache
def generator() -> Rig:
    paint = "#3f9080"
    tank = lathe([(0, -0.42), (0.15, -0.4), (0.2, -0.3), (0.2, 0.3), (0.15, 0.4), (0, 0.42)], 10)
    x, y, top = EXHAUST
    body = [
        *(box((0, side, 0.07), (1.4, 0.14, 0.14), DARK_TIMBER) for side in (-0.3, 0.3)),
        box((0, 0, 0.42), (1.15, 0.62, 0.56), paint),
        *(box((-0.3, 0.03, 0.75 + 0.075 * fin), (0.42, 0.42, 0.035), STEEL) for fin in range(5)),
        box((-0.3, 0.03, 0.9), (0.3, 0.3, 0.42), IRON),
        tank.turned(x=np.pi / 2).moved((0.3, 0, 0.92)).painted("#d84c3c"),
        tube(
            [(x, y, 0.6), (x, y, 1.1), (x, y, 1.14), (x, y, 1.5), (x, y, 1.54), (x, y, top)],
            (0.045, 0.045, 0.1, 0.1, 0.045, 0.045),
        ).painted("#6c6470"),
        rod((0.3, 0, 1.1), (0.3, 0, 1.2), 0.06, BRASS),
        egg((0.3, 0, 1.26), (0.075, 0.075, 0.1)).painted("#70e080").given(glow=4),
        disc((-0.33, 0, 0.48), 0.13, 0.65, BRASS),
        disc((-0.33, 0, 0.48), 0.1, 0.66, CREAM).given(glow=0.8),
    ]
    turn = np.linspace(0, 2 * np.pi, 15)
    rim = tube(np.column_stack([0.38 * np.cos(turn), 0 * turn, 0.38 * np.sin(turn)]), np.full(15, 0.05), 5)
    spokes = [box((0, 0, 0), (0.74, 0.04, 0.07), BRASS).turned(y=angle) for angle in (0, np.pi / 2)]
    wheel = join([rim.painted("#d84c3c"), *spokes, disc((0, 0, 0), 0.09, 0.16, IRON, 8)])
    return _machine(body, (0.22, 0, 0.47), [wheel.moved((0.22, side, 0.47)) for side in (-0.43, 0.43)], 0)


@functools.cache
def telephone() -> Rig:
    red = "#d83c48"
    case = lathe([(0.3, 0), (0.3, 0.07), (0.17, 0.25), (0, 0.26)], 4).turned(z=np.pi / 4)
    dial = join([disc((0, 0, 0), 0.095, 0.02, CREAM).given(glow=2), disc((0, 0, 0), 0.04, 0.03, IRON, 8)])
    body = [case.painted(red).given(facet=1), both_sides(rod((0.08, 0, 0.25), (0.09, 0, 0.33), 0.014, BRASS))]
    body += [dial.turned(x=0.47).moved((0, 0.175, 0.155)).turned(z=turn) for turn in (0, np.pi)]
    grip = tube([(-0.23, 0, 0.31), (-0.14, 0, 0.36), (0.14, 0, 0.36), (0.23, 0, 0.31)], np.full(4, 0.034))
    cup = lathe([(0, 0.23), (0.085, 0.23), (0.07, 0.3), (0, 0.345)], 9).moved((0.24, 0, 0))
    return _machine(body, (0, 0, 0.33), [join([grip, both_sides(cup)]).painted(red)], STAND_M)


@functools.cache
def alarm_clock() -> Rig:
    bell = lathe([(0, 0), (0.1, 0), (0.08, 0.06), (0, 0.09)], 9).moved((0, 0, 0.23)).turned(y=0.6)
    body = [
        disc((0, 0, 0.26), 0.21, 0.14, "#3c9cd8", 16),
        disc((0, 0, 0.26), 0.175, 0.15, CREAM, 16).given(glow=1.2),
        box((0, 0, 0.32), (0.018, 0.16, 0.14), IRON),
        box((0.04, 0, 0.26), (0.1, 0.16, 0.022), IRON),
        both_sides(rod((0.17, 0, 0), (0.1, 0, 0.12), 0.018, BRASS)),
        both_sides(bell.moved((0, 0, 0.26))).painted(BRASS),
    ]
    hammer = [rod((0, 0, 0.45), (0, 0, 0.56), 0.008, STEEL), egg((0, 0, 0.56), 0.026, 0).painted(STEEL)]
    return _machine(body, (0, 0, 0.45), hammer, STAND_M)


@functools.cache
def bottle() -> Rig:
    glass = lathe([(0, 0), (0.07, 0), (0.07, 0.22), (0.026, 0.3), (0.026, 0.4), (0, 0.4)], 8)
    label = lathe([(0.073, 0.07), (0.073, 0.17)], 8).painted(CREAM).given(glow=0.25)
    cork = lathe([(0.02, 0.4), (0.022, 0.44), (0, 0.44)], 5).painted(BRASS)
    return Rig(Bone("body", None, (0, 0, 0.18), [glass.painted("#48c878").given(glow=0.5), label, cork]))


def door_leaf(width: float, height: float = DOORWAY_M) -> Mesh:
    """Hinged at the origin, and reaching along +x."""
    count = round(width / 0.25)
    boards = [
        box(
            ((index + 0.5) * width / count, 0, height / 2), (width / count - 0.012, 0.09, height), "#a86c40"
        ).shaded(0.85 + 0.2 * np.sin(index * 2.4))
        for index in range(count)
    ]
    straps = [box((width / 2, 0, height * share), (width - 0.04, 0.12, 0.11), IRON) for share in _STRAPS]
    core = box((width / 2, 0, height / 2), (width, 0.05, height), "#30201c")
    studs = [
        box(((index + 0.5) * width / count, 0, height * share), (0.04, 0.15, 0.04), BRASS)
        for index in range(count)
        for share in _STRAPS
    ]
    handle = [
        box((width - 0.14, 0, 1.25), size, colour)
        for size, colour in (((0.14, 0.11, 0.44), IRON), ((0.04, 0.19, 0.28), BRASS))
    ]
    return join([*boards, *straps, core, *studs, *handle]).faceted()


@functools.cache
def doors(width: float, height: float = DOORWAY_M) -> Rig:
    """Two leaves across a gap along x, centred on the origin."""
    half = width / 2 - 0.03
    leaf = door_leaf(half, height).moved((-half, 0, 0))
    return Rig(
        Bone("left", None, (-half, 0, 0), [leaf]),
        Bone("right", None, (half, 0, 0), [leaf.scaled((-1, 1, 1))]),
    )


@functools.cache
def half_gate(width: float) -> Rig:
    """One leaf across such a gap, hinged on the left."""
    half = width / 2 - 0.02
    return Rig(Bone("left", None, (-half, 0, 0), [door_leaf(2 * half).moved((-half, 0, 0))]))
