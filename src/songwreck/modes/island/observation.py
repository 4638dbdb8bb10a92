"""What the screen and speakers tell: all that the HUD shows, and so all that a bot may know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from songwreck.modes.island.hunters.state import Activity, HunterKind
from songwreck.sim.contract import Pace
from songwreck.terrain import Island
from songwreck.terrain.grid import Place
from songwreck.terrain.mission import Item

KNOWN_M, LOOKOUT_M = 60.0, 170.0  # hunters are shown within the first, or from a treetop the second
FORECAST_S, FORECAST_STEP_S = 8.0, 0.25
EARS: dict[HunterKind, float] = {"plain": 1.1, "keen": 1.4, "old": 0.8}  # at most, times a forecast's reach
ERRAND: tuple[Item, ...] = ("flare_gun", "flares")

Use = Literal["fire", "climb", "descend", "dig", "fan"]


class Glimpse(NamedTuple):
    number: int
    x: float
    y: float
    z: float
    heading: float
    kind: HunterKind
    activity: Activity
    suspicion: float
    sight_m: float  # of the castaway, as things stand


@dataclass(frozen=True)
class Forecast:
    """How far a step on this ground would be heard, from `start_s` on in steps of `FORECAST_STEP_S`."""

    start_s: float
    reach_m: Mapping[Pace, Sequence[float]]


@dataclass(frozen=True)
class Observation:
    chart: Island
    time_s: float
    x: float
    y: float
    health: float
    stamina: float
    food: float
    pack: Mapping[Item, int]
    smoke: Mapping[Item, Sequence[Place]]  # where the errand's items lie
    nearby: Sequence[tuple[Item, Place]]
    unlit_cairns: Sequence[Place]
    beacon: Place
    can_fan: bool  # whether the beacon would take more
    hunters: Sequence[Glimpse]
    forecast: Forecast
    beat_in_s: float | None  # to the nearest beat whose window has not closed
    can_dash: bool
    dashes: int
    plane_in_s: float  # negative while it circles
    use: Use | None  # what the use key would do
    signalled: bool
