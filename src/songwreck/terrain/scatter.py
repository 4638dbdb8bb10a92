"""Sows plants, rocks, animals, fruit and hostiles over the land, as flags."""

from typing import NamedTuple

import numpy as np

from songwreck.arrays import Bytes, Floats, Mask
from songwreck.terrain import conditions, grid
from songwreck.terrain.grid import mix, ramp
from songwreck.terrain.island import Flag, region_indices
from songwreck.terrain.mission import Climate, Landscape, Mission, Placed
from songwreck.terrain.portrait import Portrait, along_ring
from songwreck.terrain.shore import out_to_sea_m, sand_line_m

CLEARING_M = 8.0  # left open round each landmark
CAMP_RING_M = 3.8


class _Cover(NamedTuple):
    """Shares of the ground."""

    trees: float
    bushes: float
    rocks: float
    tall_grass: float


_COVER: dict[Landscape, _Cover] = {
    "meadow": _Cover(0.18, 0.10, 0.03, 0.40),
    "forest": _Cover(0.80, 0.20, 0.04, 0.12),
    "blossom": _Cover(0.42, 0.14, 0.02, 0.15),
    "heath": _Cover(0.2, 0.45, 0.08, 0.30),
    "grove": _Cover(0.55, 0.12, 0.03, 0.25),
    "crags": _Cover(0.22, 0.08, 0.28, 0.06),
}
_WOODED: dict[Climate, float] = {"arctic": 1.0, "temperate": 1.0, "tropical": 1.5, "arid": 0.85}
_FRINGED: dict[Climate, float] = {
    "arctic": 0,
    "temperate": 0,
    "tropical": 0.7,
    "arid": 0.5,
}  # palms by beaches


def choose_camps(song: Portrait, land: Floats, trail: Mask, mission: Mission) -> list[Placed]:
    """Level ground beside the trail, in loud passages: two camps for a ballad and five for a fierce song."""
    x, y = grid.places()
    beside = grid.blur(trail.astype(np.float32), 7)
    appeal = along_ring(song.loudness, grid.bearing(x, y)) - 6 * grid.blur(grid.slopes(land), 3)
    appeal -= 9 * (land < 2) + 1.5 * (beside < 0.002) + 9 * (beside > 0.05)
    appeal -= 9 * (grid.distance_to(mission.start.x, mission.start.y) < 90)
    for thing in mission.objects:
        appeal -= 9 * (
            grid.distance_to(thing.x, thing.y) < (40 if thing.kind in ("flare_gun", "flares") else 22)
        )
    camps = []
    for _ in range(round(float(mix(2, 5, song.jaggedness)))):
        best = appeal.argmax()
        camps.append(Placed("camp", float(x.flat[best]), float(y.flat[best])))
        appeal -= 9 * (grid.distance_to(camps[-1].x, camps[-1].y) < 100)
    return camps


def scatter(song: Portrait, land: Floats, trail: Mask, mission: Mission) -> Bytes:
    """`land` is in metres above the sea."""
    slope = grid.slopes(land)
    covers = np.array([_COVER[region.landscape] for region in mission.regions], np.float32)
    cover = _Cover(*covers.T[:, region_indices(mission, *grid.places())])
    by_trail = grid.blur(trail.astype(np.float32), 1.8)
    free = by_trail < 0.08
    free &= grid.distance_to(mission.start.x, mission.start.y) > CLEARING_M
    for thing in mission.objects:
        free &= grid.distance_to(thing.x, thing.y) > CLEARING_M
    offshore = out_to_sea_m(land)
    soil = free * ramp(0, 1, land - 0.7 * sand_line_m(offshore)) * ramp(1.05, 0.7, slope)
    lush = conditions.lushness(song)
    clumps = ramp(-1.2, 0.9, grid.smooth_noise(38, 21) + 1.2 * (cover.trees - 0.4))
    below_tree_line = ramp(0.9, 0.6, land / land.max())

    fringe = _FRINGED[mission.climate] * ramp(-45, -20, offshore) * ramp(8, 4, land)
    trees = _sow(
        soil
        * np.maximum(cover.trees, fringe)
        * lush
        * _WOODED[mission.climate]
        * 1.25
        * clumps
        * below_tree_line,
        4,
        1,
    )
    bushes = _sow(
        soil * cover.bushes * lush * (0.4 + 8 * by_trail + ramp(0, 1.3, grid.smooth_noise(16, 22))), 3, 2
    )
    stony = 0.03 + cover.rocks * 0.7 + 0.3 * ramp(0.5, 1, slope) + 0.05 * ramp(1.5, 0.5, land)
    rocks = _sow(free * (land > 0.1) * stony * mix(0.7, 1.3, song.roughness), 5, 3) & ~trees
    tall_grass = (soil > 0.6) & (grid.smooth_noise(20, 23) > mix(1.9, -0.6, cover.tall_grass))
    tall_grass |= free & (offshore < -45) & (np.abs(land - 0.6) < 0.4) & (clumps > 0.2)  # reeds

    open_ground = (land > 2) & (slope < 0.4) & ~trees & ~rocks
    herds = grid.smooth_noise(30, 24) > 1
    animals = _pick(open_ground & free & herds, round(float(mix(18, 44, 1 - song.roughness))), 4)
    fruit = _pick(open_ground & (by_trail > 0.01), round(float(mix(16, 34, conditions.cheer(song)))), 5)
    layers = {
        Flag.TREE: trees,
        Flag.BUSH: bushes & ~trees & ~rocks,
        Flag.ROCK: rocks,
        Flag.TALL_GRASS: tall_grass,
        Flag.TRAIL: trail,
        Flag.ANIMAL: animals,
        Flag.ITEM: fruit,
        Flag.HOSTILE: _round_camps(mission, round(float(mix(2, 4, song.energy)))),
    }
    return np.asarray(sum(cells * flag.value for flag, cells in layers.items()), np.uint8)


def _sow(chance: Floats, spacing: int, seed: int) -> Mask:
    """At most one in each square of `spacing` cells, so that nothing grows on top of its neighbour."""
    squares = (grid.CELLS - 1) // spacing
    east, north, luck = np.random.default_rng(seed).random((3, squares, squares))
    corners = np.arange(squares) * spacing
    rows = corners[:, None] + (north * (spacing - 1)).astype(int)
    columns = corners + (east * (spacing - 1)).astype(int)
    sown = np.zeros(chance.shape, bool)
    sown[rows, columns] = luck < chance[rows, columns]
    return sown


def _pick(allowed: Mask, count: int, seed: int) -> Mask:
    luck = np.where(allowed, np.random.default_rng(seed).random(allowed.shape), 2)
    return np.asarray(allowed & (luck < np.partition(luck, count, axis=None)[count]))


def _round_camps(mission: Mission, each: int) -> Mask:
    cells = np.zeros((grid.CELLS, grid.CELLS), bool)
    east, north = grid.place_at(np.arange(each) / each, CAMP_RING_M)
    for camp in mission.objects:
        if camp.kind == "camp":
            cells[grid.cell_at(camp.x + east, camp.y + north)] = True
    return cells
