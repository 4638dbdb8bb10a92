"""Animals, which graze, and bolt from the castaway and from drums."""

import math
from dataclasses import dataclass
from random import Random

from songwreck.sim.angles import heading_of, turn_toward
from songwreck.sim.body import Body, Gait
from songwreck.sim.contract import TICK_HZ, TICK_S, Event
from songwreck.sim.ground import Ground
from songwreck.terrain import grid
from songwreck.terrain.relief import RIDGE_RADIUS_M

SHY_M: dict[Gait, float] = {"creep": 3, "swim": 5, "climb": 5, "walk": 9, "air": 12, "run": 17}
STILL_MPS = 0.3  # someone slower than this is as quiet as someone creeping
AMBLE_MPS, BOLT_MPS = 0.9, 7.5
BOLT_TICKS = 3 * TICK_HZ
DRUM_GAP_S, DRUM_FRIGHT = 14.0, 0.6  # they soon get used to a beat; the second is the share that bolts
AWAKE_M = 160.0  # from the castaway
STRIDE_M = (1.1, 3.4)  # ambling and bolting
MAX_GRADE = 0.75
RADIUS_M = 0.4
TURN_RADIANS_PER_S = 5.0


@dataclass
class Animal:
    x: float
    y: float
    heading: float
    course: float  # the heading that it is turning to
    speed_mps: float = 0.0
    strides: float = 0.0
    ticks: int = 0  # until it changes its mind


def flock_place(lap: float) -> grid.Place:
    """The birds wheel over the part of the island that is playing."""
    out_m = RIDGE_RADIUS_M + 25
    return out_m * math.sin(math.tau * lap), out_m * math.cos(math.tau * lap)


class Herd:
    def __init__(self, ground: Ground, random: Random) -> None:
        self._ground, self._random = ground, random
        self.animals: list[Animal] = []
        self._drummed_s = 0.0

    def add(self, place: grid.Place) -> None:
        heading = self._random.uniform(0, math.tau)
        self.animals.append(Animal(*place, heading, heading))

    def step(self, player: Body, time_s: float, *, drum: bool) -> list[Event]:
        """One tick. Each that takes fright gives a "bolt"."""
        drum &= time_s > self._drummed_s + DRUM_GAP_S
        self._drummed_s = time_s if drum else self._drummed_s
        shy_m, events = SHY_M["creep" if player.speed_mps < STILL_MPS else player.gait], []
        for animal in self.animals:
            east, north = animal.x - player.x, animal.y - player.y
            if (apart_m := math.hypot(east, north)) > AWAKE_M:
                continue
            scared = apart_m < shy_m or (drum and self._random.random() < DRUM_FRIGHT)
            if scared and animal.speed_mps < BOLT_MPS:
                animal.course = heading_of(east, north) if apart_m < shy_m else animal.heading
                animal.speed_mps, animal.ticks = BOLT_MPS, BOLT_TICKS
                events.append(Event("bolt", animal.x, animal.y, self._ground.height(animal.x, animal.y)))
            animal.ticks -= 1
            if animal.speed_mps or animal.ticks <= 0:
                _roam(animal, self._ground, self._random)
        return events


def _roam(animal: Animal, ground: Ground, random: Random) -> None:
    if animal.ticks <= 0:
        animal.speed_mps = AMBLE_MPS if random.random() < 0.35 else 0.0
        animal.course = animal.heading + random.uniform(-1.5, 1.5)
        animal.ticks = int(random.uniform(2, 6) * TICK_HZ)
    if not animal.speed_mps:
        return
    animal.heading = turn_toward(animal.heading, animal.course, TURN_RADIANS_PER_S * TICK_S)
    east, north = math.sin(animal.heading), math.cos(animal.heading)
    here, ahead = ground.height(animal.x, animal.y), ground.height(animal.x + east, animal.y + north)
    if ahead < 0.2 or abs(ahead - here) > MAX_GRADE:
        animal.course = animal.heading + 1
        return
    step = animal.speed_mps * TICK_S
    animal.x, animal.y = ground.push_out(animal.x + east * step, animal.y + north * step, here, RADIUS_M)
    animal.strides += step / STRIDE_M[animal.speed_mps == BOLT_MPS]
