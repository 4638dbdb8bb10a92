"""An island made ready to play: what stands where, how big it is, and what blocks the way."""

import math
from dataclasses import dataclass

import numpy as np

from songwreck.arrays import Floats
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.island.options import Options
from songwreck.sim.ground import Ground, Obstacle
from songwreck.terrain import Island, build_island, grid, load_island
from songwreck.terrain.island import placed, places_of
from songwreck.terrain.mission import Kind

TRUNK_RADIUS_M = 0.3
ROCK_RADIUS_M, ROCK_HEIGHT_M = 0.9, 0.85  # at a size of 1
WRECK_HALF_LENGTH_M, WRECK_RADIUS_M = 5.2, 2.5
_LANDMARK_SIZES_M: dict[Kind, tuple[float, float]] = {  # radius and height
    "cairn": (0.75, 2.4),
    "beacon": (1.1, 4.0),
    "camp": (1.0, 0.4),
}


@dataclass(frozen=True, eq=False)
class Level:
    island: Island
    soundtrack: Soundtrack
    ground: Ground
    trees: Floats  # rows of x, y, z, size
    rocks: Floats
    beacons: tuple[tuple[float, float], ...]  # where a flare can be seen from


def make_level(soundtrack: Soundtrack, options: Options) -> Level:
    island = load_island(options.island) if options.island else build_island(*soundtrack.songs)
    trees, rocks = places_of(island, "tree"), places_of(island, "rock")
    trees = stand(island, trees, 0.75 + 0.55 * luck(trees, 0))
    rocks = stand(island, rocks, 0.45 + 2.2 * luck(rocks, 0) ** 3)
    obstacles = [Obstacle(x, y, TRUNK_RADIUS_M * size, z + 6) for x, y, z, size in trees.tolist()]
    obstacles += [
        Obstacle(x, y, ROCK_RADIUS_M * size, z + ROCK_HEIGHT_M * size) for x, y, z, size in rocks.tolist()
    ]
    ground = Ground(island.heights, grid.WIDTH_M, obstacles + _landmark_obstacles(island))
    top = island.heights.argmax()
    beacons = [(thing.x, thing.y) for thing in placed(island, "beacon")]
    summit = float(grid.places()[0].flat[top]), float(grid.places()[1].flat[top])
    return Level(island, soundtrack, ground, trees, rocks, tuple(beacons or [summit]))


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
