"""What each difficulty changes."""

from typing import NamedTuple

from songwreck.sim.contract import Difficulty


class Watch(NamedTuple):
    time: float  # until dawn, as a share of the level's own
    keenness: float  # how fast suspicion builds
    checkpoints: bool = False


WATCHES: dict[Difficulty, Watch] = {
    "easy": Watch(1.5, 0.6, checkpoints=True),
    "normal": Watch(1.0, 1.0),
    "hard": Watch(0.7, 1.5),
}
