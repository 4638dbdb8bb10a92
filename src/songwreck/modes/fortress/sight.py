"""What a guard can see."""

import math
from typing import TypeVar

from songwreck.arrays import Floats
from songwreck.modes.fortress.plan import GuardKind, Place
from songwreck.modes.fortress.state import Guard, Intruder
from songwreck.modes.fortress.yards import Yards
from songwreck.sim.angles import heading_of, turn_between

HALF_VIEW_RADIANS = math.radians(52)
MOONLIT_M, TORCHLIT_M, HIDDEN_M = 7.5, 18.0, 1.6
CROUCHED = 0.7  # of the range
FELT_M = 1.2  # a guard senses someone this near, even behind
EYES: dict[GuardKind, float] = {"plain": 1.0, "old": 0.8, "keen": 1.1, "sleeper": 0.9}

_Light = TypeVar("_Light", float, Floats)


def range_m(light: _Light, *, crouched: bool) -> _Light:
    """For an ordinary guard."""
    return (MOONLIT_M + (TORCHLIT_M - MOONLIT_M) * light) * (CROUCHED if crouched else 1.0)


def plainness(guard: Guard, player: Intruder, light: float, yards: Yards, shut: list[Place]) -> float:
    """How well the player shows: 0 for not at all, rising to 1 at arm's length."""
    if guard.activity == "sleep":
        return 0.0
    crouched, apart_m = player.pace == "creep", math.dist(guard.place, player.place)
    reach_m = (
        range_m(light, crouched=crouched)
        * EYES[guard.posting.kind]
        * (1.5 if guard.activity == "chase" else 1)
    )
    if is_hidden(player, yards) and not (guard.activity == "chase" and guard.sees):
        reach_m = HIDDEN_M
    aside = abs(turn_between(guard.heading, heading_of(player.x - guard.x, player.y - guard.y)))
    if apart_m >= reach_m or (aside > HALF_VIEW_RADIANS and apart_m > FELT_M):
        return 0.0
    if not yards.in_sight(guard.place, player.place, shut, low=crouched)[0]:
        return 0.0
    return 1.0 if apart_m < HIDDEN_M else 1 - apart_m / reach_m


def is_hidden(player: Intruder, yards: Yards) -> bool:
    return player.pace != "run" and yards.plan.mark_at(player.place) == "h"
