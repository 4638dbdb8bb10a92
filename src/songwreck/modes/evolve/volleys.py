"""What foes fire. A volley is rows of x, y and their speeds."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.modes.evolve.arena import HALF_HEIGHT
from songwreck.modes.evolve.foes import Foe, Kind, Point

SHOT_RADIUS, SHOT_HARM = 0.24, 10.0
WALL_GAP = 3.6
Pattern = Callable[[Foe, Point], Floats]
Attack = tuple[Pattern, float]  # with the seconds of rest after it


def _rays(foe: Foe, angles: ArrayLike, speeds: ArrayLike) -> Floats:
    ways = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.hstack([(foe.x, foe.y) + 0.7 * foe.radius * ways, ways * np.reshape(speeds, (-1, 1))])


def _at(foe: Foe, ship: Point) -> float:
    return math.atan2(ship[1] - foe.y, ship[0] - foe.x)


def _fan(count: int, apart: float, speed: float = 8.0) -> Pattern:
    return lambda foe, ship: _rays(foe, _at(foe, ship) + apart * (np.arange(count) - (count - 1) / 2), speed)


def _lance(count: int) -> Pattern:
    return lambda foe, ship: _rays(foe, np.full(count, _at(foe, ship)), np.linspace(8, 13, count))


def _ring(count: int, speed: float = 5.5, twist: float = 0.5) -> Pattern:
    return lambda foe, _: _rays(foe, (np.arange(count) + twist * foe.volleys) * math.tau / count, speed)


def _flower(count: int, petals: int) -> Pattern:
    angles = np.arange(count) * math.tau / count
    return lambda foe, _: _rays(foe, angles + 0.4 * foe.volleys, 5.6 + 1.2 * np.cos(petals * angles))


def _wall(foe: Foe, _: Point) -> Floats:
    """From top to bottom, but for one gap, which wanders."""
    heights = np.arange(-HALF_HEIGHT, HALF_HEIGHT + 0.1, 0.8)
    heights = heights[np.abs(heights - 4.5 * math.sin(0.9 * foe.volleys)) > WALL_GAP / 2]
    return np.array([(foe.x - foe.radius, y, -6.5, 0) for y in heights])


def _tendrils(foe: Foe, _: Point) -> Floats:
    sway = 0.35 * math.sin(0.55 * foe.volleys)
    angles = math.pi + sway + np.repeat([-0.75, -0.25, 0.25, 0.75], 3)
    return _rays(foe, angles, (5.5, 6.5, 7.5) * 4)


# Each foe goes round one list. A boss has one for each phase.
ATTACKS: dict[Kind, tuple[tuple[Attack, ...], ...]] = {
    "weaver": (((_fan(1, 0), 1.9),),),
    "stalker": (((_fan(2, 0.3), 2.2),),),
    "drum": (((_ring(12), 1.7),),),
    "warden": (((_ring(18, 4.5), 1.4), (_fan(3, 0.25), 1.4)),),
    "organ": (
        ((_fan(5, 0.22), 0.9), (_fan(4, 0.22), 0.9), (_wall, 1.9)),
        ((_wall, 1.4), (_lance(4), 0.4), (_lance(4), 0.9), (_ring(24), 1.4)),
        ((_wall, 0.9), (_fan(5, 0.2), 0.9), (_ring(28), 0.4), (_lance(5), 0.9)),
    ),
    "medusa": (
        ((_tendrils, 0.9),) * 4 + ((_lance(4), 1.4),),
        ((_flower(40, 5), 1.4), (_fan(3, 0.2), 0.4), (_fan(3, 0.2), 0.9)),
        ((_tendrils, 0.4),) * 3 + ((_flower(44, 4), 0.9), (_lance(5), 0.9)),
    ),
    "carillon": (
        ((_ring(14, 6, 0.19), 0.4),) * 6 + ((_fan(5, 0.15), 1.4),),
        ((_ring(30, 5), 0.9), (_ring(30, 7.5), 0.9), (_lance(5), 0.9)),
        ((_ring(18, 6.5, -0.17), 0.4),) * 5 + ((_lance(5), 0.4), (_wall, 1.4)),
    ),
}


def attack_of(foe: Foe) -> Attack:
    phases = ATTACKS[foe.kind]
    attacks = phases[min(foe.phase, len(phases) - 1)]
    return attacks[foe.volleys % len(attacks)]
