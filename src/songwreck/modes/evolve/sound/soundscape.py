"""Joins the music and the effects."""

from collections.abc import Sequence

from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.sound import band
from songwreck.modes.evolve.sound.effects import Effects
from songwreck.modes.evolve.sound.performance import Performance
from songwreck.modes.evolve.sound.voices import VOICES
from songwreck.sim.contract import Event
from songwreck.synth import Engine


class EvolveSound:
    def __init__(self, rules: EvolveRules, engine: Engine) -> None:
        self._rules, self._performance = rules, Performance(rules.level, rules.melody.notes, engine)
        self._effects = Effects(engine, rules.level.harmony.scale)
        self.sounds = (*VOICES.values(), *Effects.sounds, *(band.SOUNDS if rules.level.backing else ()))

    def witness(self, events: Sequence[Event]) -> None:
        song_s = self._rules.time_s
        for event in events:
            self._effects.answer(event, song_s, self._performance.balance.gain(song_s))

    def update(self, song_s: float, heading: float | None) -> None:
        self._performance.update(song_s, self._rules.ending)
