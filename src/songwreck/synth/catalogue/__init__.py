"""The sounds that come with the engine: every patch at the top level of a module in here."""

import functools
import importlib
import pkgutil
from collections.abc import Mapping
from types import MappingProxyType

from songwreck.synth.patches import Patch

__all__: list[str] = []


@functools.cache
def sounds() -> Mapping[str, Patch]:
    """The catalogue, in order of name."""
    modules = [importlib.import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    patches = [each for module in modules for each in vars(module).values() if isinstance(each, Patch)]
    return MappingProxyType({patch.name: patch for patch in sorted(patches, key=lambda patch: patch.name)})
