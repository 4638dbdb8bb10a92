"""Writes a program as one LLVM function: the slow operations, then a loop over the block's frames.

    void name(float *group, float *bus, float *song, int64_t frames, int64_t clock, int64_t lanes)

`bus` has `OUTPUTS` rows for each frame, and `clock` counts frames for the delay lines. `lanes` has a bit
for each that is in use. They are computed `WIDTH` at a time, and a span with none in use is skipped. Every
address is a fixed row or is masked, so no value, not even a NaN, can reach outside those three.
"""

import struct

from songwreck.synth.compiler.lowering import Op, Program, Rate, needed
from songwreck.synth.compiler.processor import features
from songwreck.synth.rows import LANES, OUTPUTS, SPAN

WIDTH = LANES if "+avx512f" in features() else SPAN  # any wider, and a patch spills from the registers
_FLOATS, _INTEGERS, _FLAGS, _POINTERS = (f"<{WIDTH} x {kind}>" for kind in ("float", "i32", "i1", "ptr"))
_ROW = f"[{LANES} x float]"
_ARITHMETIC = {"add": "fadd", "subtract": "fsub", "multiply": "fmul", "divide": "fdiv"}
_FUNCTIONS = {"absolute": "fabs", "floor": "floor", "sqrt": "sqrt"}
_MULTIPLIER, _INCREMENT = 747_796_405, 1_013_904_223  # a full-period congruential generator
_GATHER = f"@llvm.masked.gather.v{WIDTH}f32.v{WIDTH}p0"
_OPENING = f"""(ptr noalias %whole.group, ptr noalias %whole.bus, ptr %song,
i64 %frames, i64 %clock, i64 %lanes) nounwind {{
start:
br label %span
span:
%lane = phi i64 [0, %start], [%later, %skip]
%rest = lshr i64 %lanes, %lane
%used = and i64 %rest, {2**WIDTH - 1}
%idle = icmp eq i64 %used, 0
br i1 %idle, label %skip, label %entry
entry:
%group = getelementptr float, ptr %whole.group, i64 %lane
%bus = getelementptr float, ptr %whole.bus, i64 %lane"""
_CLOSING = f"""br label %skip
skip:
%later = add i64 %lane, {WIDTH}
%again = icmp slt i64 %later, {LANES}
br i1 %again, label %span, label %end
end:
ret void
}}"""

DECLARATIONS = "\n".join(
    [f"declare {_FLOATS} @llvm.{name}.v{WIDTH}f32({_FLOATS})" for name in _FUNCTIONS.values()]
    + [f"declare {_FLOATS} {_GATHER}({_POINTERS}, i32, {_FLAGS}, {_FLOATS})"]
)


def assemble(program: Program, name: str, *, fine: bool) -> str:
    ops, code = needed(program, fine=fine), _Writer(fine=fine)
    stored = [op for op in ops if op.kind == "memory" and op.source is not op]
    looped = [op for op in stored if op.rate == Rate.AUDIO]

    code.say(f"define void @{name}{_OPENING}")
    code.count_frames()
    for op in ops:
        if op.rate < Rate.AUDIO:
            code.compute(op)
    first = {op: code.load(code.row(op.row)) for op in looped}
    code.say("br label %loop\nloop:\n%frame = phi i64 [0, %entry], [%next, %loop]")
    code.say(f"%before = phi {_FLOATS} [{_splat(0)}, %entry], [%progress, %loop]")
    for op in looped:
        code.say(f"{code.name(op)} = phi {_FLOATS} [{first[op]}, %entry], [{code.source(op)}, %loop]")
    code.say(f"%progress = fadd {_FLOATS} %before, %stride\n%now = add i64 %clock, %frame")
    for op in ops:
        if op.rate == Rate.AUDIO and op not in first:
            code.compute(op)
    for op in ops:
        if op.kind == "_delay":
            code.record(op)
    code.deliver(program.outputs[:OUTPUTS])
    code.say("%next = add i64 %frame, 1\n%more = icmp slt i64 %next, %frames")
    code.say("br i1 %more, label %loop, label %done\ndone:")
    for op in stored:
        code.store(code.source(op), code.row(op.row))
    code.say(_CLOSING)
    return "\n".join(code.lines)


def _splat(value: float) -> str:
    return f"splat (float 0x{struct.pack('>d', value).hex()})"


