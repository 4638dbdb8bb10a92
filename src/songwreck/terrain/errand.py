"""Lays out the errand so that it fits the music: too far to creep before the plane comes, but not to walk."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from songwreck.arrays import Floats, Mask
from songwreck.terrain import grid
from songwreck.terrain.grid import Place
from songwreck.terrain.portrait import Song
from songwreck.terrain.routes import Router
from songwreck.terrain.timetable import passes

PAR_MPS, BRISK_MPS = 3.05, 3.3  # along the easiest way, with climbs counted as extra metres
SHORTEST_M = 340.0
WAKING_S = 10.0  # allowed for the opening
GUN_DETOUR, GUN_SHARE = 0.5, 0.4  # of the spare distance, and of the way to the summit
ROOM_M, FIRST_LEG_M = 55.0, 110.0  # between the errand's places; and wished for, from the start to the gun
STEP = 4  # cells


@dataclass(frozen=True)
class Errand:
    gun: Place
    flares: Place
    plane_s: float
    way: Floats  # rows of x and y, from the start by the gun and the flares to the summit


def plan_errand(songs: Sequence[Song], land: Floats, trail: Mask, start: Place, summit: Place) -> Errand:
    router = _router(land)
    x, y = grid.places(len(land[::STEP]))
    from_start, to_summit = router.efforts(start), router.efforts(summit)
    direct_m = router.effort_at(from_start, summit)
    plane_s = next(passes(songs, WAKING_S + max(direct_m, SHORTEST_M) / BRISK_MPS))
    whole_m = max(PAR_MPS * (plane_s - WAKING_S), direct_m)

    awkward = 400 * grid.ramp(0.15, 0.6, grid.blur(grid.slopes(land), 3)) + 2000 * grid.ramp(2.5, 1, land)
    awkward += 50 * grid.ramp(0.02, 0, grid.blur(trail.astype(np.float32), 8))
    awkward = awkward[::STEP, ::STEP] + 5 * grid.bearing(x, y)  # of two equal ways, the clockwise

    def best(misfit_m: Floats, *others: Place) -> Place:
        for other in others:
            misfit_m = misfit_m + 2000 * (grid.distance_to(*other, len(x)) < ROOM_M)
        cell = np.argmin(misfit_m + awkward)
        return float(x.flat[cell]), float(y.flat[cell])

    by_gun_m = direct_m + GUN_DETOUR * (whole_m - direct_m)
    misfit_m = np.abs(from_start + to_summit - by_gun_m) + 0.4 * np.abs(from_start - GUN_SHARE * by_gun_m)
    misfit_m += 3 * np.maximum(FIRST_LEG_M - grid.distance_to(*start, len(x)), 0)
    gun = best(misfit_m, start, summit)
    from_gun = router.efforts(gun)
    gun_first = router.effort_at(from_start, gun) + from_gun + to_summit
    flares_first = from_start + from_gun + router.effort_at(to_summit, gun)
    misfit_m = np.abs(gun_first - whole_m) + 2 * np.maximum(gun_first - flares_first, 0)
    flares = best(misfit_m + 2 * np.maximum(gun_first - whole_m, 0), start, summit, gun)
    way = np.vstack([router.route(*leg) for leg in ((start, gun), (gun, flares), (flares, summit))])
    return Errand(gun, flares, plane_s, way)


def errand_m(land: Floats, start: Place, gun: Place, flares: Place, summit: Place) -> float:
    """How far it is, fetching the two in the better order."""
    router = _router(land)
    from_gun, from_flares = router.efforts(gun), router.efforts(flares)
    return router.effort_at(from_gun, flares) + min(
        router.effort_at(first, start) + router.effort_at(second, summit)
        for first, second in ((from_gun, from_flares), (from_flares, from_gun))
    )


def _router(land: Floats) -> Router:
    coarse = np.maximum(land[::STEP, ::STEP], -1)
    return Router(coarse, 1 + 0.6 * (coarse < -0.5).astype(np.float32), climbing=0.55)
