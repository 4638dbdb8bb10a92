"""What comes at the player, and how each kind moves."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from songwreck.modes.evolve.arena import HALF_HEIGHT, MARGIN, WIDTH
from songwreck.sim.contract import TICK_S

Kind = Literal[
    "boulder",  # cannot be harmed, and stops bullets
    "pebble",
    "dart",  # flies in a snaking line
    "weaver",  # drifts across, sniping
    "drum",  # stops, and beats out rings
    "diver",  # takes aim, and charges
    "pod",  # bursts into mites
    "mite",
    "stalker",  # comes from behind
    "comet",  # called by high notes
    "warden",  # a lesser boss, called by long low notes
    "organ",
    "medusa",
    "carillon",
]
BOSSES: tuple[Kind, ...] = ("organ", "medusa", "carillon")  # level by level, and round again
WARNING_S = 1.2  # for whatever is too quick, or comes from behind
DRUM_STAYS_S, WARDEN_STAYS_S, AIMS_S = 9.0, 28.0, 2.4
PATIENCE_S = 90.0  # a boss is then furious, so that no fight lasts for ever
PHASES = 3
_MITE_CHASES_S, _STEP_ASIDE_S = 3.5, 0.5
_DIVE_SPEED, _COMET_SPEED = 22.0, 19.0


@dataclass(slots=True)
class Foe:
    id: int
    kind: Kind
    x: float
    y: float
    radius: float
    hull: float
    most: float  # its hull when whole
    lane: float  # the height about which it moves
    seed: float  # from 0 to 1, and shared by a formation
    vx: float = 0.0
    vy: float = 0.0
    age_s: float = 0.0
    ready_s: float = 0.0  # the age from which it fires, on a beat
    volleys: int = 0
    hurt_s: float = -math.inf  # its age at the last hit
    aim: tuple[float, float] | None = None  # while it warns, the way that it is about to charge

    @property
    def gone(self) -> bool:
        outside = abs(self.x - WIDTH / 2) - WIDTH / 2, abs(self.y) - HALF_HEIGHT
        return self.age_s > 3 * WARNING_S and max(outside) > MARGIN + self.radius

    @property
    def on_field(self) -> bool:
        """Only then can it shoot or be shot."""
        return -self.radius / 2 < self.x < WIDTH + self.radius / 2

    @property
    def phase(self) -> int:
        """A boss's: 0, 1 and then 2 as its hull goes."""
        return min(int(PHASES * (1 - self.hull / self.most)), PHASES - 1)

    @property
    def fury_s(self) -> float:
        """How long ago a boss lost its patience."""
        return max(self.age_s - PATIENCE_S, 0)


Point = tuple[float, float]
Motion = Callable[[Foe, Point], Point]  # with the ship's place, to a velocity


@dataclass(frozen=True)
class Breed:
    radius: float
    hull: float
    points: int
    harm: float  # to a ship that touches it
    motion: Motion


def move(foe: Foe, ship: Point) -> None:
    foe.vx, foe.vy = BREEDS[foe.kind].motion(foe, ship)
    foe.x, foe.y, foe.age_s = foe.x + foe.vx * TICK_S, foe.y + foe.vy * TICK_S, foe.age_s + TICK_S


def toward(foe: Foe, point: Point) -> Point:
    """A unit vector."""
    angle = math.atan2(point[1] - foe.y, point[0] - foe.x)
    return math.cos(angle), math.sin(angle)


def _drift(speed: float) -> Motion:
    return lambda foe, _: (-speed * (0.8 + 0.4 * foe.seed), -0.04 * foe.lane * math.sin(40 * foe.seed))


def _snake(speed: float, swing: float, rate: float) -> Motion:
    return lambda foe, _: (-speed, math.copysign(swing * rate, -foe.lane) * math.cos(rate * foe.age_s))


def _hover(inset: float, swing: float, rate: float, stays_s: float = math.inf) -> Motion:
    def motion(foe: Foe, _: Point) -> Point:
        if foe.age_s > stays_s:
            return 4 * (foe.age_s - stays_s), 0
        x = WIDTH - inset + 0.3 * swing * math.sin(0.6 * rate * foe.age_s)
        y = foe.lane + swing * math.sin(rate * foe.age_s)
        return max(1.5 * (x - foe.x), -6), 1.5 * (y - foe.y)

    return motion


def _dive(foe: Foe, ship: Point) -> Point:
    """Its aim is fixed for the last half second, which is the time to step aside."""
    if foe.age_s < AIMS_S:
        if AIMS_S - WARNING_S < foe.age_s < AIMS_S - _STEP_ASIDE_S:
            foe.aim = toward(foe, ship)
        return 2.5 * (WIDTH - 4 - 3 * foe.seed - foe.x), 0
    return _charge(foe, _DIVE_SPEED)


def _chase(foe: Foe, ship: Point) -> Point:
    x, y = toward(foe, ship) if foe.age_s < _MITE_CHASES_S else (-1.5, 0)
    return foe.vx + (5 * x - foe.vx) * 1.2 * TICK_S, foe.vy + (5 * y - foe.vy) * 1.2 * TICK_S


def _stalk(foe: Foe, _: Point) -> Point:
    """It runs up the field from behind, and turns back at the far end."""
    flown_s = foe.age_s - WARNING_S
    foe.aim = (1, 0) if flown_s < 0 else None
    return (0, 0) if foe.aim else (min(max(30 - 9 * flown_s, -7), 11), -0.25 * foe.lane * (2 < flown_s < 6))


def _fall(foe: Foe, ship: Point) -> Point:
    if foe.age_s < WARNING_S:
        foe.aim = foe.aim or toward(foe, (ship[0], ship[1] + 5 * (foe.seed - 0.5)))
        return 0, 0
    return _charge(foe, _COMET_SPEED)


def _charge(foe: Foe, speed: float) -> Point:
    aim, foe.aim = foe.aim, None
    return (speed * aim[0], speed * aim[1]) if aim else (foe.vx, foe.vy)


BREEDS: dict[Kind, Breed] = {
    "boulder": Breed(2.0, math.inf, 0, 25, _drift(3.6)),
    "pebble": Breed(0.65, 1.8, 20, 12, _drift(5.0)),
    "dart": Breed(0.55, 0.8, 50, 12, _snake(7.5, 2.2, 1.7)),
    "weaver": Breed(0.75, 3.4, 120, 15, _snake(3.4, 1.6, 1.1)),
    "drum": Breed(1.1, 13, 400, 20, _hover(7, 0.8, 0.9, DRUM_STAYS_S)),
    "diver": Breed(0.65, 2.6, 150, 18, _dive),
    "pod": Breed(1.05, 6, 200, 18, _snake(2.8, 0.7, 0.8)),
    "mite": Breed(0.38, 0.8, 30, 8, _chase),
    "stalker": Breed(0.7, 2.6, 200, 15, _stalk),
    "comet": Breed(0.75, 1.8, 500, 20, _fall),
    "warden": Breed(1.8, 55, 3000, 25, _hover(8, 3.2, 0.6, WARDEN_STAYS_S)),
    "organ": Breed(3.0, 330, 10_000, 30, _hover(5.5, 2.8, 0.45)),
    "medusa": Breed(2.7, 300, 10_000, 30, _hover(7, 4.2, 0.55)),
    "carillon": Breed(2.8, 330, 10_000, 30, _hover(8.5, 2.0, 0.35)),
}
