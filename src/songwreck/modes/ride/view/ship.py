"""The ship flies itself: it slides under each star in turn, and rolls as a section begins."""

import bisect
import math
from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.chart import Star
from songwreck.modes.ride.track import axes_of
from songwreck.modes.ride.view.layers import Layers
from songwreck.modes.ride.view.models import ship
from songwreck.stage.drawing.textures import Table

HOVER_M, SLIDE_M, SIZE = 1.15, 2.9, 0.78  # the second is for a star's x of 1
GLIDE_S, BANK_S, MOST_BANK = 0.55, 0.24, 0.75
ROLL_S = 0.9
NOSE = np.array([0, 3.0, 0, 1])
_MATERIAL = (1, 1, 1, 0, 0.35, 1, 0, 0)  # as things.glsl reads it


class Ship:
    def __init__(self, layers: Layers, stars: Sequence[Star]) -> None:
        self._times_s = [star.time_s for star in stars]
        self._steps = np.diff([0, *(star.x for star in stars)]).tolist()
        self._xs = [0.0, *(star.x for star in stars)]
        self._table = Table(1, 20)
        layers.add(ship(), "things", things=self._table.texture, first=0.0)
        self.matrix: Floats = np.zeros((3, 4))  # from the model to the scene

    def update(self, time_s: float, track_axes: Floats, section_s: float, sway: float) -> None:
        """`section_s` is since the section began. With no `sway` it keeps under a pilot's eye."""
        x, rate = self._slide(time_s)
        bank = MOST_BANK * math.tanh(BANK_S * rate)
        rolled = min(max(section_s / ROLL_S, 0), 1)
        rolled *= rolled * (3 - 2 * rolled)
        lift_m = 0.07 * math.sin(2.3 * time_s) + 0.9 * math.sin(math.pi * rolled)
        place = sway * SLIDE_M * x, 0, HOVER_M + lift_m
        turn = axes_of(0.2 * bank, 0.05, bank + math.tau * rolled)
        if not sway:
            place, turn = (0, 0, HOVER_M), axes_of(0.05 * bank, 0.05, 0.25 * bank)
        self.matrix[:, :3], self.matrix[:, 3] = SIZE * (turn @ track_axes).T, place @ track_axes
        self._table.write_floats([*self.matrix.flat, *_MATERIAL])

    def _slide(self, time_s: float) -> tuple[float, float]:
        """Its x and how fast that changes. Each glide ends on its star's beat, and glides may overlap."""
        done = bisect.bisect(self._times_s, time_s)
        x, rate = self._xs[done], 0.0
        for number in range(done, bisect.bisect(self._times_s, time_s + GLIDE_S)):
            share = 1 - (self._times_s[number] - time_s) / GLIDE_S
            x += self._steps[number] * share**3 * (10 - 15 * share + 6 * share**2)
            rate += self._steps[number] * 30 * (share * (1 - share)) ** 2 / GLIDE_S
        return x, rate
