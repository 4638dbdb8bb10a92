"""What compiled code needs and numba lacks: atomic access to a record's field, and a call by address.

numba's cache misses edits to this file. After one, save `callback.py` too.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

_ALIGNMENT_BYTES = 8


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


acquire = intrinsic(prefer_literal=True)(_acquire)
release = intrinsic(prefer_literal=True)(_release)
read_stopwatch = intrinsic(_read_stopwatch)
