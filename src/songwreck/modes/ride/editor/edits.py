"""Changes to a scene. Each returns a new one, which could be saved and read back, or raises `EditError`."""

import itertools
from collections.abc import Collection, Iterator, Sequence
from typing import Any, get_args

import numpy as np
from msgspec.structs import replace

from songwreck.errors import SongwreckError
from songwreck.jsontext import MAX_NESTING
from songwreck.modes.ride.editor.matrices import local_matrix, placing_of
from songwreck.modes.ride.scenes.graph import MOST_THINGS, VERSION, Group, Material, Mesh, Scene, Shape, Thing

Node = Group | Thing
Address = tuple[int, ...]  # its place among the outermost groups, then among that one's children, and so on

SHAPES: tuple[Shape, ...] = get_args(Shape)
FARTHEST_M, SMALLEST = 100_000.0, 0.001
FIRST_MATERIAL = Material(id="neon", colour="#6fd8ff", glow=0.4, shine=0.5)
EMPTY = Scene(version=VERSION, name="New scene")


class EditError(SongwreckError):
    """The scene cannot be changed in that way."""


def children_of(scene: Scene, address: Address) -> tuple[Node, ...]:
    """The empty address is the scene's."""
    if not address:
        return scene.groups
    node = node_at(scene, address)
    return node.children if isinstance(node, Group) else ()


def node_at(scene: Scene, address: Address) -> Node:
    """Raises `IndexError`."""
    return children_of(scene, address[:-1])[address[-1]]


def walk(nodes: Sequence[Node], above: Address = ()) -> Iterator[tuple[Address, Node]]:
    """Each before its children."""
    for place, node in enumerate(nodes):
        yield (*above, place), node
        if isinstance(node, Group):
            yield from walk(node.children, (*above, place))


def change(scene: Scene, address: Address, **fields: Any) -> Scene:
    siblings = list(children_of(scene, address[:-1]))
    siblings[address[-1]] = replace(siblings[address[-1]], **fields)
    return _with_children(scene, address[:-1], siblings)


def insert(scene: Scene, beside: Address, nodes: Sequence[Node]) -> tuple[Scene, list[Address]]:
    """Into a group, after a thing, or with no address among the outermost groups, in a new one if need be."""
    into = beside if not beside or isinstance(node_at(scene, beside), Group) else beside[:-1]
    place = len(children_of(scene, into)) if into == beside else beside[-1] + 1
    if not into and not all(isinstance(node, Group) for node in nodes):
        scene, [group] = insert(scene, (), [Group(name="group", every=300.0)])
        return insert(scene, group, nodes)
    return _splice(scene, into, slice(place, place), [_nested(node) if into else node for node in nodes])


def duplicate(scene: Scene, chosen: Collection[Address]) -> tuple[Scene, list[Address]]:
    """The copies follow the last of them."""
    parent, nodes = _siblings(scene, chosen)
    place = max(chosen)[-1] + 1
    return _splice(scene, parent, slice(place, place), nodes)


def delete(scene: Scene, chosen: Collection[Address]) -> Scene:
    for address in sorted(chosen, reverse=True):
        scene = _splice(scene, address[:-1], slice(address[-1], address[-1] + 1), [])[0]
    return scene


def group(scene: Scene, chosen: Collection[Address]) -> tuple[Scene, list[Address]]:
    """Nothing moves. The new group turns about their middle."""
    parent, nodes = _siblings(scene, chosen)
    stands = {(each.along, each.every) if isinstance(each, Group) else (None, None) for each in nodes}
    if len(stands) > 1:
        raise EditError("Outermost groups must stand at the same places on the track to be grouped.")
    middle = np.mean([each.at for each in nodes], axis=0).round(2)
    inside = tuple(replace(_nested(each), at=_place(each.at - middle)) for each in nodes)
    (along, every), first = stands.pop(), min(chosen)[-1]
    made = Group(name="group", at=_place(middle), along=along, every=every, children=inside)
    return _splice(delete(scene, chosen), parent, slice(first, first), [made])


