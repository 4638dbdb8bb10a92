"""Smoke, fire, dust and sparks. Once launched, a particle is moved by its shader alone."""

import functools
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core as p3d

from songwreck.arrays import Floats
from songwreck.stage.colours import Colour, linear
from songwreck.stage.drawing.shaders import STAGE_GLSL, shader
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import DECK, deck
from songwreck.stage.nodes import Node

BURST_SLOTS, STREAM_SLOTS = 8 * DECK, 32 * DECK
_COLUMNS = 16


@dataclass(frozen=True)
class Puff:
    count: int
    colour: Colour
    life_s: float
    size_m: tuple[float, float]  # at birth and at death
    rise_mps: float = 0.0
    spread_mps: float = 0.5
    gravity_mps2: float = 0.0
    opacity: float = 1.0
    glow: float = 0.0  # above 0, it shines instead of being lit
    origin_m: float = 0.0  # how far from the source it may start
    least_light: float = 0.0  # so that it still shows at night


def blend_premultiplied(node: Node, order: int) -> None:
    """Draw after everything solid. One blend serves both smoke and light."""
    blend = p3d.ColorBlendAttrib
    node.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    node.set_depth_write(False)
    node.set_bin("fixed", order)


class Particles:
    """The scene must provide `time`, `wind` and `daylight` to shaders."""

    def __init__(self, scene: Node, order: int) -> None:
        self._table = Table(BURST_SLOTS + STREAM_SLOTS, _COLUMNS)
        self._random = np.random.default_rng(0)
        self._next_burst = 0
        self._node = deck().attach(scene)
        self._node.set_shader(shader(STAGE_GLSL / "particles.glsl"))
        self._node.set_shader_input("particles", self._table.texture)
        blend_premultiplied(self._node, order)
        draw_copies(self._node, BURST_SLOTS // DECK)

    def burst(self, puff: Puff, place: ArrayLike, time_s: float) -> None:
        """Launch once, over the oldest bursts if there are too many."""
        if self._next_burst + puff.count > BURST_SLOTS:
            self._next_burst = 0
        rows = _launch(puff, self._random)
        rows[:, 0:3] += np.asarray(place)
        rows[:, 3] = time_s
        self._table.write(rows, self._next_burst)
        self._next_burst += puff.count

    def set_streams(self, streams: list[tuple[Puff, ArrayLike]]) -> None:
        """Replace the sources that never stop. Those over the limit are left out."""
        rows: list[Floats] = [np.zeros((0, _COLUMNS))]
        for puff, place in streams:
            rows.append(_stream(puff).copy())
            rows[-1][:, 0:3] += np.asarray(place)
        rows.append(np.zeros((-sum(map(len, rows)) % DECK, _COLUMNS)))
        table = np.vstack(rows)[:STREAM_SLOTS]
        self._table.write(table, BURST_SLOTS)
        draw_copies(self._node, (BURST_SLOTS + len(table)) // DECK)


def _launch(puff: Puff, random: np.random.Generator) -> Floats:
    """From the origin, at time 0."""
    scatter = random.normal(size=(puff.count, 3)) * (0.6, 0.6, 0.35)
    rows = np.zeros((puff.count, _COLUMNS))
    rows[:, 0:3], rows[:, 4:7] = scatter * puff.origin_m, scatter * puff.spread_mps + (0, 0, puff.rise_mps)
    rows[:, 7:12] = puff.life_s, *linear(puff.colour).tolist(), puff.opacity
    rows[:, 12:14] = random.uniform(0.7, 1.3, (puff.count, 1)) * puff.size_m
    rows[:, 14:] = puff.gravity_mps2, puff.glow or -puff.least_light
    return rows


@functools.lru_cache(maxsize=64)
def _stream(puff: Puff) -> Floats:
    """Always the same, since a stream that stays must not jump."""
    rows = _launch(puff, np.random.default_rng(puff.count))
    rows[:, 3], rows[:, 7] = -np.arange(puff.count) * puff.life_s / puff.count, -puff.life_s
    return rows
