"""What the screen shows a player."""

from collections.abc import Sequence
from dataclasses import dataclass

from songwreck.modes.ride.chart import Star


@dataclass(frozen=True)
class Observation:
    stars: Sequence[tuple[int, Star, float]]  # each with its number, and the seconds until its ring closes
