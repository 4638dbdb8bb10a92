"""Captions for what reaches the player's ears, through the same walls and noise as the guards hear by."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from songwreck.modes.fortress.air import DEVICE_M, EARS_M, MARGIN_DB
from songwreck.modes.fortress.cues import CUES, levels_db
from songwreck.modes.fortress.level import RADIO_DB
from songwreck.modes.fortress.plan import Place
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.view.hud.gauges import MARGIN
from songwreck.sim.contract import Event
from songwreck.stage.hud.captions import Caption, Captions
from songwreck.stage.view import Staging

SURVEY_S = 0.5
OWN_M = 0.3  # a sound from this near is the player's
HUM_M = 25.0  # a machine farther off is only part of the night
ABOVE_POUCH = 126
_ANSWERS = {  # by the first word of a cue's name
    "march": Caption("Guard's steps", lasting=True),
    "charge": Caption("Guard running", urgent=True),
    "chat": Caption("Guards chat"),
    "call": Caption("Guard calls"),
    "alarm": Caption("Guard shouts", urgent=True),
    "creak": Caption("Door creaks"),
    "switch": Caption("Switch clicks"),
    "shatter": Caption("Glass breaks"),
    "plop": Caption("Splash"),
}
_LASTING = {
    "telephone": Caption("Phone rings"),
    "alarm_clock": Caption("Clock rings"),
    "radio": Caption("Radio plays", HUM_M, lasting=True),
    "generator": Caption("Generator", HUM_M, lasting=True),
    "snore": Caption("Snoring", lasting=True),
}
_STOPPING = {
    "radio": Caption("Radio stops", HUM_M, True),
    "generator": Caption("Generator stops", HUM_M, True),
}


class FortressCaptions(Captions):
    def __init__(self, rules: FortressRules, staging: Staging) -> None:
        super().__init__(staging, "bottom_right", -MARGIN, -MARGIN - ABOVE_POUCH)
        self._rules, self._surveyed_s = rules, -math.inf
        self._audible: set[Place] = set()  # the devices that were, at the last survey

    def witness(self, events: Sequence[Event]) -> None:
        if not self.wanted:
            return
        for event in events:
            place, caption = (event.x, event.y), _ANSWERS.get(event.text.partition(" ")[0])
            if event.kind == "sound" and caption and math.dist(place, self._rules.player.place) > OWN_M:
                self._try(caption, levels_db(event.text), place, event.z)
        if abs(self._rules.now_s - self._surveyed_s) >= SURVEY_S:
            self._surveyed_s = self._rules.now_s
            self._survey(self._rules)

    def _survey(self, rules: FortressRules) -> None:
        before, self._audible = self._audible, set()
        for device in rules.fittings.devices:
            source_db = levels_db(device.kind) if device.kind in CUES else RADIO_DB
            if device.on and self._try(_LASTING[device.kind], source_db, device.place, DEVICE_M):
                self._audible.add(device.place)
            elif not device.on and device.place in before and device.kind in _STOPPING:
                self.hush(_LASTING[device.kind])
                self.hear(_STOPPING[device.kind], device.place)
        for guard in rules.guards:
            if guard.activity == "sleep":
                self._try(_LASTING["snore"], levels_db("snore"), guard.place, DEVICE_M)

    def _try(self, caption: Caption, source_db: ArrayLike, place: Place, height_m: float) -> bool:
        """Returns whether it is heard."""
        rules = self._rules
        loss_db = rules.air.world.loss_db((*place, height_m), (*rules.player.place, EARS_M))
        if heard := bool((np.subtract(source_db, loss_db) + MARGIN_DB > rules.meter.cover_db).any()):
            self.hear(caption, place)
        return heard
