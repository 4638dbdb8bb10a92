"""Bots that play by what the HUD and the map show."""

from collections.abc import Callable

from songwreck.modes.island.bots.survivor import Survivor
from songwreck.modes.island.observation import Observation
from songwreck.sim.contract import Bot, BotName, IdleBot

CARELESS_SHIFT_S = 20.0

BOTS: dict[BotName, Callable[[], Bot[Observation]]] = {
    "expert": Survivor,
    "careless": lambda: Survivor(shift_s=CARELESS_SHIFT_S),
    "idle": IdleBot,
}
