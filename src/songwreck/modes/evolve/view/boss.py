"""The boss: its pieces play along with the beat, some fall at each phase, and the rest when it dies."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from songwreck.modes.evolve.foes import Foe, Kind
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.view.cast import DANGER, depth_of, place_of, presence, wind_up
from songwreck.modes.evolve.view.easel import Easel
from songwreck.modes.evolve.view.effects import BOSS_BURSTS_S
from songwreck.modes.evolve.view.marks import Shape
from songwreck.modes.evolve.view.moments import Moment
from songwreck.modes.evolve.view.scene import Light

PHASE_LIGHTS: tuple[Light, ...] = ((0.15, 0.75, 1.0), (1.0, 0.3, 0.02), (1.0, 0.03, 0.08))
FALLS_S, FALL_SPEED = 1.3, 3.0  # a lost piece's, in the boss's radii
EASES_S, HIT_S, RAYS = 0.15, 0.3, 9
PIPES, TENDRILS, BELLS = 9, 11, 10


class Piece(NamedTuple):
    """In the boss's radii."""

    model: str
    x: float
    y: float
    depth: float
    size: float
    turn: float
    lost_in: int  # a phase, or 3 for its death


def _pipes(beats: float, pulse: float) -> Iterator[Piece]:
    for index in range(PIPES):
        x = 0.17 * (index - (PIPES - 1) / 2)
        lift = 0.12 * pulse * ((index + int(beats)) % 3 == 0) + 0.03 * math.sin(math.pi * beats + index)
        for side in (1, -1):
            lost_in = (1, 3, 2, 3, 3, 2, 3, 3, 1)[index * side]
            yield Piece(
                "pipe",
                x + 0.05,
                side * (0.1 + lift - 0.55 * x * x),
                0.1,
                1,
                math.pi * (side < 0) - 0.16 * side * x,
                lost_in,
            )


def _tendrils(beats: float, pulse: float) -> Iterator[Piece]:
    for index in range(TENDRILS):
        across = 2 * index / (TENDRILS - 1) - 1
        turn = across * (0.3 + 0.16 * math.cos(math.tau * beats))
        yield Piece(
            "tendril", 0.2, 0.82 * across, 0.2, 1.15 - 0.35 * abs(across), turn, (3, 1, 3, 2, 3)[index % 5]
        )


def _bells(beats: float, pulse: float) -> Iterator[Piece]:
    for index in range(BELLS):
        bearing = math.tau * index / BELLS + 0.12 * beats
        turn = bearing + math.pi / 2 + 0.4 * math.cos(math.pi * (beats + index))
        x, y = 0.68 * math.cos(bearing), 0.68 * math.sin(bearing)
        yield Piece("bell", x, y, -0.15, 0.35 + 0.04 * pulse, turn, (3, 1, 3, 2, 3)[index % 5])


_PIECES: dict[Kind, Callable[[float, float], Iterator[Piece]]] = {
    "organ": _pipes,
    "medusa": _tendrils,
    "carillon": _bells,
}


class Boss:
    def __init__(self, rules: EvolveRules) -> None:
        self._rules, self._hit, self._wind, self._age_s = rules, 0.0, 0.0, 0.0
        boss = rules.horde.boss
        self._began_s = [-math.inf] * (1 + (boss.phase if boss else 0))  # each phase so far

    def draw(self, easel: Easel, moment: Moment) -> None:
        if (boss := self._rules.horde.boss) is None:
            return
        self._began_s += [moment.time_s] * (boss.phase + 1 - len(self._began_s))
        ending, (x, y) = self._rules.ending, place_of(boss, moment)
        dead_s = max(moment.time_s - ending[1], 0) if ending and boss.hull <= 0 else None
        # Eased, since it is large enough for a flicker to count as a flash.
        ease = 1 - math.exp(-moment.elapsed_s / EASES_S)
        self._hit += ((boss.age_s - boss.hurt_s < HIT_S) - self._hit) * ease
        self._wind += (wind_up(boss) * (ending is None) - self._wind) * ease
        self._age_s += moment.elapsed_s * (1 + 0.5 * boss.phase)
        size, light, hit = boss.radius * presence(x, boss.radius), PHASE_LIGHTS[boss.phase], 0.05 * self._hit
        if dead_s is not None:
            dying = min(dead_s / BOSS_BURSTS_S, 1)
            tremor = 0 if moment.still else 0.16 * dying
            x, y, hit = (
                boss.x + tremor * math.sin(70 * dead_s),
                boss.y + tremor * math.sin(53 * dead_s),
                0.5 * dying**3,
            )
            if dying < 1:
                _draw_rays(easel, boss, dying, moment)
        if dead_s is None or dead_s < BOSS_BURSTS_S:
            roll = 0.12 * math.sin(0.8 * self._age_s)
            easel.copies.add(
                boss.kind,
                x,
                y,
                size,
                depth=depth_of(boss),
                roll=roll,
                hit=hit * moment.flashes,
                age=self._age_s,
                wind=self._wind,
                tint=light,
            )
            easel.under.disc(Shape.GLOW, x, y, 2.1 * size, light, 0.45)
            easel.under.disc(
                Shape.RING, x, y, size * (1.7 - 0.5 * self._wind), DANGER, 0.7 * self._wind**2, 0.07
            )
        lost_s = [moment.time_s - each for each in self._began_s] + [0.0] * (3 - len(self._began_s))
        lost_s.append(max((dead_s or 0) - BOSS_BURSTS_S, 0))
        for index, piece in enumerate(_PIECES[boss.kind](moment.beats, moment.pulse)):
            if (fallen := lost_s[piece.lost_in] / FALLS_S) < 1:
                bearing = math.atan2(piece.y, piece.x) + 0.5 * math.sin(7 * index)
                away = FALL_SPEED * fallen * (2 - fallen)
                easel.copies.add(
                    piece.model,
                    x + size * (piece.x + away * math.cos(bearing)),
                    y + size * (piece.y + away * math.sin(bearing)),
                    size * piece.size * (1 - fallen**2),
                    depth=depth_of(boss) + size * piece.depth,
                    turn=piece.turn + 7 * fallen * math.sin(3 * index),
                    age=self._age_s,
                    seed=0.17 * index,
                    tint=light,
                )


def _draw_rays(easel: Easel, boss: Foe, dying: float, moment: Moment) -> None:
    """Light breaks out of it, a ray at a time."""
    for index in range(math.ceil(RAYS * dying)):
        turn, length = 2.4 * index + 0.4 * dying, 13 * min(3 * (dying - index / RAYS), 1)
        tip = boss.x + length * math.cos(turn), boss.y + length * math.sin(turn)
        easel.over.streak(Shape.FLAME, tip, (boss.x, boss.y), 0.7, (1, 0.7, 0.35), 0.4 + 0.9 * moment.flashes)
