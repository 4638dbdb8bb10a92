"""Strews what a castaway can use, and posts sentries along the way that the errand leads."""

import math

import numpy as np

from songwreck.arrays import Bytes, Floats
from songwreck.terrain import grid
from songwreck.terrain.island import Flag
from songwreck.terrain.mission import Kind, Mission, Placed

SAFE_M = 85.0  # from the start
SENTRY_GAP_M, SENTRY_ASIDE_M, MOST_SENTRIES = 55.0, 14.0, 14
SUMMIT_ROOM_M = 40.0
FIND_GAP_M, FIND_ASIDE_M = 42.0, 5.0
CACHE_ASIDE_M = 6.5
SEARCH_CELLS = 6
_FINDS: tuple[Kind, ...] = ("wood", "fruit", "stones", "fruit")


def strew(land: Floats, flags: Bytes, mission: Mission, way: Floats) -> list[Placed]:
    """`way` is rows of x and y. Every cairn has a cache buried beside it, and a sentry."""
    unfit = grid.slopes(land) + 9 * (land < 1) + 9 * (flags & (Flag.TREE | Flag.ROCK | Flag.BUSH).value != 0)
    along_m = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(way, axis=0), axis=1))])
    random, things = np.random.default_rng(6), []

    def put(kind: Kind, place: Floats, aside_m: float) -> None:
        row, column = grid.cell_at(*(place + grid.place_at(random.random(), aside_m)))
        near = tuple(slice(max(cell - SEARCH_CELLS, 0), cell + SEARCH_CELLS + 1) for cell in (row, column))
        x, y = (axis[near] for axis in grid.places())
        cell = np.argmin(unfit[near] + 0.05 * np.abs(np.hypot(x - place[0], y - place[1]) - aside_m))
        if unfit[near].flat[cell] < 1:
            things.append(Placed(kind, float(x.flat[cell]), float(y.flat[cell])))

    def is_remote(place: Floats | grid.Place) -> bool:
        from_start_m = math.dist(place, (mission.start.x, mission.start.y))
        return from_start_m > SAFE_M and math.dist(place, way[-1]) > SUMMIT_ROOM_M

    def stops(first_m: float, gap_m: float) -> Floats:
        return way[np.searchsorted(along_m, np.arange(first_m, along_m[-1], gap_m))]

    for number, place in enumerate(stops(FIND_GAP_M / 2, FIND_GAP_M)):
        put(_FINDS[number % len(_FINDS)], place, FIND_ASIDE_M)
    for cairn in mission.objects:
        if cairn.kind == "cairn":
            put("cache", np.array([cairn.x, cairn.y]), CACHE_ASIDE_M)
            put("wood", np.array([cairn.x, cairn.y]), 2 * CACHE_ASIDE_M)
            if is_remote((cairn.x, cairn.y)):
                put("hunter", np.array([cairn.x, cairn.y]), SENTRY_ASIDE_M)
    for place in stops(SAFE_M, max(SENTRY_GAP_M, along_m[-1] / MOST_SENTRIES)):
        if is_remote(place):
            put("hunter", place, SENTRY_ASIDE_M)
    return things
