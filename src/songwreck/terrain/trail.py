"""Lays the trail that follows the song round the island, and cuts it into the hills so it can be walked."""

import itertools
from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats, Mask
from songwreck.terrain import grid
from songwreck.terrain.grid import Place
from songwreck.terrain.routes import Router

HALF_WIDTH_M = 1.3
BENCH_M = 2.2  # level ground on each side of the centre line
VERGE_M = 6.0  # where the cutting has blended into the hillside
GRADING_M = 6.0  # ledges are smoothed into ramps over about this length
DRY_M = 0.7  # the trail crosses water on a causeway this high
SPIRAL_RADIUS_M = 52.0
SPIRAL_TURNS = 1.1
_ROUTE_STEP = 4  # cells


def lay_trail(land: Floats, stops: Sequence[Place], summit: Place) -> tuple[Floats, Mask]:
    """Join the stops in order; the summit, which is one of them, is reached by a spiral from its shoulder.

    Returns the land with the trail cut in, and the trail's cells.
    """
    eased = grid.blur(land, 3)
    spiral = _spiral(eased, summit)
    foot = float(spiral[0, 0]), float(spiral[0, 1])
    coarse = eased[::_ROUTE_STEP, ::_ROUTE_STEP]
    effort = 1 + 0.5 * np.tanh(grid.smooth_noise(30, 7, len(coarse))) + 3 * grid.slopes(coarse) ** 2
    effort += 30 * (coarse < DRY_M) + 30 * (grid.distance_to(*summit, len(coarse)) < SPIRAL_RADIUS_M - 3)
    router = Router(coarse, effort, climbing=28)
    ring = [foot if stop == summit else stop for stop in stops]
    legs = [_smooth(router.route(start, end), start, end) for start, end in itertools.pairwise(ring)]
    line = np.zeros(land.shape, np.float32)
    line[grid.cell_at(*np.concatenate([*legs, spiral]).T)] = 1

    distance = (ndimage.distance_transform_edt(line == 0) * grid.CELL_M).astype(np.float32)
    bed = grid.blur(line * np.maximum(land, DRY_M), GRADING_M) / (grid.blur(line, GRADING_M) + 1e-12)
    bed = grid.mix(bed, land, grid.ramp(14, 4, grid.distance_to(*summit)))
    verge = VERGE_M + 0.5 * np.minimum(np.abs(bed - land), 8)
    return grid.mix(land, bed, grid.ramp(verge, BENCH_M, distance)), distance <= HALF_WIDTH_M


def _spiral(land: Floats, summit: Place) -> Floats:
    """Of the spirals that end on the summit, the one that climbs most evenly."""
    along = np.linspace(0, 1, 600)
    spirals = [
        np.column_stack(grid.place_at(start + way * SPIRAL_TURNS * along**1.4, SPIRAL_RADIUS_M * (1 - along)))
        + summit
        for start in np.arange(12) / 12
        for way in (1, -1)
    ]

    def toil(spiral: Floats) -> float:
        points = spiral[::10]
        runs = np.linalg.norm(np.diff(points, axis=0), axis=1)
        return float(np.sum(np.diff(grid.sample(land, *points.T)) ** 2 / runs))

    return min(spirals, key=toil)


def _smooth(route: Floats, start: Place, end: Place) -> Floats:
    """Round the corners, and put in points closer together than cells."""
    points = np.vstack([start, start, route, end, end])
    fine = np.linspace(0, len(points) - 1, 12 * len(points))
    curve = np.column_stack([np.interp(fine, np.arange(len(points)), axis) for axis in points.T])
    return np.asarray(ndimage.gaussian_filter1d(curve, 13, axis=0, mode="nearest"))
