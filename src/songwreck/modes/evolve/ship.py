"""The player's ship."""

import math
from dataclasses import dataclass

from songwreck.modes.evolve.arena import HALF_HEIGHT, SHIP_INSET, SHIP_SPEED, WIDTH
from songwreck.sim.contract import TICK_S, Command

FULL_HULL = 100.0
SHIELD_S = 1.3  # after a blow, or a flourish
SHARDS_TO_FLOURISH, REPAIR = 36, 20.0
FINE_SPEED = 0.45  # a share of the usual, while creeping
_EASE = 0.35  # of the way to the wanted velocity, each tick


@dataclass
class Ship:
    x: float = 6.0
    y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    hull: float = FULL_HULL
    shield_s: float = 0.0  # how long it is still safe
    charge: float = 0.0  # at 1 it can flourish
    firing: bool = False  # from the player's first touch on

    def steer(self, command: Command) -> None:
        speed = SHIP_SPEED * (FINE_SPEED if command.pace == "creep" else 1)
        speed /= max(math.hypot(command.east, command.north), 1)
        vx = self.vx + (command.east * speed - self.vx) * _EASE
        vy = self.vy + (command.north * speed - self.vy) * _EASE
        x = min(max(self.x + vx * TICK_S, SHIP_INSET), WIDTH - SHIP_INSET)
        y = min(max(self.y + vy * TICK_S, SHIP_INSET - HALF_HEIGHT), HALF_HEIGHT - SHIP_INSET)
        self.vx, self.vy, self.x, self.y = (x - self.x) / TICK_S, (y - self.y) / TICK_S, x, y
        self.shield_s = max(self.shield_s - TICK_S, 0)
        self.firing |= bool(command.east or command.north or command.picks)

    def repair(self) -> None:
        self.hull = min(self.hull + REPAIR, FULL_HULL)

    def take_shard(self) -> bool:
        """Says whether it completes the charge."""
        before, shards = self.charge, round(self.charge * SHARDS_TO_FLOURISH) + 1
        self.charge = min(shards / SHARDS_TO_FLOURISH, 1)
        return before < 1 <= self.charge
