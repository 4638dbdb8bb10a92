"""Turns what a caller passed into plain numbers, or says what is wrong with it."""

import math
import numbers
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.hearing.bands import BANDS, LOUDEST_DB, SILENCE_DB
from songwreck.hearing.errors import HearingError

Point = tuple[float, float, float]
Place = Sequence[float] | Floats
Levels = float | Sequence[float] | Floats

FARTHEST_M = 1e7
MOST_GAIN_DB = 200.0

_NUMBER = float, int, numbers.Real
_NOT_A_LIST = str, bytes, set, dict


def within(name: str, value: object, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, _NUMBER):
        raise HearingError(f"{name} must be a number, not {value!r:.60}.")
    try:
        number = float(value)
    except OverflowError:
        number = math.inf if value > 0 else -math.inf  # type: ignore[operator]
    if not low <= number <= high:
        raise HearingError(f"{name} must be from {low:g} to {high:g}, not {number:g}.")
    return number


def whole(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) or not low <= int(value) <= high:
        raise HearingError(f"{name} must be a whole number from {low} to {high}, not {value!r:.60}.")
    return int(value)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise HearingError(f"{name} must be text, not {value!r:.60}.")
    return value


def point(name: str, value: Any) -> Point:
    """Two or three coordinates. A missing z is 0."""
    found = _numbers(value)
    if len(found) == 2:
        found.append(0.0)
    if len(found) == 3:
        x, y, z = found
        if abs(x) <= FARTHEST_M and abs(y) <= FARTHEST_M and abs(z) <= FARTHEST_M:
            return x, y, z
    raise HearingError(f"{name} must be (x, y) or (x, y, z) in metres, within 10,000 km, not {value!r:.60}.")


def points(name: str, value: ArrayLike) -> Floats:
    """One place or any array of them, with a last axis of 3."""
    found = array(name, value)
    if found.shape == (0,):
        return np.empty((0, 3))
    if found.ndim == 0 or found.shape[-1] not in (2, 3):
        raise HearingError(f"{name} must be (x, y), (x, y, z) or rows of them, not of shape {found.shape}.")
    if not np.abs(found).max(initial=0) <= FARTHEST_M:
        raise HearingError(f"{name} must be in metres, finite and within 10,000 km.")
    if found.shape[-1] == 2:
        return np.concatenate([found, np.zeros((*found.shape[:-1], 1))], axis=-1)
    return found


def array(name: str, value: ArrayLike) -> Floats:
    try:
        return np.array(value, np.float64, order="C")
    except (TypeError, ValueError, OverflowError):
        raise HearingError(f"{name} must be an array of numbers, not {value!r:.60}.") from None


def per_band(name: str, value: Any, low: float, high: float) -> tuple[float, ...]:
    """Eight numbers, or one that stands for all eight."""
    if isinstance(value, _NUMBER):
        return (within(name, value, low, high),) * BANDS
    found = _numbers(value)
    if len(found) != BANDS:
        raise HearingError(
            f"{name} must be one number, or eight for the octaves from 63 Hz to 8 kHz, not {value!r:.60}."
        )
    for number in found:
        if not low <= number <= high:
            within(name, number, low, high)
    return tuple(found)


def levels(name: str, value: Any) -> tuple[float, ...]:
    """Levels in dB, where minus infinity is silence."""
    found = _numbers(value) if type(value) is not float else []
    if (
        len(found) == BANDS
        and min(found) >= SILENCE_DB
        and max(found) <= LOUDEST_DB
        and sum(found) < math.inf
    ):
        return tuple(found)  # the usual case, quickly; the sum catches a NaN
    return tuple([max(each, SILENCE_DB) for each in per_band(name, found or value, -math.inf, LOUDEST_DB)])


def gains(name: str, value: object) -> dict[str, float]:
    if not isinstance(value, Mapping):
        raise HearingError(f"{name} must map names to dB, not be {value!r:.60}.")
    return {
        text(f"A key of {name}", key): within(f"{name}[{key!r:.60}]", gain, -MOST_GAIN_DB, MOST_GAIN_DB)
        for key, gain in value.items()
    }


def _numbers(value: Any) -> list[float]:
    if isinstance(value, _NOT_A_LIST):
        return []
    try:
        return [*map(float, value.tolist() if isinstance(value, np.ndarray) else value)]
    except (TypeError, ValueError, OverflowError):
        return []
