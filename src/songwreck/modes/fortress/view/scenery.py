"""All that never moves, in square chunks that the engine culls and simplifies with distance."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from panda3d import core as p3d

from songwreck.modes.fortress.models import castle, grounds
from songwreck.modes.fortress.plan import WALLS
from songwreck.modes.fortress.view import patterns
from songwreck.modes.fortress.view.scene import Scene
from songwreck.stage.meshes import Mesh, join
from songwreck.stage.nodes import Node
from songwreck.stage.shapes import card
from songwreck.stage.textures import cells_pattern, from_array

CHUNK_M, SMALL_CHUNK_M, BROAD_CHUNK_M = 16.0, 8.0, 40.0
LEAVES_M, UNDERGROWTH_M = 34.0, 36.0  # how far each shows at the highest preset
_ANY_M = 1e4


def _chunks(meshes: Iterable[Mesh], size_m: float) -> list[Mesh]:
    groups: dict[tuple[float, ...], list[Mesh]] = defaultdict(list)
    for mesh in meshes:
        groups[tuple((mesh.positions[0, :2] // size_m).tolist())].append(mesh)
    return [join(group) for group in groups.values()]


def _attach_within(parent: Node, mesh: Mesh, near_m: float, far_m: float, centre: Mesh | None = None) -> None:
    switch = p3d.LODNode("chunk")
    switch.add_switch(far_m, near_m)
    switch.center = p3d.LPoint3(*(centre or mesh).positions.mean(axis=0))
    mesh.attach(parent.attach_new_node(switch))


def build(scene: Scene, order: int) -> None:
    """Walls go first and the sky last, so that what is hidden is never shaded."""
    plan, reach = scene.level.plan, scene.quality.reach
    built = castle.build(plan)
    walls = _surface(
        scene, order, from_array(patterns.courses(), tiled=True, mipmaps=True), 4.0, 1.3, "WALLS"
    )
    things, bushes = scene.layer("things.glsl", order + 1), scene.layer("things.glsl", order + 1, "BUSH")
    solids = (
        (walls, [*built.stone, *grounds.banks(plan)]),
        (things, [*built.trim, *grounds.furniture(plan)]),
    )
    for parent, meshes in solids:
        for chunk in _chunks(meshes, CHUNK_M):
            chunk.faceted().attach(parent).instance_to(scene.casters)
    for chunk in _chunks(grounds.forest(plan), BROAD_CHUNK_M):
        chunk.attach(things)
    for parent, plants in ((bushes, grounds.bushes), (things, grounds.yard_trees)):
        for fine, coarse in zip(plants(plan, 0), plants(plan, 1), strict=True):
            _attach_within(parent, fine, 0, LEAVES_M * reach)
            _attach_within(parent, coarse, LEAVES_M * reach, _ANY_M, fine)
            fine.attach(scene.casters)
    for chunk in _chunks(grounds.undergrowth(plan, reach), SMALL_CHUNK_M):
        _attach_within(things, chunk, 0, UNDERGROWTH_M * reach)
    _lay_floors(scene, order + 2)
    sky = scene.layer("sky.glsl", order + 3, moving=True)
    sky.set_attrib(p3d.DepthTestAttrib.make(p3d.RenderAttrib.M_less_equal))
    card().attach(sky)


def _lay_floors(scene: Scene, order: int) -> None:
    plan = scene.level.plan
    soil, cobbles = cells_pattern(16), from_array(patterns.flagstones(), tiled=True, mipmaps=True)
    plates, boards = (
        from_array(each, tiled=True, mipmaps=True) for each in (patterns.tread_plate(), patterns.boards())
    )
    floors = {
        ("grass", "gravel"): ("#f4d8a8", soil, 1.15, 1.1, "SOIL"),
        ("stone",): ("#a8a8b4", cobbles, 4.0, 1.0, "PAVED"),
        ("wood",): ("#d08848", boards, 4.0, 0.8, "PAVED"),
        ("metal",): ("#88a4b4", plates, 2.0, 1.2, "SHINY"),
    }
    for names, (colour, pattern, repeat_m, relief, flag) in floors.items():
        layer = _surface(scene, order, pattern, repeat_m, relief, flag)
        if mesh := grounds.flat(np.isin(plan.floors, names) & ~plan.mask(WALLS)):
            mesh.painted(colour).attach(layer)
        if flag == "SOIL":
            grounds.outside(plan).attach(layer)
    if water := grounds.flat(grounds.flooded(plan), grounds.WATER_M):
        water.attach(scene.layer("surfaces.glsl", order, "WATER"))


def _surface(
    scene: Scene, order: int, pattern: p3d.Texture, repeat_m: float, relief: float, flag: str
) -> Node:
    pattern.anisotropic_degree = 2 * scene.quality.samples or 1
    layer = scene.layer("surfaces.glsl", order, flag)
    layer.set_shader_inputs(pattern=pattern, laying=(1 / repeat_m, relief))
    return layer
