"""What the screen shows a player."""

from dataclasses import dataclass

from songwreck.arrays import Floats


@dataclass(frozen=True)
class Observation:
    """Rows begin with x, y and their speeds."""

    time_s: float
    ship: tuple[float, float]
    hull: float
    can_flourish: bool
    foes: Floats  # then the radius, and 1 if it can be shot
    shots: Floats
    pickups: Floats  # then 1 for a repair
    warnings: Floats  # x, y and the way of each charge that is about to come
    beam: Floats  # x and y of the upper beam's lit points, from where each was fired
