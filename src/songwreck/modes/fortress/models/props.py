"""What stands still in the yards. Things that hang on a wall face +y, with the wall at y = 0."""

import functools

import numpy as np

from songwreck.modes.fortress.lights import BRAZIER_M, LAMP_M, TORCH_M
from songwreck.modes.fortress.models.parts import (
    BRASS,
    CREAM,
    CRIMSON,
    DARK_TIMBER,
    IRON,
    TIMBER,
    around,
    box,
    rod,
)
from songwreck.modes.fortress.plan import CRATES_M
from songwreck.stage.colours import Colour
from songwreck.stage.models.foliage import bending, crown
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import blade, egg, lathe, lump, sheet, tube

STAND_M = 0.85


def crate(size: float, height: float, colour: Colour) -> Mesh:
    half, batten = size / 2, 0.11
    slope = np.arctan2(height - batten, size - batten)
    brace = box((0, 0, 0), (np.hypot(size, height) - 2.4 * batten, 0.04, batten), colour).turned(y=slope)
    side = [box((0, half - 0.02, z), (size, 0.05, batten), colour) for z in (batten / 2, height - batten / 2)]
    side += [box((half - 0.045, half - 0.045, height / 2), (batten, batten, height + 0.01), colour)]
    side += [brace.moved((0, half - 0.03, height / 2))]
    boards = [
        box((0, 0, height * (row + 0.5) / 4), (size - 0.09, size - 0.09, height / 4 - 0.016), colour).shaded(
            tone
        )
        for row, tone in enumerate((0.5, 0.66, 0.56, 0.7))
    ]
    return join([around(join(side), 4), *boards])


def barrel(height: float) -> Mesh:
    profile = [
        (0.35, 0),
        (0.43, 0.28),
        (0.45, 0.5),
        (0.43, 0.72),
        (0.35, 1),
        (0.31, 1),
        (0.31, 0.96),
        (0, 0.96),
    ]
    staves = lathe(profile, 12).painted("#96603a").given(facet=0.8)
    hoops = [
        lathe([(low, z), (high, z + 0.06)], 12) for low, high, z in ((0.41, 0.43, 0.16), (0.43, 0.41, 0.78))
    ]
    return join([staves, join(hoops).painted(IRON)]).scaled((1, 1, height))


@functools.cache
def stores(variant: int) -> Mesh:
    """A cell's worth of crates and barrels."""
    heights = np.roll((1, 0.96, 1.02, 0.9), variant) * CRATES_M
    things = [
        crate(0.94, height, colour) for height, colour in zip(heights, (TIMBER, "#c89a62") * 2, strict=True)
    ]
    for index in range(variant):
        things[3 * index] = barrel(heights[3 * index])
    corners = ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5))
    return join(
        thing.turned(z=0.04 * np.sin(5 * index + variant)).moved((*corner, 0))
        for index, (thing, corner) in enumerate(zip(things, corners, strict=True))
    )


@functools.cache
def bush(detail: int) -> Mesh:
    puffs = [(0, 0, 1.3, 0.66), (0.42, 0.3, 0.6, 0.64), (-0.45, 0.25, 0.7, 0.62), (0.05, -0.45, 0.62, 0.66)]
    return bending(crown(puffs, "#1f6a48", "#7cc860", detail, squash=1.1, leaf_m=0.135, inner=0.45), 0.06)


@functools.cache
def sprays() -> Mesh:
    """A bowl of leaves below the origin, seen from inside a bush. It is too small for a wall to cut."""
    random, count = np.random.default_rng(4), 300
    leaf = blade([(0, -0.028, 0), (0, -0.01, 0), (0, 0.012, 0), (0, 0.036, 0)], (0, 0.015, 0.014, 0), 0.3)
    leaf = leaf.lit_as((0, -0.5, 1)).painted("#143c30")
    return join(
        leaf.painted("#488844", tone * (1.2 - dip))
        .turned(x=np.pi / 2 + 0.5 * (tone - 0.5))
        .turned(y=twist)
        .moved((0, 0.2 + 0.07 * tone, 0))
        .turned(x=-dip, z=2.4 * index)
        for index, (dip, tone, twist) in enumerate(
            random.uniform((0.42, 0, -0.7), (0.85, 1, 0.7), (count, 3))
        )
    )


@functools.cache
def tuft() -> Mesh:
    turns, heights = np.arange(5) * 2.4, np.array((0.3, 0.2, 0.26, 0.17, 0.23))
    blades = [
        Mesh.of([(-0.022, 0.05, 0), (0.022, 0.05, 0), (0, 0.16, height)], (0, 1, 2)).turned(z=turn)
        for turn, height in zip(turns, heights, strict=True)
    ]
    grass = join(blades).two_sided().lit_as((0, 0, 1))
    rise = grass.positions[:, 2]
    return grass.painted("#4c8a48").painted("#94c868", rise / 0.3).given(flex=0.25 * rise)


@functools.cache
def daisy() -> Mesh:
    bloom = lathe([(0.04, 0.25), (0, 0.235)], 5).two_sided().painted(CREAM).given(glow=0.12, flex=0.06)
    return join([tuft(), bloom.lit_as((0, 0, 1)).turned(x=0.25)])


@functools.cache
def pebble() -> Mesh:
    return lump((0.07, 0.05, 0.04), 0.2, 3, 0).painted("#c4b49c").given(facet=1)


@functools.cache
def torch() -> Mesh:
    top = TORCH_M - 0.12
    cup = lathe([(0.03, top - 0.2), (0.1, top - 0.1), (0.12, top), (0, top - 0.02)], 7).moved((0, 0.35, 0))
    return join(
        [
            box((0, 0.015, top - 0.45), (0.16, 0.03, 0.4), IRON),
            rod((0, 0, top - 0.35), (0, 0.28, top - 0.33), 0.02, IRON),
            rod((0, 0.14, top - 0.72), (0, 0.35, top - 0.12), 0.035, DARK_TIMBER),
            cup.painted(IRON).given(facet=1),
        ]
    )


