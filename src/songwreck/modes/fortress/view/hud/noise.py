"""The meter of the player's noise against their cover, and of the song to come."""

import math

import numpy as np

from songwreck.modes.fortress.level import RADIO_DB
from songwreck.modes.fortress.observation import FORECAST_S
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.view.hud.gauges import COVER, GREEN, MARGIN, Gauge
from songwreck.sim.cover import SWING_DB
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.nodes import Node
from songwreck.stage.ui import widgets
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER, Label, Panel

WIDTH, HEIGHT, FORECAST_HEIGHT = 300, 128, 58
LOWEST_DB, HIGHEST_DB = 20.0, 85.0
COVERED_M, FAR_M, FARTHEST_M = 1.5, 6.0, 40.0
RADIO_NEAR_M = 16.0
BARS, EASE_S = 32, 0.12
BAR_S = FORECAST_S / BARS
_PADDING, _GAUGE_WIDTH = 16, 190
_PACES = {"creep": "Creeping", "walk": "Walking", "run": "Running"}


def verdict(reach_m: float) -> str:
    if reach_m < COVERED_M:
        return "Your steps are covered"
    return f"Steps are heard at {reach_m:.0f} m" if reach_m < FARTHEST_M else "Everyone hears your steps"


class NoiseMeter:
    def __init__(self, corner: Node, rules: FortressRules, *, listening: bool) -> None:
        self._rules, self._listening = rules, listening
        node = corner.attach_new_node("noise")
        node.set_pos(MARGIN, 0, MARGIN + HEIGHT)
        wide = _GAUGE_WIDTH
        self._bands = Gauge(node, "BANDS", _PADDING + wide / 2, 90, wide, 52, steps=8, covers=8)
        self._ahead = node.attach_new_node("forecast")
        Panel(self._ahead, 0, -FORECAST_HEIGHT - 8, WIDTH, FORECAST_HEIGHT)
        self._song = Gauge(self._ahead, "FORECAST", _PADDING + wide / 2, -37, wide, 36, levels=BARS)
        Label(self._ahead, "Radio", _PADDING + wide + 16, -46, 15)
        Label(self._ahead, f"next {FORECAST_S} s", _PADDING + wide + 16, -27, 14, colour=MUTED)
        self._deaf = node.attach_new_node("input")
        Panel(self._deaf, 0, -FORECAST_HEIGHT - 8, WIDTH, FORECAST_HEIGHT)
        Label(self._deaf, "The microphone hears nothing", _PADDING, -46, 17, colour=CORAL)
        Label(self._deaf, "so the radios give no cover", _PADDING, -26, 15, colour=MUTED)
        self._shown_db = np.array([rules.meter.step_db, rules.meter.cover_db])
        self._step = -1  # the song's time, in bars of the forecast

    def write(self, sprites: Sprites, left: float, bottom: float) -> None:
        """Its panel and words, which lie under its gauges."""
        reach_m, player = self._rules.meter.reach_m, self._rules.player
        x, y = left + MARGIN + _PADDING, bottom - MARGIN - HEIGHT
        sprites.panel(left + MARGIN, y, WIDTH, HEIGHT)
        sprites.text(
            verdict(reach_m),
            x,
            y + 23,
            20,
            GREEN if reach_m < COVERED_M else GOLD if reach_m < FAR_M else CORAL,
        )
        sprites.text(
            f"{_PACES[player.pace]} on {self._rules.level.plan.floor_at(player.place)}", x, y + 47, 15, MUTED
        )
        for down, name, colour in ((73, "Heard", CORAL), (91, "Step", PAPER), (109, "Cover", COVER)):
            sprites.text(name, x + _GAUGE_WIDTH + 16, y + down, 15, colour)

    def update(self, song_s: float, elapsed_s: float) -> None:
        rules, meter = self._rules, self._rules.meter
        self._shown_db += ((meter.step_db, meter.cover_db) - self._shown_db) * -math.expm1(
            -elapsed_s / EASE_S
        )
        steps, covers = (self._shown_db - LOWEST_DB) / (HIGHEST_DB - LOWEST_DB)
        self._bands.set(steps=steps, covers=covers)
        widgets.show(self._deaf, rules.heard is not None and rules.heard.input != "working")
        if (step := int(song_s / BAR_S)) != self._step:
            self._step = step
            self._foretell()

    def _foretell(self) -> None:
        rules, here = self._rules, self._rules.player.place
        radios = [each for each in rules.observe().radios if math.dist(each, here) < RADIO_NEAR_M]
        foretold = not self._listening and not rules.level.options.distance_only
        near = foretold and bool(rules.level.yards.in_sight(here, radios).any())
        widgets.show(self._ahead, near)
        if near:
            below_db = rules.level.radio.ahead(self._step * BAR_S, np.arange(BARS) * BAR_S) - RADIO_DB
            self._song.set(levels=np.clip(0.95 + 0.8 * below_db[:, 2:].mean(axis=1) / SWING_DB, 0.08, 1))
