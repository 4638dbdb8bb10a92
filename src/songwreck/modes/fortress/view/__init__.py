"""Shows the fortress game, and turns the player's hands into commands."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.fortress.rules import CAUGHT_TICKS, FortressRules
from songwreck.modes.fortress.view.captions import FortressCaptions
from songwreck.modes.fortress.view.cast import held_off
from songwreck.modes.fortress.view.director import Director
from songwreck.modes.fortress.view.hud import Hud
from songwreck.modes.fortress.view.hud.coach import ALL_HINTS, Coach
from songwreck.modes.fortress.view.maps import LightMaps
from songwreck.modes.fortress.view.results import Trail, summarise
from songwreck.modes.fortress.view.world import World
from songwreck.sim.contract import TICK_S, Command, Event
from songwreck.stage.drawing.flashes import FlashLimiter
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.text.typesetting import rehearse_letters
from songwreck.stage.ui import widgets
from songwreck.stage.view import Staging, Summary

FADE_S = 0.5
FLASHES = {"caught": 0.5, "unlocked": 0.7}


class FortressView:
    hints = ALL_HINTS

    def __init__(self, rules: FortressRules, staging: Staging) -> None:
        self._rules, self._staging = rules, staging
        self._maps = LightMaps(rules.level)
        self._world = World(staging.window, rules, self._maps, staging.quality)
        self._director = Director(rules, staging.settings, autoplay=staging.autoplay)
        self._hud, self.captions = Hud(rules, staging), FortressCaptions(rules, staging)
        rehearse_letters()
        staging.window.prepare(self._hud.layer)
        self._coach = Coach(staging.controls)
        self._flashes, self._trail = FlashLimiter(), Trail(rules)
        self._before = self._after = self._stances()
        self._time_s: float | None = None
        self._cut_s = -FADE_S if staging.camera else 0.0  # on the rules' clock: when the picture is black

    @property
    def heading(self) -> float:
        return self._director.heading

    def control(self, elapsed_s: float) -> Command:
        controls, director = self._staging.controls, self._director
        director.turn(*controls.look(elapsed_s))
        self._hud.map_open ^= controls.pressed("map")
        self._hud.overlay_open ^= controls.pressed("overlay")
        return Command(
            *controls.walk(director.heading),
            use=controls.pressed("use"),
            throw=controls.pressed("throw"),
            heading=director.heading,
            pitch=director.pitch,
        )

    def witness(self, events: Sequence[Event]) -> None:
        self._before, self._after = self._after, self._stances()
        self.captions.witness(events)
        self._trail.witness(events)
        for event in events:
            self._world.effects.answer(event, self._time_s or 0)
            self._hud.announce(event)
            if event.kind in FLASHES:
                self._flashes.flash(FLASHES[event.kind])
            if event.kind == "caught":
                self._cut_s, self._hud.map_open = self._rules.now_s + CAUGHT_TICKS * TICK_S, False
            elif event.kind == "restart":
                self._before = self._after
                self._director.restart()

    def draw(self, song_s: float, between_ticks: float, *, covered: bool) -> None:
        rules, staging = self._rules, self._staging
        elapsed_s, self._time_s = 0 if self._time_s is None else song_s - self._time_s, song_s
        stances = self._before + (self._after - self._before) * between_ticks
        x, y, _ = stances[0].tolist()
        aerial = staging.camera == "aerial"
        shot = self._director.aerial(song_s) if aerial else self._director.first_person((x, y), elapsed_s)
        guards = held_off(rules.guards, stances[1:], shot.eye)
        moment = rules.level.soundtrack.moment(song_s)
        if staging.listening:
            moment = replace(moment, intensity=0.5, beats=0, pulse=0)
        moment = replace(moment, pulse=moment.pulse * staging.settings.flashes)  # the radios glow with it
        self._world.update(shot, guards, moment, song_s, elapsed_s)
        fade = 0 if covered or aerial else max(1 - abs(rules.now_s - self._cut_s) / FADE_S, 0) ** 2
        self._world.pipeline.frame(
            shot, flash=self._flashes.advance(elapsed_s, staging.settings.flashes), fade=0.9 * fade
        )
        widgets.show(self._hud.layer, not covered and not aerial)
        chased = any(guard.activity == "chase" for guard in rules.guards)
        hint = None if staging.autoplay else self._coach.hint(rules.now_s, chased=chased)
        self._hud.update(shot, guards, hint, song_s, elapsed_s)
        self.captions.draw((x, y), shot.heading, elapsed_s, covered=covered or aerial or self._hud.map_open)

    def set_quality(self, quality: Quality) -> None:
        self._world.close()
        self._world = World(self._staging.window, self._rules, self._maps, quality)

    def summary(self) -> Summary:
        return summarise(self._rules, self._trail)

    def close(self) -> None:
        self._world.close()
        self._hud.layer.detach_node()
        self.captions.close()

    def _stances(self) -> Floats:
        """Rows of x, y and heading: the player's, and then each guard's."""
        player = self._rules.player
        return np.array(
            [(*player.place, player.heading), *((*each.place, each.heading) for each in self._rules.guards)]
        )
