"""What stands about waist high: shrubs, ferns, spiky clumps, cacti and boulders."""

import numpy as np

from songwreck.modes.island.level import ROCK_HEIGHT_M, ROCK_RADIUS_M
from songwreck.stage.colours import Colour
from songwreck.stage.models.foliage import bending, berries, crown, frond, rosette
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import lathe, lump, tube


def shrub(dark: Colour, light: Colour, detail: int) -> Mesh:
    puffs = [(0, 0, 0.42, 0.72), (0.62, 0.2, 0.22, 0.52), (-0.45, -0.4, 0.2, 0.5)]
    return bending(crown(puffs, dark, light, detail, leaf_m=0.15), 0.09)


def fern(dark: Colour, light: Colour, detail: int) -> Mesh:
    whorls = [rosette(frond(1.7, 0.26, 0.95, 1.5, detail, feathered=True), (8, 6, 4)[detail], dark, light)]
    if detail == 0:
        whorls.append(rosette(frond(1.4, 0.22, 1.35, 1.1, detail, feathered=True), 4, dark, light, start=0.5))
    return bending(join(whorls), 0.12)


def spikes(dark: Colour, light: Colour, glow: float, detail: int) -> Mesh:
    """An agave, or with a glow, a cluster of ice."""
    profile = [(0.1, -0.2), (0.16, 0.75 if glow else 0.35), (0, 1.15)]
    spike = lathe(profile if detail < 2 else profile[1:], 4 if detail == 0 else 3).painted(dark)
    spike = spike.painted(light, spike.positions[:, 2]).given(facet=1, glow=glow)
    count = (6 if glow else 13, 6, 3)[detail]
    leans = np.linspace(0.05, 0.7 if glow else 1.15, count)
    return join(
        spike.scaled(1.2 - 0.4 * lean).turned(x=lean, z=2.4 * index) for index, lean in enumerate(leans)
    )


def cactus(detail: int) -> Mesh:
    def column(path: list[tuple[float, float, float]], radius: float) -> Mesh:
        tip = np.array(path[-1])
        points = [*path, tip + np.array([0, 0, 0.6 * radius]), tip + np.array([0, 0, 0.9 * radius])]
        radii = radius * np.array([*[1] * len(path), 0.68, 0])
        stem = tube(points, radii, (12, 4, 3)[detail]).painted("#3f7c4c")
        ribs = np.arange(len(stem.positions)) % 2 if detail == 0 else np.full(len(stem.positions), 0.5)
        return stem.moved(stem.normals * 0.09 * radius * ribs[:, None]).painted("#8cb868", 0.7 * ribs)

    parts = [
        column([(0, 0, -0.3), (0, 0, 1.9)], 0.2),
        column([(0, 0, 0.7), (0.5, 0, 0.8), (0.54, 0, 1.5)], 0.13),
        column([(0, 0, 1.05), (-0.44, 0.05, 1.15), (-0.48, 0.05, 1.7)], 0.12),
    ]
    if detail == 0:
        parts.append(berries([(0.05, 0.05, 2.1), (0.54, 0, 1.65)], 0.08, "#ff7aa0"))
    return bending(join(parts), 0.04)


def boulder(dark: Colour, light: Colour, seed: int, detail: int) -> Mesh:
    radii = (1.12 * ROCK_RADIUS_M, ROCK_RADIUS_M, 0.9 * ROCK_HEIGHT_M)
    stone = lump(radii, 0.3, seed + 2, 2 - detail).moved((0, 0, 0.1))
    return stone.painted(dark).painted(light, 0.3 + 0.7 * stone.positions[:, 2]).given(facet=1)
