"""Keeps numba's machine code between runs. Use it in place of `cache=True`.

That option writes into the installed package, raises if nowhere is writable, the disk is full or a file is
damaged, and runs stale code after a change to any file but the function's own.
"""

import contextlib
import functools
import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Iterable
from importlib import metadata
from pathlib import Path
from typing import Any

from numba.core.caching import CompileResultCacheImpl, FunctionCache, InTreeCacheLocator

from songwreck.places import cache_folder

__all__: list[str] = []

KEPT_EDITIONS = 4  # a game, and a few programs with their own copy of the libraries, may share one folder
_PACKAGE = Path(__file__).parent


def cached(compiler: Any, *sources: Path) -> Any:
    """Give a cache to a numba dispatcher or `CFunc` that has not compiled yet, and return it.

    `sources` are the other files that its code is made from.
    """
    function = compiler.__wrapped__
    source = Path(sys.modules[function.__module__].__file__ or "")
    with contextlib.suppress(OSError, RuntimeError):  # with no folder or no home, it compiles at every launch
        compiler._cache = _Cache(function, _Locator(function, source, _checksum((source, *sources))))
    return compiler


class _Locator(InTreeCacheLocator):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], source: Path, stamp: bytes) -> None:
        super().__init__(function, str(source))
        self._stamp = stamp
        beside = source.with_name("__pycache__")
        if _is_checkout() and os.access(beside if beside.exists() else source.parent, os.W_OK):
            self._cache_path = str(beside)  # whatever home a test or a benchmark makes, it need not compile
        else:
            self._cache_path = str(_edition_folder() / function.__module__)

    def get_source_stamp(self) -> bytes:
        return self._stamp

    def from_function(self, *_: object) -> "_Locator":
        return self


class _Cache(FunctionCache):  # type: ignore[misc]
    """Whatever goes wrong with it costs only the time to compile."""

    def __init__(self, function: Callable[..., Any], locator: _Locator) -> None:
        self._impl_class = type("Located", (CompileResultCacheImpl,), {"_locator_classes": [locator]})
        super().__init__(function)

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # a damaged pickle can raise anything
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(signature, result)


def _is_checkout() -> bool:
    return _PACKAGE.parent.name == "src" and (_PACKAGE.parent.parent / "pyproject.toml").is_file()


def _edition_folder() -> Path:
    """This installation's folder in the cache. Making a new one clears away the oldest."""
    folder = cache_folder().absolute() / "compiled" / _edition()
    with contextlib.suppress(OSError):  # it is there already, or cannot be
        folder.mkdir(parents=True)
        others = sorted(set(folder.parent.iterdir()) - {folder}, key=os.path.getmtime, reverse=True)
        for old in others[KEPT_EDITIONS - 1 :]:
            shutil.rmtree(old, ignore_errors=True)
    return folder


@functools.cache
def _edition() -> str:
    """Changes with any file of the package. The installer's record has a hash of each."""
    records = (each.read_text("RECORD") for each in metadata.distributions(name="songwreck"))
    record = next(records, None) or _checksum(sorted(_PACKAGE.rglob("*.py"))).hex()
    return hashlib.sha256(record.encode()).hexdigest()[:16]


def _checksum(paths: Iterable[Path]) -> bytes:
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()
