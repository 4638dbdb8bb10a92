"""Explosions. One row describes a whole burst, and the shader works out each particle from its number."""

import numpy as np
from panda3d import core as p3d

from songwreck.arrays import Floats
from songwreck.stage.drawing.cards import cards
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.shaders import STAGE_GLSL, shader
from songwreck.stage.drawing.textures import Table
from songwreck.stage.nodes import Node

_COLUMNS = 12


class Bursts:
    """The scene must provide `time` to shaders.

    A burst is `each` sparks and a shock ring, or as many sprites that loop a sheet's row of square frames.
    """

    def __init__(
        self, scene: Node, order: int, *, slots: int, each: int, sheet: p3d.Texture | None = None
    ) -> None:
        self._slots, self._next, self._table = slots, 0, Table(slots, _COLUMNS)
        self.node = cards(slots * each).attach(scene)
        self.node.set_shader(shader(STAGE_GLSL / "bursts.glsl", "SHEET" if sheet else "SPARKS"))
        self.node.set_shader_inputs(bursts=self._table.texture, each=float(each))
        if sheet:
            self.node.set_shader_input("sheet", sheet)
        blend_premultiplied(self.node, order)

    def launch(
        self,
        place: Floats,
        drift_mps: Floats,
        light: Floats,
        time_s: float,
        *,
        life_s: float,
        radius_m: float,
    ) -> None:
        """It takes the place of the oldest."""
        self._table.write(np.array([[*place, time_s, *drift_mps, life_s, *light, radius_m]]), self._next)
        self._next = (self._next + 1) % self._slots
