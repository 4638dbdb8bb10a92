"""A hit star's explosion, the glints of a held one, the ship's wake, and speed lines."""

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.view.layers import PARTICLE_ORDER, Layers
from songwreck.modes.ride.view.models import ENGINES
from songwreck.modes.ride.view.moments import Moment
from songwreck.stage.colours import linear
from songwreck.stage.drawing.bursts import Bursts
from songwreck.stage.drawing.cards import cards
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.drawing.sheets import twinkle_sheet
from songwreck.stage.ui.widgets import show

GREEN, GOLD = 3 * linear("#58ff8c"), 3 * linear("#ffd678")
EXPLOSIONS = {  # by event: the light, and the radius in metres
    "perfect": (GREEN, 7.5),
    "good": (GREEN, 6.0),
    "fair": (GOLD, 4.5),
    "held": (GOLD, 9.0),
}
LIFE_S, DRIFT_MPS = 0.6, 9.0
PUFFS_PER_S, WAKE_MPS = 14, 13.0
STREAKS, STREAK_STRETCH_M = 70, 130.0
_NOZZLES = np.column_stack([ENGINES, (1, 1)])


class Fireworks:
    def __init__(self, layers: Layers, quality: Quality) -> None:
        scene, sheet, each = layers.root, twinkle_sheet(), round(150 * quality.reach)
        self.sparks = Bursts(scene, PARTICLE_ORDER, slots=6, each=each)
        self.glints = Bursts(scene, PARTICLE_ORDER, slots=6, each=each // 8, sheet=sheet)
        self.wake = Bursts(scene, PARTICLE_ORDER, slots=24, each=3, sheet=sheet)
        self._streaks = layers.add(cards(STREAKS), "streaks", glass=True, stretch=STREAK_STRETCH_M)
        self._streaks.set_two_sided(True)
        self._uniforms = Uniforms(self._streaks, flight=4)
        blend_premultiplied(self._streaks, PARTICLE_ORDER)
        self.holding: Floats | None = None  # where the star that is held is
        self._puff, self._visible = 0, True

    def show(self, visible: bool) -> None:
        self._visible = visible
        for node in (self.sparks.node, self.glints.node, self.wake.node):
            show(node, visible)

    def explode(self, kind: str, place: Floats, moment: Moment) -> None:
        light, radius_m = EXPLOSIONS[kind]
        drift = -DRIFT_MPS * moment.axes[1]
        self.sparks.launch(place, drift, light, moment.time_s, life_s=LIFE_S, radius_m=radius_m)
        self.glints.launch(place, drift, GOLD, moment.time_s, life_s=1.2 * LIFE_S, radius_m=0.7 * radius_m)

    def trail(self, ship: Floats, moment: Moment, light: Floats) -> None:
        """`ship` is its matrix."""
        show(self._streaks, self._visible and not moment.steady)
        self._uniforms.set(flight=(*moment.axes[1], moment.flown_m / STREAK_STRETCH_M % 1))
        puff, before = int(moment.time_s * PUFFS_PER_S), self._puff
        if puff != before:
            self._puff, drift, time_s = puff, -WAKE_MPS * moment.axes[1], moment.time_s
            self.wake.launch(ship @ _NOZZLES[puff % 2], drift, 1 + 2 * light, time_s, life_s=0.5, radius_m=1)
            if self.holding is not None:
                self.wake.launch(self.holding, drift, GREEN, time_s, life_s=0.6, radius_m=5)
