"""Tall grass, which hides whoever creeps in it: tiles of tufts, drawn only where it grows."""

import math

import numpy as np

from songwreck.modes.island.view.lookout import SLACK_M, Lookout
from songwreck.modes.island.view.scene import Scene
from songwreck.stage.colours import Colour, linear
from songwreck.stage.meshes import Mesh, join
from songwreck.stage.rigs import draw_copies
from songwreck.stage.textures import Table
from songwreck.terrain import Flag, grid
from songwreck.terrain.island import flagged
from songwreck.terrain.mission import Climate

HEIGHT_M = 1.35
TILE_CELLS = 4
TILE_M = TILE_CELLS * grid.CELL_M
# Blades and plumes, each unlike the ground of its climate.
_COLOURS: dict[Climate, tuple[Colour, Colour]] = {
    "temperate": ("#d4b850", "#fff0b8"),
    "tropical": ("#b4cc3c", "#ffe4dc"),
    "arid": ("#84a078", "#fff8e8"),
    "arctic": ("#b88448", "#f4dcb0"),
}


class Reeds:
    def __init__(self, scene: Scene, order: int) -> None:
        island, reach = scene.level.island, scene.quality.reach
        blades, plumes = _COLOURS[island.mission.climate]
        scene.state.set(reed_colour=linear(blades), plume_colour=linear(plumes))
        count, grows = (grid.CELLS - 1) // TILE_CELLS, flagged(island, Flag.TALL_GRASS)
        for _ in range(2):  # each tile shares its last row and column with the next
            grows = (grows[:-1].reshape(count, TILE_CELLS, -1).any(axis=1) | grows[TILE_CELLS::TILE_CELLS]).T
        y, x = np.array(np.nonzero(grows)) * TILE_M - grid.WIDTH_M / 2
        self._corners = np.column_stack([x, y, 0 * x, 0 * x]).astype(np.float32)
        x, y = x + TILE_M / 2, y + TILE_M / 2
        self._centres = np.array([x, y, island.height_at(x, y)], np.float32)

        self._fields = []
        # Fine tufts nearby, among broad ones that reach much farther: the model, how many across, how far.
        for model, across, reach_m in (
            (_tuft(4, 0.035, 0.3), round(12 * reach**0.5), 30 * reach**0.8),
            (_tuft(3, 0.075, 0.5), round(8 * reach**0.55), 85 * reach**0.8),
        ):
            layer, table = scene.layer("undergrowth.glsl", order, "REEDS"), Table(len(x), 4)
            layer.set_shader_inputs(field=(TILE_M / across, across, reach_m, HEIGHT_M), tiles=table.texture)
            layer.set_two_sided(True)
            node = join(model.given(bone=cell) for cell in range(across**2)).attach(layer)
            self._fields.append((node, table, 0.9 * reach_m + TILE_M / 2 + SLACK_M))

    def update(self, lookout: Lookout) -> None:
        if lookout.moved:
            lines = self._centres - lookout.eye[:, None]
            distance = np.sqrt(np.einsum("ij,ij->j", lines, lines))
            near = np.flatnonzero(distance < self._fields[-1][2])
            self._near = near[np.argsort(distance[near])]
            self._lines, self._distance = lines[:, self._near], distance[self._near]
        if lookout.turned:
            seen = lookout.in_view(self._lines, np.full(len(self._near), 0.8 * TILE_M))
            for node, table, reach_m in self._fields:
                tiles = self._near[seen & (self._distance < reach_m)]
                table.write(self._corners[tiles])
                draw_copies(node, len(tiles))


def _tuft(blades: int, width: float, spread: float) -> Mesh:
    """One high, dark at the root. The tallest blade carries a plume."""
    parts = []
    for number in range(blades):
        tip = np.array([0.05, spread * (0.35 + 0.65 * number / blades), 0.92 - 0.09 * number])
        root = np.array([0, 0.4 * tip[1], -0.1])
        side = np.array([1.3 * width, 0, 0])
        blade = [Mesh.of([root - side, root + side, tip], (0, 1, 2)).shaded((0.5, 0.5, 1.35))]
        if number == 0:
            stalk = tip - root
            corners = [tip - 0.2 * stalk, tip + 0.55 * side, tip + 0.13 * stalk + side, tip - 0.55 * side]
            blade.append(Mesh.of(corners, (0, 1, 2, 0, 2, 3)).given(leaf=(0.4, 1, 1, 1)))
        parts.append(join(blade).turned(z=number * math.tau / blades))
    return join(parts)
