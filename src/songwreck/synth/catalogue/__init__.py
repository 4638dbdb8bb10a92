"""The sounds that come with the engine: every patch at the top level of a module in here."""

import functools
import importlib
import importlib.util
import pkgutil
from collections.abc import Iterable, Mapping
from types import MappingProxyType

from songwreck.synth.patches import Patch

__all__: list[str] = []


@functools.cache
def sounds() -> Mapping[str, Patch]:
    """The catalogue, in order of name."""
    return MappingProxyType(dict(sorted(_patches_in(_sources()).items())))


@functools.cache
def find(name: str) -> Patch:
    """Raises `KeyError`. Importing a module wires all its patches, so this tries the likely ones first."""
    likely = [module for module, source in _sources().items() if f"def {name}(" in source]
    return _patches_in(likely).get(name) or sounds()[name]


@functools.cache
def _sources() -> dict[str, str]:
    sources = {}
    for each in pkgutil.iter_modules(__path__, f"{__name__}."):
        loader = getattr(importlib.util.find_spec(each.name), "loader", None)
        sources[each.name] = (loader and hasattr(loader, "get_source") and loader.get_source(each.name)) or ""
    return sources


def _patches_in(modules: Iterable[str]) -> dict[str, Patch]:
    things = [each for module in modules for each in vars(importlib.import_module(module)).values()]
    return {each.name: each for each in things if isinstance(each, Patch)}
