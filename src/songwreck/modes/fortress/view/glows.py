"""Flames, halos and rings of sound, in one draw call."""

from songwreck.modes.fortress.view.scene import Scene
from songwreck.stage.cameras import Point
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import card

MOST = 256
HALO, FLAME, RINGS = 0, 1, 2
_COLUMNS = 8


class Glows:
    """Add each, and then show them, once a frame."""

    def __init__(self, scene: Scene, order: int) -> None:
        self._table = Table(MOST, _COLUMNS)
        self._node = card().attach(scene.layer("glows.glsl", order, moving=True))
        self._node.set_shader_input("glows", self._table.texture)
        blend_premultiplied(self._node, order)
        self._floats: list[float] = []

    def add(self, kind: int, place: Point, radius_m: float, light: Point, strength: float = 1) -> None:
        red, green, blue = light
        self._floats += (*place, radius_m, strength * red, strength * green, strength * blue, kind)

    def show(self) -> None:
        floats, self._floats = self._floats[: MOST * _COLUMNS], []
        self._table.write_floats(floats)
        draw_copies(self._node, len(floats) // _COLUMNS)
