"""Units with no memory: comparisons, curves and shapers."""

import math
from collections.abc import Sequence

from songwreck.synth.graph import Input, Signal, as_signal, shorthand, unit

_MANTISSA = 2.0**23
_BIAS = 127
# Taylor series, which the reductions below keep within a few parts in ten million.
_SINE = [(-1) ** n * math.tau ** (2 * n + 1) / math.factorial(2 * n + 1) for n in range(6)]
_EXP2 = [math.log(2) ** n / math.factorial(n) for n in range(7)]
_LOG2 = [2 / math.log(2) / (2 * n + 1) for n in range(5)]


def where(condition: Input, a: Input, b: Input) -> Signal:
    """`a` while the condition is above 0, and otherwise `b`."""
    return Signal("where", condition, a, b)


def minimum(a: Input, b: Input) -> Signal:
    """The smaller of the two."""
    return Signal("minimum", a, b)


def maximum(a: Input, b: Input) -> Signal:
    """The larger of the two."""
    return Signal("maximum", a, b)


@shorthand
def clip(signal: Input, low: Input = 0, high: Input = 1) -> Signal:
    """Hold a signal between two limits."""
    return minimum(maximum(signal, low), high)


def floor(signal: Input) -> Signal:
    """Round down."""
    return Signal("floor", signal)


def sqrt(signal: Input) -> Signal:
    """The square root, and 0 below 0."""
    return Signal("sqrt", signal)


@shorthand
def mix(a: Input, b: Input, share: Input) -> Signal:
    """From `a` at 0 to `b` at 1."""
    return a + (as_signal(b) - a) * share


@unit
def wrap(signal: Input) -> Signal:
    """The fractional part."""
    return signal - floor(signal)


@unit
def sine_of(turns: Input) -> Signal:
    """The sine of an angle in turns, by a polynomial."""
    shifted = turns - 0.25
    return quarter_sine(0.25 - abs(shifted - floor(shifted + 0.5)))


@unit
def exp(signal: Input) -> Signal:
    """e to that power."""
    return _exp2(signal * math.log2(math.e))


@unit
def log(signal: Input) -> Signal:
    """The natural logarithm, and about -69 at or below 0."""
    return _log2(signal) * math.log(2)


@unit
def power(base: Input, exponent: Input) -> Signal:
    """`base ** exponent`, for a base that is not negative."""
    return _exp2(_log2(base) * exponent)


@unit
def saturate(signal: Input) -> Signal:
    """Squash softly into -1 to 1, much as tanh does."""
    held = clip(signal, -3, 3)
    return held * (27 + held * held) / (27 + 9 * held * held)


@unit
def hump(share: Input) -> Signal:
    """A smooth hill of height 1 as `share` goes from 0 to 1, and 0 outside."""
    arch = maximum(4 * share * (1 - share), 0)
    return arch * arch


@unit
def pick(index: Input, first: Input, *others: Input) -> Signal:
    """The value with that index, counting from 0: one column of a table, for a `choice`."""
    picked = as_signal(first)
    for place, value in enumerate(others):
        picked = where(as_signal(index) > place + 0.5, value, picked)
    return picked


def quarter_sine(turns: Signal) -> Signal:
    """The sine, within a quarter turn of 0."""
    return turns * _polynomial(turns * turns, _SINE)


def _polynomial(x: Signal, coefficients: Sequence[float]) -> Signal:
    total = as_signal(coefficients[-1])
    for coefficient in coefficients[-2::-1]:
        total = total * x + coefficient
    return total


def _two_to_the(whole: Signal) -> Signal:
    return Signal("_float", (whole + _BIAS) * _MANTISSA)


def _exp2(x: Input) -> Signal:
    held = clip(x, -120, 120)
    whole = floor(held + 0.5)
    return _polynomial(held - whole, _EXP2) * _two_to_the(whole)


def _log2(x: Input) -> Signal:
    held = clip(x, 1e-30, 1e30)
    whole = floor(Signal("_integer", held) / _MANTISSA + (0.5 - _BIAS))
    near_one = held * _two_to_the(-whole)
    ratio = (near_one - 1) / (near_one + 1)
    return whole + ratio * _polynomial(ratio * ratio, _LOG2)
