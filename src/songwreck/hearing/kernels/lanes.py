"""Eight numbers in one register, for the kernels: numba does not vectorise so short a loop by itself.

Wherever eight are wanted, a tuple or the first eight of a contiguous array will do, and one number stands
for eight of itself.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function, voidptr_t
from numba.extending import intrinsic, models, register_model

LANES = 8
Eight = Any

_CACHE_LINE, _READ_AND_KEEP_DATA = 64, (0, 3, 1)
_INDEX = ir.IntType(32)
_VECTOR = ir.VectorType(ir.DoubleType(), LANES)


class _EightType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Eight")


class _EightModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


register_model(_EightType)(_EightModel)
_EIGHT = _EightType()


def _address(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return builder.bitcast(context.make_array(kind)(context, builder, array).data, _VECTOR.as_pointer())


def _vector(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if kind == _EIGHT:
        return value
    if isinstance(kind, types.Array):
        return builder.load(_address(context, builder, kind, value), align=8)
    vector = _VECTOR(None)
    for lane in range(LANES):
        if isinstance(kind, types.UniTuple):
            number = builder.extract_value(value, lane)
        else:
            number = context.cast(builder, value, kind, types.float64)
        vector = builder.insert_element(vector, number, _INDEX(lane))
    return vector


def _typed(result: Any, emit: Callable[..., Any], *kinds: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return emit(builder, *(_vector(context, builder, *each) for each in zip(kinds, values, strict=True)))

    return result(*kinds), generate


def _unary(emit: Callable[..., Any], result: Any = _EIGHT) -> Any:
    return intrinsic(lambda _, one: _typed(result, emit, one))


def _binary(emit: Callable[..., Any], result: Any = _EIGHT) -> Any:
    return intrinsic(lambda _, one, other: _typed(result, emit, one, other))


def _larger(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", one, other), one, other)


def _smaller(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", one, other), one, other)


def _reduction(emit: Callable[..., Any]) -> Any:
    def reduce(builder: Any, vector: Any) -> Any:
        for stride in (4, 2, 1):
            order = ir.VectorType(_INDEX, LANES)([lane ^ stride for lane in range(LANES)])
            vector = emit(builder, vector, builder.shuffle_vector(vector, vector, order))
        return builder.extract_element(vector, _INDEX(0))

    return _unary(reduce, types.float64)


def _comparison(sign: str) -> Any:
    """Gives a bit for each lane."""

    def compare(builder: Any, one: Any, other: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered(sign, one, other), ir.IntType(LANES))
        return builder.zext(bits, ir.IntType(64))

    return _binary(compare, types.int64)


def _exp(builder: Any, vector: Any) -> Any:
    function = get_or_insert_function(builder.module, ir.FunctionType(_VECTOR, [_VECTOR]), "llvm.exp.v8f64")
    return builder.call(function, [vector])


def _pick(_: Any, array: Any, indexes: Any) -> Any:
    """From the flat data of a contiguous float32 array, the items at eight indexes and those after them."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        whole = builder.fptosi(values[1], ir.VectorType(_INDEX, LANES))
        found = [ir.VectorType(ir.FloatType(), LANES)(None)] * 2
        for lane in map(_INDEX, range(LANES)):
            address = builder.gep(data, [builder.extract_element(whole, lane)])
            for after in range(2):
                item = builder.load(builder.gep(address, [_INDEX(after)]))
                found[after] = builder.insert_element(found[after], item, lane)
        return context.make_tuple(
            builder, signature.return_type, [builder.fpext(each, _VECTOR) for each in found]
        )

    return types.UniTuple(_EIGHT, 2)(array, _EIGHT), generate


def _truncated(builder: Any, vector: Any) -> Any:
    return builder.sitofp(builder.fptosi(vector, ir.VectorType(_INDEX, LANES)), _VECTOR)


def _if_equal(_: Any, one: Any, other: Any, then: Any, otherwise: Any) -> Any:
    def emit(builder: Any, left: Any, right: Any, *choices: Any) -> Any:
        return builder.select(builder.fcmp_ordered("==", left, right), *choices)

    return _typed(_EIGHT, emit, one, other, then, otherwise)


def _store(_: Any, array: Any, eight: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[1], _address(context, builder, array, values[0]), align=8)

    return (types.void(array, eight), generate) if eight == _EIGHT else None


def _prefetch(_: Any, record: Any) -> Any:
    """Start a record on its way into the processor's cache."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> None:
        start = builder.bitcast(values[0], voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [voidptr_t, _INDEX, _INDEX, _INDEX])
        function = get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for offset in (*range(0, record.size, _CACHE_LINE), record.size - 1):
            builder.call(function, [builder.gep(start, [_INDEX(offset)]), *map(_INDEX, _READ_AND_KEEP_DATA)])

    return types.void(record), generate


def _lowest_bit(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.cttz(values[0], ir.IntType(1)(0))


eight = _unary(lambda _, vector: vector)
exp, truncated, pick = _unary(_exp), _unary(_truncated), intrinsic(_pick)
plus, minus = _binary(ir.IRBuilder.fadd), _binary(ir.IRBuilder.fsub)
times, divided = _binary(ir.IRBuilder.fmul), _binary(ir.IRBuilder.fdiv)
larger, smaller = _binary(_larger), _binary(_smaller)
peak, total, product = _reduction(_larger), _reduction(ir.IRBuilder.fadd), _reduction(ir.IRBuilder.fmul)
equal, at_most = _comparison("=="), _comparison("<=")
if_equal, store, lowest_bit = intrinsic(_if_equal), intrinsic(_store), intrinsic(_lowest_bit)
prefetch = intrinsic(_prefetch)
