"""What each difficulty changes."""

from typing import NamedTuple

from songwreck.sim.contract import Difficulty


class Pacing(NamedTuple):
    per_s: tuple[float, float]  # stars, in the calmest music and the wildest
    gap_s: float  # the least between two
    dead_s: float  # and the most, in loud music
    approach_s: float  # for which each is shown


PACINGS: dict[Difficulty, Pacing] = {
    "easy": Pacing((0.5, 1.7), 0.36, 2.6, 1.5),
    "normal": Pacing((0.9, 2.9), 0.2, 1.8, 1.2),
    "hard": Pacing((1.5, 4.9), 0.11, 1.4, 0.95),
}
