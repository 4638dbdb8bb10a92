"""What the castaway makes: holes, campfires and stones in flight."""

import math
from dataclasses import dataclass

from songwreck.modes.island.rescue import Point
from songwreck.modes.island.surfaces import ROCK_GRADE, cell_of
from songwreck.sim.body import GRAVITY_MPS2, Body
from songwreck.sim.contract import TICK_S
from songwreck.sim.ground import Ground
from songwreck.terrain import grid
from songwreck.terrain.grid import Place

AHEAD_M = 1.9
HOLE_DEPTHS_M = (1.3, 0.8, 0.4)  # in its middle cell, the four beside it, and the corners
HOLE_GAP_M, DRY_M = 3.0, 0.1
FIRE_S, EMBERS_S = 120.0, 15.0
THROW_MPS, THROW_PITCH, HAND_M = 20.0, 0.6, 1.5
PITCH_LIMITS = (0.1, 1.0)


@dataclass
class Hole:
    x: float
    y: float
    sprung: bool = False  # it has caught a hunter, and no other will fall for it

    @property
    def place(self) -> Place:
        return self.x, self.y


@dataclass(frozen=True)
class Campfire:
    x: float
    y: float
    lit_s: float

    def strength(self, time_s: float) -> float:
        return min(max((self.lit_s + FIRE_S - time_s) / EMBERS_S, 0), 1)


@dataclass
class Stone:
    x: float
    y: float
    z: float
    east_mps: float
    north_mps: float
    up_mps: float


def site_ahead(body: Body, ground: Ground) -> Place | None:
    """The nearest cell's middle, if it is dry and not bare rock."""
    x, y = body.x + AHEAD_M * math.sin(body.heading), body.y + AHEAD_M * math.cos(body.heading)
    x, y = grid.CELL_M * round(x / grid.CELL_M), grid.CELL_M * round(y / grid.CELL_M)
    inside = max(abs(x), abs(y)) < ground.reach_m - 2 * grid.CELL_M
    fit = inside and ground.height(x, y) > 4 * DRY_M and math.hypot(*ground.slope(x, y)) < ROCK_GRADE
    return (x, y) if fit and ground.push_out(x, y, body.z, 0.6) == (x, y) else None


def dig(place: Place, ground: Ground) -> Hole:
    row, column = cell_of(*place)
    for north in (-1, 0, 1):
        for east in (-1, 0, 1):
            height_m = ground.height(place[0] + east * grid.CELL_M, place[1] + north * grid.CELL_M)
            lowered_m = max(height_m - HOLE_DEPTHS_M[abs(east) + abs(north)], min(height_m, DRY_M))
            ground.dent(row + north, column + east, lowered_m)
    return Hole(*place)


def throw(body: Body, heading: float, pitch: float) -> Stone:
    """Looking up throws farther."""
    pitch = min(max(THROW_PITCH + pitch, PITCH_LIMITS[0]), PITCH_LIMITS[1])
    level_mps, up_mps = THROW_MPS * math.cos(pitch), THROW_MPS * math.sin(pitch)
    east_mps, north_mps = level_mps * math.sin(heading), level_mps * math.cos(heading)
    return Stone(body.x, body.y, body.z + HAND_M, east_mps, north_mps, up_mps)


def fly(stone: Stone, ground: Ground) -> Point | None:
    """One tick. Returns where it lands, when it does."""
    stone.up_mps -= GRAVITY_MPS2 * TICK_S
    stone.x, stone.y = stone.x + stone.east_mps * TICK_S, stone.y + stone.north_mps * TICK_S
    stone.z += stone.up_mps * TICK_S
    floor_m = max(ground.height(stone.x, stone.y), 0)
    return (stone.x, stone.y, floor_m) if stone.z <= floor_m else None
