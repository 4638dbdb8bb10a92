"""Raises the land: a ring of hills that follows the loudness, with the summit at the climax.

Heights here are metres above the sea. Large forms are made at half resolution, then refined.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats
from songwreck.terrain import grid
from songwreck.terrain.algorithms import fault_formation, midpoint_displacement, particle_deposition
from songwreck.terrain.erosion import erode
from songwreck.terrain.grid import blur, mix, ramp, standardise
from songwreck.terrain.portrait import RING_POINTS, Portrait, along_ring, smooth_ring

COARSE = 257
COAST_RADIUS_M = 240.0
RIDGE_RADIUS_M = 135.0
SEA_FLOOR_M = -9.0
BERM_M = 2.2  # the top of a beach
HILLS_M = (50.0, 66.0)  # the loudest passages of a ballad, and of a rough song
SUMMIT_M = (76.0, 114.0)
LEDGE_M = (8.0, 12.0)  # from one terrace to the next
BLOCK_M = 6.0
MAX_POOLS = 3

_RING = (np.arange(RING_POINTS) + 0.5) / RING_POINTS


@dataclass(frozen=True, eq=False)
class _Layout:
    """Where each coarse cell lies in the song and on the island."""

    bearing: Floats
    radius_m: Floats
    inland_m: Floats  # from the coast; negative at sea
    cove: Floats  # 1 at the wreck's beach, 0 far from it


def raise_land(song: Portrait) -> Floats:
    layout = _lay_out(song)
    # A climax that towers over its song makes a mountain; in silence it is only a hill.
    loudest = float(smooth_ring(song.loudness, 3).max())
    stature = mix(0.45, 0.84, ramp(0, 0.7, loudest)) + 0.16 * ramp(0.1, 0.45, loudest - song.loudness.mean())
    summit_m = float(mix(*SUMMIT_M, song.jaggedness) * stature)
    uplands = np.maximum(_hills(song, layout) * _texture(song), 0)
    uplands = _with_summit(song, layout, uplands, summit_m)
    land = _dig_pools(song, _meet_the_sea(song, layout, uplands))
    land = erode(land, strength=float(mix(0.05, 0.1, song.jaggedness)))
    land = _break_cliffs(_terrace(song, grid.refine(land)))
    return _crown(song, land, summit_m)


def summit_place(song: Portrait) -> tuple[float, float]:
    x, y = grid.place_at(song.climax, RIDGE_RADIUS_M * 0.9)
    return float(x), float(y)


def _blend(song: Portrait, generate: Callable[[int], Floats]) -> Floats:
    """The song's own take on a generator: fixed seeds, mixed by its signature."""
    takes = [weight * standardise(generate(seed)) for seed, weight in enumerate(song.signature)]
    return standardise(np.sum(takes, axis=0))


def _noise(song: Portrait, feature_m: float, stream: int) -> Floats:
    cells = min(grid.cells_for(feature_m), COARSE)
    return grid.refine(
        _blend(song, lambda seed: grid.smooth_noise(feature_m, 100 * stream + seed, cells)), COARSE
    )


def _lay_out(song: Portrait) -> _Layout:
    east, north = grid.places(COARSE)
    x, y = east + 6 * _noise(song, 70, 1), north + 6 * _noise(song, 70, 2)
    bearing, radius = grid.bearing(x, y), np.hypot(x, y)
    cove = ramp(0.06, 0.015, np.minimum(bearing, 1 - bearing)) * ramp(120, 175, radius)

    # Loud, bass-heavy passages push out headlands, and quiet ones let in bays.
    loud = smooth_ring(song.loudness, 6)
    reach = 85 * (loud - loud.mean()) + 26 * smooth_ring(song.bass, 5)
    outline = along_ring(reach, bearing) + 24 * _noise(song, 150, 3)
    outline += (mix(5, 11, song.jaggedness) * _noise(song, 45, 4) + 2 * _noise(song, 18, 5)) * (1 - cove)
    coast = COAST_RADIUS_M + 62 * np.tanh(outline / 62)
    return _Layout(bearing, radius, coast - radius, cove)


