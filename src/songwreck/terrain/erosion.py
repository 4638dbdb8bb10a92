"""Cuts the branching valleys that running water would."""

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.native import kernel
from songwreck.terrain.grid import WIDTH_M, blur

PASSES = 5
MAX_BITE = 0.8  # of the drop to the next cell; over 1 would dig pits


def erode(heights: Floats, strength: float) -> Floats:
    """Lower each cell above 0 by its slope and the water that drains through it."""
    cell_m = WIDTH_M / (len(heights) - 1)
    heights = heights.astype(np.float32)
    for _ in range(PASSES):
        uphill = np.argsort(heights.ravel(), kind="stable")
        catchment, drop = _drain(heights, uphill)
        bite = np.minimum(strength * np.sqrt(catchment), MAX_BITE) * drop
        heights -= blur(bite, 0.6 * cell_m)
    return heights


@kernel
def _drain(heights: Floats, uphill: Ints) -> tuple[Floats, Floats]:
    """For each cell, how many cells drain through it, and the fall to its lowest neighbour."""
    size = len(heights)
    catchment, drop = np.ones_like(heights), np.zeros_like(heights)
    for index in uphill[::-1]:
        y, x = index // size, index % size
        if heights[y, x] <= 0:
            break
        low_y, low_x = y, x
        for to_y in range(max(y - 1, 0), min(y + 2, size)):
            for to_x in range(max(x - 1, 0), min(x + 2, size)):
                fall = (heights[y, x] - heights[to_y, to_x]) * (0.707 if to_y != y and to_x != x else 1.0)
                if fall > drop[y, x]:
                    drop[y, x], low_y, low_x = fall, to_y, to_x
        if low_y != y or low_x != x:
            catchment[low_y, low_x] += catchment[y, x]
    return catchment, drop
