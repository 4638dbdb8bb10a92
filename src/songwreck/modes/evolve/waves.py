"""Who comes when. A loud section is crowded, and sections that sound alike bring the same foes."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from songwreck.modes.evolve.arena import HALF_HEIGHT
from songwreck.modes.evolve.difficulty import Pressure
from songwreck.modes.evolve.foes import Kind
from songwreck.modes.evolve.level import Level, intensity_of

FIRST_WAVE_S, CALM_BEFORE_BOSS_S = 2.0, 5.0
QUIET_RATE, LOUD_RATE = 0.42, 1.0  # weights of waves in a second
QUIET = 0.3  # a section with less intensity is a field of rocks
WARM_UP_S = 40.0  # the first level starts gently, whatever the song
DARTS_APART_S = 0.22
_EDGE = HALF_HEIGHT - 1.5


class Arrival(NamedTuple):
    time_s: float
    kind: Kind
    lane: float
    seed: float


_Members = Iterator[tuple[float, Kind, float]]  # each with its delay and lane


class Wave(NamedTuple):
    members: Callable[[random.Random], _Members]
    weight: float
    level: int = 1  # the first in which it comes


def _rocks(dice: random.Random) -> _Members:
    for index in range(4):
        yield 0.45 * index, "pebble", dice.uniform(-_EDGE, _EDGE)


def _boulder(dice: random.Random) -> _Members:
    lane = dice.uniform(-_EDGE, _EDGE)
    yield 0, "boulder", lane
    for index in range(2):
        yield 0.6 + 0.7 * index, "pebble", (lane + dice.uniform(4, 9) + _EDGE) % (2 * _EDGE) - _EDGE


def _line(dice: random.Random) -> _Members:
    lane = dice.uniform(-4.5, 4.5)
    return ((DARTS_APART_S * index, "dart", lane) for index in range(6))


def _braid(dice: random.Random) -> _Members:
    lane = dice.uniform(2, 4.5)
    return ((0.25 * index, "dart", side * lane) for index in range(5) for side in (1, -1))


def _abreast(kind: Kind, count: int, apart_s: float) -> Callable[[random.Random], _Members]:
    def members(dice: random.Random) -> _Members:
        width = 2 * (_EDGE - 1) / count
        for index, slot in enumerate(dice.sample(range(count), count)):
            yield apart_s * index, kind, 1 - _EDGE + width * (slot + dice.uniform(0.2, 0.8))

    return members


_ROCKS, _BOULDER, _LINE = Wave(_rocks, 1.0), Wave(_boulder, 1.2), Wave(_line, 1.2)
_FIGHTERS = (
    Wave(_abreast("weaver", 2, 0.5), 2.0),
    Wave(_abreast("diver", 3, 0.5), 2.0),
    Wave(_abreast("drum", 1, 0), 2.6),
    Wave(_abreast("pod", 2, 0.9), 2.6),
    Wave(_braid, 1.9),
    Wave(_abreast("stalker", 2, 0.5), 2.2, level=2),
    Wave(_abreast("drum", 2, 0.5), 4.4, level=3),
    Wave(_abreast("diver", 6, 0.3), 3.2, level=4),
)


def plan(level: Level, pressure: Pressure, dice: random.Random) -> list[Arrival]:
    """In order of time. Each wave sets out on a beat."""
    song, arrivals, due_s, number = level.song, [], FIRST_WAVE_S, 0
    fighters = [wave for wave in _FIGHTERS if wave.level <= level.options.level]
    dice.shuffle(fighters)
    labels = list(dict.fromkeys(section.label for section in song.sections))
    bag: list[Wave] = []
    section = None
    while (step := level.metre[number]).time_s < level.boss_s - CALM_BEFORE_BOSS_S:
        number += level.metre.in_beat
        if step.time_s < due_s:
            continue
        now = next(each for each in song.sections[::-1] if each.start <= step.time_s % song.duration + 0.1)
        intensity = intensity_of(song, now)
        if level.options.level == 1:
            intensity = min(intensity, step.time_s / WARM_UP_S)
        if now is not section or not bag:
            first = 2 * labels.index(now.label)
            own = [fighters[(first + turn) % len(fighters)] for turn in range(3)]
            bag = [_ROCKS, _BOULDER, _LINE, *([_ROCKS, _BOULDER] if intensity < QUIET else own + own[:2])]
            if intensity < QUIET and step.time_s > WARM_UP_S / 2:
                bag.append(own[0])
            section = now
            dice.shuffle(bag)
        wave, seed = bag.pop(), dice.random()
        for delay_s, kind, lane in wave.members(dice):
            arrivals.append(
                Arrival(step.time_s + delay_s, kind, lane, seed if kind == "dart" else dice.random())
            )
        rate = (QUIET_RATE + (LOUD_RATE - QUIET_RATE) * intensity) * pressure.rate
        due_s = max(due_s, step.time_s - 1) + wave.weight / rate
    return sorted(arrivals)
