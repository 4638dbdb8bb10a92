"""Draws an island as a shaded map."""

import numpy as np
from PIL import Image, ImageDraw

from songwreck.arrays import Floats
from songwreck.terrain import grid
from songwreck.terrain.grid import mix, ramp
from songwreck.terrain.island import Flag, Island, flagged
from songwreck.terrain.mission import Kind
from songwreck.terrain.palette import PALETTES, ground_colours, rgb
from songwreck.terrain.shore import out_to_sea_m, sand_line_m

_CANOPY, _INK = "#24583c", "#2b2440"
# Corners and colour: each landmark has its own shape, so that colour is not the only signal.
_MARKS: dict[Kind, tuple[int, str]] = {
    "wreck": (4, "#a9713f"),
    "cairn": (12, "#ffffff"),
    "beacon": (3, "#ffd75e"),
    "flare_gun": (5, "#ff7a45"),
    "flares": (5, "#ff4f8b"),
    "camp": (6, "#b8324b"),
}


def shaded_map(island: Island) -> Image.Image:
    """The land alone, one pixel a cell, north up and lit from the north-west."""
    palette, heights = PALETTES[island.mission.climate], island.heights
    north, east = np.gradient(heights, grid.CELL_M)
    slope = np.hypot(north, east)
    colours = ground_colours(island)

    def paint(colour: str, share: Floats) -> Floats:
        return mix(colours, rgb(colour), share.clip(0, 1).astype(np.float32)[..., None])

    colours = paint(palette.sand, ramp(0.25, -0.25, heights - sand_line_m(out_to_sea_m(heights))))
    colours = paint(palette.rock, ramp(0.8, 1.1, slope))
    colours = paint(_CANOPY, 4.5 * grid.blur(flagged(island, Flag.TREE).astype(np.float32), 1.3))
    colours = paint(palette.trail, 2.0 * grid.blur(flagged(island, Flag.TRAIL).astype(np.float32), 0.7))
    light = (1 + 0.7 * (east - north)) / np.sqrt(1 + slope**2)
    colours *= np.where(heights > 0, 0.55 + 0.42 * light.clip(-0.1, 1.3), 1)[..., None]
    colours = paint(palette.shallows, ramp(0.1, -1.0, heights))
    colours = paint(palette.deeps, ramp(-0.5, -8.5, heights))
    colours = paint("#ffffff", 0.7 * ramp(0.2, 0, np.abs(heights + 0.1)))
    return Image.fromarray(np.rint(colours[::-1].clip(0, 1) * 255).astype(np.uint8))


def preview(island: Island) -> Image.Image:
    """The shaded map at twice the size, with the landmarks on it."""
    image = shaded_map(island).resize((2 * grid.CELLS,) * 2, Image.Resampling.BICUBIC)
    draw, scale = ImageDraw.Draw(image), image.width / grid.WIDTH_M
    for thing in island.mission.objects:
        if thing.kind in _MARKS:
            corners, colour = _MARKS[thing.kind]
            centre = (image.width / 2 + thing.x * scale, image.height / 2 - thing.y * scale)
            draw.regular_polygon((centre, 6 + 24 // corners), corners, fill=colour, outline=_INK, width=2)
    return image
