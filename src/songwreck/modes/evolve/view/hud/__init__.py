"""All that is written. Its two strips hug the arena, above and below."""

import itertools
from collections.abc import Sequence

from songwreck.modes.evolve.arena import HALF_HEIGHT, WIDTH
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.view.framing import BOTTOM_STRIP, Framing
from songwreck.modes.evolve.view.hud import cards
from songwreck.modes.evolve.view.hud.coach import Coach
from songwreck.modes.evolve.view.hud.gauges import Gauges
from songwreck.modes.evolve.view.hud.look import HALF_WIDTH, LOCK, SKULL
from songwreck.modes.evolve.view.hud.notices import Notices, caption_of
from songwreck.modes.evolve.view.hud.portraits import COMET, PianoRoll, WeaponShape
from songwreck.modes.evolve.view.hud.wires import draw_wires
from songwreck.modes.evolve.view.moments import Moment
from songwreck.sim.contract import Event
from songwreck.stage.hud.captions import Captions
from songwreck.stage.hud.icons import ARROW
from songwreck.stage.hud.sprites import Atlas, Sprites
from songwreck.stage.ui.widgets import show
from songwreck.stage.view import Staging

SHADE, RAIL, POST, POSTS = "#05060fcc", "#9fb4ff38", "#9fb4ff58", 16


class Hud:
    def __init__(self, rules: EvolveRules, staging: Staging) -> None:
        self._rules, controls, atlas = rules, staging.controls, Atlas((ARROW, COMET, LOCK, SKULL))
        self._layer = layer = staging.window.canvas.layer(0)
        self._surround, self._field = Sprites(layer, 64, atlas), Sprites(layer, 256, atlas)
        self._top, foot = Sprites(layer, 192, atlas), layer.attach_new_node("foot")
        self._cards = {
            line.kind: cards.Card(foot, atlas, line, controls, x)
            for line, x in zip(rules.stock.lines, (-HALF_WIDTH, HALF_WIDTH - cards.WIDTH), strict=True)
        }
        self._shape = WeaponShape(foot, atlas, rules.stock.weapons, self._cards["weapon"].well)
        self._roll = PianoRoll(rules, self._cards["tune"].well)
        self._foot, self._bottom = foot, Sprites(foot, 256, atlas)
        self._gauges, self._notices = Gauges(rules, controls), Notices(rules)
        self.coach = Coach(rules, controls, teaching=not staging.autoplay)
        self.captions = Captions(staging, "bottom_left", 16, -BOTTOM_STRIP - 6)
        self._framing: Framing | None = None

    def witness(self, events: Sequence[Event]) -> None:
        for event in events:
            self._notices.witness(event)
            self.coach.witness(event)
            if caption := caption_of(event):
                self.captions.hear(caption, (event.x, event.y))
            for kind, card in self._cards.items():
                if event.text == kind and event.kind in ("offer", "kept"):
                    card.offered_s = self._rules.time_s
                elif event.text == kind and event.kind == "generation":
                    card.bred_s = self._rules.time_s

    def draw(self, moment: Moment, framing: Framing, *, covered: bool) -> None:
        ship, time_s, bottom = self._rules.ship, moment.time_s, self._bottom
        self.captions.draw((ship.x, ship.y), 0, moment.elapsed_s, covered=covered)
        show(self._layer, not covered)
        if covered:
            return
        if framing != self._framing:
            self._fit(framing)
        self._notices.draw(self._field, framing, time_s)
        self._gauges.draw(self._top, moment)
        self._shape.draw(bottom, time_s)
        self._roll.draw(bottom, time_s)
        for card in self._cards.values():
            card.draw(bottom, time_s)
        self.coach.draw(bottom)
        if self.coach.hint is None:
            draw_wires(bottom, self._rules.melody, time_s)
        for sprites in (self._field, self._top, bottom):
            sprites.show()

    def close(self) -> None:
        self._layer.detach_node()
        self.captions.close()

    def _fit(self, framing: Framing) -> None:
        """The strips are shaded, and the arena's ends are dotted."""
        self._framing, sprites = framing, self._surround
        (left, top), (right, bottom) = (
            framing.on_canvas(0, HALF_HEIGHT),
            framing.on_canvas(WIDTH, -HALF_HEIGHT),
        )
        wide, high = framing.half_width + 2, framing.half_height + 2
        self._top.node.set_z(-top)
        self._foot.set_z(-bottom)
        for y, height in ((-high, top + high), (bottom, high - bottom)):
            sprites.panel(-wide, y, 2 * wide, height, SHADE, 0)
        for y in (top, bottom):
            sprites.panel(-wide, y - 1, 2 * wide, 2, RAIL, 0)
        for x, post in itertools.product((left, right), range(POSTS)):
            sprites.panel(x - 1, top + (bottom - top) * (post + 0.5) / POSTS - 5, 2, 10, POST)
        sprites.show()
