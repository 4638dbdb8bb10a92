"""Widgets that one shader draws from a few numbers, and the fortress's own icons."""

import math

from numpy.typing import ArrayLike

from songwreck.modes.fortress.view.scene import GLSL
from songwreck.stage.colours import Colour, rgba
from songwreck.stage.drawing.shaders import Uniforms, shader
from songwreck.stage.hud.icons import Outline, arc, mirrored
from songwreck.stage.models.shapes import card
from songwreck.stage.nodes import Node

MARGIN = 20
COVER, GREEN, RED = "#5c9ef2", "#7ce0a0", "#e0485c"


DOOR: Outline = (*arc(0.75, -90, 90, y=-0.25), (0.75, 1), (-0.75, 1))
MOON: Outline = (*arc(1, 10, -250), *arc(0.78, 142, 338, 0.42, -0.24))
SUN: Outline = tuple(
    (
        (1 - 0.36 * (ray % 2)) * math.sin(ray * math.tau / 16),
        (1 - 0.36 * (ray % 2)) * math.cos(ray * math.tau / 16),
    )
    for ray in range(16)
)
LEAF: Outline = (*arc(1.7, -90, 0, 0.85, 0.85), *arc(1.7, 90, 180, -0.85, -0.85))
BOTTLE: Outline = mirrored(((0.14, -1), (0.14, -0.5), (0.42, -0.15), (0.42, 1)))
CROSS: Outline = tuple(
    (x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn))
    for turn in (math.pi / 4 + quarter * math.pi / 2 for quarter in range(4))
    for x, y in ((0.25, -0.25), (1.1, -0.25), (1.1, 0.25))
)


class Gauge:
    """`kind` is a flag of gauges.glsl, and `sizes` are its uniforms. Centred on a place."""

    def __init__(
        self, parent: Node, kind: str, x: float, y: float, width: float, height: float, **sizes: int
    ) -> None:
        self.node = card().attach(parent)
        self.node.set_shader(shader(GLSL / "gauges.glsl", kind))
        self.node.set_pos_hpr_scale(x, 0, -y, 0, 0, 0, width / 2, 1, height / 2)
        self._uniforms = Uniforms(self.node, **(sizes or {"share": 1}))

    def set(self, **values: ArrayLike) -> None:
        self._uniforms.set(**values)

    def tint(self, colour: Colour) -> None:
        self.node.set_color_scale(rgba(colour))
