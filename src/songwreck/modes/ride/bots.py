"""Bots that watch the rings close, and click."""

from collections.abc import Callable
from random import Random

from songwreck.modes.ride.observation import Observation
from songwreck.sim.contract import TICK_S, Bot, BotName, Command, IdleBot, Tap

CARELESS_SPREAD_S = 0.09


class Clicker:
    """Its timing is off by a normal spread, and like any player's it is read once a tick."""

    def __init__(self, spread_s: float = 0.0) -> None:
        self._spread_s, self._random = spread_s, Random(0)
        self._errors_s: dict[int, float] = {}

    def act(self, seen: Observation) -> Command:
        for number, _, in_s in seen.stars:
            if number not in self._errors_s:
                self._errors_s[number] = self._random.gauss(0, self._spread_s)
            if in_s + self._errors_s[number] < 1.5 * TICK_S:
                return Command(taps=(Tap(down=False), Tap(target=number)))
        return Command()


BOTS: dict[BotName, Callable[[], Bot[Observation]]] = {
    "expert": Clicker,
    "careless": lambda: Clicker(CARELESS_SPREAD_S),
    "idle": IdleBot,
}
