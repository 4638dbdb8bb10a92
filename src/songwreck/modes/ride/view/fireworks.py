"""The ride's particles: a hit star's explosion, the glints of a held one, and the ship's wake."""

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.view.layers import PARTICLE_ORDER
from songwreck.modes.ride.view.models import ENGINES
from songwreck.modes.ride.view.moments import Moment
from songwreck.stage.bursts import Bursts
from songwreck.stage.colours import linear
from songwreck.stage.nodes import Node
from songwreck.stage.quality import Quality
from songwreck.stage.sheets import twinkle_sheet
from songwreck.stage.widgets import show

GREEN, GOLD = 3 * linear("#58ff8c"), 3 * linear("#ffd678")
EXPLOSIONS = {  # by event: the light, and the radius in metres
    "perfect": (GREEN, 9.0),
    "good": (GREEN, 7.0),
    "fair": (GOLD, 5.0),
    "held": (GOLD, 9.0),
}
LIFE_S, DRIFT_MPS = 0.75, 9.0
PUFFS_PER_S, WAKE_MPS = 14, 13.0
_NOZZLES = np.column_stack([ENGINES, (1, 1)])


class Fireworks:
    def __init__(self, scene: Node, quality: Quality) -> None:
        sheet, each = twinkle_sheet(), round(150 * quality.reach)
        self.sparks = Bursts(scene, PARTICLE_ORDER, slots=6, each=each)
        self.glints = Bursts(scene, PARTICLE_ORDER, slots=6, each=each // 8, sheet=sheet)
        self.wake = Bursts(scene, PARTICLE_ORDER, slots=24, each=3, sheet=sheet)
        self.holding: Floats | None = None  # where the star that is held is
        self._puff = 0

    def show(self, visible: bool) -> None:
        for bursts in (self.sparks, self.glints, self.wake):
            show(bursts.node, visible)

    def explode(self, kind: str, place: Floats, moment: Moment) -> None:
        light, radius_m = EXPLOSIONS[kind]
        drift = -DRIFT_MPS * moment.axes[1]
        self.sparks.launch(place, drift, light, moment.time_s, life_s=LIFE_S, radius_m=radius_m)
        self.glints.launch(place, drift, GOLD, moment.time_s, life_s=1.2 * LIFE_S, radius_m=0.7 * radius_m)

    def trail(self, ship: Floats, moment: Moment, light: Floats) -> None:
        """`ship` is its matrix."""
        puff, before = int(moment.time_s * PUFFS_PER_S), self._puff
        if puff != before:
            self._puff, drift, time_s = puff, -WAKE_MPS * moment.axes[1], moment.time_s
            self.wake.launch(ship @ _NOZZLES[puff % 2], drift, 1 + 2 * light, time_s, life_s=0.5, radius_m=1)
            if self.holding is not None:
                self.wake.launch(self.holding, drift, GREEN, time_s, life_s=0.6, radius_m=5)
