"""The root of all that is drawn behind the HUD, and what its shaders share."""

from enum import IntEnum, auto
from pathlib import Path

from panda3d import core as p3d

from songwreck.modes.evolve.arena import HALF_HEIGHT, WIDTH
from songwreck.modes.evolve.view.framing import Framing
from songwreck.modes.evolve.view.moments import LOUD_SPEED, Moment
from songwreck.sim.contract import TICK_S
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.shaders import Uniforms, shader
from songwreck.stage.drawing.textures import clouds_pattern
from songwreck.stage.models.meshes import Mesh
from songwreck.stage.nodes import Node, unculled

GLSL = Path(__file__).with_name("glsl")
Light = tuple[float, float, float]


class Order(IntEnum):
    """Back to front. Nothing hides a shot."""

    NEBULA = auto()
    STARS = auto()
    PLANETS = auto()
    WRECKS = auto()
    UNDERLAY = auto()
    AFTERGLOW = auto()
    BEAMS = auto()
    MODELS = auto()
    SPARKS = auto()
    OVERLAY = auto()
    SHOTS = auto()


class Scene:
    def __init__(self) -> None:
        self.root, clouds = unculled("evolve"), clouds_pattern()
        clouds.minfilter = p3d.SamplerState.FT_linear
        self.root.set_shader_inputs(clouds=clouds, arena=(WIDTH / 2, HALF_HEIGHT))
        self.uniforms = Uniforms(
            self.root, time=1, music=4, travel=3, screen=4, deep=3, cloud=3, shine=3, accent=3
        )

    def add_light(self, mesh: Mesh, order: Order, file: str, *flags: str) -> Node:
        """Something flat, which covers or adds to all of lower order."""
        node = mesh.attach(self.root)
        node.set_shader(shader(GLSL / file, *flags))
        flatten(node, order)
        return node

    def update(self, moment: Moment, framing: Framing) -> None:
        pulse = moment.pulse * (0.4 + 0.6 * moment.energy)
        self.uniforms.set(
            time=moment.time_s,
            music=(pulse * moment.flashes, moment.energy, moment.pulse, moment.flashes),
            travel=(moment.travel, 0 if moment.still else moment.speed / LOUD_SPEED, moment.lag_s / TICK_S),
            screen=(*framing.in_arena(0, 0), *framing.reach),
        )


def flatten(node: Node, order: Order) -> None:
    blend_premultiplied(node, order)
    node.set_depth_test(False)
    node.set_two_sided(True)
    node.set_antialias(p3d.AntialiasAttrib.M_none)
