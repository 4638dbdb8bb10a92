"""Flames that follow the music's spectrum, and the smoke of fires and of the errand's items."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.modes.island.observation import ERRAND
from songwreck.modes.island.view.effects.puffs import ITEM_COLOURS
from songwreck.modes.island.view.frame import Frame
from songwreck.modes.island.view.scene import Scene
from songwreck.stage.drawing.particles import Particles, Puff, blend_premultiplied
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.meshes import join
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import sheet

BANDS, MOST = 8, 64
FALL_S, USUAL_S = 0.13, 2.5
CONTRAST = 2.4
SURVEY_S = 0.15
EMBERS_M, SMOKE_M = 60.0, 260.0
_EMBERS = Puff(7, "#ff9a40", 1.7, (0.045, 0.01), rise_mps=2.0, spread_mps=0.7, glow=4, origin_m=0.4)
_SMOKE = Puff(14, "#d8d4dc", 6, (0.3, 1.7), rise_mps=2.0, spread_mps=0.3, opacity=0.26)
_SIGNAL = Puff(64, "", 11, (0.55, 4.4), rise_mps=4.4, spread_mps=0.35, opacity=0.42, least_light=0.5)


class Equaliser:
    """The height of each tongue. A band counts for its level, and more for its rise over its usual one."""

    def __init__(self) -> None:
        self._usual: Floats | None = None
        self._levels: Floats = np.zeros(BANDS)

    def follow(self, spectrum: Floats, elapsed_s: float) -> Floats:
        usual = spectrum if self._usual is None else self._usual
        self._usual = spectrum + (usual - spectrum) * math.exp(-elapsed_s / USUAL_S)
        heights = np.minimum(0.55 * spectrum + CONTRAST * (spectrum - self._usual), 1)
        self._levels = np.maximum(heights, self._levels * math.exp(-elapsed_s / FALL_S))
        return np.asarray(self._levels)


class Fires:
    def __init__(self, scene: Scene, particles: Particles, order: int) -> None:
        self._rules, self._particles, self._equaliser = scene.rules, particles, Equaliser()
        across, up = np.meshgrid((-1, 1), (0, 0.12, 0.3, 0.5, 0.7, 0.87, 1))
        tongues = [sheet(np.dstack([across, 0 * up + band, up])) for band in (0, 7, 1, 6, 2, 5, 3, 4)]
        layer = scene.layer("flames.glsl", order)
        blend_premultiplied(layer, order)
        self._node, self._table = join(tongues).attach(layer), Table(MOST, 4)
        self._node.set_shader_input("fires", self._table.texture)
        self._node.hide()
        self._uniforms = Uniforms(self._node, bands=BANDS)
        self._uniforms.set(bands=0.5)
        share = scene.quality.reach  # fewer and thicker puffs on a lower preset
        self._signals = {
            item: replace(
                _SIGNAL, colour=ITEM_COLOURS[item], count=round(64 * share**0.6), opacity=0.42 / share**0.4
            )
            for item in ERRAND
        }
        self._smoke_m = SMOKE_M * share
        self._surveyed_s, self._near = -math.inf, False
        self._fires: list[tuple[float, float, float, float]] = []
        self._streams: list[tuple[Puff, ArrayLike]] = []

    def update(self, frame: Frame) -> None:
        if abs(frame.time_s - self._surveyed_s) > SURVEY_S:
            self._surveyed_s = frame.time_s
            self._survey(frame)
        if self._near:
            self._uniforms.set(bands=self._equaliser.follow(self._rules.music.spectrum, frame.elapsed_s))

    def _survey(self, frame: Frame) -> None:
        rules = self._rules
        if (fires := rules.fires()[-MOST:]) != self._fires:
            self._fires = fires
            self._table.write(np.array(fires))
            draw_copies(self._node, len(fires))
        streams: list[tuple[Puff, ArrayLike]] = [
            (puff, (x, y, max(rules.ground.height(x, y), 0) + 1.8))
            for item, puff in self._signals.items()
            for x, y in rules.supplies.items[item]
        ]
        self._near = False
        for x, y, z, _ in fires:
            range_m = math.dist((x, y, z), frame.shot.eye)
            self._near |= range_m < self._smoke_m
            streams += [(_SMOKE, (x, y, z + 1.6))] * (range_m < self._smoke_m)
            streams += [(_EMBERS, (x, y, z + 0.4))] * (range_m < EMBERS_M)
        if streams != self._streams:
            self._streams = streams
            self._particles.set_streams(streams)
