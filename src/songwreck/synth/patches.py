"""A patch: a checked, unchanging graph of units, with its name and parameters."""

import functools
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, overload

from songwreck.synth import units as _units  # noqa: F401  (importing them fills UNITS)
from songwreck.synth.errors import SynthError, unknown
from songwreck.synth.graph import UNITS, Input, Signal, as_signal
from songwreck.synth.params import LARGEST, Param, within
from songwreck.synth.rows import MAX_PARAMS

MAX_NODES = 2000
MAX_INPUTS = 64
MAX_RADIUS_M = 10_000.0
GAP_S = 0.1


class Node(NamedTuple):
    """One unit. An input is a number, or the name of a parameter or of an earlier node."""

    name: str
    unit: str
    inputs: tuple[str | float, ...]


@dataclass(frozen=True)
class Patch:
    """A sound that can be played. Make one with `@patch` or `load_patch`."""

    name: str
    params: tuple[Param, ...]
    nodes: tuple[Node, ...] = field(repr=False)
    output: str | float = field(repr=False)
    summary: str = ""
    continuous: bool = False
    radius: float = 1.0
    gap: float = GAP_S

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name or not self.name.isprintable():
            raise SynthError(f"{self.name!r:.60} cannot name a patch.")
        object.__setattr__(self, "continuous", bool(self.continuous))  # as a file holds them
        object.__setattr__(self, "radius", within("radius", self.radius, 0.01, MAX_RADIUS_M, "m"))
        object.__setattr__(self, "gap", within("gap", self.gap, 0.01, 60, "s"))
        if len(self.params) > MAX_PARAMS:
            raise SynthError(f"The patch is over the limit of {MAX_PARAMS} parameters.")
        if len(self.nodes) > MAX_NODES:
            raise SynthError(f"The patch is over the limit of {MAX_NODES:,} nodes.")
        _check_wiring(self)

    def __hash__(self) -> int:
        return hash((self.name, len(self.nodes)))

    def settings(self, values: Mapping[str, float | str]) -> dict[str, float]:
        """Check some parameters' values, and give them as numbers."""
        known = self._known
        for name in values:
            if name not in known:
                raise unknown(f"a parameter of {self.name}", name, known)
        return {name: known[name].check(value) for name, value in values.items()}

    @functools.cached_property
    def _known(self) -> dict[str, Param]:
        return {each.name: each for each in self.params}


@overload
def patch(function: Callable[[], Input], /) -> Patch: ...
@overload
def patch(
    *, name: str | None = None, continuous: bool = False, radius: float = 1.0, gap: float = GAP_S
) -> Callable[[Callable[[], Input]], Patch]: ...
def patch(
    function: Callable[[], Input] | None = None,
    /,
    *,
    name: str | None = None,
    continuous: bool = False,
    radius: float = 1.0,
    gap: float = GAP_S,
) -> Patch | Callable[[Callable[[], Input]], Patch]:
    """Turn a function that returns a signal into a `Patch`, named after it.

    A `continuous` patch plays until it is stopped. Any other ends once it has been silent for `gap`
    seconds, or for as long as its delays can hold a sound back.
    It is heard as written up to `radius` metres away, and 6 dB softer at each doubling.
    """

    def build(function: Callable[[], Input]) -> Patch:
        if not callable(function):
            raise SynthError(f"A patch is made from a function, not {function!r:.60}. Name it with name=.")
        params, nodes, output = _flatten(as_signal(function(), "what a patch returns"))
        summary = " ".join((inspect.getdoc(function) or "").split("\n\n")[0].split())
        title = function.__name__ if name is None else name
        return Patch(title, params, nodes, output, summary, continuous, radius, gap)

    return build if function is None else build(function)


def _flatten(output: Signal) -> tuple[tuple[Param, ...], tuple[Node, ...], str | float]:
    """Name what the output depends on. A signal is made after its inputs, so their order will do."""
    found, waiting = {output._serial: output}, [output]
    while waiting:
        for each in waiting.pop()._inputs:
            if each._serial not in found:
                found[each._serial] = each
                waiting.append(each)
    signals = [found[serial] for serial in sorted(found)]
    params: dict[Param, None] = {}
    names: dict[int, str | float] = {}
    wired: list[Signal] = []
    for signal in signals:
        if isinstance(signal._value, Param):
            params[signal._value], names[signal._serial] = None, signal._value.name
        elif signal._value is not None:
            names[signal._serial] = signal._value
        elif signal._kind == "feedback" and not signal._inputs:
            raise SynthError("A feedback was never fed: close its loop with `feed`.")
        else:
            wired.append(signal)
            names[signal._serial] = f"{signal._kind}.{len(wired)}"
    nodes = [Node(str(names[s._serial]), s._kind, tuple(names[i._serial] for i in s._inputs)) for s in wired]
    return tuple(params), tuple(nodes), names[output._serial]


def _check_wiring(patch: Patch) -> None:
    earlier: set[str] = set()
    every = {each.name for each in patch.params} | {node.name for node in patch.nodes}

    def declare(name: str) -> None:
        if name in earlier:
            raise SynthError(f"The name {name!r:.60} is used twice.")
        earlier.add(name)

    def check(value: str | float, *, later: bool) -> None:
        if not isinstance(value, str):
            within("an input", value, -LARGEST, LARGEST)
        elif value not in every:
            raise unknown("a node or a parameter", value, sorted(every))
        elif value not in earlier and not later:
            raise SynthError(f"{value!r:.60} must come first. Only a feedback may read a later node.")

    for each in patch.params:
        declare(each.name)
    for node in patch.nodes:
        try:
            _check_unit(node)
            for value in node.inputs:
                check(value, later=node.unit == "feedback")
        except SynthError as error:
            raise SynthError(f"In the node {node.name!r:.60}: {error}") from None
        declare(node.name)
    check(patch.output, later=False)


def _check_unit(node: Node) -> None:
    if node.unit not in UNITS:
        raise unknown("a unit", node.unit, UNITS)
    if len(node.inputs) > MAX_INPUTS:
        raise SynthError(f"It is over the limit of {MAX_INPUTS} inputs.")
    signature = UNITS[node.unit].signature
    try:
        signature.bind(*node.inputs)
    except TypeError:
        wanted = ", ".join(signature.parameters) or "no inputs"
        raise SynthError(f"{node.unit} takes {wanted}, but was given {len(node.inputs)}.") from None
