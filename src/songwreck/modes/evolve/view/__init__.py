"""Shows the shooter, and turns the player's hands into commands."""

from collections.abc import Sequence

from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.view.framing import Framing
from songwreck.modes.evolve.view.hands import Hands
from songwreck.modes.evolve.view.hud import Hud
from songwreck.modes.evolve.view.hud.coach import HINTS
from songwreck.modes.evolve.view.moments import Moments
from songwreck.modes.evolve.view.picture import Picture
from songwreck.modes.evolve.view.results import summarise
from songwreck.sim.contract import Command, Event
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.view import Hint, Staging, Summary


class EvolveView:
    heading = 0.0
    hints: Sequence[Hint] = HINTS

    def __init__(self, rules: EvolveRules, staging: Staging) -> None:
        self._rules, self._window, self._hands = rules, staging.window, Hands(rules.ship, staging)
        self._moments = Moments(rules, staging.settings)
        self.picture, self.hud = Picture(rules, staging), Hud(rules, staging)

    def control(self, elapsed_s: float) -> Command:
        return self._hands.command(elapsed_s)

    def witness(self, events: Sequence[Event]) -> None:
        self.picture.witness(events)
        self.hud.witness(events)

    def draw(self, song_s: float, between_ticks: float, *, covered: bool) -> None:
        if covered:
            self._hands.let_go()
        self._window.canvas.fit(*self._window.size)
        moment, framing = self._moments.at(song_s, between_ticks), Framing.of(self._window.canvas)
        self.picture.draw(moment, framing, self._hands.target)
        self.hud.draw(moment, framing, covered=covered)

    def set_quality(self, quality: Quality) -> None:
        self.picture.set_quality(quality)

    def summary(self) -> Summary:
        return summarise(self._rules)

    def close(self) -> None:
        self.picture.close()
        self.hud.close()
