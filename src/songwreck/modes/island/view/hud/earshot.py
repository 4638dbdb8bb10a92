"""The castaway's noise seen from above, with the hunters round it. Up is the way that the camera faces."""

import functools
import math
from collections.abc import Sequence

import numpy as np

from songwreck.modes.island.air import STILL_DB, reach_m
from songwreck.modes.island.castaway import MOVING_MPS
from songwreck.modes.island.cues import LOUD_DB
from songwreck.modes.island.footwork import HUSH_S
from songwreck.modes.island.observation import KNOWN_M, Forecast, Glimpse
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.hud import signs
from songwreck.modes.island.view.hud.signs import RED, SKY, disc
from songwreck.stage.cameras import ease
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.ui.widgets import PAPER

RADIUS = 46.0
EASE_S = 0.12
MOST_HUNTERS = 8


@functools.cache
def _uncovered_m(cue: str) -> float:
    return float(reach_m(cue, np.add(LOUD_DB, STILL_DB)))


def _units(metres: float) -> float:
    """What is near gets the most room."""
    return RADIUS * math.sqrt(min(metres / KNOWN_M, 1))


class Earshot:
    """The bright disc is how far a step is heard now; the faint one, how far it would be with no song."""

    def __init__(self, rules: IslandRules, x: float, y: float) -> None:
        self._rules, self._x, self._y = rules, x, y
        self._noise_m = self._bare_m = self._heard = self._bare = 0.0
        self._around: list[tuple[float, float]] = []  # each hunter's bearing, and units from the middle

    def review(self, forecast: Forecast, hunters: Sequence[Glimpse]) -> None:
        rules, you = self._rules, self._rules.you
        offsets = [(one.x - you.body.x, one.y - you.body.y) for one in hunters[:MOST_HUNTERS]]
        self._around = [
            (math.atan2(*at), _units(math.hypot(*at))) for at in offsets if math.hypot(*at) < KNOWN_M
        ]
        hushed = you.dashed_on_beat and rules.time_s < you.dashed_s + HUSH_S
        pace, moving = rules.footwork.pace, rules.player.speed_mps > MOVING_MPS
        self._noise_m = forecast.reach_m[pace][0] * (moving and not hushed)
        self._bare_m = _uncovered_m(rules.footwork.step_cue(pace)) if moving else 0

    def draw(self, sprites: Sprites, room_m: float, heading: float, elapsed_s: float) -> None:
        x, y = self._x, self._y
        self._heard = ease(self._heard, _units(self._noise_m), elapsed_s, EASE_S)
        self._bare = ease(self._bare, _units(self._bare_m), elapsed_s, EASE_S)
        disc(sprites, x, y, self._bare, SKY, 0.16)
        disc(sprites, x, y, self._heard, RED if self._noise_m > room_m else SKY, 0.6)
        sprites.icon(signs.YOU.outline, PAPER, x, y, 15)
        for bearing, out in self._around:
            turn, size = bearing - heading, 20 - 8 * out / RADIUS
            sprites.icon(*signs.HUNTER, x + out * math.sin(turn), y - out * math.cos(turn), size)
