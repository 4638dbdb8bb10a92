"""Trees, about 5 to 10 m tall. Each starts below the ground, so that it can stand on a slope."""

import numpy as np
from numpy.typing import ArrayLike

from songwreck.stage.colours import Colour
from songwreck.stage.models.foliage import bending, berries, crown, frond, rosette
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import lathe, tube

PALM_HEAD, BANANA_HEAD = (1.2, 0.0, 7.6), (0.1, 0.0, 5.3)
_SIDES = (7, 4, 3)


def _limb(path: ArrayLike, radii: ArrayLike, colour: Colour, detail: int) -> Mesh:
    points, widths = np.asarray(path, float), np.asarray(radii, float)
    keep = (
        slice(None)
        if detail == 0
        else [0, len(points) // 2, -1]
        if detail == 1 and len(points) > 2
        else [0, -1]
    )
    limb = tube(points[keep], widths[keep], _SIDES[detail]).painted(colour)
    return limb.shaded(np.clip(0.7 + 0.15 * limb.positions[:, 2], 0.6, 1.05)).given(facet=0.5)


def broadleaf(dark: Colour, light: Colour, bark: Colour, detail: int) -> Mesh:
    puffs = [
        (0, 0, 5.9, 2.0),
        (1.9, 0.4, 4.7, 1.6),
        (-1.7, 0.9, 4.5, 1.55),
        (-0.4, -1.8, 4.6, 1.5),
        (0.3, 1.8, 5.0, 1.35),
    ]
    trunk = [(0, 0, -0.7), (0, 0, 0.1), (0.05, 0, 0.7), (0.18, 0.05, 2.2), (0, 0, 4.8)]
    parts = [_limb(trunk, (0.55, 0.46, 0.32, 0.27, 0.16), bark, detail), crown(puffs, dark, light, detail)]
    if detail == 0:
        parts += [
            _limb([(0.16, 0, 1.9), (0.6 * x, 0.6 * y, 3.1), (x, y, z)], (0.17, 0.12, 0.06), bark, 0)
            for x, y, z, _ in puffs[1:4]
        ]
    return bending(join(parts), 0.4)


def slender(dark: Colour, light: Colour, bark: Colour, detail: int) -> Mesh:
    puffs = [(0.2, 0, 4.2, 1.35), (-0.35, 0.3, 5.5, 1.35), (0.25, -0.2, 6.8, 1.05), (0, 0, 7.9, 0.7)]
    heights = np.linspace(-0.7, 6.6, 14)
    trunk = _limb(
        np.column_stack([0.08 * np.sin(heights), 0 * heights, heights]), 0.21 - 0.02 * heights, bark, detail
    )
    if detail == 0:
        trunk = trunk.shaded(np.where(np.random.default_rng(0).random(len(trunk.positions)) < 0.16, 0.2, 1))
    return bending(join([trunk, crown(puffs, dark, light, detail, squash=1.15, leaf_m=0.23)]), 0.55)


def umbrella(dark: Colour, light: Colour, bark: Colour, detail: int) -> Mesh:
    puffs = [(0.3, 0, 7.2, 2.4), (2.6, 0.8, 6.0, 1.9), (-2.3, 1.0, 6.3, 1.9), (-0.2, -2.4, 5.7, 1.8)]
    trunk = [(0, 0, -0.7), (0, 0, 0.1), (0.05, 0, 0.9), (0.3, 0, 3.0), (0.2, 0, 6.8)]
    parts = [
        _limb(trunk, (0.6, 0.48, 0.3, 0.25, 0.12), bark, detail),
        crown(puffs, dark, light, detail, squash=0.45),
    ]
    if detail < 2:
        parts += [
            _limb([(0.28, 0, 2.6), (0.65 * x, 0.65 * y, 4.2), (x, y, z)], (0.18, 0.13, 0.07), bark, detail)
            for x, y, z, _ in puffs[1:]
        ]
    return bending(join(parts), 0.4)


def conifer(dark: Colour, light: Colour, snow: Colour | None, detail: int) -> Mesh:
    tiers, sides = (7, 4, 2)[detail], (18, 7, 5)[detail]
    parts = [_limb([(0, 0, -0.7), (0, 0, 0.4), (0, 0, 3.6)], (0.42, 0.27, 0.2), "#5e4436", detail)]
    for tier in range(tiers):
        share = tier / tiers
        radius, base = 2.35 * (1 - share) ** 0.9, 2.3 + 7.2 * share
        rise = 7.2 / tiers + 1.2
        profile = [(0, base + 0.5), (radius, base), (0.55 * radius, base + 0.36 * rise), (0, base + rise)]
        skirt = lathe(profile if detail == 0 else [profile[0], profile[1], profile[3]][detail - 1 :], sides)
        hem = skirt.positions[:, 2] == np.float32(base)
        if detail == 0:  # every other point of the hem is drawn in, which leaves hanging boughs
            notch = hem & (np.arange(len(hem)) % 2 == 0)
            skirt = skirt.moved(notch[:, None] * (skirt.positions * (-0.27, -0.27, 0) + (0, 0, 0.34)))
        outer = np.hypot(*skirt.positions[:, :2].T) / radius
        skirt = skirt.painted(dark).painted(light, 0.75 * outer + 0.3 * share)
        if snow:
            skirt = skirt.painted(snow, (skirt.positions[:, 2] > base + 0.55) * (0.9, 0.5, 0.45)[detail])
        round_ = skirt.positions * (1, 1, 0) / radius + (0, 0, 0.35)
        parts.append(skirt.lit_as(round_).given(leaf=0.6, facet=0.4).turned(x=0.04, z=1.3 * tier))
    return bending(join(parts), 0.35)


def palm(detail: int) -> Mesh:
    along = np.linspace(0, 1, 15)
    path = np.column_stack([PALM_HEAD[0] * along**3.5, 0 * along, (PALM_HEAD[2] + 0.6) * along - 0.6])
    rings = np.arange(len(along)) % 2
    trunk = _limb(path, 0.17 + 0.2 * (1 - along) ** 3 + 0.025 * rings, "#a8835c", detail)
    head = [
        rosette(frond(3.9, 0.62, 0.45, 1.7, detail, feathered=True), (9, 7, 6)[detail], "#1f7a3c", "#74c83c")
    ]
    if detail < 2:
        head.append(
            rosette(
                frond(3.0, 0.52, 1.1, 1.6, detail, feathered=True),
                6 - 2 * detail,
                "#3c9a3c",
                "#b4e04c",
                start=0.4,
            )
        )
    if detail == 0:
        trunk = trunk.shaded(np.repeat(0.78 + 0.27 * rings, _SIDES[0]))
        head.append(berries([(0.24, 0, -0.25), (-0.14, 0.22, -0.3), (-0.12, -0.22, -0.22)], 0.2, "#6a4a28"))
    return bending(join([trunk, join(head).moved(path[-1])]), 0.55)


def banana(detail: int) -> Mesh:
    stem = _limb([(0, 0, -0.6), (0.04, 0, 1), BANANA_HEAD], (0.38, 0.27, 0.15), "#93a850", detail)
    head = [
        rosette(frond(2.9, 0.55, 0.9, 1.9, detail, feathered=False), (6, 5, 4)[detail], "#2a8c40", "#8ed848")
    ]
    if detail < 2:
        head.append(
            rosette(frond(2.5, 0.45, 1.45, 1.0, detail, feathered=False), 3, "#4cac44", "#c0e85c", start=0.6)
        )
    return bending(join([stem, join(head).scaled(1.15).moved(BANANA_HEAD)]), 0.35)


def quiver(detail: int) -> Mesh:
    """A desert aloe: a stout, pale trunk that forks twice, with a star of leaves at each tip."""
    bark = "#dcb480"
    parts = [
        _limb([(0, 0, -0.7), (0, 0, 0.2), (0, 0, 1.4), (0, 0, 4.1)], (0.6, 0.45, 0.33, 0.25), bark, detail)
    ]
    blade = frond(1.25, 0.17, 0.55, 0.35, min(detail + 1, 2), feathered=False)
    star = rosette(blade, (7, 4, 3)[detail], "#3c7c64", "#a4cc8c").scaled((1, 1.15, 1.5)[detail])
    if detail == 0:
        star = join([star, rosette(blade.turned(x=0.55), 4, "#4c8c6c", "#c4dc98", start=0.4)])
    for turn in (0.3, 2.4, 4.5):
        fork = (0, 1.15, 5.0)
        tips = [(-0.75, 1.9, 5.9), (0.7, 1.5, 6.4)] if detail < 2 else [(0, 1.7, 6.0)]
        limbs = [_limb([(0, 0, 3.8), fork if detail < 2 else tips[0]], (0.23, 0.17), bark, detail)]
        if detail < 2:
            limbs += [_limb([(0, 1.08, 4.9), tip], (0.17, 0.12), bark, detail + 1) for tip in tips]
        parts.append(join([*limbs, *(star.moved(tip) for tip in tips)]).turned(z=turn))
    return bending(join(parts), 0.25)


def bare(bark: Colour, detail: int) -> Mesh:
    random = np.random.default_rng(4)

    def branch(start: np.ndarray, way: np.ndarray, radius: float, forks: int) -> list[Mesh]:
        end = start + way
        bend = start + way / 2 + random.normal(0, 0.1, 3)
        limbs = [
            _limb([start, bend, end], radius * np.array([1, 0.75, 0.6 if forks else 0.05]), bark, detail)
        ]
        for turn in random.uniform(0, 2) + np.arange(3 if forks > 1 else 2 * forks) * (
            2.1 if forks > 1 else 3
        ):
            spread = 0.42 * np.linalg.norm(way) * np.array([np.cos(turn), np.sin(turn), 0.15])
            limbs += branch(end - 0.05 * way, 0.56 * way + spread, 0.56 * radius, forks - 1)
        return limbs

    trunk = _limb([(0, 0, -0.6), (0, 0, 0.3), (0, 0, 1.5)], (0.48, 0.35, 0.3), bark, detail)
    boughs = branch(np.array([0, 0, 1.3]), np.array([0.05, 0, 2.7]), 0.31, 3 - detail)
    return bending(join([trunk, *boughs]), 0.35)
