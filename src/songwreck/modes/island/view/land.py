"""Draws the ground in one call: a quadtree of patches, finer toward the camera."""

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.modes.island.view.scene import Scene
from songwreck.stage.cameras import Shot
from songwreck.stage.rigs import draw_copies
from songwreck.stage.shaders import Uniforms
from songwreck.stage.shapes import sheet
from songwreck.stage.textures import Table
from songwreck.terrain import grid

PATCH_CELLS = 8
LEVELS = 5
FINEST_RANGE_M = 130.0  # at full reach
MIN_RANGE_M = 50.0  # under about four patches, neighbours could differ by two levels and leave cracks
HIDDEN_DEPTH_M = 4.5  # the sea is opaque by here


def _finest_range_m(scene: Scene) -> float:
    return float(max(FINEST_RANGE_M * scene.quality.reach**1.3, MIN_RANGE_M))


class Footings:
    """The height at which the land is drawn under some places. Far off, sharp peaks are drawn lower."""

    def __init__(self, scene: Scene, places: Floats) -> None:
        heights = scene.level.island.heights
        steps = [2**level for level in range(LEVELS + 1)]
        levels = [grid.sample(heights[::step, ::step], *places.T) for step in steps]
        self._heights = np.minimum.accumulate(levels, axis=0)
        self._ranges_m = 0.85 * _finest_range_m(scene) * np.array(steps[:-1])

    def at(self, which: Ints, distances_m: Floats) -> Floats:
        return np.asarray(self._heights[np.searchsorted(self._ranges_m, distances_m), which])


class Land:
    def __init__(self, scene: Scene, order: int) -> None:
        self._ground = scene.level.ground
        finest_m = _finest_range_m(scene)
        levels = [self._level(scene.level.island.heights, level, finest_m) for level in range(LEVELS)]
        table = np.vstack(levels)
        self._rows, self._centres, self._radii = table[:, :4], table[:, 4:7], table[:, 7]
        half = self._rows[:, 2:3] * PATCH_CELLS / 2
        self._own = self._centres[:, :2], half
        parent_corner = (self._centres[:, :2] + grid.WIDTH_M / 2) // (4 * half) * 4 * half - grid.WIDTH_M / 2
        self._parent = parent_corner + 2 * half, 2 * half
        self._finest, self._coarsest = (
            self._rows[:, 2] == grid.CELL_M,
            self._rows[:, 2] == grid.CELL_M * 2 ** (LEVELS - 1),
        )

        self._table = Table(len(table), 4)
        y, x = np.mgrid[: PATCH_CELLS + 1, : PATCH_CELLS + 1]
        self._node = sheet(np.dstack([x, y, 0 * x])).attach(scene.layer("land.glsl", order))
        self._node.set_shader_input("patches", self._table.texture)
        self._uniforms = Uniforms(self._node, altitude=1)

    def update(self, shot: Shot, aspect: float) -> None:
        x, y, z = shot.eye
        altitude = max(z - self._ground.height(x, y) - 10, 0) * 0.5

        def distances(centres: np.ndarray, half: np.ndarray) -> np.ndarray:
            gaps = np.maximum(np.abs(centres - (x, y)) - half, 0)
            return np.asarray(np.sqrt(gaps[:, 0] ** 2 + gaps[:, 1] ** 2 + altitude**2))

        own, reach = distances(*self._own), self._rows[:, 3]
        wanted = (self._finest | (own >= reach / 2)) & (self._coarsest | (distances(*self._parent) < reach))
        chosen = np.flatnonzero(wanted)
        chosen = chosen[shot.sees(self._centres[chosen], self._radii[chosen], aspect)]
        self._table.write(self._rows[chosen[np.argsort(own[chosen])]])
        self._uniforms.set(altitude=altitude)
        draw_copies(self._node, len(chosen))

    @staticmethod
    def _level(heights: np.ndarray, level: int, finest_m: float) -> np.ndarray:
        """Rows of corner, cell size, range, and a bounding sphere, for each patch that shows."""
        cells = PATCH_CELLS << level
        count, size_m = (grid.CELLS - 1) // cells, cells * grid.CELL_M
        blocks = heights[:-1, :-1].reshape(count, cells, count, cells)
        low, high = blocks.min(axis=(1, 3)).ravel(), blocks.max(axis=(1, 3)).ravel()
        y, x = np.mgrid[:count, :count].reshape(2, -1) * size_m - grid.WIDTH_M / 2
        radius = np.hypot(0.71 * size_m, (high - low) / 2 + 3)
        same = np.ones(count**2)
        patch = [x, y, same * size_m / PATCH_CELLS, same * finest_m * 2**level]
        sphere = [x + size_m / 2, y + size_m / 2, (low + high) / 2, radius]
        return np.asarray(np.column_stack(patch + sphere)[high > -HIDDEN_DEPTH_M], np.float32)
