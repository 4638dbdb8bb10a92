"""Who lives on the island: animals that graze and bolt, and hunters that dance until they notice someone."""

import math
from dataclasses import dataclass
from random import Random

from songwreck.sim.angles import heading_of, turn_toward
from songwreck.sim.body import Body, Gait
from songwreck.sim.contract import TICK_HZ, TICK_S
from songwreck.sim.ground import Ground
from songwreck.terrain import grid
from songwreck.terrain.relief import RIDGE_RADIUS_M

NOTICE_M: dict[Gait, float] = {"creep": 4, "swim": 7, "climb": 7, "walk": 13, "air": 18, "run": 24}
STILL_MPS = 0.3  # someone slower than this is as quiet as someone creeping
WATCH_TICKS = 6 * TICK_HZ
AMBLE_MPS, BOLT_MPS = 0.9, 7.5
BOLT_TICKS = 3 * TICK_HZ
ANIMAL_SHYNESS = 0.7  # of the distance at which a hunter would notice
ANIMAL_STRIDE_M = (1.1, 3.4)  # ambling and bolting
ANIMAL_MAX_GRADE = 0.75
ANIMAL_RADIUS_M = 0.4
TURN_RADIANS_PER_S = 5.0


@dataclass
class Dweller:
    x: float
    y: float
    heading: float
    course: float  # the heading that it is turning to
    speed_mps: float = 0.0
    strides: float = 0.0
    ticks: int = 0  # until an animal changes its mind, or a hunter loses interest


def flock_place(lap: float) -> grid.Place:
    """The birds wheel over the part of the island that is playing."""
    x, y = grid.place_at(lap, RIDGE_RADIUS_M + 25)
    return float(x), float(y)


def notice_range_m(player: Body) -> float:
    return NOTICE_M["creep" if player.speed_mps < STILL_MPS else player.gait]


def graze(animal: Dweller, player: Body, range_m: float, ground: Ground, random: Random) -> None:
    """One tick of an animal's life."""
    animal.ticks -= 1
    east, north = animal.x - player.x, animal.y - player.y
    if animal.speed_mps < BOLT_MPS and math.hypot(east, north) < ANIMAL_SHYNESS * range_m:
        animal.course, animal.speed_mps, animal.ticks = heading_of(east, north), BOLT_MPS, BOLT_TICKS
    elif animal.ticks <= 0:
        animal.speed_mps = AMBLE_MPS if random.random() < 0.35 else 0.0
        animal.course = animal.heading + random.uniform(-1.5, 1.5)
        animal.ticks = int(random.uniform(2, 6) * TICK_HZ)
    if not animal.speed_mps:
        return
    animal.heading = turn_toward(animal.heading, animal.course, TURN_RADIANS_PER_S * TICK_S)
    east, north = math.sin(animal.heading), math.cos(animal.heading)
    here, ahead = ground.height(animal.x, animal.y), ground.height(animal.x + east, animal.y + north)
    if ahead < 0.2 or abs(ahead - here) > ANIMAL_MAX_GRADE:
        animal.course = animal.heading + 1
        return
    step = animal.speed_mps * TICK_S
    animal.x, animal.y = ground.push_out(
        animal.x + east * step, animal.y + north * step, here, ANIMAL_RADIUS_M
    )
    animal.strides += step / ANIMAL_STRIDE_M[animal.speed_mps == BOLT_MPS]


def keep_watch(hunter: Dweller, player: Body, range_m: float) -> bool:
    """One tick of a hunter's life. Returns whether it has just noticed the player."""
    east, north = player.x - hunter.x, player.y - hunter.y
    near = math.hypot(east, north) < range_m
    noticed = near and not hunter.ticks
    hunter.ticks = WATCH_TICKS if near else max(hunter.ticks - 1, 0)
    facing = heading_of(east, north) if hunter.ticks else hunter.course
    if facing != hunter.heading:
        hunter.heading = turn_toward(hunter.heading, facing, TURN_RADIANS_PER_S * TICK_S)
    return noticed
