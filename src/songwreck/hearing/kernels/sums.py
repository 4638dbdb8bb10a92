"""Lengths and losses that every kernel needs."""

import math

from songwreck.hearing.bands import AIR_DB_PER_KM, BANDS_HZ, power
from songwreck.hearing.checks import Point
from songwreck.hearing.kernels.compiling import inner
from songwreck.hearing.kernels.lanes import (
    Eight,
    divided,
    larger,
    plus,
    times,
)
from songwreck.hearing.layout import (
    BARRIER_CAP_DB,
    SPEED_MPS,
)

Line = tuple[float, float, float, float]  # in plan, from one x and y to another

AIR_PER_M = tuple(loss / 1000 * math.log(10) / 10 for loss in AIR_DB_PER_KM)
_FRESNEL_PER_M = tuple(2 * hz / SPEED_MPS for hz in BANDS_HZ)
_BARRIER_CAP = power(BARRIER_CAP_DB)


@inner
def hypot(one: float, other: float) -> float:
    return math.sqrt(one * one + other * other)


@inner
def greater(one: float, other: float) -> float:
    return one if one > other else other


@inner
def clamp(value: float, low: float, high: float) -> float:
    value = value if value > low else low
    return value if value < high else high


@inner
def square_m2(start: Point, end: Point) -> float:
    east, north, up = end[0] - start[0], end[1] - start[1], end[2] - start[2]
    return east * east + north * north + up * up


@inner
def spread_of(square: float, exponent: float) -> float:
    if square <= 1 or exponent == 0:
        return 1.0
    return 1 / square if exponent == 2 else math.exp(-exponent / 2 * math.log(square))


@inner
def barrier(detour: float) -> Eight:
    """Maekawa's."""
    return larger(divided(1.0, plus(3.0, times(_FRESNEL_PER_M, 20 * greater(detour, 0.0)))), 1 / _BARRIER_CAP)
