"""What compiled code needs and numba lacks: atomics, raw addresses and the floating-point mode."""

import platform
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from songwreck.synth.realtime.layout import COMMAND, PATCH, STATE, VOICE
from songwreck.synth.rows import LANES

_ALIGNMENT_BYTES = 8
_FLUSH_TO_ZERO = 0x8040  # and read denormals as zero

_FOLDER = Path(__file__).parent
SOURCES = [*sorted(_FOLDER.glob("*.py")), _FOLDER.with_name("format.py"), _FOLDER.with_name("rows.py")]


def _field_type(record: Any, name: Any) -> Any:
    kind = record.typeof(name.literal_value)
    if kind not in (types.int64, types.float64) or record.offset(name.literal_value) % _ALIGNMENT_BYTES:
        raise TypeError(f"{name.literal_value} is not an aligned 64-bit field")
    return kind


def _field_pointer(context: Any, builder: Any, record: Any, name: Any, value: Any) -> Any:
    kind = context.get_value_type(_field_type(record, name))
    return cgutils.get_record_member(builder, value, record.offset(name.literal_value), kind)


def _acquire(_typing: Any, record: Any, name: Any) -> Any:
    """`acquire(record, "field")` reads it, and then sees all that came before its `release`."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        pointer = _field_pointer(context, builder, record, name, values[0])
        return builder.load_atomic(pointer, "acquire", _ALIGNMENT_BYTES)

    return _field_type(record, name)(record, name), generate


def _release(_typing: Any, record: Any, name: Any, value: Any) -> Any:
    """`release(record, "field", value)` writes it, after every earlier read and write."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        pointer = _field_pointer(context, builder, record, name, values[0])
        builder.store_atomic(values[2], pointer, "release", _ALIGNMENT_BYTES)
        return context.get_dummy_value()

    return types.none(record, name, _field_type(record, name)), generate


def _read_stopwatch(_typing: Any, address: Any) -> Any:
    """`read_stopwatch(address)` gives the nanoseconds of the `Stopwatch` with that address."""

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        nanoseconds = cgutils.alloca_once_value(builder, ir.IntType(64)(0))
        kind = ir.FunctionType(ir.IntType(32), [nanoseconds.type, cgutils.voidptr_t])
        builder.call(builder.inttoptr(values[0], kind.as_pointer()), [nanoseconds, cgutils.voidptr_t(None)])
        return builder.load(nanoseconds)

    return types.int64(types.int64), generate


def _run_patch(
    _typing: Any, _code: Any, _group: Any, _bus: Any, _song: Any, _frames: Any, _clock: Any, _lanes: Any
) -> Any:
    """`run_patch(code, group, bus, song, frames, clock, lanes)`. The first four are addresses."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t] * 3 + [ir.IntType(64)] * 3)
        memory = [builder.inttoptr(value, cgutils.voidptr_t) for value in values[1:4]]
        builder.call(builder.inttoptr(values[0], kind.as_pointer()), [*memory, *values[4:]])
        return context.get_dummy_value()

    return types.none(*[types.int64] * 7), generate


def _take_sum(_typing: Any, _row: Any) -> Any:
    """`take_sum(pointer)` adds up a row of lanes, and clears it. numba would do that one lane at a time."""

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        row = ir.VectorType(ir.FloatType(), LANES)
        pointer = builder.bitcast(values[0], row.as_pointer())
        lanes = builder.load(pointer, align=4)
        builder.store(row(None), pointer, align=4)
        kind = ir.FunctionType(row.element, [row.element, row])
        add = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{LANES}f32")
        return builder.call(add, [row.element(-0.0), lanes], fastmath=("reassoc",))

    return types.float32(types.CPointer(types.float32)), generate


def _address_of(_typing: Any, record: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.ptrtoint(values[0], ir.IntType(64))

    return types.int64(record), generate


def _copy(_typing: Any, target: Any, source: Any) -> Any:
    """`copy(target, source)`, for two records of one type."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        cgutils.raw_memmove(builder, values[0], values[1], ir.IntType(64)(1), target.size)
        return context.get_dummy_value()

    return types.none(target, source), generate


def _swap_float_mode(_typing: Any, _mode: Any) -> Any:
    """`swap_float_mode(0)` flushes denormals, which are slow on x86, and gives the mode to swap back to."""

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        word = ir.IntType(32)
        if platform.machine().lower() not in ("x86_64", "amd64"):
            return word(0)
        kind, cell = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t]), cgutils.alloca_once(builder, word)
        save, restore = (
            cgutils.get_or_insert_function(builder.module, kind, f"llvm.x86.sse.{verb}mxcsr")
            for verb in ("st", "ld")
        )
        builder.call(save, [builder.bitcast(cell, cgutils.voidptr_t)])
        before, given = builder.load(cell), builder.icmp_signed("!=", values[0], word(0))
        builder.store(builder.select(given, values[0], builder.or_(before, word(_FLUSH_TO_ZERO))), cell)
        builder.call(restore, [builder.bitcast(cell, cgutils.voidptr_t)])
        return before

    return types.int32(types.int32), generate


def _table_of(kind: Any, size: int) -> Any:
    """Makes `at(address, index)`, which points into a table of things of that size."""

    def at(_typing: Any, _address: Any, _index: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            address = builder.add(values[0], builder.mul(values[1], ir.IntType(64)(size)))
            return builder.inttoptr(address, context.get_value_type(kind))

        return kind(types.int64, types.int64), generate

    return intrinsic(at)


command_at, patch_at, state_at, voice_at = (
    _table_of(numba.from_dtype(record), record.itemsize) for record in (COMMAND, PATCH, STATE, VOICE)
)
floats_at = _table_of(types.CPointer(types.float32), np.float32().itemsize)
words_at = _table_of(types.CPointer(types.uint32), np.uint32().itemsize)
address_of, copy, run_patch = intrinsic(_address_of), intrinsic(_copy), intrinsic(_run_patch)
swap_float_mode, take_sum = intrinsic(_swap_float_mode), intrinsic(_take_sum)
acquire = intrinsic(prefer_literal=True)(_acquire)
release = intrinsic(prefer_literal=True)(_release)
read_stopwatch = intrinsic(_read_stopwatch)
