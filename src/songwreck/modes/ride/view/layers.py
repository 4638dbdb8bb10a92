"""The ride's scene: what is solid, what is glass, and the values and textures that all its shaders share."""

from pathlib import Path
from typing import Any

import numpy as np
from panda3d import core as p3d

from songwreck.modes.ride.view.palettes import ROLES
from songwreck.modes.ride.view.switches import Switches
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.drawing.shaders import Uniforms, shader
from songwreck.stage.drawing.sheets import nebula_cube
from songwreck.stage.drawing.textures import from_array, to_bytes
from songwreck.stage.models.meshes import Mesh
from songwreck.stage.models.shapes import sheet
from songwreck.stage.nodes import Node, unculled
from songwreck.stage.ui.widgets import show

GLSL = Path(__file__).with_name("glsl")
SKY_ORDER, GLASS_ORDER, PARTICLE_ORDER = range(3)  # the sky comes after what is solid, to fill only the gaps
_SKY_GRID = (25, 25)
_PANE_PX, _PANES = 8, 8
_S = p3d.SamplerState
_MINIFIERS: dict[str, tuple[Any, Any]] = {  # by mip-mapping: nearest, and bilinear
    "off": (_S.FT_nearest, _S.FT_linear),
    "nearest": (_S.FT_nearest_mipmap_nearest, _S.FT_linear_mipmap_nearest),
    "linear": (_S.FT_nearest_mipmap_linear, _S.FT_linear_mipmap_linear),
}


class Layers:
    """The origin is the ship's point on the track."""

    def __init__(self, quality: Quality) -> None:
        self.reach = 0.3 + 0.7 * quality.reach
        self._flags = ["FINE"] if quality.bloom else []
        self.root = unculled("ride")
        self._solid, self._glass = self.root.attach_new_node("solid"), self.root.attach_new_node("glass")
        blend_premultiplied(self._glass, GLASS_ORDER)
        self._panes, self._nebula = _panes(), nebula_cube()
        self.root.set_shader_inputs(panes=self._panes, nebula=self._nebula)
        self.uniforms = Uniforms(
            self.root,
            time=1,
            eye=3,
            light=4,
            music=4,
            flicker=1,
            limited=1,
            bass=4,
            treble=4,
            lanes=4,
            switched=2,
        )
        self.colours = Uniforms(self.root, **dict.fromkeys(ROLES, 3))
        across, up = (np.linspace(-1, 1, 2 if quality.bloom else count) for count in _SKY_GRID)
        sky = sheet([[(x, 0, z) for x in across] for z in up]).attach(self.root)
        sky.set_shader(shader(GLSL / "sky.glsl", *self._flags))
        sky.set_bin("fixed", SKY_ORDER)
        sky.set_attrib(p3d.DepthTestAttrib.make(p3d.RenderAttrib.M_less_equal))
        sky.set_depth_write(False)

    def add(self, mesh: Mesh, program: str, *, glass: bool = False, **inputs: Any) -> Node:
        node = mesh.attach(self._glass if glass else self._solid)
        node.set_shader(shader(GLSL / f"{program}.glsl", *self._flags))
        node.set_shader_inputs(**inputs)
        return node

    def obey(self, switches: Switches) -> None:
        for node in (self._solid, self._glass):
            show(node, switches.main_rendering)
            (node.set_render_mode_wireframe if switches.wireframe else node.set_render_mode_filled)()
        self._glass.set_depth_write(not switches.transparency)
        self.uniforms.set(switched=(switches.transparency, switches.environment_mapping))
        bilinear = switches.filtering == "bilinear"
        self._panes.minfilter = _MINIFIERS[switches.mip_mapping][bilinear]
        self._panes.magfilter = self._nebula.magfilter = self._nebula.minfilter = _MINIFIERS["off"][bilinear]


def _panes() -> p3d.Texture:
    """Windows, some of them lit, in red; and the grid between them in green."""
    pane = np.zeros((_PANE_PX, _PANE_PX))
    pane[3:6, 1:7] = 1
    lit = np.kron(np.random.default_rng(2).random((_PANES, _PANES)) ** 5, pane)
    grid = np.ones_like(lit)
    grid.reshape(_PANES, _PANE_PX, _PANES, _PANE_PX)[:, 1:, :, 1:] = 0
    return from_array(to_bytes(np.dstack([lit, grid, grid, grid])), tiled=True, mipmaps=True)
