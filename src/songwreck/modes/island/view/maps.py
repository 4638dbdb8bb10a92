"""Bakes an island into the textures that its shaders read. `glsl/world.glsl` lists their channels."""

from dataclasses import dataclass

import numpy as np
from panda3d import core as p3d

from songwreck.arrays import Bytes, Floats
from songwreck.modes.island.level import Level
from songwreck.modes.island.view.sunlight import DEEPEST_SHADE_M, SHADE_DEGREES, toward
from songwreck.stage.drawing import textures
from songwreck.terrain import Flag, Island, grid
from songwreck.terrain.island import flagged
from songwreck.terrain.mission import Climate
from songwreck.terrain.palette import ground_colours
from songwreck.terrain.shore import out_to_sea_m

_GRASSINESS: dict[Climate, float] = {"temperate": 1.0, "tropical": 1.0, "arid": 0.16, "arctic": 0.03}
CAMP_FLOOR_M = 5.5
MOST_OPEN = 1.06


@dataclass(frozen=True)
class Maps:
    relief_map: p3d.Texture
    marks_map: p3d.Texture
    ground_map: p3d.Texture
    shade_map: p3d.Texture
    noise_map: p3d.Texture
    cells_map: p3d.Texture


def bake(level: Level) -> Maps:
    island = level.island
    return Maps(
        noise_map=textures.clouds_pattern(),
        cells_map=textures.cells_pattern(),
        ground_map=textures.from_array(_ground(island)),
        shade_map=textures.from_array(_shade(island.heights[::2, ::2])),
        relief_map=textures.from_array(_relief(island.heights)),
        marks_map=textures.from_array(_marks(island)),
    )


def _relief(heights: Floats) -> Floats:
    return np.stack([heights, *normals(heights), out_to_sea_m(heights)], axis=2, dtype=np.float32)


def _marks(island: Island) -> Bytes:
    def spread(flags: Flag, width_m: float) -> Floats:
        return grid.blur(flagged(island, flags).astype(np.float32), width_m)

    hollow = grid.refine(grid.blur(island.heights[::4, ::4], 9)) - island.heights
    overhung = 7 * spread(Flag.TREE, 2.2) + 2.5 * spread(Flag.ROCK | Flag.BUSH, 0.9)
    openness = (1 - 0.07 * hollow).clip(0.75, MOST_OPEN) * (1 - 0.25 * np.tanh(overhung)) / MOST_OPEN

    trodden = spread(Flag.TRAIL, 1.1) ** 2
    for thing in island.mission.objects:
        if thing.kind in ("camp", "beacon"):
            cells, distance = around(thing.x, thing.y, CAMP_FLOOR_M + 2)
            floor = grid.ramp(CAMP_FLOOR_M + 2, CAMP_FLOOR_M - 2, distance)
            trodden[cells] = np.maximum(trodden[cells], floor)
    channels = (openness, np.zeros_like(trodden), trodden, spread(Flag.TALL_GRASS, 0.8))
    return np.dstack([textures.to_bytes(channel) for channel in channels])


def _ground(island: Island) -> Bytes:
    colours = textures.to_bytes(ground_colours(island) ** 1.1)  # squared, it is linear
    grassy = round(255 * _GRASSINESS[island.mission.climate])
    return np.dstack([colours, np.full(colours.shape[:2], grassy, np.uint8)])


def _shade(heights: Floats) -> Bytes:
    depths = [shadow_heights(heights, toward(degrees)) - heights for degrees in SHADE_DEGREES]
    return textures.to_bytes(np.dstack(depths) / DEEPEST_SHADE_M)


def normals(heights: Floats) -> tuple[Floats, Floats]:
    """Their x and y."""
    north, east = np.gradient(heights, grid.CELL_M)
    length = np.sqrt(1 + north**2 + east**2)
    return -east / length, -north / length


def around(x: float, y: float, radius_m: float) -> tuple[tuple[slice, slice], Floats]:
    """The square of cells that holds a circle, and their distances from its centre."""
    rows, columns = grid.cell_at((x - radius_m, x + radius_m), (y - radius_m, y + radius_m))
    cells = slice(rows[0], rows[1] + 1), slice(columns[0], columns[1] + 1)
    east, north = grid.places()
    return cells, np.hypot(east[cells] - x, north[cells] - y)


def shadow_heights(heights: Floats, sun: Floats) -> Floats:
    """For each cell, the height below which the hills hide the sun: one sweep away from it."""
    east, north, up = sun
    if abs(east) > abs(north):
        return shadow_heights(heights.T, np.array([north, east, up])).T
    if north > 0:
        return shadow_heights(heights[::-1], np.array([east, -north, up]))[::-1]
    columns = np.arange(heights.shape[1], dtype=float)
    sunward, drop = columns + east / -north, grid.WIDTH_M / (len(heights) - 1) * up / -north
    shadow = heights.copy()
    for row in range(1, len(shadow)):
        shadow[row] = np.maximum(heights[row], np.interp(sunward, columns, shadow[row - 1]) - drop)
    return shadow
