"""Each climate's creatures, by day and by night. They call more as the music swells, and hush in rain."""

import math
from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

import numpy as np

from songwreck.modes.island.animals import flock_place
from songwreck.modes.island.level import luck
from songwreck.modes.island.rescue import Point
from songwreck.modes.island.rules import IslandRules
from songwreck.sim.contract import Event
from songwreck.stage.soundscape import AMBIENCE
from songwreck.synth import Engine, Voice
from songwreck.terrain.mission import Climate

SOUNDS = ("bird", "frog", "wolf_howl", "bark", "crickets", "step")
SHY_M, EARSHOT_M = 7.0, 40.0
CALL_GAP_S, CRY_GAP_S = (1.2, 6.0), (2.0, 9.0)
PERCH_M, FLOCK_M = 5.0, 24.0
EVENING = (0.75, 1.4)  # of `Sky.dusk`: the night's creatures take over between these
CRICKET_VOLUME, CRICKET_M = 2.2, 6.0
HOOFBEATS, HOOFBEAT_S = 4, 0.11


class Creature(NamedTuple):
    sound: str
    params: Mapping[str, Any]
    volume: float = 2.0
    radius_m: float = 5.0
    away_m: float = 0.0  # or else it is in a tree


def _birds(*species: str) -> tuple[Creature, ...]:
    return tuple(Creature("bird", {"species": each}) for each in species)


def _frog(size: float) -> Creature:
    return Creature("frog", {"size": size}, 3.5, 8, 12)


def _wolf(size: float) -> Creature:
    return Creature("wolf_howl", {"size": size, "duration": 3 * size}, 1.0, 30, 90)


_JACKAL = Creature("bark", {"size": 0.45, "barks": 4}, 1.2, 25, 70)
_BY_DAY: dict[Climate, tuple[Creature, ...]] = {
    "temperate": _birds("blackbird", "blackbird", "robin", "chaffinch", "wren", "great_tit", "dove"),
    "tropical": (*_birds("blackbird", "robin", "robin", "wren", "dove", "dove"), _frog(0.025)),
    "arid": _birds("crow", "dove", "wren"),
    "arctic": _birds("crow", "crow", "great_tit", "robin"),
}
_BY_NIGHT: dict[Climate, tuple[Creature, ...]] = {
    "temperate": (*_birds("owl", "owl", "owl"), _frog(0.06), _frog(0.09)),
    "tropical": (_frog(0.025), _frog(0.04), _frog(0.06), _frog(0.13), *_birds("owl")),
    "arid": (*_birds("owl", "owl"), _JACKAL, _wolf(0.75)),
    "arctic": (*_birds("owl", "owl"), _wolf(1.3), _wolf(1.7)),
}
_INSECTS: dict[Climate, tuple[float, float]] = {  # °C, and their share by day
    "temperate": (17, 0),
    "tropical": (28, 0.3),
    "arid": (34, 0.45),
}


class Wildlife:
    def __init__(self, rules: IslandRules, engine: Engine, random: Random) -> None:
        self._rules, self._engine, self._random = rules, engine, random
        self._kinds = luck(rules.level.trees, 5)  # so that each tree keeps its own bird
        self._call_s, self._cry_s = rules.time_s + random.uniform(0.5, 2), rules.time_s + CRY_GAP_S[0]
        self._bolted_s = -math.inf
        self._crickets: list[Voice] = []

    def answer(self, event: Event) -> None:
        """Hooves, of one animal from each herd that bolts."""
        rules, place = self._rules, (event.x, event.y, event.z)
        near = math.hypot(event.x - rules.player.x, event.y - rules.player.y) < EARSHOT_M
        if event.kind == "bolt" and near and rules.time_s > self._bolted_s + 1:
            self._bolted_s, surface = rules.time_s, rules.level.surfaces.at(*place)
            voice = self._engine.play("step", position=place, radius=8, volume=1.5, surface=surface, speed=8)
            for beat in range(1, HOOFBEATS):
                voice.strike(at=self._engine.time + beat * HOOFBEAT_S)

    def update(self, ears: Point, time_s: float) -> None:
        sky, random, moment = self._rules.sky, self._random, self._rules.music.now
        night = min(max((sky.dusk - EVENING[0]) / (EVENING[1] - EVENING[0]), 0), 1)
        excitement = min(max(moment.intensity, 0), 1)
        self._chirp(ears, night)
        if time_s > self._call_s:
            self._call_s = time_s + random.uniform(*CALL_GAP_S) * (1.3 - 0.6 * excitement)
            if random.random() > sky.rainfall:
                self._call((_BY_NIGHT if random.random() < night else _BY_DAY)[sky.climate], ears, excitement)
        elif time_s > self._cry_s:
            self._cry_s, (x, y) = time_s + random.uniform(*CRY_GAP_S), flock_place(moment.lap)
            if random.random() > max(sky.rainfall, night):
                gull = Creature("bird", {"species": "gull"}, radius_m=15)
                self._play(gull, (x, y, self._rules.ground.height(x, y) + FLOCK_M), excitement)

    def _call(self, creatures: tuple[Creature, ...], ears: Point, excitement: float) -> None:
        creature, trees = self._random.choice(creatures), self._rules.level.trees
        if creature.away_m:
            turn = self._random.uniform(0, math.tau)
            x, y = ears[0] + creature.away_m * math.sin(turn), ears[1] + creature.away_m * math.cos(turn)
            if (z := self._rules.ground.height(x, y)) > -1:
                self._play(creature, (x, y, z), excitement)
            return
        apart_m = np.hypot(*(trees[:, :2] - ears[:2]).T)
        if perches := np.flatnonzero((apart_m > SHY_M) & (apart_m < EARSHOT_M)).tolist():
            perch, birds = self._random.choice(perches), [each for each in creatures if not each.away_m]
            x, y, z, _ = trees[perch].tolist()
            self._play(birds[int(self._kinds[perch] * len(birds))], (x, y, z + PERCH_M), excitement)

    def _play(self, creature: Creature, place: Point, excitement: float) -> None:
        sound, params, volume, radius_m, _ = creature
        params = {**params, "excitement": excitement} if sound == "bird" else params
        self._engine.play(sound, position=place, radius=radius_m, volume=volume, bus=AMBIENCE, **params)

    def _chirp(self, ears: Point, night: float) -> None:
        """To the east and the west, wherever there is dry ground."""
        sky = self._rules.sky
        if sky.climate not in _INSECTS:
            return
        celsius, by_day = _INSECTS[sky.climate]
        share = max(night, by_day) * (1 - sky.rainfall) * min(max(self._rules.player.z / 2, 0), 1)
        if share < 0.05:
            while self._crickets:
                self._crickets.pop().stop(fade=1)
            return
        self._crickets = self._crickets or [
            self._engine.play(
                "crickets", radius=CRICKET_M, volume=0, bus=AMBIENCE, temperature=celsius - side
            )
            for side in range(2)
        ]
        for side, voice in zip((-CRICKET_M, CRICKET_M), self._crickets, strict=True):
            voice.set(position=(ears[0] + side, *ears[1:]), volume=CRICKET_VOLUME * share, chorus=share)
