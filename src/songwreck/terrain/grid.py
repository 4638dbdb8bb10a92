"""The square of cells that an island lies on, and the maths that every layer of it shares.

Places are metres east (x) and north (y) of the centre. Arrays are indexed [row, column] from the south-west.
A bearing is a share of a turn, clockwise from north, and so also a share of the song.
"""

import functools

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from songwreck.arrays import Floats, Ints

Place = tuple[float, float]

CELLS = 513
WIDTH_M = 640.0
CELL_M = WIDTH_M / (CELLS - 1)


@functools.cache
def places(cells: int = CELLS) -> tuple[Floats, Floats]:
    """The x and y of every cell."""
    axis = np.linspace(-WIDTH_M / 2, WIDTH_M / 2, cells, dtype=np.float32)
    return np.broadcast_to(axis, (cells, cells)), np.broadcast_to(axis[:, None], (cells, cells))


def cell_at(x: ArrayLike, y: ArrayLike) -> tuple[Ints, Ints]:
    """The row and column nearest to each place."""
    row, column = np.rint((np.array([y, x]) + WIDTH_M / 2) / CELL_M).clip(0, CELLS - 1).astype(int)
    return row, column


def sample(field: Floats, x: ArrayLike, y: ArrayLike) -> Floats:
    """Interpolate a field of any resolution at some places; beyond the edge, the edge goes on."""
    index = (np.array([np.atleast_1d(y), np.atleast_1d(x)]) / WIDTH_M + 0.5) * (len(field) - 1)
    return np.asarray(ndimage.map_coordinates(field, index, order=1, mode="nearest"))


def bearing(x: ArrayLike, y: ArrayLike) -> Floats:
    turn = np.arctan2(x, y) / (2 * np.pi)
    return np.asarray(turn + (turn < 0))


def place_at(bearing: ArrayLike, radius_m: ArrayLike) -> tuple[Floats, Floats]:
    angle = 2 * np.pi * np.asarray(bearing)
    return np.sin(angle) * np.asarray(radius_m), np.cos(angle) * np.asarray(radius_m)


def distance_to(x: float, y: float, cells: int = CELLS) -> Floats:
    east, north = places(cells)
    return np.asarray(np.sqrt((east[:1] - np.float32(x)) ** 2 + (north[:, :1] - np.float32(y)) ** 2))


def slopes(heights: Floats) -> Floats:
    """Rise over run, the steepest way."""
    return np.asarray(np.hypot(*np.gradient(heights, WIDTH_M / (len(heights) - 1))))


def blur(field: Floats, width_m: float) -> Floats:
    sigma = width_m / WIDTH_M * (len(field) - 1)
    return np.asarray(ndimage.gaussian_filter(field, sigma, mode="nearest", truncate=3))


def refine(field: Floats, cells: int = CELLS) -> Floats:
    """Double a field's resolution until it has `cells` a side, along cubic curves."""
    while field.shape != (cells, cells):
        wide = np.pad(field, ((1, 1), (0, 0)), mode="edge")
        finer = np.repeat(field, 2, axis=0)[:-1]
        finer[1::2] = (9 * (wide[1:-2] + wide[2:-1]) - wide[:-3] - wide[3:]) / 16
        field = finer.T
    return np.ascontiguousarray(field)


def smooth_noise(feature_m: float, seed: int, cells: int = CELLS) -> Floats:
    """Blobs about `feature_m` across, with a mean of 0 and a deviation of 1."""
    coarse = min(cells, cells_for(feature_m))
    white = np.random.default_rng(seed).random((coarse, coarse), np.float32)
    sigma = feature_m / 3 / WIDTH_M * (coarse - 1)
    return refine(standardise(ndimage.gaussian_filter(white, sigma, mode="wrap")), cells)


def cells_for(feature_m: float) -> int:
    """The coarsest grid that holds features of this size."""
    return int(2 ** np.ceil(np.log2(3 * WIDTH_M / feature_m))) + 1


def standardise(field: Floats) -> Floats:
    return np.asarray((field - field.mean()) / field.std(), np.float32)


def ramp(low: float | Floats, high: float | Floats, values: float | Floats) -> Floats:
    """Ease from 0 at `low` to 1 at `high`, which may be the smaller."""
    share = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mix(first: float | Floats, second: float | Floats, share: float | Floats) -> Floats:
    return np.asarray(first + (second - first) * share)
