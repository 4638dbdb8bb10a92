"""What a mode's sound must offer. Like a view, it reads the rules' state and never changes it."""

from collections.abc import Sequence
from typing import Protocol

from songwreck.sim.contract import Event
from songwreck.synth import Patch

AMBIENCE, SONG = "ambience", "song"
BUS_GAINS = {"effects": 0.4, AMBIENCE: 0.17}  # which leave an ordinary song about 12 dB above them


class Soundscape(Protocol):
    """It is made on a thread of its own while the game begins, and plays nothing until it is called."""

    @property
    def sounds(self) -> Sequence[str | Patch]:
        """All that it may play, so that they can be compiled beforehand."""

    def witness(self, events: Sequence[Event]) -> None:
        """After each tick."""

    def update(self, song_s: float, heading: float | None) -> None:
        """Once a frame, with the way that the camera faces, if there is one."""
