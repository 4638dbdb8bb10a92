"""The castaway's health, stamina and hunger, and what is in the pack."""

import math
from dataclasses import dataclass, field
from typing import Literal

from songwreck.modes.island.climbing import Perch
from songwreck.sim.body import Body
from songwreck.sim.contract import TICK_S
from songwreck.terrain.mission import Item

Chore = Literal["dig", "kindle"]
Harm = Literal["bitten", "starved", "drowned"]

FULL = 100.0
RUN_PER_S, SWIM_PER_S, REST_PER_S = 6.0, 2.5, 13.0  # stamina
WALKING_REST = 0.55  # of that rest, for someone who keeps walking
SECOND_WIND = 30.0
DASHES, DASH_BACK_S = 3, 4.0
HUNGER_PER_S = 0.36  # running doubles it
FRUIT_FOOD, HUNGRY = 25.0, 25.0  # the hungry rest half as well
STARVING_PER_S, DROWNING_PER_S, WARMTH_PER_S = 1.0, 5.0, 5.0  # health
MOVING_MPS = 0.3
FOUND: dict[Item, int] = {"flare_gun": 1, "flares": 2, "fruit": 1, "wood": 1, "stones": 3}
ROOM: dict[Item, int] = {"flare_gun": 1, "flares": 9, "fruit": 5, "wood": 3, "stones": 9}


@dataclass
class Castaway:
    body: Body
    health: float = FULL
    stamina: float = FULL
    food: float = FULL
    winded: bool = False  # cannot run, until some stamina is back
    pack: dict[Item, int] = field(default_factory=lambda: {**dict.fromkeys(FOUND, 0), "stones": 3})
    perch: Perch | None = None  # while on a tree
    chore: Chore | None = None
    chore_s: float = 0.0  # how long it has gone on
    dashes: float = (
        DASHES  # left; they come back slowly, so that rhythm alone does not outdo the song's cover
    )
    dashed_s: float = -math.inf
    dashed_on_beat: bool = False
    hidden: bool = False  # in tall grass, a hole or a treetop
    harm: Harm | None = None  # the last
    harmed_s: float = -math.inf

    def take(self, item: Item, count: int | None = None) -> bool:
        """Whether there was any room."""
        before = self.pack[item]
        self.pack[item] = min(before + (count or FOUND[item]), ROOM[item])
        return self.pack[item] > before

    def hurt(self, harm: Harm, amount: float, time_s: float) -> None:
        self.health, self.harm, self.harmed_s = max(self.health - amount, 0), harm, time_s

    def tire(self, amount: float) -> None:
        self.stamina = min(max(self.stamina - amount, 0), FULL)
        self.winded = self.stamina < SECOND_WIND if self.winded else self.stamina == 0

    def live(self, time_s: float, *, warm: bool, hurrying: bool) -> bool:
        """One tick. Returns whether a fruit was eaten, which happens as soon as there is room for one."""
        body = self.body
        working = hurrying and body.speed_mps > MOVING_MPS
        effort = RUN_PER_S * working + SWIM_PER_S * (body.gait == "swim")
        rest = REST_PER_S * (WALKING_REST if body.gait == "walk" and body.speed_mps > MOVING_MPS else 1)
        self.tire((effort or -rest / (2 if self.food < HUNGRY else 1)) * TICK_S)
        self.dashes = min(self.dashes + TICK_S / DASH_BACK_S, DASHES)
        self.food = max(self.food - HUNGER_PER_S * (1 + working) * TICK_S, 0)
        if body.gait == "swim" and not self.stamina:
            self.hurt("drowned", DROWNING_PER_S * TICK_S, time_s)
        if not self.food:
            self.hurt("starved", STARVING_PER_S * TICK_S, time_s)
        elif warm:
            self.health = min(self.health + WARMTH_PER_S * TICK_S, FULL)
        eats = self.pack["fruit"] > 0 and self.food <= FULL - FRUIT_FOOD
        self.pack["fruit"] -= eats
        self.food += FRUIT_FOOD * eats
        return eats
