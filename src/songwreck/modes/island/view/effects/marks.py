"""Rings, fans and streaks that drape over the land, all in one draw call."""

import functools
import math

import numpy as np

from songwreck.modes.island.view.scene import Scene
from songwreck.stage.colours import Colour, linear
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import sheet
from songwreck.terrain.grid import Place

MOST, _COLUMNS = 96, 12
ACROSS, OUTWARD = 12, 4  # cells of one patch
PATCH_M, MOST_PATCHES = 20.0, 8  # round a ring
_RIPPLE, _SIGHT, _POOL, _STREAK = range(4)


@functools.cache
def _light(colour: Colour) -> list[float]:
    return list(linear(colour).tolist())


class Marks:
    """Add each mark, and then show them, once a frame."""

    def __init__(self, scene: Scene, order: int) -> None:
        self._table, self._shown = Table(MOST, _COLUMNS), 0
        self._rows: list[float] = []
        across, outward = np.meshgrid(np.linspace(-1, 1, ACROSS + 1), np.linspace(0, 1, OUTWARD + 1))
        layer = scene.layer("marks.glsl", order)
        blend_premultiplied(layer, order)
        layer.set_two_sided(True)
        self._node = sheet(np.dstack([across, outward, 0 * across])).attach(layer)
        self._node.set_shader_input("marks", self._table.texture)
        self._node.hide()

    def ripple(
        self,
        x: float,
        y: float,
        radius_m: float,
        width_m: float,
        colour: Colour,
        opacity: float,
        crest_m: float = 0,
    ) -> None:
        """A ring that is strongest at its outer edge, which may stand up so as to show from afar."""
        patches, inner_m = (
            min(math.ceil(math.tau * radius_m / PATCH_M + 0.6), MOST_PATCHES),
            max(radius_m - width_m, 0),
        )
        for patch in range(patches):
            sector = math.tau * patch / patches, math.pi / patches, crest_m, _RIPPLE
            self._rows += (x, y, inner_m, radius_m, *sector, *_light(colour), opacity)

    def fan(
        self, place: Place, heading: float, half_angle: float, reach_m: float, colour: Colour, opacity: float
    ) -> None:
        self._rows += (*place, 0, reach_m, heading, half_angle, 0.2, _SIGHT, *_light(colour), opacity)

    def shadow(self, x: float, y: float, radius_m: float) -> None:
        self._rows += (x, y, 0, radius_m, 0, math.pi, 0, _POOL, 0, 0, 0.01, 0.4)

    def streak(self, tail: Place, head: Place, width_m: float, colour: Colour, opacity: float) -> None:
        east, north = head[0] - tail[0], head[1] - tail[1]
        length_m = math.hypot(east, north) + width_m
        sector = math.atan2(east, north), math.atan2(width_m / 2, length_m), 0.15, _STREAK
        self._rows += (*tail, 0, length_m, *sector, *_light(colour), opacity)

    def show(self) -> None:
        count = min(len(self._rows) // _COLUMNS, MOST)
        if count:
            self._table.write_floats(self._rows[: count * _COLUMNS])
        self._rows.clear()
        if count != self._shown:
            self._shown = count
            draw_copies(self._node, count)
