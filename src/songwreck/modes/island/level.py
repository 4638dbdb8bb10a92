"""An island made ready to play: what stands where, how big it is, and what blocks the way."""

import math
from dataclasses import dataclass, field, replace
from typing import get_args

import numpy as np
from msgspec import structs

from songwreck.arrays import Floats, Mask
from songwreck.errors import FileError
from songwreck.library.ears import CustomEars, custom_ears
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.island.hunters.paths import Paths
from songwreck.modes.island.hunters.state import HunterKind
from songwreck.modes.island.options import Options
from songwreck.modes.island.surfaces import Surfaces
from songwreck.sim.ground import Ground, Obstacle
from songwreck.terrain import Island, build_island, grid, load_island
from songwreck.terrain.errand import BRISK_MPS, errand_m
from songwreck.terrain.grid import Place
from songwreck.terrain.island import placed, places_of
from songwreck.terrain.mission import Kind, Placed

TRUNK_RADIUS_M = 0.3
SAPLINGS = 0.2  # of all trees
FRUITING = 0.3
ROCK_RADIUS_M, ROCK_HEIGHT_M = 0.9, 0.85  # at a size of 1
WRECK_HALF_LENGTH_M, WRECK_RADIUS_M = 5.2, 2.5
WASHED_UP_M = 6.0  # behind the start
_LANDMARK_SIZES_M: dict[Kind, tuple[float, float]] = {  # radius and height
    "cairn": (0.75, 2.4),
    "beacon": (1.1, 4.0),
    "camp": (1.0, 0.4),
}


@dataclass(frozen=True, eq=False)
class Level:
    island: Island
    soundtrack: Soundtrack
    ground: Ground  # before any digging
    surfaces: Surfaces
    paths: Paths
    trees: Floats  # rows of x, y, z and full size
    sprouts: Floats  # each tree's share of its full size at the start
    fruiting: Mask
    rocks: Floats
    beacon: Place  # the plane circles it
    earliest_plane_s: float
    edited: bool  # it came from a folder
    ears: CustomEars = field(default_factory=CustomEars)

    def grown(self, time_s: float) -> Floats:
        return np.asarray(np.minimum(self.sprouts + self.island.mission.growth_rate * time_s / 60, 1))


def make_level(soundtrack: Soundtrack, options: Options) -> Level:
    if options.island:
        island = load_island(options.island)
        if island.heights.max() <= 0:
            raise FileError(options.island, "has no land above its water_level")
        return furnish(island, soundtrack, edited=True)
    return furnish(build_island(*soundtrack.songs), soundtrack, edited=False)


def furnish(island: Island, soundtrack: Soundtrack, *, edited: bool) -> Level:
    island = _completed(island)
    trees, rocks = places_of(island, "tree"), places_of(island, "rock")
    trees = stand(island, trees, 0.85 + 0.55 * luck(trees, 0))
    rocks = stand(island, rocks, 0.45 + 2.2 * luck(rocks, 0) ** 3)
    obstacles = [Obstacle(x, y, TRUNK_RADIUS_M * size, z + 6) for x, y, z, size in trees.tolist()]
    obstacles += [
        Obstacle(x, y, ROCK_RADIUS_M * size, z + ROCK_HEIGHT_M * size) for x, y, z, size in rocks.tolist()
    ]
    obstacles += _landmark_obstacles(island)
    ground = Ground(island.heights, grid.WIDTH_M, obstacles)
    top = island.heights.argmax()
    summit = float(grid.places()[0].flat[top]), float(grid.places()[1].flat[top])
    beacon = next(((thing.x, thing.y) for thing in placed(island, "beacon")), summit)
    earliest_s = max(island.mission.game_length, _errand_s(island, beacon) if edited else 0)
    return Level(
        island,
        soundtrack,
        ground,
        Surfaces(island, ground),
        Paths(island.heights, obstacles),
        trees,
        np.interp(luck(trees, 11), (0, SAPLINGS, SAPLINGS + 0.01, 1), (0.2, 0.45, 0.85, 1)),
        (luck(trees, 12) < FRUITING) & (luck(trees, 11) > SAPLINGS + 0.01),
        rocks,
        beacon,
        earliest_s,
        edited,
    )


def with_custom_ears(level: Level) -> Level:
    return replace(level, ears=custom_ears("island", get_args(HunterKind)))


def luck(places: Floats, stream: int) -> Floats:
    """A number from 0 to 1 for each place, which stays the same when other things are added or removed."""
    row, column = grid.cell_at(places[:, 0], places[:, 1])
    mixed = (row * grid.CELLS + column + 7919 * stream + 1).astype(np.uint32)
    for factor in (0x9E3779B1, 0x85EBCA77):
        mixed *= np.uint32(factor)
        mixed ^= mixed >> 15
    return np.asarray(mixed / 2**32)


def stand(island: Island, places: Floats, sizes: Floats) -> Floats:
    """Rows of x, y, z and size, with z on the ground."""
    return np.column_stack([places, island.height_at(*places.T), sizes])


def _landmark_obstacles(island: Island) -> list[Obstacle]:
    obstacles = []
    for thing in island.mission.objects:
        z = float(island.height_at(thing.x, thing.y))
        if thing.kind in _LANDMARK_SIZES_M:
            radius, height = _LANDMARK_SIZES_M[thing.kind]
            obstacles.append(Obstacle(thing.x, thing.y, radius, z + height))
        elif thing.kind == "wreck":
            east, north = math.sin(math.radians(thing.heading)), math.cos(math.radians(thing.heading))
            for along in np.linspace(-WRECK_HALF_LENGTH_M, WRECK_HALF_LENGTH_M, 7).tolist():
                obstacles.append(
                    Obstacle(thing.x + east * along, thing.y + north * along, WRECK_RADIUS_M, z + 5)
                )
    return obstacles


def _sources(island: Island, kind: Kind) -> list[Placed]:
    spawned = [event.spawn for event in island.mission.events if event.spawn and event.spawn.kind == kind]
    return placed(island, kind) + spawned


def _completed(island: Island) -> Island:
    """A gun or flares that it lacks have washed up by the start."""
    start, objects = island.mission.start, list(island.mission.objects)
    needs: tuple[Kind, ...] = ("flare_gun", "flares")
    for turn, kind in zip((0.45, 0.55), needs, strict=True):
        if not _sources(island, kind):
            east, north = grid.place_at(start.heading / 360 + turn, WASHED_UP_M)
            x, y = np.clip([start.x + east, start.y + north], -grid.WIDTH_M / 2, grid.WIDTH_M / 2).tolist()
            objects.append(Placed(kind, x, y))
    mission = structs.replace(island.mission, objects=tuple(objects))
    return island if mission == island.mission else replace(island, mission=mission)


def _errand_s(island: Island, beacon: Place) -> float:
    """With a little in hand, so that an exported island keeps the plane that its song gave it."""
    start, gun, flares = island.mission.start, _sources(island, "flare_gun")[0], _sources(island, "flares")[0]
    metres = errand_m(island.heights, (start.x, start.y), (gun.x, gun.y), (flares.x, flares.y), beacon)
    return metres / (1.15 * BRISK_MPS)
