"""Glows, rings, flames and warnings: flat lights, all of a layer in one draw call."""

import math
import struct
from enum import IntEnum

from songwreck.modes.evolve.foes import Point
from songwreck.modes.evolve.view.scene import Light, Order, Scene
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import DECK, deck

MOST_MARKS = 4 * DECK
_COLUMNS = 12
_ROW = struct.Struct(f"{_COLUMNS - 1}f4x")


class Shape(IntEnum):
    """As in `marks.glsl`, which says what each makes of its number."""

    GLOW = 0
    RING = 1
    STAR = 2
    FLAME = 3
    LANE = 4
    SHIELD = 5
    FIRE = 6
    CORE = 7
    WAVE = 8


class Marks:
    """Add each, and then show them."""

    def __init__(self, scene: Scene, order: Order) -> None:
        self._table, self._rows = Table(MOST_MARKS, _COLUMNS), list[bytes]()
        self._node = scene.add_light(deck(), order, "marks.glsl")
        self._node.set_shader_input("marks", self._table.texture)

    def disc(
        self,
        shape: Shape,
        x: float,
        y: float,
        radius: float,
        light: Light,
        strength: float = 1,
        number: float = 0,
        turn: float = 0,
    ) -> None:
        self._rows.append(_ROW.pack(x, y, radius, radius, *light, strength, turn, shape, number))

    def streak(
        self,
        shape: Shape,
        start: Point,
        end: Point,
        width: float,
        light: Light,
        strength: float = 1,
        number: float = 0,
    ) -> None:
        (x, y), (to_x, to_y) = start, end
        box = (x + to_x) / 2, (y + to_y) / 2, math.dist(start, end) / 2, width / 2
        self._rows.append(_ROW.pack(*box, *light, strength, math.atan2(to_y - y, to_x - x), shape, number))

    def show(self) -> None:
        rows = self._rows[:MOST_MARKS]
        decks = max(math.ceil(len(rows) / DECK), 1)
        self._table.write_packed(b"".join(rows).ljust(decks * DECK * _ROW.size, b"\0"))
        draw_copies(self._node, decks)
        self._rows.clear()
