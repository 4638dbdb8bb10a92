"""What fallen foes leave: shards, which charge the flourish, and repairs."""

import math
import random
from dataclasses import dataclass
from typing import Literal

from songwreck.modes.evolve.arena import HALF_HEIGHT
from songwreck.modes.evolve.foes import Foe
from songwreck.modes.evolve.ship import Ship
from songwreck.sim.contract import TICK_S

MAGNET, REACH, DRIFT, PULL = 4.5, 0.9, 4.5, 20.0
_PULLED_EASE, _DRIFTING_EASE = 0.15, 0.04  # of the way to the wanted velocity, each tick
_THROWN_X, _THROWN_Y = (-7, 3), (-5, 5)  # the ranges of their first speeds


@dataclass(slots=True)
class Pickup:
    kind: Literal["shard", "repair"]
    x: float
    y: float
    vx: float
    vy: float

    @property
    def gone(self) -> bool:
        return self.x < -1

    def move(self, ship: Ship) -> bool:
        """One tick. Says whether the ship has it."""
        dx, dy = ship.x - self.x, ship.y - self.y
        if (far := math.hypot(dx, dy)) < REACH:
            return True
        inward = -self.y / 2 if abs(self.y) > HALF_HEIGHT - 1 else 0
        vx, vy, ease = (
            (PULL * dx / far, PULL * dy / far, _PULLED_EASE)
            if far < MAGNET
            else (-DRIFT, inward, _DRIFTING_EASE)
        )
        self.vx, self.vy = self.vx + (vx - self.vx) * ease, self.vy + (vy - self.vy) * ease
        self.x, self.y = self.x + self.vx * TICK_S, self.y + self.vy * TICK_S
        return False


def drop(foe: Foe, dice: random.Random, *, shards: int, repair: bool) -> list[Pickup]:
    return [
        Pickup(
            "shard" if index < shards else "repair",
            foe.x,
            foe.y,
            dice.uniform(*_THROWN_X),
            dice.uniform(*_THROWN_Y),
        )
        for index in range(shards + repair)
    ]
