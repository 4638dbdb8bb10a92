"""Expands a patch's units into primitive operations, and finds how often each must be computed."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from songwreck.synth import rows
from songwreck.synth.compiler.outlet import fader, outlet
from songwreck.synth.errors import SynthError
from songwreck.synth.graph import UNITS, Feedback, Signal, as_signal
from songwreck.synth.patches import Patch
from songwreck.synth.units.basis import glide, ramp, row
from songwreck.synth.waits import check_lines

MAX_OPERATIONS = 12_000  # a few seconds of compiling
MAX_DELAY_FRAMES = 2**17


class Rate(IntEnum):
    CONSTANT = 0
    STEPPED = 1  # may jump between blocks
    SLOW = 2  # moves a little between blocks
    AUDIO = 3


@dataclass(eq=False, slots=True)
class Op:
    """One operation on a vector. A memory or a delay line also has a `source`, which it stores."""

    kind: str
    rate: Rate
    args: tuple["Op", ...] = ()
    value: float = 0.0  # a constant's, or a delay line's length
    row: int = -1
    source: "Op | None" = field(default=None, repr=False)
    seeded: bool = False


@dataclass(frozen=True)
class Program:
    ops: list[Op]  # each after its arguments
    outputs: list[Op]  # in the order of `Outlet`
    first_seed: int
    seeds: int
    first_line: int  # the delay lines come after every memory
    rows: int


_FOLDS: dict[str, Callable[..., float]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": lambda a, b: a / b if b else math.inf,
    "minimum": min,
    "maximum": max,
    "less": operator.lt,
    "absolute": abs,
    "floor": lambda a: a // 1,
    "sqrt": lambda a: math.sqrt(max(a, 0)),
    "_integer": lambda a: float(np.float32(a).view(np.int32)),
    "_float": lambda a: float(np.int32(a).view(np.float32)),
}
_MEMORIES = {
    "feedback": Rate.AUDIO,
    "_seed": Rate.AUDIO,
    "_slow_memory": Rate.SLOW,
    "_slow_seed": Rate.SLOW,
    "_fixed_seed": Rate.STEPPED,
}


def lower(patch: Patch) -> Program:
    """Raises `SynthError` for a patch that is too large, or whose delay lines have no fixed length."""
    check_lines(patch)
    lowering = _Lowering()
    named: dict[str | float, Signal] = {}
    for index, param in enumerate(patch.params):
        target = row(rows.FIRST_PARAM + index)
        named[param.name] = glide(target, param.glide) if param.glide else target

    def find(name: str | float) -> Signal:
        return named[name] if isinstance(name, str) else as_signal(name)

    loops: list[tuple[Feedback, str | float]] = []
    for node in patch.nodes:
        if node.unit == "feedback":
            loops.append((Feedback("feedback"), node.inputs[0]))
            named[node.name] = loops[-1][0]
        else:
            named[node.name] = lowering.wire(node.unit, [find(name) for name in node.inputs])
        lowering.op(named[node.name])  # in order, so that the recursion is never deeper than one unit
    for loop, name in loops:
        loop.feed(find(name))
    outputs = [lowering.op(signal) for signal in outlet(Signal("_smoothly", find(patch.output)))]
    lowering.close_loops()
    return _lay_out(lowering.ops, outputs, rows.FIRST_PARAM + len(patch.params))


def needed(program: Program, *, fine: bool) -> list[Op]:
    """The operations that the outputs depend on, with or without the fine components."""
    found, waiting = set(program.outputs), list(program.outputs)
    while waiting:
        op = waiting.pop()
        if op.kind == "fine" and not fine:
            waiting += {op.args[1]} - found  # the level of detail must go on fading
            found.add(op.args[1])
            continue
        for each in (*op.args, op.source):
            if each is not None and each not in found:
                found.add(each)
                waiting.append(each)
    return [op for op in program.ops if op in found]


class _Lowering:
    def __init__(self) -> None:
        self.ops: list[Op] = []
        self._lowered: dict[int, Op] = {}
        self._shared: dict[tuple[object, ...], Op] = {}
        self._ramps: dict[Op, Signal] = {}
        self._open: list[tuple[Op, Signal]] = []
        self._detail = ramp(*fader(rows.DETAIL, rows.DETAIL_STEP)[::-1])

    def wire(self, kind: str, inputs: list[Signal]) -> Signal:
        """A patch's own node. Where its arithmetic joins a slow signal to a sound, the steps are smoothed."""
        if UNITS[kind].is_arithmetic and any(self.op(each).rate == Rate.AUDIO for each in inputs):
            inputs = [Signal("_smoothly", each) for each in inputs]
        return Signal(kind, *inputs)

    def op(self, signal: Signal) -> Op:
        if signal._serial not in self._lowered:
            self._lowered[signal._serial] = self._lower(signal)
        return self._lowered[signal._serial]

    def close_loops(self) -> None:
        while self._open:
            memory, signal = self._open.pop()
            memory.source = self.op(signal._inputs[0])

    def _lower(self, signal: Signal) -> Op:
        kind, value = signal._kind, signal._value
        if kind in _MEMORIES:
            index = value if isinstance(value, int) else -1
            memory = self._add(Op("memory", _MEMORIES[kind], row=index, seeded=kind.endswith("seed")))
            self._open.append((memory, signal))
            return memory
        if isinstance(value, int):
            return self._share(Op("row", Rate.STEPPED, row=value))
        if isinstance(value, float):
            return self._constant(value)
        if kind in UNITS and (body := UNITS[kind].body):
            return self.op(body(*signal._inputs))
        args = tuple(self.op(each) for each in signal._inputs)
        match kind:
            case "_frames":
                return self._share(Op(kind, Rate.STEPPED))
            case "_progress" | "song":
                return self._share(Op(kind, Rate.AUDIO))
            case "_smoothly" if args[0].rate == Rate.SLOW:
                return self.op(self._ramps.setdefault(args[0], ramp(signal._inputs[0])))
            case "slow" if args[0].rate == Rate.AUDIO:
                return self._add(Op("memory", Rate.SLOW, source=args[0]))
            case "_smoothly" | "slow":
                return args[0]
            case "fine":
                return self._share(Op(kind, Rate.AUDIO, (args[0], self.op(self._detail))))
            case "_delay":
                return self._add(Op(kind, Rate.AUDIO, args[1:2], _line_frames(args[2]), source=args[0]))
        return self._simplify(kind, args) or self._share(Op(kind, max(arg.rate for arg in args), args))

    def _simplify(self, kind: str, args: tuple[Op, ...]) -> Op | None:
        known = [arg.value if arg.rate == Rate.CONSTANT else None for arg in args]
        if kind == "where" and known[0] is not None:
            return args[1] if known[0] > 0 else args[2]
        if kind in _FOLDS and None not in known:
            return self._constant(float(_FOLDS[kind](*known)))
        match kind, known:
            case ("add", [0, _]) | ("multiply", [1, _]):
                return args[1]
            case ("add" | "subtract", [_, 0]) | ("multiply" | "divide", [_, 1]):
                return args[0]
            case "multiply", [0, _] | [_, 0]:
                return self._constant(0)
            case "multiply", [None, float(factor)] if args[0].kind == "multiply":
                inner, scale = args[0].args
                if scale.rate == Rate.CONSTANT and 1e-30 < abs(scale.value * factor) < 1e30:
                    return self._share(Op(kind, inner.rate, (inner, self._constant(scale.value * factor))))
            case "divide", [_, float(divisor)] if abs(divisor) > 1e-30:
                return self._share(Op("multiply", args[0].rate, (args[0], self._constant(1 / divisor))))
        return None

    def _constant(self, value: float) -> Op:
        if not abs(value) <= float(np.finfo(np.float32).max):
            raise SynthError("The patch divides by zero, or makes a number too large to hold.")
        return self._share(Op("constant", Rate.CONSTANT, value=float(np.float32(value))))

    def _share(self, op: Op) -> Op:
        key = (op.kind, op.args, op.value, op.row)
        if key not in self._shared:
            self._shared[key] = self._add(op)
        return self._shared[key]

    def _add(self, op: Op) -> Op:
        if len(self.ops) >= MAX_OPERATIONS:
            raise SynthError(f"The patch is over the limit of {MAX_OPERATIONS:,} operations.")
        self.ops.append(op)
        return op


def _line_frames(longest: Op) -> int:
    """A power of two, so that an index can be masked."""
    if longest.rate != Rate.CONSTANT or longest.value <= 0:
        raise SynthError("A delay's `longest` and a waveguide's `lowest` must be plain numbers above 0.")
    return 1 << math.ceil(longest.value + 2).bit_length()


def _lay_out(ops: list[Op], outputs: list[Op], first_free: int) -> Program:
    """Give each memory and delay line its rows."""
    ops = needed(Program(ops, outputs, 0, 0, 0, 0), fine=True)
    seeds = [op for op in ops if op.seeded]
    memories = [op for op in ops if op.kind == "memory" and op.row < 0 and not op.seeded]
    lines = [op for op in ops if op.kind == "_delay"]
    if sum(line.value for line in lines) > MAX_DELAY_FRAMES:
        raise SynthError("The patch's delay lines are over the limit of about 2 s in all.")
    free = first_free
    for op in (*seeds, *memories, *lines):
        op.row, free = free, free + max(int(op.value), 1)
    return Program(ops, outputs, first_free, len(seeds), first_free + len(seeds) + len(memories), free)
