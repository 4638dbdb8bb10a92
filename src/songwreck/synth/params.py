"""A patch's named controls, and the check that every number from a caller goes through."""

import contextlib
import math
import numbers
from dataclasses import dataclass

import numpy as np

from songwreck.synth.errors import SynthError, unknown

GLIDE_S = 0.03
LARGEST = 1e30  # float32 goes little further
# `Engine.play` takes parameters as keywords beside its own, and the spare names leave it room to grow.
RESERVED = frozenset(
    {"at", "bus", "fade", "occlusion", "position", "radius", "seconds", "seed", "velocity", "volume"}
    | {"facing", "pan", "priority", "reverb", "spread"}
)


@dataclass(frozen=True)
class Param:
    """A control with a range and a unit. One with `choices` takes their names, or counts from 0."""

    name: str
    min: float
    max: float
    default: float
    unit: str = ""
    glide: float = GLIDE_S  # seconds to cover 63% of a change; 0 jumps, as a choice always does
    choices: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.isidentifier():
            raise SynthError(f"{self.name!r:.60} cannot name a parameter: use letters, digits and _.")
        if self.name in RESERVED:
            raise SynthError(f"{self.name!r} cannot name a parameter: the engine uses that word.")
        if not all(isinstance(each, str) for each in (self.unit, *self.choices)):
            raise SynthError(f"The unit and the choices of {self.name} must be strings.")
        plain = {  # as a file holds them, whatever kind of number or string was given
            "name": str(self.name),
            "min": (low := within(f"the min of {self.name}", self.min, -LARGEST, LARGEST)),
            "max": (high := within(f"the max of {self.name}", self.max, low, LARGEST)),
            "default": within(f"the default of {self.name}", self.default, low, high),
            "unit": str(self.unit),
            "glide": 0.0 if self.choices else within(f"the glide of {self.name}", self.glide, 0, 60, "s"),
            "choices": tuple(map(str, self.choices)),
        }
        for name, value in plain.items():
            object.__setattr__(self, name, value)
        if self.choices:
            count = len(set(self.choices))
            if (self.min, self.max, len(self.choices)) != (0, count - 1, count) or self.default % 1:
                raise SynthError(f"{self.name} must count its choices from 0, and each must differ.")

    def check(self, value: float | str) -> float:
        """The value as a number. Raises `SynthError` if it is not one that this parameter takes."""
        if not self.choices:
            return within(self.name, value, self.min, self.max, self.unit)
        if isinstance(value, str) and value in self.choices:
            return float(self.choices.index(value))
        with contextlib.suppress(SynthError):
            return float(whole(self.name, value, 0, len(self.choices) - 1))
        raise unknown(f"a choice of {self.name}", value, self.choices)


def within(name: str, value: object, low: float, high: float, unit: str = "") -> float:
    """The value, if it is a number from `low` to `high`."""
    number = value if type(value) is float else _number(name, value)
    if not low <= number <= high:
        raise SynthError(f"{name} must be from {low:g} to {high:g}{unit and ' '}{unit}, not {number:g}.")
    return number


def whole(name: str, value: object, low: int, high: int) -> int:
    """The value, if it is a whole number from `low` to `high`."""
    number = within(name, value, low, high)
    if number % 1:
        raise SynthError(f"{name} must be a whole number, not {number:g}.")
    return int(number)


def _number(name: str, value: object) -> float:
    if isinstance(value, np.ndarray | np.generic) and value.ndim == 0:
        value = value.item()
    if not isinstance(value, numbers.Real):
        raise SynthError(f"{name} must be a number, not {value!r:.60}.")
    try:
        return float(value)
    except OverflowError:
        return math.inf
