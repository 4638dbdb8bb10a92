"""Small bridges to the engine: its node type, nodes that are never culled, and its memory as arrays."""

from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike
from panda3d import core as p3d

if TYPE_CHECKING:
    Node: TypeAlias = p3d.NodePath[Any]
else:
    Node = p3d.NodePath


def view_of(memory: Any, kind: DTypeLike) -> np.ndarray:
    """One of the engine's arrays, without a copy."""
    return np.frombuffer(memoryview(memory), kind)


def unculled(name: str) -> Node:
    """A root for things that shaders place, whose bounds the engine cannot know."""
    root = p3d.NodePath(name)
    root.node().set_bounds(p3d.OmniBoundingVolume())
    root.node().set_final(True)
    return root
