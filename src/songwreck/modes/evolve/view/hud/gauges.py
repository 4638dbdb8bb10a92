"""The top strip: hull, flourish, the way to the boss or its hull, multiplier and score."""

import math

from songwreck.modes.evolve.foes import PHASES
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.scoring import KILLS_PER_MULTIPLIER, MOST_MULTIPLIER, bounty
from songwreck.modes.evolve.ship import FULL_HULL
from songwreck.modes.evolve.view.framing import TOP_STRIP
from songwreck.modes.evolve.view.hud.look import (
    GREEN,
    HALF_WIDTH,
    RED,
    SKULL,
    SKY,
    SMALL,
    draw_key,
    faded,
    key_name,
)
from songwreck.modes.evolve.view.moments import Moment
from songwreck.modes.evolve.view.palettes import sky_of
from songwreck.modes.evolve.view.player import LOW_HULL
from songwreck.stage.colours import Colour
from songwreck.stage.hud.icons import ARROW
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER, TRACK

WORDS_Y, BARS_Y = 16 - TOP_STRIP, 37 - TOP_STRIP  # from the arena's top
LEFT, RIGHT = 16 - HALF_WIDTH, HALF_WIDTH - 16
HULL_WIDTH, FLOURISH_X, FLOURISH_WIDTH, WAY_WIDTH, STREAK_X, STREAK_WIDTH = 220, -370.0, 140, 380, 240, 130
DRAINS_PER_S, COUNTS_S = 0.25, 0.12


class Gauges:
    """A bar shows what it has just lost in white, and the score counts up."""

    def __init__(self, rules: EvolveRules, controls: Controls) -> None:
        self._rules, self._controls = rules, controls
        self._score, self._had = float(rules.score), {"hull": 0.0, "boss": 0.0}
        level = rules.level.options.level
        self._title = f"Level {level}: {sky_of(level).name}"

    def draw(self, sprites: Sprites, moment: Moment) -> None:
        rules, ship = self._rules, self._rules.ship
        colour = RED if ship.hull < LOW_HULL else GOLD if ship.hull < 2 * LOW_HULL else GREEN
        sprites.text("Hull", LEFT, WORDS_Y, SMALL, MUTED)
        sprites.text(str(math.ceil(ship.hull)), LEFT + HULL_WIDTH, WORDS_Y, 20, colour, "right")
        self._drain(sprites, "hull", (LEFT, HULL_WIDTH), ship.hull / FULL_HULL, colour, moment)
        _notch(sprites, LEFT, HULL_WIDTH, 5)

        x, ready = FLOURISH_X, ship.charge >= 1
        if ready:
            sprites.panel(
                x - 3,
                BARS_Y - 9,
                FLOURISH_WIDTH + 6,
                18,
                GOLD,
                opacity=0.25 + 0.3 * moment.pulse * moment.flashes,
            )
        _bar(sprites, x, FLOURISH_WIDTH, ship.charge, GOLD)
        x = draw_key(sprites, key_name(self._controls, "flourish"), x, WORDS_Y - 1, GOLD) if ready else x
        sprites.text("Flourish", x, WORDS_Y, SMALL, GOLD if ready else MUTED)

        self._draw_way(sprites, moment)
        times = rules.tally.multiplier
        share = (
            1
            if times == MOST_MULTIPLIER
            else rules.tally.streak % KILLS_PER_MULTIPLIER / KILLS_PER_MULTIPLIER
        )
        sprites.text("Streak", STREAK_X, WORDS_Y, SMALL, MUTED)
        sprites.text(
            f"x{times}",
            STREAK_X + STREAK_WIDTH + 12,
            (WORDS_Y + BARS_Y) / 2,
            30,
            GOLD if times > 1 else MUTED,
        )
        _bar(sprites, STREAK_X, STREAK_WIDTH, share, SKY)
        self._score += (rules.score - self._score) * (1 - math.exp(-moment.elapsed_s / COUNTS_S))
        sprites.text(f"{round(self._score):,}", RIGHT, (WORDS_Y + BARS_Y) / 2, 34, PAPER, "right")

    def _draw_way(self, sprites: Sprites, moment: Moment) -> None:
        boss, left = self._rules.horde.boss, -WAY_WIDTH / 2
        if boss:
            worth, colour = ("Furious", RED) if boss.fury_s else (f"Bounty {bounty(boss):,}", GOLD)
            sprites.text(f"The {boss.kind.capitalize()}", left, WORDS_Y, 20, PAPER)
            sprites.text(worth, -left, WORDS_Y, SMALL, colour, "right")
            self._drain(sprites, "boss", (left, WAY_WIDTH), boss.hull / boss.most, RED, moment)
            _notch(sprites, left, WAY_WIDTH, PHASES)
            return
        gone = WAY_WIDTH * min(moment.time_s / self._rules.level.boss_s, 1)
        sprites.text(self._title, 0, WORDS_Y, SMALL, MUTED, "centre")
        sprites.panel(left, BARS_Y - 2, WAY_WIDTH, 4, TRACK)
        sprites.panel(left, BARS_Y - 2, gone, 4, SKY)
        sprites.icon(SKULL, RED, -left + 6, BARS_Y - 2, 28)
        sprites.icon(ARROW, PAPER, left + gone, BARS_Y, 22, turn=math.pi / 2)

    def _drain(
        self,
        sprites: Sprites,
        name: str,
        span: tuple[float, float],
        share: float,
        colour: Colour,
        moment: Moment,
    ) -> None:
        had = self._had[name] = max(self._had[name] - DRAINS_PER_S * moment.elapsed_s, share)
        sprites.panel(span[0], BARS_Y - 6, span[1] * had, 12, faded(PAPER, 0.8), 4)
        _bar(sprites, *span, share, colour)


def _bar(sprites: Sprites, x: float, width: float, share: float, colour: Colour) -> None:
    sprites.panel(x, BARS_Y - 6, width, 12, TRACK, 4)
    sprites.panel(x, BARS_Y - 6, width * share, 12, colour, 4)


def _notch(sprites: Sprites, x: float, width: float, parts: int) -> None:
    for part in range(1, parts):
        sprites.panel(x + width * part / parts - 1, BARS_Y - 6, 2, 12, INK, 0)
