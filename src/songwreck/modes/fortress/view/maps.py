"""The level's light as textures, made from the same brightness that the guards see by."""

from collections.abc import Collection

import numpy as np
from scipy import ndimage

from songwreck.arrays import Bytes, Floats
from songwreck.modes.fortress.level import Level
from songwreck.modes.fortress.lights import SQUARE_M
from songwreck.modes.fortress.plan import CELL_M, ROUND, WALLS, Place
from songwreck.stage.drawing.textures import to_bytes

FINE = 4  # texels along a square
FARTHEST_M, HIGHEST_M = 12.0, 5.0  # what `source_map` can hold
_SQUARES = round(CELL_M / SQUARE_M)


def _enlarged(values: np.ndarray, times: int) -> Floats:
    return values.astype(np.float32).repeat(times, 0).repeat(times, 1)


class LightMaps:
    def __init__(self, level: Level) -> None:
        self._level, plan = level, level.plan
        walls = _enlarged(plan.mask(WALLS), _SQUARES)
        # A wall takes the light of the nearest open square, or its foot would be dark.
        self._nearest = tuple(
            ndimage.distance_transform_edt(walls, return_distances=False, return_indices=True)
        )
        blocked = _enlarged(
            plan.mask(WALLS + "x") + 0.8 * plan.mask("h") + 0.3 * plan.mask(ROUND), _SQUARES * FINE
        )
        self._openness = 1 - 0.85 * ndimage.gaussian_filter(blocked, 0.55 * FINE)
        self._gravel = ndimage.gaussian_filter(
            _enlarged(plan.floors == "gravel", _SQUARES * FINE), 0.3 * FINE
        )
        self._fire = self._smoothed(level.lights.brightness(()))
        self._y, self._x = (np.indices(walls.shape) + 0.5) * SQUARE_M
        self._weights = []
        for light in level.lights.all:
            apart = np.hypot(self._x - light.x, self._y - light.y)
            weight = np.maximum(1.1 - apart / light.reach_m, 0) ** 3 * (1 - walls)
            near = weight > 0
            squares = np.column_stack([self._x[near], self._y[near]])
            weight[near] *= level.yards.in_sight((light.x, light.y), squares, plan.places("D"))
            self._weights.append(weight[self._nearest])

    def glow(self, running: Collection[Place]) -> Bytes:
        lamps = self._smoothed(self._level.lights.brightness(running)) - self._fire
        pixels = to_bytes(np.dstack([self._fire, lamps, self._openness, self._gravel]))
        pixels[[0, -1]] = pixels[:, [0, -1]] = (0, 0, 255, 0)  # the land outside repeats the edge
        return pixels

    def sources(self, running: Collection[Place]) -> Bytes:
        total, mean = np.full(self._x.shape, 1e-9), np.zeros((*self._x.shape, 4))
        for index, (light, weight) in enumerate(zip(self._level.lights.all, self._weights, strict=True)):
            if light.generator is None or light.generator in running:
                total += weight
                mean += weight[..., None] * (light.x, light.y, light.z, index * 0.382 % 1)
        x, y, z, phase = (mean / total[..., None]).transpose(2, 0, 1)
        way = [(to - at) * (total > 1e-8) / (2 * FARTHEST_M) + 0.5 for to, at in ((x, self._x), (y, self._y))]
        return to_bytes(np.dstack([*way, np.where(total > 1e-8, z / HIGHEST_M, 0.5), phase]))

    def _smoothed(self, brightness: Floats) -> Floats:
        return np.asarray(ndimage.gaussian_filter(_enlarged(brightness[self._nearest], FINE), 0.45 * FINE))
