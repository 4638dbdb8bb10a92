"""Tells the open sea, which has beaches and surf, from pools, which have green banks."""

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats
from songwreck.terrain import grid

BEACH_TOP_M, BANK_TOP_M = 1.7, 0.3


def out_to_sea_m(heights: Floats) -> Floats:
    """The distance from the coast: positive on the open sea, and negative on land and in pools."""
    waters, _ = ndimage.label(np.pad(heights[::2, ::2] < 0, 1, constant_values=True))
    sea = waters == waters[0, 0]
    cells = ndimage.distance_transform_edt(sea) - ndimage.distance_transform_edt(~sea)
    return grid.refine(grid.blur((2 * grid.CELL_M * cells[1:-1, 1:-1]).astype(np.float32), 2.5))


def sand_line_m(out_to_sea: Floats) -> Floats:
    """The height below which the ground is sand. The game's `cover.glsl` draws the same line."""
    return grid.mix(BANK_TOP_M, BEACH_TOP_M, grid.ramp(-45, -12, out_to_sea))
