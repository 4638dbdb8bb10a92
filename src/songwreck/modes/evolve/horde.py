"""All the foes on the field, and their shots."""

import itertools
import math
import random
from collections import deque

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.evolve import foes, volleys, waves
from songwreck.modes.evolve.arena import HALF_HEIGHT, WIDTH
from songwreck.modes.evolve.difficulty import Pressure
from songwreck.modes.evolve.foes import BOSSES, BREEDS, Foe, Kind, Point
from songwreck.modes.evolve.level import Level
from songwreck.sim.contract import TICK_S, Event

FIRST_VOLLEY_S, BOSS_ENTERS_S = 1.2, 2.5
POINT_BLANK = 4.0  # a lesser foe this near holds its fire, as the shot could not be dodged
FURY_PER_S = 0.02  # how much a furious boss's shots quicken
RELOAD_S, MOST_OWED_S = 0.15, 0.5  # added to each rest; and the most of a wait for the beat that is made up
ESCORT_GAP_S, ESCORTS, ESCORT_LANE = 9.0, 5, 5.5
MITES, MITE_SPEED = 3, 6.0
ROCK_SIZES = 0.75, 1.25  # shares of the usual radius
SHOT_MARGIN = 2.0  # a shot this far outside the arena is forgotten


class Horde:
    def __init__(self, level: Level, pressure: Pressure, dice: random.Random, events: list[Event]) -> None:
        self._level, self._pressure, self._dice, self._events = level, pressure, dice, events
        self._coming = deque(waves.plan(level, pressure, dice))
        self._ids = itertools.count()
        self._escort_s = level.boss_s + ESCORT_GAP_S
        self.foes: list[Foe] = []
        self.shots: Floats = np.zeros((0, 4))  # x, y and their speeds
        self.boss: Foe | None = None  # from its arrival on

    def add(self, kind: Kind, lane: float, seed: float | None = None) -> Foe:
        seed = self._dice.random() if seed is None else seed
        breed, great = BREEDS[kind], kind in (*BOSSES, "warden")
        least, most = ROCK_SIZES if kind in ("boulder", "pebble") else (1, 1)
        radius = breed.radius * (least + (most - least) * seed)
        x = -1 - radius if kind == "stalker" else WIDTH + 1 + radius
        hull = breed.hull * (self._pressure.hull if great else 1)
        foe = Foe(next(self._ids), kind, x, lane, radius, hull, hull, lane, seed)
        foe.ready_s = BOSS_ENTERS_S if great else FIRST_VOLLEY_S + seed
        self.foes.append(foe)
        return foe

    def step(self, time_s: float, ship: Point, *, beat: bool) -> None:
        self._arrive(time_s)
        for foe in self.foes:
            warned = foe.aim is not None
            foes.move(foe, ship)
            if warned != (foe.aim is not None):
                self._events.append(Event("charge" if warned else "warning", foe.x, foe.y, 0, foe.kind))
            if beat and foe.kind in volleys.ATTACKS and foe.age_s >= foe.ready_s and foe.on_field:
                self._fire(foe, ship)
        self.foes = [foe for foe in self.foes if not foe.gone]
        shots = self.shots
        shots[:, :2] += shots[:, 2:] * TICK_S
        outside = np.abs(shots[:, :2] - (WIDTH / 2, 0)) - (WIDTH / 2, HALF_HEIGHT)
        self.shots = shots[(outside < SHOT_MARGIN).all(axis=1)]

    def sweep_shots(self) -> None:
        self.shots = self.shots[:0]

    def remove(self, foe: Foe) -> None:
        self.foes.remove(foe)
        for index in range(MITES * (foe.kind == "pod")):
            mite, angle = self.add("mite", foe.y), math.tau * index / MITES
            mite.x, mite.vx, mite.vy = foe.x, MITE_SPEED * math.cos(angle), MITE_SPEED * math.sin(angle)

    def _arrive(self, time_s: float) -> None:
        while self._coming and self._coming[0].time_s <= time_s:
            self.add(*self._coming.popleft()[1:])
        if self.boss is None and time_s >= self._level.boss_s:
            self.boss = self.add(BOSSES[(self._level.options.level - 1) % len(BOSSES)], 0)
            self._events.append(Event("boss", self.boss.x, 0, 0, self.boss.kind))
        if self.boss and self.boss.fury_s and self._escort_s < math.inf:
            self._escort_s = math.inf
            self._events.append(Event("fury", self.boss.x, self.boss.y, 0, self.boss.kind))
        if time_s >= self._escort_s:  # something to charge a flourish on
            self._escort_s += ESCORT_GAP_S
            lane = self._dice.choice((-ESCORT_LANE, ESCORT_LANE))
            times = (time_s + waves.DARTS_APART_S * index for index in range(ESCORTS))
            self._coming += [waves.Arrival(each, "dart", lane, 0) for each in times]

    def _fire(self, foe: Foe, ship: Point) -> None:
        if foe is not self.boss and (foe.x < ship[0] or math.dist((foe.x, foe.y), ship) < POINT_BLANK):
            return
        pattern, rest_s = volleys.attack_of(foe)
        shots = pattern(foe, ship)
        shots[:, 2:] *= self._pressure.speed * (1 + FURY_PER_S * foe.fury_s)
        self.shots = np.concatenate([self.shots, shots])
        # From when it was ready, so that its rate of fire is the same at any tempo.
        foe.ready_s = max(foe.ready_s, foe.age_s - MOST_OWED_S) + (rest_s + RELOAD_S) / self._pressure.rate
        foe.volleys += 1
        self._events.append(Event("volley", foe.x, foe.y, len(shots), foe.kind))
