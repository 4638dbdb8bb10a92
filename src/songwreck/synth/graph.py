"""Signals: the nodes that a patch's function wires together. Nothing here makes sound."""

import functools
import inspect
import itertools
from collections.abc import Callable
from typing import NamedTuple, NoReturn, ParamSpec, TypeAlias

from songwreck.synth.errors import SynthError
from songwreck.synth.params import LARGEST, Param, within

Input: TypeAlias = "Signal | float"

_Arguments = ParamSpec("_Arguments")
_serials = itertools.count()


class Signal:
    """A value that changes over time. Arithmetic, `abs` and comparisons give new signals.

    `kind` names a unit, or, with a leading underscore, a primitive that only units may use.
    """

    __slots__ = ("_inputs", "_kind", "_serial", "_value")
    __array_ufunc__ = None  # so that a NumPy scalar on the left leaves the sum to us

    def __init__(self, kind: str, *inputs: Input, value: float | Param | None = None) -> None:
        self._kind, self._value, self._serial = kind, value, next(_serials)
        self._inputs: tuple[Signal, ...] = tuple(as_signal(each, f"an input of {kind}") for each in inputs)

    def __add__(self, other: Input) -> "Signal":
        return Signal("add", self, other)

    def __radd__(self, other: Input) -> "Signal":
        return Signal("add", other, self)

    def __sub__(self, other: Input) -> "Signal":
        return Signal("subtract", self, other)

    def __rsub__(self, other: Input) -> "Signal":
        return Signal("subtract", other, self)

    def __mul__(self, other: Input) -> "Signal":
        return Signal("multiply", self, other)

    def __rmul__(self, other: Input) -> "Signal":
        return Signal("multiply", other, self)

    def __truediv__(self, other: Input) -> "Signal":
        return Signal("divide", self, other)

    def __rtruediv__(self, other: Input) -> "Signal":
        return Signal("divide", other, self)

    def __pow__(self, other: Input) -> "Signal":
        if isinstance(other, Signal) or within("an exponent", other, -LARGEST, LARGEST) % 1:
            return Signal("power", self, other)
        count = int(other)  # multiplying is cheap, exact, and right for a negative base
        if count < 2:
            return self if count == 1 else 1 / self**-count if count else as_signal(1)
        half = self ** (count // 2)
        return half * half * self if count % 2 else half * half

    def __mod__(self, other: Input) -> "Signal":
        return self - other * Signal("floor", self / other)

    def __rpow__(self, other: Input) -> "Signal":
        return Signal("power", other, self)

    def __neg__(self) -> "Signal":
        return Signal("subtract", 0, self)

    def __abs__(self) -> "Signal":
        return Signal("absolute", self)

    def __lt__(self, other: Input) -> "Signal":
        return Signal("less", self, other)

    def __gt__(self, other: Input) -> "Signal":
        return Signal("less", other, self)

    def __le__(self, other: Input) -> "Signal":
        return 1 - (self > other)

    def __ge__(self, other: Input) -> "Signal":
        return 1 - (self < other)

    # Python's own answer, a plain False, would make `where(choice == 1, a, b)` silently give b.
    def __eq__(self, other: Input) -> "Signal":  # type: ignore[override]
        return 1 - (self != other)

    def __ne__(self, other: Input) -> "Signal":  # type: ignore[override]
        return (self < other) + (self > other)

    __hash__ = object.__hash__

    def __bool__(self) -> NoReturn:
        raise SynthError("A signal has no value until it plays: use where, minimum or maximum, not if.")

    def __repr__(self) -> str:
        return f"<Signal {self._kind}>"


class Feedback(Signal):
    """What was fed to it one sample ago, and 0 at first."""

    __slots__ = ()

    def feed(self, signal: Input) -> Signal:
        """Close the loop, and return `signal`."""
        if self._inputs:
            raise SynthError("A feedback can be fed only once.")
        self._inputs = (as_signal(signal, "what a feedback is fed"),)
        return self._inputs[0]


class Unit(NamedTuple):
    """What a node of one kind takes, and how it is built from simpler ones. Primitives have no body."""

    signature: inspect.Signature
    body: Callable[..., Signal] | None
    is_arithmetic: bool = False


UNITS: dict[str, Unit] = {}


def as_signal(value: Input, what: str = "a signal") -> Signal:
    if isinstance(value, Signal):
        return value
    return Signal("_constant", value=within(what, value, -LARGEST, LARGEST))


def unit(body: Callable[_Arguments, Signal]) -> Callable[_Arguments, Signal]:
    """Make a function into one node of a patch and of its file. The compiler runs the body later."""
    signature = inspect.signature(body)
    UNITS[body.__name__] = Unit(signature, body)

    @functools.wraps(body)
    def node(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> Signal:
        bound = signature.bind(*arguments, **options)
        bound.apply_defaults()
        return Signal(body.__name__, *bound.args)

    return node


def shorthand(body: Callable[_Arguments, Signal]) -> Callable[_Arguments, Signal]:
    """Let a file name a function that, in Python, wires a few primitives on the spot."""
    UNITS[body.__name__] = Unit(inspect.signature(body), body, is_arithmetic=True)
    return body


def primitive(name: str, *inputs: str) -> None:
    """Declare a unit that the compiler knows by name."""
    parameters = [inspect.Parameter(each, inspect.Parameter.POSITIONAL_ONLY) for each in inputs]
    UNITS[name] = Unit(inspect.Signature(parameters), None, is_arithmetic=True)


for _name in ("add", "subtract", "multiply", "divide", "minimum", "maximum", "less"):
    primitive(_name, "a", "b")
for _name in ("absolute", "floor", "sqrt", "slow", "fine", "feedback"):
    primitive(_name, "signal")
primitive("song")
primitive("where", "condition", "a", "b")
