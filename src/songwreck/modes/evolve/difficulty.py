"""How hard a game is, from its difficulty and its level together."""

from dataclasses import dataclass

from songwreck.sim.contract import Difficulty

_USUAL: dict[Difficulty, tuple[float, float, float]] = {
    "easy": (0.6, 0.8, 0.75),
    "normal": (1.0, 1.0, 1.0),
    "hard": (1.4, 1.2, 1.3),
}


@dataclass(frozen=True)
class Pressure:
    """Each is 1 on the first level of `normal`."""

    harm: float
    speed: float  # of shots
    rate: float  # of waves and volleys
    hull: float  # of bosses


def pressure_of(difficulty: Difficulty, level: int) -> Pressure:
    (harm, speed, rate), later = _USUAL[difficulty], level - 1
    return Pressure(harm, speed * (1 + 0.035 * later), rate * (1 + 0.09 * later), 1 + 0.06 * later)
