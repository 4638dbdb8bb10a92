"""Compiles the parts of the callback.

As a `jit` function, each would be optimised and turned into machine code with all that it calls, and then
again in every caller. Only the callback itself ever runs, so its parts are linked and optimised once, there.
"""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, DefaultPassBuilder, Flags, compile_extra
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

_Function = TypeVar("_Function", bound=Callable[..., object])
_OPTIONS = {
    "nopython": True,
    "fastmath": {"contract", "reassoc", "nsz"},
    "error_model": "numpy",
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "no_rewrites": True,
    "_nrt": False,
}
# Each walks the whole function, for a feature of Python that the callback does without.
_NEEDLESS_PASSES = {
    "WithLifting",
    "InlineClosureLikes",
    "RewriteDynamicRaises",
    "MakeFunctionToJitFunction",
    "InlineInlinables",
    "FindLiterallyCalls",
    "LiteralUnroll",
    "LiteralPropagationSubPipelinePass",
    "InlineOverloads",
}


class _LinkOnlyLibrary(JITCodeLibrary):  # type: ignore[misc]
    def __init__(self, codegen: Any, name: str) -> None:
        super().__init__(codegen, name)
        self.needs = {self: None}  # each after one that calls it, or the linker would drop it as unused

    def add_linking_library(self, library: Any) -> None:
        self.needs |= getattr(library, "needs", {library: None})

    def finalize(self) -> None:
        self._finalized = True

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = str(self.codegen.target_data)


class _Typing:
    """numba's typing context, with a memory. It is asked the same few questions thousands of times."""

    def __init__(self) -> None:
        self._answers: dict[object, Any] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(cpu_target.typing_context, name)

    def resolve_function_type(self, function: Any, arguments: Any, keywords: Any) -> Any:
        question = function, tuple(arguments), tuple(dict(keywords).items())
        if self._answers.get(question) is None:
            self._answers[question] = cpu_target.typing_context.resolve_function_type(
                function, arguments, keywords
            )
        return self._answers[question]


class _PlainCompiler(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        pipeline = DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.passes = [each for each in pipeline.passes if each[0].__name__ not in _NEEDLESS_PASSES]
        pipeline.finalize()
        return [pipeline]


_typing = _Typing()


def inner(function: _Function) -> _Function:
    """A part of the callback. It cannot allocate, and NumPy's error model keeps a division from raising."""

    class Call(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, arguments: Any, _keywords: Any) -> Any:
            return _compile(function, tuple(map(types.unliteral, arguments))).signature

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        part = _compile(function, signature.args)
        context.add_linking_libs(part.library.needs)
        return context.call_internal(builder, part.fndesc, signature, values)

    infer_global(function, types.Function(Call))
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


@functools.cache
def _compile(function: Callable[..., object], arguments: Any) -> Any:
    flags = cpu_target.options.parse_as_flags(Flags(), _OPTIONS)
    flags.no_compile = True
    library = _LinkOnlyLibrary(cpu_target.target_context.codegen(), function.__name__)
    contexts = _typing, cpu_target.target_context
    return compile_extra(*contexts, function, arguments, None, flags, {}, library, _PlainCompiler)
