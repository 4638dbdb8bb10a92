"""Chooses the places that matter: the wreck, a cairn in each region, and the beacon."""

import math
from dataclasses import dataclass

import numpy as np

from songwreck.arrays import Floats
from songwreck.terrain import grid
from songwreck.terrain.grid import Place
from songwreck.terrain.mission import Placed, Start
from songwreck.terrain.portrait import Portrait, along_ring, smooth_ring
from songwreck.terrain.relief import RIDGE_RADIUS_M, summit_place

MAX_CAIRNS = 12
MIN_STOPS = 6  # fewer, and the trail would cut across the island instead of going round
CAIRN_ROOM_M = 58.0  # from the beacon


@dataclass(frozen=True)
class Landmarks:
    start: Start
    objects: tuple[Placed, ...]
    summit: Place
    trail_stops: tuple[Place, ...]  # in the song's order, from the wreck and back


def choose_landmarks(song: Portrait, land: Floats) -> Landmarks:
    """`land` is in metres above the sea."""
    x, y = grid.places()
    bearings, radius = grid.bearing(x, y), np.hypot(x, y)
    awkward = 60 * grid.blur(grid.slopes(land), 4) + 200 * grid.ramp(2.5, 0.5, land)
    awkward += 0.25 * np.abs(radius - RIDGE_RADIUS_M - 15)
    summit = _rounded(*summit_place(song))
    awkward += 200 * (grid.distance_to(*summit) < CAIRN_ROOM_M)

    def level_spot(bearing: float) -> Place:
        best = np.argmin(awkward + 900 * (0.5 - np.abs(np.abs(bearings - bearing) - 0.5)))
        return _rounded(float(x.flat[best]), float(y.flat[best]))

    longest = sorted(song.arcs, key=lambda arc: arc.start - arc.end)[:MAX_CAIRNS]
    cairns = {middle: level_spot(middle) for middle in sorted((arc.start + arc.end) / 2 for arc in longest)}
    stops = [*cairns.items(), (song.climax, summit)]
    for bearing in (np.arange(MIN_STOPS) + 0.5) / MIN_STOPS:
        if min(abs(bearing - taken) for taken, _ in stops) > 0.6 / MIN_STOPS:
            stops.append((bearing, level_spot(bearing)))

    # The trail also visits the quietest stretch of the song's middle, on the far side from the wreck.
    middle = np.linspace(0.3, 0.7, 81)
    near_summit = grid.ramp(0.15, 0.05, np.abs(middle - song.climax))
    lull = float(middle[np.argmin(along_ring(smooth_ring(song.loudness, 6), middle) + near_summit)])
    for _, place in stops:
        awkward += 100 * (grid.distance_to(*place) < 15)
    stops.append((lull, level_spot(lull)))

    # The castaway wakes facing along the beach, with the wreck on the left and the island on the right.
    wreck, woken = _rounded(8, _shore_north_m(land, 8) - 1), _rounded(-12, _shore_north_m(land, -12) - 7)
    along_beach = round(math.degrees(math.atan2(wreck[0] - woken[0], wreck[1] - woken[1])))
    start = Start(*woken, heading=along_beach + 24)
    home = _rounded(8, wreck[1] - 16)
    objects = (
        Placed("wreck", *wreck, heading=along_beach + 125),
        Placed("beacon", *summit),
        *(Placed("cairn", *place) for place in cairns.values()),
    )
    return Landmarks(start, objects, summit, (home, *(place for _, place in sorted(stops)), home))


def _shore_north_m(land: Floats, x: float) -> float:
    """Where the water meets the main beach, on the north shore."""
    north = np.arange(RIDGE_RADIUS_M + 30, grid.WIDTH_M / 2, 0.5)
    dry = grid.sample(land, np.full_like(north, x), north) > 0
    return float(north[dry].max(initial=north[0]))


def _rounded(x: float, y: float) -> Place:
    return round(float(x), 1), round(float(y), 1)
