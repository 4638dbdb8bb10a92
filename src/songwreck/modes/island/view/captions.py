"""Captions for the island's sounds, each heard about as far as the soundscape carries it."""

import math
from collections.abc import Sequence

from songwreck.modes.island.hunters.state import HUNTING
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.sound.elements import FIRE_M
from songwreck.modes.island.sound.hunters import EARSHOT_M, FOLLOWED, RUNNING_MPS
from songwreck.modes.island.sound.wildlife import EARSHOT_M as HOOVES_M
from songwreck.modes.island.view.hud.signs import MARGIN
from songwreck.sim.contract import Event
from songwreck.stage.hud.captions import Caption, Captions
from songwreck.stage.view import Staging

SURVEY_S, WALKING_MPS = 0.3, 0.5
ABOVE_TITLE = 38
# Steps and a fire are played farther than this, but the song drowns them.
STEPS_M, CRACKLE_M = EARSHOT_M / 2, FIRE_M / 3
_ANSWERS = {
    "heard": Caption("Hunter mutters", EARSHOT_M),
    "gave_up": Caption("Hunter grumbles", EARSHOT_M),
    **dict.fromkeys(("curious", "lured"), Caption("Hunter calls out", EARSHOT_M)),
    **dict.fromkeys(("noticed", "angered", "lunge"), Caption("Hunter growls", EARSHOT_M, urgent=True)),
    **dict.fromkeys(("startled", "trapped"), Caption("Hunter yelps", EARSHOT_M)),
    "chase": Caption("Hunter shouts", EARSHOT_M, urgent=True),
    "snap": Caption("Jaws snap", EARSHOT_M, urgent=True),
    "alarm": Caption("Alarm drums", urgent=True),
    "decoy": Caption("Stone lands"),
    "bolt": Caption("Hooves", HOOVES_M),
    "lightning": Caption("Thunder"),
}
_RUNNING = Caption("Hunter running", STEPS_M, urgent=True, lasting=True)
_PROWLING = Caption("Hunter prowling", STEPS_M, urgent=True, lasting=True)
_WALKING = Caption("Hunter's steps", STEPS_M, lasting=True)
_CHANTING = Caption("Chanting", EARSHOT_M, lasting=True)
_PLANE, _FLARE = Caption("Plane", urgent=True, lasting=True), Caption("Flare hisses", lasting=True)
_FIRE = Caption("Fire crackles", CRACKLE_M, lasting=True)


class IslandCaptions(Captions):
    def __init__(self, rules: IslandRules, staging: Staging) -> None:
        super().__init__(staging, "bottom_right", -MARGIN, -MARGIN - ABOVE_TITLE)
        self._rules, self._surveyed_s = rules, -math.inf

    def witness(self, events: Sequence[Event]) -> None:
        if not self.wanted:
            return
        for event in events:
            if caption := _ANSWERS.get(event.kind):
                self.hear(caption, (event.x, event.y))
        if self._rules.time_s >= self._surveyed_s + SURVEY_S:
            self._surveyed_s = self._rules.time_s
            self._survey(self._rules)

    def _survey(self, rules: IslandRules) -> None:
        """What goes on sounding."""
        here, plane = (rules.player.x, rules.player.y), rules.flights.plane
        if plane.flying(rules.time_s):
            self.hear(_PLANE, plane.pose(rules.time_s)[0][:2])
        for one in sorted(rules.hunters, key=lambda one: math.dist(one.place, here))[:FOLLOWED]:
            if one.activity == "dance":
                self.hear(_CHANTING, one.place)
            elif one.speed_mps > RUNNING_MPS:
                self.hear(_RUNNING, one.place)
            elif one.speed_mps > WALKING_MPS:
                self.hear(_PROWLING if one.activity in HUNTING else _WALKING, one.place)
        if flare := rules.flare and rules.flare.place(rules.time_s):
            self.hear(_FLARE, flare[:2])
        for fire in rules.fires():
            self.hear(_FIRE, fire[:2])
