"""The colours of the ground in each climate, shared by the map and the game. All are sRGB."""

import functools
from dataclasses import dataclass

import numpy as np
from PIL import ImageColor

from songwreck.arrays import Floats
from songwreck.terrain import grid
from songwreck.terrain.island import Island, region_indices
from songwreck.terrain.mission import Climate, Landscape


@dataclass(frozen=True)
class Palette:
    sand: str
    rock: str
    rock_band: str
    trail: str
    top: str  # what covers the highest ground
    top_from: float  # as a share of the summit's height
    shallows: str
    deeps: str
    ground: dict[Landscape, tuple[str, str]]  # lush and dry


PALETTES: dict[Climate, Palette] = {
    "temperate": Palette(
        sand="#fadfae",
        rock="#8f8f9c",
        rock_band="#b5aca4",
        trail="#cfa971",
        top="#b9b56e",
        top_from=0.8,
        shallows="#4cc9b8",
        deeps="#1c6396",
        ground={
            "meadow": ("#74b046", "#b0c850"),
            "forest": ("#3f8548", "#6ba247"),
            "blossom": ("#62b060", "#a2cc70"),
            "heath": ("#6f9c4c", "#b880b4"),
            "grove": ("#9da843", "#dbb04c"),
            "crags": ("#679a60", "#a3ac78"),
        },
    ),
    "tropical": Palette(
        sand="#fce6bc",
        rock="#77707c",
        rock_band="#b09c8c",
        trail="#d69c62",
        top="#6d9a4a",
        top_from=0.85,
        shallows="#2fe3d0",
        deeps="#0d68b8",
        ground={
            "meadow": ("#56ac44", "#a2c648"),
            "forest": ("#22884a", "#48a83e"),
            "blossom": ("#3c9e54", "#86bc52"),
            "heath": ("#7cb03e", "#d0c454"),
            "grove": ("#4c9c5c", "#98bc58"),
            "crags": ("#42904e", "#86a250"),
        },
    ),
    "arid": Palette(
        sand="#f3d39c",
        rock="#b65c3c",
        rock_band="#e4a070",
        trail="#f4d9a8",
        top="#cf7c4e",
        top_from=0.75,
        shallows="#3fd0bd",
        deeps="#17608c",
        ground={
            "meadow": ("#cfb258", "#ecc578"),
            "forest": ("#b4b058", "#e0b86c"),
            "blossom": ("#d9946a", "#eebb8a"),
            "heath": ("#aea772", "#dcb97e"),
            "grove": ("#dca24c", "#f0c672"),
            "crags": ("#c87848", "#e2a062"),
        },
    ),
    "arctic": Palette(
        sand="#a39a98",
        rock="#525b74",
        rock_band="#78819b",
        trail="#ab9a94",
        top="#f4f7fd",
        top_from=0.35,
        shallows="#62cbd0",
        deeps="#173f68",
        ground={
            "meadow": ("#dde8f6", "#f6f8fd"),
            "forest": ("#c2d5e4", "#ecf2fa"),
            "blossom": ("#e2dff2", "#f8f3f9"),
            "heath": ("#e8e0ec", "#f4f6fb"),
            "grove": ("#dfe4dc", "#f8f8f4"),
            "crags": ("#b2c8e2", "#e9f1fb"),
        },
    ),
}


def rgb(colour: str) -> Floats:
    """A colour such as "#ffaa00" as three values from 0 to 1."""
    return np.array(ImageColor.getrgb(colour), np.float32) / 255


@functools.lru_cache(maxsize=1)  # the map and the land both want it
def ground_colours(island: Island) -> Floats:
    """(513, 513, 3): each region's soil or grass, lush in hollows and dry on rises. No sand or rock."""
    palette = PALETTES[island.mission.climate]
    pairs = np.array([[rgb(c) for c in palette.ground[part.landscape]] for part in island.mission.regions])
    heights = island.heights[::2, ::2]
    cells = len(heights)
    lush, dry = np.moveaxis(pairs[region_indices(island.mission, *grid.places(cells))], 2, 0)
    patches = grid.smooth_noise(30, 31, cells)
    exposed = 0.6 * (heights - grid.blur(heights, 12)).clip(-2, 2) + 0.7 * patches
    exposed += 0.35 * grid.smooth_noise(9, 32, cells)
    colours = grid.mix(lush, dry, grid.ramp(-1.3, 1.3, exposed)[..., None])
    altitude = heights / max(float(heights.max()), 30) + 0.05 * patches
    top = grid.ramp(palette.top_from - 0.1, palette.top_from + 0.1, altitude)
    colours = grid.mix(colours, rgb(palette.top), top[..., None])
    return np.dstack([grid.refine(grid.blur(colours[..., channel], 2.5)) for channel in range(3)])
