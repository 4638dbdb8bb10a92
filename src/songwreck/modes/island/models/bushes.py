"""What stands about waist high: shrubs, ferns, spiky clumps and boulders."""

import numpy as np

from songwreck.modes.island.level import ROCK_HEIGHT_M, ROCK_RADIUS_M
from songwreck.stage.colours import Colour
from songwreck.stage.foliage import bending, crown, frond, rosette
from songwreck.stage.meshes import Mesh, join
from songwreck.stage.shapes import lathe, lump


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


def boulder(dark: Colour, light: Colour, seed: int, detail: int) -> Mesh:
    radii = (1.12 * ROCK_RADIUS_M, ROCK_RADIUS_M, 0.9 * ROCK_HEIGHT_M)
    stone = lump(radii, 0.3, seed + 2, 2 - detail).moved((0, 0, 0.1))
    return stone.painted(dark).painted(light, 0.3 + 0.7 * stone.positions[:, 2]).given(facet=1)