@functools.cache
def brazier() -> Mesh:
    rim = BRAZIER_M - 0.15
    bowl = [(0, rim - 0.33), (0.28, rim - 0.28), (0.44, rim - 0.08), (0.48, rim), (0.42, rim), (0, rim - 0.1)]
    leg = tube([(0.44, 0, 0), (0.26, 0, 0.2), (0.14, 0, 0.5), (0.28, 0, rim - 0.26)], np.full(4, 0.035), 5)
    spike = lathe([(0.035, rim - 0.03), (0, rim + 0.17)], 4).moved((0.45, 0, 0))
    coals = around(egg((0.2, 0, rim - 0.02), (0.15, 0.12, 0.09), 0), 6).painted("#ff6a28").given(glow=1.6)
    frame = join([lathe(bowl, 10), around(leg, 3), around(spike, 10)])
    return join([frame.painted("#565060").given(facet=1), coals])


@functools.cache
def lamp() -> Mesh:
    """Its glass glows."""
    post = [(0.2, 0), (0.2, 0.25), (0.11, 0.4), (0.09, 1.1), (0.12, 1.15), (0.06, 1.25), (0.05, LAMP_M - 0.4)]
    cap = [(0, 0.24), (0.4, 0.24), (0.12, 0.48), (0.04, 0.52), (0, 0.7)]
    frame = [
        lathe([*post, (0.18, LAMP_M - 0.28), (0, LAMP_M - 0.28)], 8),
        lathe(cap, 6).moved((0, 0, LAMP_M)),
    ]
    frame.append(around(rod((0.17, 0, LAMP_M - 0.3), (0.3, 0, LAMP_M + 0.25), 0.018, IRON, 3), 6))
    glass = lathe([(0.15, LAMP_M - 0.28), (0.28, LAMP_M + 0.24)], 6).painted("#fff0c8").given(glow=4)
    return join([join(frame).painted("#3c5058").given(facet=1), glass])


@functools.cache
def stand() -> Mesh:
    """A round table for a small device."""
    top = [(0, STAND_M - 0.06), (0.48, STAND_M - 0.06), (0.48, STAND_M), (0, STAND_M)]
    leg = rod((0.4, 0, 0), (0.24, 0, STAND_M - 0.05), 0.04, DARK_TIMBER)
    return join([lathe(top, 12).painted(TIMBER).given(facet=1), around(leg, 4, 0.8)])


def banner(width: float, drop: float) -> Mesh:
    """Hangs down from the origin. Its device is a bell."""
    across, down = np.meshgrid(np.linspace(-0.5, 0.5, 5), np.linspace(0, 1, 5))
    hem = drop - 0.9 * width * np.abs(across)
    cloth = sheet(np.dstack([across * width, 0.1 + 0 * down, -down * hem])).two_sided()
    border = cloth.painted(BRASS)
    field = cloth.scaled((0.84, 1, 0.955)).moved((0, 0.02, 0)).painted(CRIMSON)
    profile = [(0, -0.3), (0.06, -0.22), (0.3, -0.2), (0.19, -0.05), (0.16, 0.16), (0.08, 0.26), (0, 0.34)]
    bell = lathe(profile, 8).scaled((width, 0.1, width)).moved((0, 0.15, -0.42 * drop)).painted(BRASS)
    hanging = join([border, field, bell]).lit_as((0, 1, 0.2))
    hanging = hanging.given(flex=-0.05 * hanging.positions[:, 2] / drop, glow=0.05)
    return join([hanging, rod((-0.62 * width, 0.1, 0), (0.62 * width, 0.1, 0), 0.045, DARK_TIMBER)])


def pennant(length: float) -> Mesh:
    along = np.linspace(0, 1, 6)
    edges = [
        np.column_stack(
            [along * length, 0.1 * length * np.sin(7 * along), length * (0.85 + side * (1 - along))]
        )
        for side in (-0.17, 0.17)
    ]
    cloth = sheet(np.stack(edges)).two_sided().painted(CRIMSON).lit_as((0, -1, 1))
    return join(
        [
            cloth.given(flex=0.2 * cloth.positions[:, 0], glow=0.2),
            rod((0, 0, -0.3), (0, 0, 1.1 * length), 0.05, IRON),
        ]
    )


@functools.cache
def waymark() -> Mesh:
    """A ring of pale stones, low enough to walk over."""
    stone = lump((0.13, 0.17, 0.06), 0.2, 5, 0).moved((0.7, 0, 0.01))
    return around(stone, 10).painted("#9cf0dc").given(facet=1, glow=0.25)


@functools.cache
def ivy(seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    rise = random.random(130) ** 1.3 * 3.8
    across = random.normal(size=130) * (0.42 - 0.07 * rise) + 0.25 * np.sin(1.6 * rise + seed)
    roots = np.column_stack([across.clip(-0.9, 0.9), random.uniform(0.03, 0.12, 130), rise])
    shape = np.array([(0, 0, 0.09), (0.11, 0.02, 0.02), (0, 0.06, -0.14), (-0.11, 0.02, 0.02)])
    corners = roots[:, None] + shape + random.normal(0, 0.015, (130, 4, 3))
    leaves = Mesh.of(corners, 4 * np.arange(130)[:, None] + (0, 1, 2, 0, 2, 3))
    return leaves.painted("#2c7048").painted("#6cb058", random.random(130).repeat(4)).given(leaf=1)
