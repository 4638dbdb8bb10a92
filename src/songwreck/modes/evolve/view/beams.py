"""The player's beams, with the afterglow of their paths, and the foes' shots."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.evolve.bullets import LONGEST_BEAM, USUAL_RADIUS, Bullets
from songwreck.modes.evolve.view.scene import Order, Scene
from songwreck.modes.evolve.volleys import SHOT_RADIUS
from songwreck.stage.drawing.cards import cards
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.meshes import join
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import DECK, card, deck, sheet

MOST_BEAMS, BEAMS_AT_A_TIME, JOINTS = 96, 8, 56  # a new number of copies costs a render state
SPENT = 0.45  # the strength of a beam that can do no more harm
STROKES, STROKE_TICKS, AFTERGLOW_S = 2048, 2, 1.7
MOST_SHOTS = 16 * DECK


class Beams:
    def __init__(self, scene: Scene, bullets: Bullets) -> None:
        self._bullets = bullets
        self._paths, self._rows = (
            Table(MOST_BEAMS * LONGEST_BEAM, 8),
            np.zeros((MOST_BEAMS, LONGEST_BEAM, 8), np.float32),
        )
        ribbon = sheet([[(side, 0, along) for side in (-1, 1)] for along in np.linspace(1, 0, JOINTS)])
        self._node = scene.add_light(
            join([ribbon, card().given(bone=1)]), Order.BEAMS, "beams.glsl", "RIBBON"
        )
        self._node.set_shader_inputs(paths=self._paths.texture, points=LONGEST_BEAM)
        self._strokes, self._next, self._ticks = Table(STROKES, 8), 0, 0
        afterglow = scene.add_light(cards(STROKES), Order.AFTERGLOW, "beams.glsl", "AFTERGLOW")
        afterglow.set_shader_inputs(strokes=self._strokes.texture, lasts_s=AFTERGLOW_S)

    def trace(self, time_s: float) -> None:
        """After each tick."""
        self._ticks += 1
        if self._ticks % STROKE_TICKS:
            return
        each = self._bullets.all
        flying = each["power"] > 0
        ends, colours = each["path"][flying, : STROKE_TICKS + 1 : STROKE_TICKS], each["colours"][flying, 0]
        if count := len(ends):
            colours = colours * (each["radius"][flying, None] / USUAL_RADIUS).clip(1)  # the few show more
            rows = np.empty((count, 8), np.float32)
            rows[:, :4], rows[:, 4:7], rows[:, 7] = ends.reshape(-1, 4), colours, time_s
            first = self._next if self._next + count <= STROKES else 0
            self._strokes.write(rows, first)
            self._next = first + count

    def draw(self) -> None:
        each = self._bullets.all[-MOST_BEAMS:]
        drawn = BEAMS_AT_A_TIME * max(math.ceil(len(each) / BEAMS_AT_A_TIME), 1)
        rows = self._rows[: len(each)]
        rows[..., :2], rows[..., 4:7] = each["path"], each["colours"]
        rows[:, 0, 2], rows[:, 0, 3] = np.minimum(each["beam"] - 1, each["age"]), each["radius"]
        rows[..., 7] = np.where(each["power"] > 0, 1, SPENT)[:, None]
        self._rows[len(each) : drawn] = 0
        self._paths.write(self._rows[:drawn])
        draw_copies(self._node, drawn)


class Shots:
    def __init__(self, scene: Scene) -> None:
        self._table, self._node = Table(MOST_SHOTS, 4), scene.add_light(deck(), Order.SHOTS, "shots.glsl")
        self._node.set_shader_input("shots", self._table.texture)
        self._uniforms = Uniforms(self._node, sizes=2)

    def draw(self, shots: Floats) -> None:
        shots = shots[:MOST_SHOTS]
        self._table.write(shots)
        self._uniforms.set(sizes=(len(shots), SHOT_RADIUS))
        draw_copies(self._node, max(math.ceil(len(shots) / DECK), 1))