class _Writer:
    def __init__(self, *, fine: bool) -> None:
        self.lines: list[str] = []
        self._fine = fine
        self._names: dict[Op, str] = {}

    def say(self, line: str) -> None:
        self.lines.append(line)

    def let(self, instruction: str) -> str:
        name = f"%t{len(self.lines)}"
        self.say(f"{name} = {instruction}")
        return name

    def name(self, op: Op) -> str:
        if op.kind == "constant" or (op.kind == "fine" and not self._fine):
            return _splat(op.value)
        if op.kind in ("_frames", "_progress"):
            return "%count" if op.kind == "_frames" else "%progress"
        return self._names.setdefault(op, f"%v{len(self._names)}")

    def source(self, op: Op) -> str:
        assert op.source is not None
        return self.name(op.source)

    def row(self, index: int | str) -> str:
        return self.let(f"getelementptr {_ROW}, ptr %group, i64 {index}")

    def load(self, address: str) -> str:
        return self.let(f"load {_FLOATS}, ptr {address}, align 4")

    def store(self, value: str, address: str) -> None:
        self.say(f"store {_FLOATS} {value}, ptr {address}, align 4")

    def count_frames(self) -> None:
        self.say(f"%count = {self._spread(self.let('sitofp i64 %frames to float'), 'float')}")
        self.say(f"%stride = fdiv {_FLOATS} {_splat(1)}, %count")

    def compute(self, op: Op) -> None:
        if op.kind not in ("constant", "_frames", "_progress") and (self._fine or op.kind != "fine"):
            self.say(f"{self.name(op)} = {self._instruction(op, [self.name(arg) for arg in op.args])}")

    def record(self, line: Op) -> None:
        place = self.let(f"and i64 %now, {int(line.value) - 1}")
        self.store(self.source(line), self.row(self.let(f"add i64 {place}, {line.row}")))

    def deliver(self, outputs: list[Op]) -> None:
        for index, op in enumerate(outputs):
            address = self.let(f"getelementptr [{OUTPUTS} x {_ROW}], ptr %bus, i64 %frame, i64 {index}")
            value = self.name(op)
            if index < OUTPUTS - 1:
                value = self.let(f"fadd contract {_FLOATS} {self.load(address)}, {value}")
            self.store(value, address)

    def _instruction(self, op: Op, args: list[str]) -> str:
        match op.kind:
            case "row" | "memory":
                return f"load {_FLOATS}, ptr {self.row(op.row)}, align 4"
            case "minimum" | "maximum":
                return self._extreme("olt" if op.kind == "minimum" else "ogt", *args)
            case "less":
                return self._select(self._compare("olt", *args), _splat(1), _splat(0))
            case "where" if op.args[0].kind == "less":
                return self._select(self._compare("olt", *map(self.name, op.args[0].args)), *args[1:])
            case "where":
                return self._select(self._compare("ogt", args[0], _splat(0)), *args[1:])
            case "sqrt":
                return self._call("sqrt", self.let(self._extreme("ogt", args[0], _splat(0))))
            case "absolute" | "floor":
                return self._call(_FUNCTIONS[op.kind], args[0])
            case "_integer":
                return f"sitofp {_INTEGERS} {self._bits(args[0])} to {_FLOATS}"
            case "_float":
                return f"bitcast {_INTEGERS} {self._truncate(args[0])} to {_FLOATS}"
            case "_scramble":
                product = self.let(f"mul {_INTEGERS} {self._bits(args[0])}, splat (i32 {_MULTIPLIER})")
                total = self.let(f"add {_INTEGERS} {product}, splat (i32 {_INCREMENT})")
                return f"bitcast {_INTEGERS} {total} to {_FLOATS}"
            case "song":
                address = self.let("getelementptr float, ptr %song, i64 %frame")
                return self._spread(self.let(f"load float, ptr {address}, align 4"), "float")
            case "_delay":
                return self._read_line(op, args[0])
        verb = "fmul" if op.kind == "fine" else _ARITHMETIC[op.kind]
        return f"{verb} contract nsz {_FLOATS} {args[0]}, {args[1]}"

    def _read_line(self, line: Op, frames: str) -> str:
        """Interpolate between the two frames either side of the delay."""
        frames = self.let(self._extreme("ogt", frames, _splat(1)))
        frames = self.let(self._extreme("olt", frames, _splat(line.value - 2)))
        part = self.let(f"fsub {_FLOATS} {frames}, {self.let(self._call('floor', frames))}")
        now = self.let(self._spread(self.let("trunc i64 %now to i32"), "i32"))
        newer = self.let(f"sub {_INTEGERS} {now}, {self._truncate(frames)}")
        older = self.let(f"sub {_INTEGERS} {newer}, splat (i32 1)")
        near, far = self._gather(line, newer), self._gather(line, older)
        change = self.let(f"fmul contract {_FLOATS} {self.let(f'fsub {_FLOATS} {far}, {near}')}, {part}")
        return f"fadd contract {_FLOATS} {near}, {change}"

    def _gather(self, line: Op, frames: str) -> str:
        masked = self.let(f"and {_INTEGERS} {frames}, splat (i32 {int(line.value) - 1})")
        starts = self.let(f"mul {_INTEGERS} {masked}, splat (i32 {LANES})")
        places = self.let(f"add {_INTEGERS} {starts}, <{', '.join(f'i32 {lane}' for lane in range(WIDTH))}>")
        addresses = self.let(f"getelementptr float, ptr {self.row(line.row)}, {_INTEGERS} {places}")
        every = f"{_FLAGS} splat (i1 true)"
        return self.let(
            f"call {_FLOATS} {_GATHER}({_POINTERS} {addresses}, i32 4, {every}, {_FLOATS} poison)"
        )

    def _spread(self, scalar: str, kind: str) -> str:
        vector = f"<{WIDTH} x {kind}>"
        first = self.let(f"insertelement {vector} poison, {kind} {scalar}, i32 0")
        return f"shufflevector {vector} {first}, {vector} poison, {_INTEGERS} zeroinitializer"

    def _extreme(self, test: str, a: str, b: str) -> str:
        """A NaN in `a` gives `b`, so clipping a signal also cleans it."""
        return self._select(self._compare(test, a, b), a, b)

    def _compare(self, test: str, a: str, b: str) -> str:
        return self.let(f"fcmp {test} {_FLOATS} {a}, {b}")

    def _select(self, flags: str, a: str, b: str) -> str:
        return f"select {_FLAGS} {flags}, {_FLOATS} {a}, {_FLOATS} {b}"

    def _call(self, function: str, value: str) -> str:
        return f"call {_FLOATS} @llvm.{function}.v{WIDTH}f32({_FLOATS} {value})"

    def _bits(self, value: str) -> str:
        return self.let(f"bitcast {_FLOATS} {value} to {_INTEGERS}")

    def _truncate(self, value: str) -> str:
        return self.let(f"fptosi {_FLOATS} {value} to {_INTEGERS}")
