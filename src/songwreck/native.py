"""Compiles hot loops to machine code, keeping their types for mypy."""

import functools
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

__all__: list[str] = []

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def kernel(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Compile on first use, cache on disk, and release the GIL while running.

    numba is slow to import, so that waits for the first use too. One kernel cannot call another.
    """

    @functools.cache
    def compiled() -> Callable[_Arguments, _Result]:
        import numba

        from songwreck.codecache import cached

        return cast(Callable[_Arguments, _Result], cached(numba.njit(nogil=True)(function)))

    @functools.wraps(function)
    def call(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> _Result:
        return compiled()(*arguments, **options)

    return call
