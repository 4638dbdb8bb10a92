"""The island's sound, as the castaway hears it."""

import math
from collections.abc import Sequence
from random import Random

from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.sound.birds import Birds
from songwreck.modes.island.sound.cues import Cues
from songwreck.modes.island.sound.elements import Elements
from songwreck.modes.island.sound.footing import Footing
from songwreck.sim.contract import Event
from songwreck.synth import Engine
from songwreck.terrain.shore import out_to_sea_m

EARS_M = 1.5
AMBIENCE_STEP_S = 0.1


class IslandSound:
    sounds = (
        *("step", "splash", "surf", "wind", "howl", "leaves", "rain", "thunder", "wood_fire", "bird"),
        *("mallet", "shout", "explosion", "gas_fire", "propeller"),
    )

    def __init__(self, rules: IslandRules, engine: Engine) -> None:
        self._rules, self._engine = rules, engine
        out_to_sea, random = out_to_sea_m(rules.level.island.heights), Random(rules.seed)
        self._footing = Footing(rules.level, out_to_sea, engine)
        self._elements = Elements(rules, out_to_sea, engine)
        self._birds = Birds(rules, engine, random)
        self._cues = Cues(rules, engine, random)
        self._song_s = 0.0
        self._ambience_s = -math.inf

    def witness(self, events: Sequence[Event]) -> None:
        for event in events:
            self._footing.answer(event, self._rules.player)
            self._cues.answer(event, self._song_s)

    def update(self, song_s: float, heading: float | None) -> None:
        body, self._song_s = self._rules.player, song_s
        heading, ears = body.heading if heading is None else heading, (body.x, body.y, body.z + EARS_M)
        self._engine.listen(ears, facing=(math.sin(heading), math.cos(heading)))
        self._cues.update(song_s, heading)
        if song_s >= self._ambience_s + AMBIENCE_STEP_S:
            elapsed_s, self._ambience_s = min(song_s - self._ambience_s, 1), song_s
            self._elements.update(ears, elapsed_s)
            self._birds.update(ears, song_s, elapsed_s)
