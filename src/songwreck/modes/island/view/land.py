"""Draws the ground: a quadtree of patches, finer toward the camera."""

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.modes.island.view.batches import Batches
from songwreck.modes.island.view.lookout import Lookout
from songwreck.modes.island.view.scene import Scene
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.shapes import sheet
from songwreck.terrain import grid

PATCH_CELLS = 8
LEVELS = 5
FINEST_RANGE_M = 130.0  # at full reach
MIN_RANGE_M = 50.0  # under about four patches, neighbours could differ by two levels and leave cracks
HIDDEN_DEPTH_M = 4.5  # the sea is opaque by here
CLOSE_M = 30.0  # nearer patches still have a vertex at every cell
CLIFF_SLOPE = 0.8  # no rock shows on less
# Without a graphics card every pixel pays for all of its shader, so the low preset has three.
_LOW_SHADERS = (("CLOSE", "GENTLE"), ("CLOSE",), ())


def _finest_range_m(scene: Scene) -> float:
    return float(max(FINEST_RANGE_M * scene.quality.reach**1.3, MIN_RANGE_M))


class Footings:
    """The height at which the land is drawn under some places. Far off, sharp peaks are drawn lower."""

    def __init__(self, scene: Scene, places: Floats) -> None:
        heights = scene.level.island.heights
        steps = [2**level for level in range(LEVELS + 1)]
        levels = [grid.sample(heights[::step, ::step], *places.T) for step in steps]
        self._heights = np.minimum.accumulate(levels, axis=0)
        self._ranges_m = 0.82 * _finest_range_m(scene) * np.array(steps[:-1])

    def at(self, which: Ints, distances_m: Floats) -> Floats:
        return np.asarray(self._heights[self._ranges_m.searchsorted(distances_m), which])

    def lower(self, which: int, height_m: float) -> None:
        self._heights[:, which] = np.minimum(self._heights[:, which], height_m)


class Land:
    def __init__(self, scene: Scene, order: int) -> None:
        self._ground = scene.level.ground
        heights, finest_m = scene.level.island.heights, _finest_range_m(scene)
        slopes = grid.slopes(heights)
        table = np.vstack([_patches(heights, slopes, level, finest_m) for level in range(LEVELS)])
        self._rows = np.ascontiguousarray(table[:, :4])
        _, _, cell_m, self._reach_m, *centres, self._rise_m, steepest = np.ascontiguousarray(table.T)
        self._centres, self._half_m = np.array(centres), cell_m * PATCH_CELLS / 2
        width_m = 4 * self._half_m
        parents = ((self._centres[:2] + grid.WIDTH_M / 2) // width_m + 0.5) * width_m - grid.WIDTH_M / 2
        self._squares = np.stack([self._centres[:2], parents], axis=1)  # each patch's own, and its parent's
        self._halves_m = np.array([self._half_m, 2 * self._half_m])
        self._finest, self._coarsest = cell_m == grid.CELL_M, cell_m == cell_m.max(initial=0)
        self._bounds_m = np.hypot(1.42 * self._half_m, self._rise_m)
        self._steep = steepest > CLIFF_SLOPE

        self._table = Table(len(table), 4)
        y, x = np.mgrid[: PATCH_CELLS + 1, : PATCH_CELLS + 1]
        self._shaders = ((),) if scene.live_casters else _LOW_SHADERS
        patch = sheet(np.dstack([x, y, 0 * x]))
        layers = [scene.layer("land.glsl", order + n, *flags) for n, flags in enumerate(self._shaders)]
        for layer in layers:
            layer.set_shader_input("patches", self._table.texture)
        self._uniforms = Uniforms(*layers, altitude=1)
        self._batches = Batches([patch.attach(layer) for layer in layers])

    def update(self, lookout: Lookout) -> None:
        if lookout.moved(2):
            self._choose(lookout)
        if lookout.moved(2) or lookout.turned:
            seen = lookout.in_view(self._lines, self._radii)
            self._table.write(self._rows[self._chosen[seen]])
            self._batches.show(self._batches.count(self._batch[seen]))

    def _choose(self, lookout: Lookout) -> None:
        x, y, z = lookout.eye.tolist()
        altitude = max(z - self._ground.height(x, y) - 10, 0) * 0.5
        self._uniforms.set(altitude=altitude)

        east, north = np.maximum(np.abs(self._squares - lookout.eye[:2, None, None]) - self._halves_m, 0)
        own, parent = np.sqrt(east * east + north * north + altitude**2)
        fine_enough = self._finest | (own >= self._reach_m / 2)
        needed = self._coarsest | (parent < self._reach_m)
        chosen = (fine_enough & needed).nonzero()[0]
        lines = self._centres.take(chosen, 1) - lookout.eye[:, None]
        chosen = chosen[lookout.over_hills(lines, 1.42 * self._half_m[chosen], self._rise_m[chosen])]
        batch = np.where(own[chosen] < CLOSE_M, self._steep[chosen], 2) % len(self._shaders)
        order = np.lexsort((own[chosen], batch))
        self._chosen, self._batch = chosen[order], batch[order]
        self._lines = self._centres.take(self._chosen, 1) - lookout.eye[:, None]
        self._radii = self._bounds_m[self._chosen]


def _patches(heights: Floats, slopes: Floats, level: int, finest_m: float) -> Floats:
    """Rows of corner, cell size, range, centre, half height and steepest slope, for each patch that shows."""
    cells = PATCH_CELLS << level
    count, size_m = (grid.CELLS - 1) // cells, cells * grid.CELL_M

    def highest(field: Floats) -> Floats:
        for _ in range(2):  # each patch shares its last row and column with the next
            field = np.maximum(field[:-1].reshape(count, cells, -1).max(axis=1), field[cells::cells]).T
        return field.ravel()

    low, high = -highest(-heights), highest(heights)
    y, x = np.mgrid[:count, :count].reshape(2, -1) * size_m - grid.WIDTH_M / 2
    same = np.ones(count**2)
    patch = [x, y, same * size_m / PATCH_CELLS, same * finest_m * 2**level]
    bounds = [x + size_m / 2, y + size_m / 2, (low + high) / 2, (high - low) / 2 + 1.5, highest(slopes)]
    return np.asarray(np.column_stack(patch + bounds)[high > -HIDDEN_DEPTH_M], np.float32)
