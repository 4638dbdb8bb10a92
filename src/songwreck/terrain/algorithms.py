"""Three classic height-map generators, each usable alone.

All return a square float array scaled to 0..1, and give the same result for the same seed.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from songwreck.arrays import Floats, Ints
from songwreck.errors import SongwreckError
from songwreck.native import kernel

MAX_SIZE = 8193


class TerrainError(SongwreckError, ValueError):
    """An argument from which no terrain can be made."""


def fault_formation(size: int, *, faults: int = 100, softness: float = 0.01, seed: int = 0) -> Floats:
    """Cut the map along random lines, lifting one side of each cut by less and less.

    Gives plateaus and straight scarps. `softness` is the width of a scarp, as a share of the map.
    """
    _check(size, seed)
    _check_whole("faults", faults, 1)
    _check_share("softness", softness)
    across = np.linspace(0, 1, size, dtype=np.float32)
    heights = np.zeros((size, size), np.float32)
    cuts = np.random.default_rng(seed).random((faults, 3), np.float32)
    for lift, (x, y, turn) in zip(np.linspace(1, 0.15, faults, dtype=np.float32), cuts, strict=True):
        side = (across - x) * np.cos(2 * np.pi * turn) > (y - across)[:, None] * np.sin(2 * np.pi * turn)
        heights += lift * side
    return _to_unit_range(ndimage.gaussian_filter(heights, softness * size))


def midpoint_displacement(size: int, *, roughness: float = 0.5, seed: int = 0) -> Floats:
    """Split squares again and again, nudging each new midpoint (the diamond-square form).

    `roughness`, from 0 to 1, scales the nudge at each split: 0.4 rolls and 0.7 is jagged.
    """
    _check(size, seed)
    _check_share("roughness", roughness)
    random = np.random.default_rng(seed)
    heights, reach = random.random((2, 2)) - 0.5, 1.0
    while len(heights) < size:
        reach *= roughness
        finer = reach * (random.random((2 * len(heights) - 1,) * 2) - 0.5)
        finer[::2, ::2] = heights
        finer[1::2, 1::2] += (heights[:-1, :-1] + heights[1:, :-1] + heights[:-1, 1:] + heights[1:, 1:]) / 4
        centres = np.pad(finer[1::2, 1::2], 1, mode="edge")
        finer[::2, 1::2] += (heights[:, :-1] + heights[:, 1:] + centres[:-1, 1:-1] + centres[1:, 1:-1]) / 4
        finer[1::2, ::2] += (heights[:-1] + heights[1:] + centres[1:-1, :-1] + centres[1:-1, 1:]) / 4
        heights = finer
    return _to_unit_range(heights[:size, :size])


def particle_deposition(
    size: int, *, vents: ArrayLike | None = None, particles: int = 20_000, repose: int = 1, seed: int = 0
) -> Floats:
    """Drop particles that roll downhill until they rest, as lava builds a cone.

    `vents` has rows of (x, y, share): a place from 0 to 1, and its relative share of the particles.
    By default five are placed at random. A particle rests when no neighbour is more than `repose` lower.
    """
    _check(size, seed)
    random = np.random.default_rng(seed)
    try:
        places = 0.2 + 0.6 * random.random((5, 3)) if vents is None else np.asarray(vents, float)
    except (TypeError, ValueError):
        places = np.empty(0)
    if places.ndim != 2 or places.shape[1] != 3 or not np.isfinite(places).all():
        raise TerrainError("vents are rows of three numbers: x, y and share")
    if places.min(initial=0) < 0 or places[:, :2].max(initial=0) > 1 or not places[:, 2].any():
        raise TerrainError("vents lie from 0 to 1, and at least one has a share above 0")
    _check_whole("particles", particles, 1)
    _check_whole("repose", repose, 0)
    shares = np.cumsum(places[:, 2])
    vent = np.searchsorted(shares, random.random(particles) * shares[-1])
    scatter = random.random((particles, 2)) - random.random((particles, 2))
    drops = np.rint(places[vent, :2] * (size - 1) + 2 * scatter).clip(0, size - 1).astype(np.int64)
    turns = (random.random(particles) * 2**30).astype(np.int64)
    return _to_unit_range(_pile_up(size, drops, turns, repose))


@kernel
def _pile_up(size: int, drops: Ints, turns: Ints, repose: int) -> Floats:
    east, north = (1, 1, 0, -1, -1, -1, 0, 1), (0, 1, 1, 1, 0, -1, -1, -1)
    pile = np.zeros((size, size))
    for particle in range(len(drops)):
        x, y, turn = drops[particle, 0], drops[particle, 1], turns[particle]
        rolling = True
        while rolling:
            rolling = False
            turn = (turn * 1103515245 + 12345) % 2**31
            for attempt in range(8):
                way = ((turn >> 16) + attempt) % 8
                to_x, to_y = x + east[way], y + north[way]
                inside = 0 <= to_x < size and 0 <= to_y < size
                if inside and pile[y, x] - pile[to_y, to_x] > repose:
                    x, y, rolling = to_x, to_y, True
                    break
        pile[y, x] += 1
    return pile


def _check(size: int, seed: int) -> None:
    _check_whole("seed", seed, 0)
    _check_whole("size", size, 2)
    if size > MAX_SIZE:
        raise TerrainError(f"a height map is at most {MAX_SIZE} cells wide, not {size}")


def _check_whole(name: str, value: object, least: int) -> None:
    if not isinstance(value, int | np.integer) or value < least:
        raise TerrainError(f"{name} is a whole number of {least} or more, not {value!r:.60}")


def _check_share(name: str, value: object) -> None:
    if not isinstance(value, int | float | np.integer | np.floating) or not 0 <= value <= 1:
        raise TerrainError(f"{name} runs from 0 to 1, not {value!r:.60}")


def _to_unit_range(heights: Floats) -> Floats:
    span = float(np.ptp(heights))
    return np.asarray((heights - heights.min()) / (span or 1), np.float32)
