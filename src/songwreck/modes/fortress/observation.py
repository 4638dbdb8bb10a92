"""What the screen and the speakers tell a player, and so all that a bot may know."""

from dataclasses import dataclass
from typing import NamedTuple

from songwreck.arrays import Floats
from songwreck.modes.fortress.lights import Lights
from songwreck.modes.fortress.plan import Place
from songwreck.modes.fortress.state import Activity
from songwreck.modes.fortress.yards import Yards

FORECAST_S = 4


class Glimpse(NamedTuple):
    """A guard with no wall or shut door in the way."""

    number: int
    x: float
    y: float
    heading: float
    activity: Activity


@dataclass(frozen=True)
class Observation:
    yards: Yards  # the map, which also shows each guard's round
    lights: Lights
    seconds: float
    place: Place
    guards: tuple[Glimpse, ...]
    shut: tuple[Place, ...]
    radios: tuple[Place, ...]  # that play
    generators: tuple[Place, ...]  # that run
    radio_db: tuple[Floats, ...]  # now, and at each of the next `FORECAST_S` seconds
    prompt: str | None
    caught: bool