def ungroup(scene: Scene, address: Address) -> tuple[Scene, list[Address]]:
    """Nothing moves."""
    whole, parts = node_at(scene, address), list[Node]()
    if not isinstance(whole, Group):
        raise EditError("That is not a group.")
    for child in whole.children:
        if len(address) == 1 and isinstance(child, Thing):
            raise EditError("Every thing must be in a group. Cut and paste it into another.")
        placing = placing_of(local_matrix(whole) @ local_matrix(child))
        askew = any(whole.turn) or len(set(whole.scale)) > 1
        if placing is None or any(whole.spin) or (any(child.spin) and askew):
            raise EditError("The group's spin, turn or uneven scale is one that its parts cannot take over.")
        at, turn, scale = placing
        part = replace(child, at=_place(at), turn=turn if askew else child.turn, scale=sized(scale))
        parts.append(replace(part, along=whole.along, every=whole.every) if isinstance(part, Group) else part)
    return _splice(scene, address[:-1], slice(address[-1], address[-1] + 1), parts)


def with_mesh(scene: Scene, shape: Shape, detail: int) -> tuple[Scene, str]:
    """The id of one such, which is added if there is none."""
    for mesh in scene.meshes:
        if (mesh.shape, mesh.detail) == (shape, detail):
            return scene, mesh.id
    mesh = Mesh(id=_unused(shape, scene.meshes), shape=shape, detail=detail)
    return _checked(replace(scene, meshes=(*scene.meshes, mesh))), mesh.id


def with_material(scene: Scene, like: Material) -> tuple[Scene, str]:
    """Add a copy, and give its id."""
    material = replace(like, id=_unused(like.id.rstrip("0123456789 ")[:60] or "paint", scene.materials))
    return _checked(replace(scene, materials=(*scene.materials, material))), material.id


def repaint(scene: Scene, material: Material) -> Scene:
    return replace(
        scene, materials=tuple(material if each.id == material.id else each for each in scene.materials)
    )


def new_thing(scene: Scene, shape: Shape, size: float, material: str | None) -> tuple[Scene, Thing]:
    """It is not yet in the scene, but its mesh and material are."""
    scene, mesh = with_mesh(scene, shape, 2)
    if material is None and not scene.materials:
        scene, material = with_material(scene, FIRST_MATERIAL)
    return scene, Thing(mesh=mesh, material=material or scene.materials[0].id, scale=sized([size] * 3))


def sized(scale: Sequence[float]) -> tuple[float, float, float]:
    x, y, z = (float(f"{min(max(each, SMALLEST), FARTHEST_M):.5g}") for each in scale)
    return x, y, z


def _place(at: Any) -> tuple[float, float, float]:
    x, y, z = (np.clip(at, -FARTHEST_M, FARTHEST_M).round(4) + 0.0).tolist()
    return x, y, z


def _nested(node: Node) -> Node:
    return replace(node, along=None, every=None) if isinstance(node, Group) else node


def _unused(name: str, others: Sequence[Mesh | Material]) -> str:
    names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    taken = {each.id for each in others}
    return next(each for each in names if each not in taken)


def _siblings(scene: Scene, chosen: Collection[Address]) -> tuple[Address, list[Node]]:
    if len({address[:-1] for address in chosen}) != 1:
        raise EditError("Choose things that are in the same group.")
    return min(chosen)[:-1], [node_at(scene, address) for address in sorted(chosen)]


def _splice(scene: Scene, parent: Address, gone: slice, nodes: Sequence[Node]) -> tuple[Scene, list[Address]]:
    siblings = list(children_of(scene, parent))
    siblings[gone] = nodes
    scene = _with_children(scene, parent, siblings)
    return _checked(scene) if nodes else scene, [(*parent, gone.start + each) for each in range(len(nodes))]


def _with_children(scene: Scene, address: Address, children: Sequence[Node]) -> Scene:
    return (
        change(scene, address, children=tuple(children))
        if address
        else replace(scene, groups=tuple(children))
    )


def _checked(scene: Scene) -> Scene:
    depths = [len(address) for address, _ in walk(scene.groups)]
    if 1 + len(depths) + len(scene.meshes) + len(scene.materials) > MOST_THINGS:
        raise EditError(f"A scene has room for {MOST_THINGS:,} elements.")
    if max(depths, default=0) >= MAX_NESTING:
        raise EditError(f"A scene has room for {MAX_NESTING} levels of nesting.")
    return scene
