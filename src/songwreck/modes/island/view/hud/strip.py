"""The song's next seconds, scrolling to a playhead. A tall bar is cover; under the bars run the beats."""

import math
from collections import deque

from songwreck.modes.island.castaway import DASHES
from songwreck.modes.island.footwork import DASH_REST_S
from songwreck.modes.island.observation import FORECAST_S, FORECAST_STEP_S, Forecast
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.hud import signs
from songwreck.modes.island.view.hud.advice import Advice
from songwreck.modes.island.view.hud.signs import GREEN, RED, disc
from songwreck.sim.playback import WINDOW_S
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.ui.widgets import CORAL, GOLD, INK, MUTED, PAPER

COLOURS = (RED, CORAL, GOLD, GREEN)  # of each verdict
AHEAD_S, PAST_STEPS = 6.5, 2
UNITS_PER_S = 54.0
PITCH, BAR = UNITS_PER_S * FORECAST_STEP_S, 10.0
SHORTEST, TALLEST = 6.0, 60.0
OPEN_M, COVERED_M = 64.0, 4.5  # how far a run is heard under the shortest bar and the tallest
BEATS_BELOW, TARGET = 17.0, 12.0
ANSWER_S = 0.4
DIM = "#6a7099"


def height(reach_m: float) -> float:
    share = math.log(OPEN_M / reach_m) / math.log(OPEN_M / COVERED_M)
    return SHORTEST + (TALLEST - SHORTEST) * min(max(share, 0), 1)


class Strip:
    """Placed by the foot of its playhead."""

    def __init__(self, sliding: Sprites, rules: IslandRules, x: float, y: float) -> None:
        self._sliding, self._rules, self._x, self._y = sliding, rules, x, y
        self._laid_s = self._line = 0.0
        self._forecast: Forecast | None = None
        self._heights: list[float] = []
        self._past: deque[float] = deque([SHORTEST] * PAST_STEPS, PAST_STEPS)
        self._beats: list[tuple[float, bool]] = []  # each one's time, and whether it begins a bar

    def review(self, forecast: Forecast, advice: Advice, room_m: float, time_s: float) -> None:
        """The bars and beats are laid out here, and then slide as one."""
        self._laid_s, sprites = time_s, self._sliding
        if forecast is not self._forecast:
            self._take(forecast)
        x, y, panel = self._x, self._y, sprites.panel
        end = x + AHEAD_S * UNITS_PER_S
        left = x + (forecast.start_s - time_s) * UNITS_PER_S - PAST_STEPS * PITCH + (PITCH - BAR) / 2
        for high in self._past:
            panel(left, y - high, BAR, high, MUTED, 4, opacity=max(0.6 + 0.6 * (left - x) / (3 * PITCH), 0))
            left += PITCH
        for high, speed in zip(self._heights, advice.speeds, strict=True):
            if left > end:
                break
            fade = 1 if left < end - 30 else (end - left) / 30
            panel(left, y - high, BAR, high, COLOURS[speed], 4, opacity=fade)
            left += PITCH
        for beat_s, first in self._beats:
            if 0 < (ahead_s := beat_s - time_s) < AHEAD_S:
                wide, high = (4.0, 7.5) if first else (3.5, 3.5)
                left, fade = x + ahead_s * UNITS_PER_S - wide, min(2 * (AHEAD_S - ahead_s), 1)
                panel(
                    left,
                    y + BEATS_BELOW - high,
                    2 * wide,
                    2 * high,
                    PAPER if first else MUTED,
                    4,
                    opacity=fade,
                )
        sprites.show()
        self._line = height(room_m)

    def draw(self, sprites: Sprites, time_s: float) -> None:
        x, y, wide = self._x, self._y, AHEAD_S * UNITS_PER_S
        self._sliding.node.set_x(-UNITS_PER_S * min(time_s - self._laid_s, FORECAST_STEP_S))
        if SHORTEST + 2 < self._line < TALLEST:  # bars above it cover a run
            sprites.panel(x, y - self._line - 1, wide, 2, PAPER, 1, opacity=0.7)
            sprites.icon(*signs.HUNTER, x + wide + 6, y - self._line, 20)
        sprites.panel(x - 1.5, y - TALLEST - 3, 3, TALLEST + 10, PAPER, 1.5)
        self._draw_ring(sprites, time_s)

    def _take(self, forecast: Forecast) -> None:
        music = self._rules.music
        if self._forecast and forecast.start_s > self._forecast.start_s:
            self._past.append(self._heights[0])
        self._forecast, self._heights = forecast, [height(reach_m) for reach_m in forecast.reach_m["run"]]
        bars = {round(ahead_s, 2) for ahead_s in music.beats_ahead(FORECAST_S, bars=True)}
        self._beats = [
            (music.time_s + at_s, round(at_s, 2) in bars) for at_s in music.beats_ahead(FORECAST_S)
        ]

    def _draw_ring(self, sprites: Sprites, time_s: float) -> None:
        """A ring fills as the dash comes back, and lights while a beat is inside it."""
        rules, x, y = self._rules, self._x, self._y + BEATS_BELOW
        since_s, ready = max(time_s - rules.you.dashed_s, 0), rules.footwork.can_dash
        due = ready and any(abs(beat_s - time_s) < WINDOW_S for beat_s, _ in self._beats[:3])
        if since_s < ANSWER_S:
            share = since_s / ANSWER_S
            disc(
                sprites,
                x,
                y,
                TARGET * (1 + 1.2 * share),
                GREEN if rules.you.dashed_on_beat else RED,
                1 - share,
            )
        disc(sprites, x, y, TARGET + 2 * due, PAPER if ready else DIM)
        disc(sprites, x, y, TARGET - 2.5, GOLD if due else INK)
        for left in range(DASHES):
            disc(
                sprites,
                x - TARGET - 7,
                y + 7.5 * (1 - left),
                3,
                GOLD if rules.you.dashes >= left + 1 else DIM,
            )
        if since_s < DASH_REST_S:
            disc(sprites, x, y, (TARGET - 2.5) * since_s / DASH_REST_S, DIM)
