"""All that never moves, in chunks that are culled, and at the low preset simplified with distance."""

import functools
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from panda3d import core as p3d

from songwreck.modes.fortress.models import castle, grounds
from songwreck.modes.fortress.plan import WALLS, Place
from songwreck.modes.fortress.view import patterns
from songwreck.modes.fortress.view.culling import Culler
from songwreck.modes.fortress.view.scene import Scene
from songwreck.stage.drawing.textures import cells_pattern, from_array
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import card
from songwreck.stage.nodes import Node

CHUNK_M, SMALL_CHUNK_M, BROAD_CHUNK_M = 12.0, 6.0, 32.0
LEAVES_M, UNDERGROWTH_M = 36.0, 38.0  # how far each shows, at a reach of 1
_ANY_M = 1e4


def build(scene: Scene, checkpoints: Iterable[Place], order: int) -> Culler:
    """Near walls go first and the sky last, so that what is hidden is never shaded."""
    plan = scene.level.plan
    built, culler = castle.build(plan), Culler(plan)
    walls = _surface(
        scene, order, from_array(patterns.courses(), tiled=True, mipmaps=True), 4.0, 1.3, "WALLS"
    )
    things, bushes = scene.layer("things.glsl", order + 1), scene.layer("things.glsl", order, "BUSH")
    for layer in (walls, bushes):
        layer.set_bin(_nearest_first(), 0)
    solids = (
        (walls, [*built.stone, *grounds.banks(plan)]),
        (things, [*built.trim, *grounds.furniture(plan, checkpoints)]),
    )
    for parent, meshes in solids:
        for chunk in _chunks(meshes, _ANY_M if scene.fine else CHUNK_M, culler):
            node = join(chunk).faceted().attach(parent)
            node.copy_to(scene.casters)
            culler.watch(node, chunk)
    (_plant_by_yard if scene.fine else _plant_by_range)(scene, things, bushes, culler)
    _lay_floors(scene, order + 2)
    sky = scene.layer("sky.glsl", order + 3, *["AURORA"] * scene.night.aurora, moving=True)
    sky.set_attrib(p3d.DepthTestAttrib.make(p3d.RenderAttrib.M_less_equal))
    card().attach(sky)
    return culler


def _plant_by_yard(scene: Scene, things: Node, bushes: Node, culler: Culler) -> None:
    """For a graphics card, which pays for each draw."""
    plan, reach = scene.level.plan, scene.quality.reach
    join(grounds.forest(plan, reach)).attach(things)
    for parent, plants in ((bushes, grounds.bushes), (things, grounds.yard_trees)):
        for chunk in _chunks(plants(plan, 0), _ANY_M, culler):
            node = join(chunk).attach(parent)
            node.copy_to(scene.casters)
            culler.watch(node, chunk)
    for chunk in _chunks(grounds.undergrowth(plan, reach), _ANY_M, culler):
        culler.watch(join(chunk).attach(things), chunk)


def _plant_by_range(scene: Scene, things: Node, bushes: Node, culler: Culler) -> None:
    """For software, which pays for each triangle."""
    plan, reach = scene.level.plan, scene.quality.reach
    for chunk in _chunks(grounds.forest(plan, reach), BROAD_CHUNK_M, culler):
        join(chunk).attach(things)
    for parent, plants, size in ((bushes, grounds.bushes, 1), (things, grounds.yard_trees, 1.6)):
        for fine, coarse in zip(plants(plan, 0), plants(plan, 1), strict=True):
            node = _by_range(parent, (fine, LEAVES_M * reach * size), (coarse, _ANY_M))
            node.get_child(0).copy_to(scene.casters)
            culler.watch(node, [fine])
    for chunk in _chunks(grounds.undergrowth(plan, reach), SMALL_CHUNK_M, culler):
        culler.watch(_by_range(things, (join(chunk), UNDERGROWTH_M * reach)), chunk)


@functools.cache
def _nearest_first() -> str:
    """A bin that is drawn before all the layers."""
    bins = p3d.CullBinManager.get_global_ptr()
    bins.add_bin("nearest", bins.BT_front_to_back, bins.get_bin_sort("fixed") - 1)
    return "nearest"


def _chunks(meshes: Iterable[Mesh], size_m: float, culler: Culler) -> list[list[Mesh]]:
    groups: dict[object, list[Mesh]] = defaultdict(list)
    for mesh in meshes:
        groups[culler.yard_of(mesh), *(mesh.positions[0, :2] / size_m).astype(int).tolist()].append(mesh)
    return list(groups.values())


def _by_range(parent: Node, *levels: tuple[Mesh, float]) -> Node:
    """Each mesh shows out to its range, from where the one before it ends."""
    switch, near_m = p3d.LODNode("chunk"), 0.0
    switch.center = p3d.LPoint3(*levels[0][0].positions.mean(axis=0))
    node = parent.attach_new_node(switch)
    for mesh, far_m in levels:
        switch.add_switch(far_m, near_m)
        mesh.attach(node)
        near_m = far_m
    return node


def _lay_floors(scene: Scene, order: int) -> None:
    plan = scene.level.plan
    soil, cobbles = cells_pattern(16), from_array(patterns.flagstones(), tiled=True, mipmaps=True)
    plates, boards = (
        from_array(each, tiled=True, mipmaps=True) for each in (patterns.tread_plate(), patterns.boards())
    )
    floors = {
        ("grass", "gravel"): ("#fcdca8", soil, 1.05, 1.2, "SOIL"),
        ("stone",): ("#b0a8b8", cobbles, 4.0, 1.0, "PAVED"),
        ("wood",): ("#d08848", boards, 4.0, 0.8, "PAVED"),
        ("metal",): ("#60a8a8", plates, 2.0, 1.6, "SHINY"),
    }
    for names, (colour, pattern, repeat_m, relief, flag) in floors.items():
        layer = _surface(scene, order, pattern, repeat_m, relief, flag)
        if mesh := grounds.flat(np.isin(plan.floors, names) & ~plan.mask(WALLS)):
            mesh.painted(colour).attach(layer)
        if flag == "SOIL":
            grounds.outside(plan).attach(layer)
    if water := grounds.flat(castle.flooded(plan), grounds.WATER_M):
        water.attach(scene.layer("surfaces.glsl", order, "WATER"))


def _surface(
    scene: Scene, order: int, pattern: p3d.Texture, repeat_m: float, relief: float, flag: str
) -> Node:
    pattern.anisotropic_degree = 1 if scene.software else 8  # llvmpipe's can take minutes over one frame
    layer = scene.layer("surfaces.glsl", order, flag)
    layer.set_shader_inputs(pattern=scene.thrifty(pattern), laying=(1 / repeat_m, relief))
    return layer
