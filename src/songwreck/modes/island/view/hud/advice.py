"""What the forecast means for the player: how fast it is safe to go, and when that will change."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from songwreck.modes.island.hunters.state import Activity
from songwreck.modes.island.observation import EARS, FORECAST_STEP_S, KNOWN_M, Forecast, Glimpse
from songwreck.sim.contract import Pace
from songwreck.terrain.grid import Place

Verdict = Literal["freeze", "creep", "walk", "run"]
VERDICTS: tuple[Verdict, ...] = ("freeze", "creep", "walk", "run")
PACES: tuple[Pace, ...] = ("creep", "walk", "run")
CHASING: tuple[Activity, ...] = ("chase", "bite", "gloat")
AT_HEELS_M = 9.0
LOOK_STEPS = 3  # a pace is safe if it stays so for this long
WARNING_S = 5.0


@dataclass(frozen=True)
class Advice:
    speeds: Sequence[int]  # for each step of the forecast, the index of its verdict
    verdict: Verdict
    next_verdict: Verdict  # the same, if no change is near
    change_s: float  # the game's time


def room_m(hunters: Sequence[Glimpse], place: Place, ears_db: float = 0) -> float:
    """How far a step may carry before one of them hears it."""
    apart_m = [
        math.hypot(one.x - place[0], one.y - place[1]) / EARS[one.kind]
        for one in hunters
        if one.activity not in ("trapped", "flee")
    ]
    return max(min([*apart_m, KNOWN_M]) / math.pow(10, ears_db / 20), 0.1)


def is_chased(hunters: Sequence[Glimpse], place: Place) -> bool:
    """By one that has the castaway in sight, or is too close for keeping quiet to help."""
    return any(
        one.activity in CHASING or (one.suspicion >= 1 and math.dist((one.x, one.y), place) < AT_HEELS_M)
        for one in hunters
    )


def advise(forecast: Forecast, room_m: float) -> Advice:
    """Only a change that lasts is foretold."""
    reaches = zip(*(forecast.reach_m[pace] for pace in PACES), strict=True)
    speeds = [(creep < room_m) + (walk < room_m) + (run < room_m) for creep, walk, run in reaches]
    now = min(speeds[:LOOK_STEPS])
    for step in range(1, round(WARNING_S / FORECAST_STEP_S)):
        worse, better = max(speeds[step : step + LOOK_STEPS]), min(speeds[step : step + 2 * LOOK_STEPS])
        if (then := worse if worse < now else max(better, now)) != now:
            return Advice(speeds, VERDICTS[now], VERDICTS[then], forecast.start_s + step * FORECAST_STEP_S)
    return Advice(speeds, VERDICTS[now], VERDICTS[now], math.inf)
