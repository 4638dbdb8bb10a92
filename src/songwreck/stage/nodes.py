"""The scene graph's node type, and nodes that are never culled."""

from typing import TYPE_CHECKING, Any, TypeAlias

from panda3d import core as p3d

if TYPE_CHECKING:
    Node: TypeAlias = p3d.NodePath[Any]
else:
    Node = p3d.NodePath


def unculled(name: str) -> Node:
    """A root for things that shaders place, whose bounds the engine cannot know."""
    root = p3d.NodePath(name)
    root.node().set_bounds(p3d.OmniBoundingVolume())
    root.node().set_final(True)
    return root
