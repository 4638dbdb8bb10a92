"""What is written over the field: points as they are won, a warden's hull, headlines and captions."""

import math
from typing import NamedTuple

from songwreck.modes.evolve.arena import HALF_HEIGHT, WIDTH
from songwreck.modes.evolve.options import LAST_LEVEL
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.ship import REPAIR
from songwreck.modes.evolve.view.framing import Framing
from songwreck.modes.evolve.view.hud.look import GREEN, RED, SKY, SMALL, faded
from songwreck.modes.evolve.view.palettes import sky_of
from songwreck.sim.contract import Event
from songwreck.stage.colours import Colour
from songwreck.stage.hud.captions import Caption
from songwreck.stage.hud.sprites import Sprites, text_width
from songwreck.stage.ui.widgets import GOLD, INK, PAPER, SOLID

FLOATS_S, RISE, MOST_FLOATING, RICH, APART = 0.9, 1.0, 14, 1000, 1.8
BACKED_SIZE = 25
HEADLINE_S, FADES_S, HEADLINE_Y, BOSS_WARNING_S = 3.0, 0.4, 5.4, 3.0
CAPTIONS = {
    ("warning", "diver"): Caption("Diver takes aim", urgent=True),
    ("warning", "stalker"): Caption("Stalker behind", urgent=True),
    ("warning", "comet"): Caption("Comet coming", urgent=True),
    ("called", "warden"): Caption("Low notes wake a warden", urgent=True),
    ("called", "comet"): Caption("High notes call a comet"),
    ("boss", ""): Caption("The boss arrives", urgent=True),
    ("phase", ""): Caption("The boss roars"),
    ("fury", ""): Caption("The boss is furious", urgent=True),
    ("charged", ""): Caption("Flourish ready"),
}


def caption_of(event: Event) -> Caption | None:
    return CAPTIONS.get((event.kind, event.text)) or CAPTIONS.get((event.kind, ""))


class Floating(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    colour: Colour
    born_s: float
    points: float


class Headline(NamedTuple):
    above: str
    text: str
    colour: Colour
    from_s: float


class Notices:
    def __init__(self, rules: EvolveRules) -> None:
        self._rules, level = rules, rules.level.options.level
        self._floating: list[Floating] = []
        self._headline = Headline(f"Level {level} of {LAST_LEVEL}", sky_of(level).name, SKY, -FADES_S)
        self._warned = rules.horde.boss is not None

    def witness(self, event: Event) -> None:
        kind, time_s = event.kind, self._rules.time_s
        if kind == "destroyed" and event.z:
            self._tally(event)
        elif kind == "multiplier":
            self._float(event, f"x{event.z:.0f}", 24, SKY)
        elif kind == "repair":
            self._float(event, f"+{REPAIR:.0f} hull", 20, GREEN)
        elif kind == "called" and event.text == "warden":
            self._headline = Headline("Your low notes have woken", "A Warden", GOLD, time_s)
        elif kind == "fury":
            self._headline = Headline(
                "Its shots will quicken", f"The {event.text.capitalize()} is furious", GOLD, time_s
            )
        elif kind == "won":
            self._headline = Headline(
                f"Level {self._rules.level.options.level}", "Cleared", GOLD, time_s + 0.8
            )

    def draw(self, sprites: Sprites, framing: Framing, time_s: float) -> None:
        if not self._warned and time_s >= self._rules.level.boss_s - BOSS_WARNING_S:
            self._warned, self._headline = (
                True,
                Headline("Warning", "Something vast is tuning up", RED, time_s),
            )
        self._floating = [each for each in self._floating[-MOST_FLOATING:] if time_s < each.born_s + FLOATS_S]
        for text, x, y, size, colour, born_s, _ in self._floating:
            left = 1 - max(time_s - born_s, 0) / FLOATS_S
            right, down = framing.on_canvas(x, min(y + 0.7 + RISE * (1 - left * left), HALF_HEIGHT - 0.4))
            if size >= BACKED_SIZE:  # or it would be lost in its own explosion
                half = text_width(text, size) / 2 + 8
                sprites.panel(
                    right - half, down - 0.6 * size, 2 * half, 1.2 * size, faded(INK, min(2 * left, 0.55))
                )
            sprites.text(text, right, down, size, faded(colour, 2.5 * left), "centre")
        for foe in self._rules.horde.foes:
            if foe.kind == "warden" and foe.on_field:
                (x, y), width = (
                    framing.on_canvas(foe.x - foe.radius, foe.y + 1.3 * foe.radius),
                    2 * foe.radius * framing.scale,
                )
                sprites.panel(x - 2, y - 2, width + 4, 9, SOLID)
                sprites.panel(x, y, width * foe.hull / foe.most, 5, RED)
        above, text, colour, from_s = self._headline
        if (opacity := min(time_s - from_s, from_s + HEADLINE_S - time_s) / FADES_S) > 0:
            x, y = framing.on_canvas(WIDTH / 2, HEADLINE_Y)
            sprites.text(above, x, y - 38, 22, faded(colour, opacity), "centre")
            sprites.text(text, x, y, 42, faded(PAPER, opacity), "centre")
            half = text_width(text, 21) * min(opacity, 1)
            sprites.panel(x - half, y + 29, 2 * half, 3, faded(colour, opacity))

    def _tally(self, event: Event) -> None:
        """Points that would be written over each other are added up."""
        near = [
            each
            for each in self._floating
            if each.points and math.dist((each.x, each.y), (event.x, event.y)) < APART
        ]
        self._floating = [each for each in self._floating if each not in near]
        points = event.z + sum(each.points for each in near)
        self._float(event, f"{points:,.0f}", *((25, GOLD) if points >= RICH else (SMALL, PAPER)), points)

    def _float(self, event: Event, text: str, size: float, colour: Colour, points: float = 0) -> None:
        self._floating.append(Floating(text, event.x, event.y, size, colour, self._rules.time_s, points))
