"""How the kernels are compiled."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from songwreck.codecache import cached

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Nothing here allocates, and counting references to arrays would take longer than the sums.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_FOLDER = Path(__file__).parent
_SOURCES = [*sorted(_FOLDER.glob("*.py")), _FOLDER.with_name("bands.py"), _FOLDER.with_name("layout.py")]


def entry(function: _Function) -> _Function:
    return cast(_Function, cached(numba.njit(nogil=True, **_OPTIONS)(function), *_SOURCES))


def inner(function: _Function) -> _Function:
    return cast(_Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def shared(function: _Function) -> _Function:
    return cast(_Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))
