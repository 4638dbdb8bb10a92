"""What each difficulty changes."""

from typing import NamedTuple

from songwreck.sim.contract import Difficulty


class Pressure(NamedTuple):
    time: float  # until dawn, as a share of the level's own
    keenness: float  # how fast suspicion builds
    checkpoints: bool = False


PRESSURES: dict[Difficulty, Pressure] = {
    "easy": Pressure(1.5, 0.6, checkpoints=True),
    "normal": Pressure(1.0, 1.0),
    "hard": Pressure(0.7, 1.5),
}
