"""The scene being edited: its history, and what is chosen in it."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from msgspec.structs import replace

from songwreck.modes.ride.editor import edits
from songwreck.modes.ride.editor.edits import Address, Node
from songwreck.modes.ride.scenes.graph import Scene, Shape, Thing
from songwreck.stage.benches.history import History


class _Clipping(NamedTuple):
    scene: Scene  # which has their meshes and materials
    nodes: list[Node]


class Desk:
    def __init__(self) -> None:
        self.clipping: _Clipping | None = None
        self.begin(edits.EMPTY)

    @property
    def scene(self) -> Scene:
        return self.history.value

    @property
    def chosen(self) -> list[Address]:
        """The latest last. Undoing may have taken some away."""
        return [address for address in self._chosen if self.at(address)]

    @property
    def node(self) -> Node | None:
        """The one that was chosen last."""
        return self.at(self.chosen[-1]) if self.chosen else None

    def at(self, address: Address) -> Node | None:
        try:
            return edits.node_at(self.scene, address)
        except IndexError:
            return None

    def begin(self, scene: Scene) -> None:
        self.history = History(scene)
        self._chosen: list[Address] = []

    def choose(self, address: Address, *, also: bool = False) -> None:
        """With `also`, it joins the others or leaves them. The empty address is nothing."""
        others = [each for each in self.chosen if each != address] if also else []
        self._chosen = others + [address] * (bool(address) and not (also and address in self._chosen))

    def change(self, gesture: Hashable, **fields: Any) -> None:
        if any(getattr(self.node, name) != value for name, value in fields.items()):
            self.history.set(edits.change(self.scene, self.chosen[-1], **fields), gesture)

    def add(self, shape: Shape, size: float) -> None:
        """In the chosen group, or beside the chosen thing and of its material."""
        node = self.node
        scene, thing = edits.new_thing(
            self.scene, shape, size, node.material if isinstance(node, Thing) else None
        )
        x, y, z = (
            node.at if isinstance(node, Thing) else (0.0, 0.0, 0.0) if node else (4 * size, 0.0, 2 * size)
        )
        x = min(x + (max(node.scale) + size if isinstance(node, Thing) else 0), edits.FARTHEST_M)
        self._apply(edits.insert(scene, self._latest, [replace(thing, at=(x, y, z))]))

    def duplicate(self) -> None:
        self._apply(edits.duplicate(self.scene, self.chosen))

    def group(self) -> None:
        self._apply(edits.group(self.scene, self.chosen))

    def ungroup(self) -> None:
        self._apply(edits.ungroup(self.scene, self._latest))

    def delete(self) -> None:
        self._apply((edits.delete(self.scene, self.chosen), []))

    def cut(self) -> None:
        chosen = set(self.chosen)
        outermost = [
            each for each in sorted(chosen) if not any(each[:end] in chosen for end in range(len(each)))
        ]
        self.clipping = _Clipping(self.scene, [edits.node_at(self.scene, each) for each in outermost])
        self.delete()

    def paste(self) -> None:
        """Meshes and materials that this scene lacks come with them."""
        if self.clipping:
            scene, source = self.scene, self.clipping.scene
            things = [node for _, node in edits.walk(self.clipping.nodes) if isinstance(node, Thing)]
            meshes = {each.mesh for each in things} - {each.id for each in scene.meshes}
            materials = {each.material for each in things} - {each.id for each in scene.materials}
            scene = replace(
                scene,
                meshes=(*scene.meshes, *(each for each in source.meshes if each.id in meshes)),
                materials=(*scene.materials, *(each for each in source.materials if each.id in materials)),
            )
            self._apply(edits.insert(scene, self._latest, self.clipping.nodes))

    @property
    def _latest(self) -> Address:
        return self.chosen[-1] if self.chosen else ()

    def _apply(self, edit: tuple[Scene, list[Address]]) -> None:
        self.history.set(edit[0])
        self._chosen = edit[1]
