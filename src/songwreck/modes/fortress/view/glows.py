"""Flames, halos and rings of sound, in one draw call."""

import numpy as np

from songwreck.modes.fortress.view.scene import Scene
from songwreck.stage.cameras import Point
from songwreck.stage.particles import blend_premultiplied
from songwreck.stage.rigs import draw_copies
from songwreck.stage.shapes import card
from songwreck.stage.textures import Table

MOST = 256
HALO, FLAME, RINGS = 0, 1, 2


class Glows:
    """Add each, and then show them, once a frame."""

    def __init__(self, scene: Scene, order: int) -> None:
        self._table = Table(MOST, 8)
        self._node = card().attach(scene.layer("glows.glsl", order, moving=True))
        self._node.set_shader_input("glows", self._table.texture)
        blend_premultiplied(self._node, order)
        self._rows: list[tuple[float, ...]] = []

    def add(self, kind: int, place: Point, radius_m: float, light: Point, strength: float = 1) -> None:
        self._rows.append((*place, radius_m, *(strength * share for share in light), kind))

    def show(self) -> None:
        self._table.write(np.array(self._rows[:MOST]))
        draw_copies(self._node, min(len(self._rows), MOST))
        self._rows = []
