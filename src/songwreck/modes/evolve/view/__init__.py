"""Shows the shooter, and turns the player's hands into commands."""

from collections.abc import Sequence

from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.view.framing import Framing
from songwreck.modes.evolve.view.hands import Hands
from songwreck.sim.contract import Command, Event
from songwreck.stage.quality import Quality
from songwreck.stage.sprites import Sprites
from songwreck.stage.view import Hint, Staging, Summary


class EvolveView:
    heading = 0.0
    hints: Sequence[Hint] = ((("forward", "left", "back", "right"), "Fly"),)

    def __init__(self, rules: EvolveRules, staging: Staging) -> None:
        self._rules, self._canvas, self._hands = rules, staging.window.canvas, Hands(rules.ship, staging)
        self._layer = self._canvas.layer(0)
        self._sprites = Sprites(self._layer, 1024)

    def control(self, elapsed_s: float) -> Command:
        return self._hands.command(elapsed_s)

    def witness(self, events: Sequence[Event]) -> None:
        pass

    def draw(self, song_s: float, between_ticks: float, *, covered: bool) -> None:
        rules, framing = self._rules, Framing.of(self._canvas)
        discs = [(foe.x, foe.y, foe.radius, "#ff7a59") for foe in rules.horde.foes]
        discs += [(x, y, 0.24, "#ff3355") for x, y in rules.horde.shots[:, :2].tolist()]
        discs += [(x, y, 0.2, "#7df0ff") for x, y in rules.bullets.all["path"][:, 0].tolist()]
        for x, y, radius, colour in [*discs, (rules.ship.x, rules.ship.y, 0.5, "#ffffff")]:
            size = 2 * radius * framing.scale
            self._sprites.panel(*framing.on_canvas(x - radius, y + radius), size, size, colour, size)
        self._sprites.show()

    def set_quality(self, quality: Quality) -> None:
        pass

    def summary(self) -> Summary:
        return Summary("Game over", [("Foes destroyed", str(self._rules.kills))])

    def close(self) -> None:
        self._layer.detach_node()
