"""How brightly a place is lit: 0 by the moon alone, and 1 in the full glare of a torch or a lamp."""

import math
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats
from songwreck.modes.fortress.plan import CELL_M, TORCH_SIDES, WALLS, Place
from songwreck.modes.fortress.yards import Yards

SQUARE_M = 1.0
TORCH_REACH_M, LAMP_REACH_M = 7.5, 11.0
TORCH_M, BRAZIER_M, LAMP_M = 2.9, 1.25, 4.2  # heights


@dataclass(frozen=True)
class Light:
    kind: str  # torch, brazier or lamp
    x: float
    y: float
    z: float
    reach_m: float
    generator: Place | None = None  # a lamp is lit while the nearest one runs


class Lights:
    def __init__(self, yards: Yards) -> None:
        plan = yards.plan
        self.all = [Light("brazier", *place, BRAZIER_M, TORCH_REACH_M) for place in plan.places("o")]
        for mark, (east, north) in TORCH_SIDES.items():
            out_m = CELL_M / 2 + 0.35
            self.all += [
                Light("torch", x + east * out_m, y + north * out_m, TORCH_M, TORCH_REACH_M)
                for x, y in plan.places(mark)
            ]
        for place in plan.places("L"):
            generator = min(plan.places("Ee"), key=lambda each: math.dist(each, place))
            self.all.append(Light("lamp", *place, LAMP_M, LAMP_REACH_M, generator))
        self._glows = [(light, _glow(yards, light)) for light in self.all]
        self._blank = np.zeros(np.multiply(plan.cells.shape, round(CELL_M / SQUARE_M)))
        self._maps: dict[frozenset[Place], Floats] = {}

    def brightness(self, running: Collection[Place]) -> Floats:
        """For each square metre, indexed [y, x], while the generators at those places run."""
        key = frozenset(running)
        if key not in self._maps:
            glows = [glow for light, glow in self._glows if light.generator is None or light.generator in key]
            self._maps[key] = np.minimum(sum(glows, self._blank), 1)
        return self._maps[key]

    def at(self, place: Place, running: Collection[Place]) -> float:
        return float(self.brightness(running)[int(place[1] / SQUARE_M), int(place[0] / SQUARE_M)])


def _glow(yards: Yards, light: Light) -> Floats:
    walls = ndimage.zoom(yards.plan.mask(WALLS), CELL_M / SQUARE_M, order=0, grid_mode=True, mode="nearest")
    y, x = (np.indices(walls.shape) + 0.5) * SQUARE_M
    glow: Floats = np.clip(1.5 * (1 - np.hypot(x - light.x, y - light.y) / light.reach_m), 0, 1) * ~walls
    near = glow > 0
    glow[near] *= yards.in_sight(
        (light.x, light.y), np.column_stack([x[near], y[near]]), yards.plan.places("D")
    )
    return glow