def _hills(song: Portrait, layout: _Layout) -> Floats:
    crest = mix(*HILLS_M, song.jaggedness) * smooth_ring(song.loudness, 3) ** 1.3
    ring = along_ring(crest, layout.bearing)
    # The middle is a lake for a gentle song, and a high moor for a fierce one.
    middle = mix(-16, 0.8 * float(crest.mean()), ramp(0.2, 0.8, song.energy))
    inner = mix(middle, ring, ramp(25, RIDGE_RADIUS_M - 10, layout.radius_m))
    beyond = np.maximum(layout.radius_m - RIDGE_RADIUS_M, 0)
    seaward = beyond / (beyond + np.maximum(layout.inland_m, 1))
    return blur(inner * mix(1, 0.26, ramp(-0.25, 0.9, seaward)) * 1.1, 4)


def _texture(song: Portrait) -> Floats:
    """What multiplies the hills: faults for rough songs, fractal ridges for fast ones, mounds for calm."""
    faults = _blend(song, lambda seed: _detail(fault_formation(129, faults=40, softness=0.006, seed=seed)))
    grain = float(mix(0.42, 0.6, song.jaggedness))
    fractal = _blend(song, lambda seed: _detail(midpoint_displacement(COARSE, roughness=grain, seed=seed)))
    ridges = standardise(-np.abs(fractal))
    vents = np.random.default_rng(0).random((RING_POINTS // 6, 2))
    bearings = _RING[::6] + vents[:, 0] / 60
    x, y = grid.place_at(bearings, mix(70, 220, vents[:, 1]))
    shares = 0.05 + along_ring(song.loudness, bearings % 1) ** 2
    vents = np.column_stack([x / grid.WIDTH_M + 0.5, y / grid.WIDTH_M + 0.5, shares])
    mounds = standardise(blur(grid.refine(particle_deposition(129, vents=vents, repose=1), COARSE), 7))
    return np.asarray(
        1
        + 0.14 * song.roughness * grid.refine(faults, COARSE)
        + (0.08 + 0.2 * song.energy) * mix(fractal, ridges, song.jaggedness)
        + 0.1 * (1 - song.jaggedness) * (mounds - 1)
    )


def _detail(field: Floats) -> Floats:
    """Without the broad tilt, which would drown the song's own shape."""
    step = (len(field) - 1) // 32
    return field - grid.refine(blur(field[::step, ::step], 30), len(field))


def _with_summit(song: Portrait, layout: _Layout, uplands: Floats, summit_m: float) -> Floats:
    x, y = summit_place(song)
    distance = grid.distance_to(x, y, COARSE)
    spurs = 1 + 0.2 * np.tanh(_noise(song, 45, 6))
    share = np.clip(1 - (np.hypot(distance, 20) - 15) * spurs / 115, 0, 1)
    peak = 1.1 * summit_m * mix(0.5 * ramp(0, 1, share) + 0.45 * share**2, share**2, song.jaggedness)
    # A quiet bridge just before the climax must still be a valley, not the mountain's flank.
    loud = blur(along_ring(song.loudness, layout.bearing), 12)
    peak *= mix(1, 0.2 + 0.8 * loud, ramp(25, 85, distance))
    ceiling = 0.75 * summit_m
    spires = ramp(0.35, 0.8, song.jaggedness) * ramp(0.7, 2.6, _noise(song, 30, 14)) * ramp(45, 80, distance)
    uplands = ceiling * np.tanh(1.1 * uplands * (1 + 0.9 * spires) / ceiling)
    return np.asarray((uplands**4 + peak**4) ** 0.25)


def _meet_the_sea(song: Portrait, layout: _Layout, uplands: Floats) -> Floats:
    """Quiet passages shelve into beaches; loud and rough ones end in cliffs."""
    loud = along_ring(smooth_ring(song.loudness, 4), layout.bearing)
    wild = loud + 0.2 * _noise(song, 70, 7) + 0.35 * song.jaggedness
    cliff = ramp(0.85, 1.1, wild) * (1 - layout.cove)
    inland = layout.inland_m
    shore = np.where(
        inland > 0,
        BERM_M * np.tanh(inland / 22),
        SEA_FLOOR_M * np.tanh(inland / mix(-48, -30, cliff)),
    )
    rise = ramp(mix(20, -2, cliff), mix(85, 9, cliff), inland - 14 * layout.cove)
    knolls = 1.3 * np.abs(_noise(song, 50, 8)) * ramp(15, 60, inland)
    stacks = 16 * cliff * ramp(1.5, 2.3, _noise(song, 20, 9)) * ramp(-34, -20, inland) * ramp(0, -9, inland)
    land = shore + (uplands + 4 * cliff * ramp(70, 10, inland)) * rise + knolls + stacks
    lake = ramp(0.45, 0.2, song.energy) * ramp(70, 25, layout.radius_m + 10 * _noise(song, 50, 10))
    edge = ramp(grid.WIDTH_M / 2 - 26, grid.WIDTH_M / 2 - 2, grid.distance_to(0, 0, COARSE))
    return mix(land - 8 * lake * ramp(16, 4, land), SEA_FLOOR_M, edge)


def _dig_pools(song: Portrait, land: Floats) -> Floats:
    """Sink a pool into each of the song's deepest lulls."""
    calm = smooth_ring(song.loudness, 5) + ramp(0.1, 0.04, np.minimum(_RING, 1 - _RING))
    apart = np.abs((_RING - song.climax + 0.5) % 1 - 0.5)
    calm += ramp(0.16, 0.1, apart)
    wobble = 3 * _noise(song, 26, 11)
    for pool in range(MAX_POOLS):
        lull = int(calm.argmin())
        # A song with no lull gets its one pool in the middle, where it does not cut into the loud ring.
        radius_m = (RIDGE_RADIUS_M - 12) * ramp(0.7, 0.45, float(calm[lull]))
        size = 1.0 if pool == 0 else float(ramp(0.55, 0.35, float(calm[lull])))
        calm += ramp(0.16, 0.08, np.abs((_RING - _RING[lull] + 0.5) % 1 - 0.5))
        x, y = grid.place_at(_RING[lull], radius_m)
        beyond = grid.distance_to(float(x), float(y), COARSE) + wobble - 17
        bowl = np.maximum(0.22 * beyond + 0.012 * np.maximum(beyond, 0) ** 2, -3)
        land = mix(land, np.minimum(land, bowl), size)
    return land


def _terrace(song: Portrait, land: Floats) -> Floats:
    """Gather patches of hillside into ledges and rock walls."""
    ledge = float(mix(*LEDGE_M, song.jaggedness))
    shift = grid.refine(1.8 * _noise(song, 70, 12)) + 0.3 * grid.smooth_noise(9, 1)
    steps, within = np.divmod((land + shift) / ledge, 1)
    stepped = (steps + 0.3 * within + 0.7 * ramp(0.39, 0.61, within)) * ledge - shift
    patches = ramp(-0.5, 0.4, grid.refine(_noise(song, 80, 13)) + mix(-0.9, 0.9, song.jaggedness))
    return blur(mix(land, stepped, patches * ramp(4, 9, land) * ramp(0.12, 0.3, grid.slopes(land))), 0.7)


def _break_cliffs(land: Floats) -> Floats:
    """Split steep ground into blocks, each standing at about the height of its own middle."""
    middles = np.random.default_rng(0).random(land.shape) < (grid.CELL_M / BLOCK_M) ** 2
    nearest = ndimage.distance_transform_edt(~middles, return_distances=False, return_indices=True)
    steep = ramp(0.85, 1.3, blur(grid.slopes(land), 2.5))
    return mix(land, land + (land[tuple(nearest)] - land).clip(-5, 5), 0.75 * steep)


def _crown(song: Portrait, land: Floats, summit_m: float) -> Floats:
    """Level a lookout on the summit, and keep every other peak below it."""
    distance = grid.distance_to(*summit_place(song))
    top = max(float(land[distance < 12].max()), 0.9 * summit_m)
    shoulder = top - 6
    land = np.where(land > shoulder, shoulder + 5 * np.tanh((land - shoulder) / 5), land)
    return mix(land, top - 0.02 * distance**2, ramp(15, 4, distance)).astype(np.float32)
