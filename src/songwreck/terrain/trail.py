"""Lays the trail that follows the song round the island, and cuts it into the hills so it can be walked."""

import itertools
from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats, Mask
from songwreck.terrain import grid
from songwreck.terrain.routes import Router

MAX_GRADE = 0.5
HALF_WIDTH_M = 1.3
BENCH_M = 2.6  # level ground on each side of the centre line
VERGE_M = 6.5  # where the cutting has blended into the hillside
DRY_M = 0.7  # the trail crosses water on a causeway this high
_ROUTE_STEP = 4  # cells


def lay_trail(land: Floats, stops: Sequence[tuple[float, float]]) -> tuple[Floats, Mask]:
    """Join the stops in order. Returns the land with the trail cut in, and the trail's cells."""
    coarse = grid.blur(land, 2)[::_ROUTE_STEP, ::_ROUTE_STEP]
    wander = 0.35 * np.tanh(grid.smooth_noise(30, 7, len(coarse)))
    effort = 1 + wander + 30 * (coarse < DRY_M) + 3 * grid.slopes(coarse) ** 2
    router = Router(coarse, effort, climbing=28)
    legs = [_smooth(router.route(start, end), start, end) for start, end in itertools.pairwise(stops)]
    line = np.zeros(land.shape, bool)
    line[grid.cell_at(*np.concatenate(legs).T)] = True

    cells, nearest = ndimage.distance_transform_edt(~line, return_indices=True)
    distance = (cells * grid.CELL_M).astype(np.float32)
    bed = _limit_grade(np.maximum(grid.blur(land, 2), DRY_M), line)[tuple(nearest)]
    width = VERGE_M + 0.8 * np.minimum(np.abs(bed - land), 10)
    cut = grid.mix(land, grid.blur(bed, 1.4), grid.ramp(width, BENCH_M, distance))
    return cut.astype(np.float32), distance <= HALF_WIDTH_M


def _smooth(route: Floats, start: tuple[float, float], end: tuple[float, float]) -> Floats:
    """Round the corners, and put in points closer together than cells."""
    points = np.vstack([start, start, route, end, end])
    fine = np.linspace(0, len(points) - 1, 12 * len(points))
    curve = np.column_stack([np.interp(fine, np.arange(len(points)), axis) for axis in points.T])
    return np.asarray(ndimage.gaussian_filter1d(curve, 10, axis=0, mode="nearest"))


def _limit_grade(heights: Floats, line: Mask) -> Floats:
    """Raise dips and approaches until no two cells of the line are too steeply apart.

    Comparing every pair, not only neighbours, keeps the arms of a hairpin from ending up a wall apart.
    """
    cells = np.argwhere(line).astype(np.float32) * np.float32(grid.CELL_M)
    allowed = MAX_GRADE * np.hypot(*(axis[:, None] - axis for axis in cells.T))
    own = heights[line]
    filled, cut = (own - allowed).max(axis=1), (own + allowed).min(axis=1)
    # Near the top the ground is only filled, so that the summit keeps its height.
    graded = heights.copy()
    graded[line] = np.maximum((filled + cut) / 2, own.max() - allowed[own.argmax()])
    return graded
