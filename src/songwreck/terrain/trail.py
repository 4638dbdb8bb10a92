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
GRADING_M = 9.0  # ledges are smoothed into ramps over about this length
DRY_M = 0.7  # the trail crosses water on a causeway this high
SPIRAL_RADIUS_M = 52.0
SPIRAL_TURNS = 1.25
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
    paths = [*legs, spiral]
    cells = grid.cell_at(*np.concatenate(paths).T)
    visits, total = np.zeros((2, *land.shape), np.float32)
    np.add.at(visits, cells, 1)
    np.add.at(total, cells, np.concatenate([_graded(land, path) for path in paths]))

    away, nearest = ndimage.distance_transform_edt(visits == 0, return_indices=True)
    distance = (away * grid.CELL_M).astype(np.float32)
    bed = grid.blur((total / np.maximum(visits, 1))[tuple(nearest)], 1.4)
    verge = VERGE_M + 0.5 * np.minimum(np.abs(bed - land), 8)
    cut = grid.ramp(verge, BENCH_M, distance) * grid.ramp(3, 9, grid.distance_to(*summit))
    return grid.mix(land, bed, cut), distance <= HALF_WIDTH_M


def _graded(land: Floats, path: Floats) -> Floats:
    """The trail's height at each point: the land's, with ledges eased into ramps. The ends stay put."""
    along_m = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))])
    metres = np.arange(along_m[-1] + 1)
    heights = np.interp(metres, along_m, np.maximum(grid.sample(land, *path.T), DRY_M))
    margin = round(4 * GRADING_M)
    eased = ndimage.gaussian_filter1d(np.pad(heights, margin, "reflect", reflect_type="odd"), GRADING_M)
    return np.asarray(np.interp(along_m, metres, eased[margin:-margin]).clip(DRY_M, land.max()))


def _spiral(land: Floats, summit: Place) -> Floats:
    """Of the spirals that end on the summit, the one that climbs most evenly."""
    along = np.linspace(0, 1, 600)
    spirals = [
        np.column_stack(grid.place_at(start + way * SPIRAL_TURNS * along**1.7, SPIRAL_RADIUS_M * (1 - along)))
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
