"""Compiles hot loops to machine code, keeping their types for mypy."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

__all__: list[str] = []

_Function = TypeVar("_Function", bound=Callable[..., object])


def kernel(function: _Function) -> _Function:
    """Compile on first use, cache on disk, and release the GIL while running.

    A kernel may call only kernels of its own file: numba's cache misses edits to other files.
    """
    return cast(_Function, numba.njit(cache=True, nogil=True)(function))
