"""What fallen foes leave: shards, which charge the flourish, and repairs."""

import math
from dataclasses import dataclass
from typing import Literal

from songwreck.modes.evolve.arena import HALF_HEIGHT
from songwreck.modes.evolve.ship import Ship
from songwreck.sim.contract import TICK_S

MAGNET, REACH, DRIFT, PULL = 4.5, 0.9, 4.5, 20.0


@dataclass(slots=True)
class Pickup:
    kind: Literal["shard", "repair"]
    x: float
    y: float
    vx: float
    vy: float

    def move(self, ship: Ship) -> bool:
        """One tick. Says whether the ship has it."""
        dx, dy = ship.x - self.x, ship.y - self.y
        if (far := math.hypot(dx, dy)) < REACH:
            return True
        inward = -self.y / 2 if abs(self.y) > HALF_HEIGHT - 1 else 0
        vx, vy, ease = (PULL * dx / far, PULL * dy / far, 0.15) if far < MAGNET else (-DRIFT, inward, 0.04)
        self.vx, self.vy = self.vx + (vx - self.vx) * ease, self.vy + (vy - self.vy) * ease
        self.x, self.y = self.x + self.vx * TICK_S, self.y + self.vy * TICK_S
        return False
