"""Bakes an island into the three textures that its shaders read. `glsl/world.glsl` lists their channels."""

from dataclasses import dataclass

import numpy as np
from panda3d import core as p3d

from songwreck.arrays import Floats
from songwreck.modes.island.level import Level
from songwreck.stage import textures
from songwreck.terrain import Flag, Island, grid
from songwreck.terrain.island import flagged
from songwreck.terrain.mission import Climate
from songwreck.terrain.palette import ground_colours
from songwreck.terrain.shore import out_to_sea_m

_GRASSINESS: dict[Climate, float] = {"temperate": 1.0, "tropical": 1.0, "arid": 0.16, "arctic": 0.03}
CAMP_FLOOR_M = 5.5


@dataclass(frozen=True)
class Maps:
    relief_map: p3d.Texture
    marks_map: p3d.Texture
    ground_map: p3d.Texture
    noise_map: p3d.Texture
    cells_map: p3d.Texture
    map_scale: float = 1 / (grid.CELLS * grid.CELL_M)


def bake(level: Level, sun: Floats) -> Maps:
    island = level.island
    heights = island.heights
    north, east = np.gradient(heights, grid.CELL_M)
    length = np.sqrt(1 + north**2 + east**2)
    hollow = grid.refine(grid.blur(heights[::2, ::2], 9)) - heights
    overhung = 7 * _spread(island, Flag.TREE, 2.2) + 2.5 * _spread(island, Flag.ROCK | Flag.BUSH, 0.9)
    openness = (1 - 0.07 * hollow).clip(0.75, 1.06) * (1 - 0.25 * np.tanh(overhung))

    trodden = _spread(island, Flag.TRAIL, 1.1) ** 2
    for thing in island.mission.objects:
        if thing.kind in ("camp", "beacon"):
            trodden = np.maximum(
                trodden, grid.ramp(CAMP_FLOOR_M + 2, CAMP_FLOOR_M - 2, grid.distance_to(thing.x, thing.y))
            )
    tall_grass = _spread(island, Flag.TALL_GRASS, 1.2)

    colours = ground_colours(island)
    grassy = np.full_like(heights, _GRASSINESS[island.mission.climate])
    return Maps(
        textures.from_array(np.dstack([heights, -east / length, -north / length, openness])),
        textures.from_array(
            np.dstack([shadow_heights(heights, sun), out_to_sea_m(heights), trodden, tall_grass])
        ),
        textures.from_array(textures.to_bytes(np.dstack([colours**1.1, grassy]))),  # squared, it is linear
        textures.clouds_pattern(),
        textures.cells_pattern(),
    )


def shadow_heights(heights: Floats, sun: Floats) -> Floats:
    """For each cell, the height below which the hills hide the sun: one sweep away from it."""
    east, north, up = sun
    if abs(east) > abs(north):
        return shadow_heights(heights.T, np.array([north, east, up])).T
    if north > 0:
        return shadow_heights(heights[::-1], np.array([east, -north, up]))[::-1]
    columns = np.arange(heights.shape[1])
    sunward, drop = columns + east / -north, grid.CELL_M * up / -north
    shadow = heights.copy()
    for row in range(1, len(shadow)):
        shadow[row] = np.maximum(heights[row], np.interp(sunward, columns, shadow[row - 1]) - drop)
    return shadow


def _spread(island: Island, flags: Flag, width_m: float) -> Floats:
    return grid.blur(flagged(island, flags).astype(np.float32), width_m)
