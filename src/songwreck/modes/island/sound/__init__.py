"""The island's sound, as the castaway hears it."""

import itertools
import math
from collections.abc import Callable, Sequence
from random import Random

from songwreck.modes.island.rescue import Point
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.sound import chimes, cues, elements, foley, hunters, rescue, wildlife
from songwreck.modes.island.turns import WindTurn
from songwreck.sim.contract import Event
from songwreck.synth import Engine

EARS_M = 1.5
JOB_GAP_S = 0.03  # the slow jobs take turns, one to a frame, and wait longer while there are events


class IslandSound:
    sounds = tuple(
        dict.fromkeys(
            sound
            for part in (cues, chimes, foley, hunters, rescue, wildlife, elements)
            for sound in part.SOUNDS
        )
    )

    def __init__(self, rules: IslandRules, engine: Engine) -> None:
        self._rules, self._engine, random = rules, engine, Random(rules.seed)
        self._chimes = chimes.Chimes(rules.music, engine)
        self._hunters = hunters.Hunters(rules, engine, random)
        self._wildlife = wildlife.Wildlife(rules, engine, random)
        self._elements = weather = elements.Elements(rules, engine)
        plane = rescue.Rescue(rules, engine).update
        jobs: list[Callable[[Point, float], None]] = [plane, weather.break_waves, weather.pour]
        jobs += [self._wildlife.update, plane, weather.burn, lambda *_: self._hunters.survey()]
        self._jobs, self._job_s = itertools.cycle(jobs), -math.inf
        self._wind_turn, self._eventful = WindTurn(), False

    def witness(self, events: Sequence[Event]) -> None:
        if not events:
            return
        self._eventful = True
        for event in events:
            cues.answer(self._engine, event)
            foley.answer(self._engine, event)
            self._chimes.answer(event)
            self._elements.answer(event)
            self._wildlife.answer(event)
        if calls := [event for event in events if event.kind in hunters.CALLS or event.kind == "chase"]:
            self._hunters.answer(calls)

    def update(self, song_s: float, heading: float | None) -> None:
        body = self._rules.player
        heading, ears = body.heading if heading is None else heading, (body.x, body.y, body.z + EARS_M)
        self._engine.listen(ears, facing=(math.sin(heading), math.cos(heading)))
        eventful, self._eventful = self._eventful, False
        if self._wind_turn.take(song_s, eventful=eventful):
            self._elements.blow(ears)
        elif song_s >= self._job_s + JOB_GAP_S * (1 + eventful):
            self._job_s = song_s
            next(self._jobs)(ears, song_s)
        self._hunters.follow_steps()
