"""Draws a show."""

import math
from pathlib import Path

import numpy as np
from panda3d import core as p3d

from songwreck.modes.evolve.armoury.shows import Show
from songwreck.stage.drawing.shaders import Uniforms, shader
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import DECK, card, deck
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box

GLSL = Path(__file__).with_name("portholes.glsl")
STARS_PER_TICK = 0.03
_COLUMNS = 8


class Portholes:
    """Any number of previews. Those that are not drawn again in the next frame are gone."""

    def __init__(self, parent: Node, units_per_px: float, most_strokes: int) -> None:
        self._node, self._units_per_px = parent.attach_new_node("portholes"), units_per_px
        self._most, self._each = most_strokes, list[_Porthole]()

    def draw(self, shows: list[tuple[Box, Show]], tick: int) -> None:
        self._each += [_Porthole(self._node, self._most) for _ in shows[len(self._each) :]]
        while len(self._each) > len(shows):
            self._each.pop().node.detach_node()
        for porthole, (box, show) in zip(self._each, shows, strict=True):
            porthole.draw(box, show, tick, self._units_per_px)


class _Porthole:
    def __init__(self, parent: Node, most: int) -> None:
        self.node, self._most = parent.attach_new_node("porthole"), most
        self._table = Table(most + DECK, _COLUMNS)
        self._uniforms = Uniforms(self.node, frame=4, tint=3)
        card().attach(self.node).set_shader(shader(GLSL, "GLASS"))
        self._deck = deck().attach(self.node)
        self._deck.set_shader(shader(GLSL))
        self._deck.set_shader_input("strokes", self._table.texture)
        blend = p3d.ColorBlendAttrib
        self._deck.set_attrib(blend.make(blend.M_max, blend.O_one, blend.O_one))

    def draw(self, box: Box, show: Show, tick: int, units_per_px: float) -> None:
        strokes = show.strokes(tick, box.width, box.height)
        if len(strokes) > self._most:  # the faintest go
            strokes = strokes[strokes[:, 4:7].max(axis=1).argsort()[-self._most :]]
        decks = math.ceil(len(strokes) / DECK)
        rows = np.zeros((decks * DECK, _COLUMNS), np.float32)
        rows[: len(strokes)] = strokes
        self._table.write(rows)
        draw_copies(self._deck, decks)
        self.node.set_pos(box.x, 0, -box.y)
        passed = (1 + tick * STARS_PER_TICK) * show.flies
        self._uniforms.set(frame=(box.width, box.height, passed, units_per_px), tint=show.tint)
