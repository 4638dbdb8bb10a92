"""Tall grass, which hides whoever creeps in it: tiles of tufts, drawn only where it grows."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.view.lookout import SLACK_M, Lookout
from songwreck.modes.island.view.scene import Scene
from songwreck.stage.colours import Colour, linear
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.rigs import draw_copies
from songwreck.terrain import Flag, grid
from songwreck.terrain.island import flagged
from songwreck.terrain.mission import Climate

HEIGHT_M = 1.35
LEAST_REACH = 0.4  # any thinner, and it would not look like a hiding place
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
        island, reach = scene.level.island, max(scene.quality.reach, LEAST_REACH)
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
        # Fine tufts nearby, among plainer ones that reach much farther: the model, how many across, how far.
        for model, across, reach_m in (
            (_tuft(4, 0.34, arched=True), round(14 * reach**0.7), 30 * reach),
            (_tuft(3, 0.45, arched=False), round(8 * reach**0.55), 85 * reach**0.8),
        ):
            layer, table = scene.layer("undergrowth.glsl", order, "REEDS"), Table(len(x), 4)
            layer.set_shader_inputs(field=(TILE_M / across, across, reach_m, HEIGHT_M), tiles=table.texture)
            layer.set_two_sided(True)
            node = join(model.given(bone=cell) for cell in range(across**2)).attach(layer)
            self._fields.append((node, table, 0.9 * reach_m + TILE_M / 2 + SLACK_M))

    def update(self, lookout: Lookout) -> None:
        if lookout.moved(2):
            lines = self._centres - lookout.eye[:, None]
            distance = np.sqrt(np.einsum("ij,ij->j", lines, lines))
            near = np.flatnonzero(distance < self._fields[-1][2])
            self._near = near[np.argsort(distance[near])]
            self._lines, self._distance = lines[:, self._near], distance[self._near]
        if lookout.moved(2) or lookout.turned:
            seen = lookout.in_view(self._lines, 0.8 * TILE_M)
            for node, table, reach_m in self._fields:
                tiles = self._near[seen & (self._distance < reach_m)]
                table.write(self._corners[tiles])
                draw_copies(node, len(tiles))


def _tuft(blades: int, spread: float, *, arched: bool) -> Mesh:
    """One high, dark at the root, and with a plume on the tallest blade.

    Its vertices lie along the blades' spines. The shader moves each along its normal by `flex` widths.
    """

    def strip(spine: Floats, widths: list[float]) -> Mesh:
        """Pairs of vertices, up to a point."""
        first = np.arange(2 * len(widths) - 1)
        faces = np.column_stack([first, first + 1, first + 2])
        mesh = Mesh.of(np.repeat(spine, 2, axis=0)[:-1], faces).lit_as((1, 0, 0))
        return mesh.given(flex=[*np.outer(widths, (-1, 1)).ravel(), 0])

    parts = []
    for number in range(blades):
        out, high = spread * (0.4 + 0.6 * number / blades), 0.95 - 0.07 * number
        spine = np.array([(0, 0.35 * out, -0.1), (0.01, 0.5 * out, 0.62 * high), (0.04, 1.1 * out, high)])
        blade = strip(spine, [0.9, 0.8]) if arched else strip(spine[::2], [1.3])
        pieces = [blade.shaded(0.5 + 0.85 * blade.positions[:, 2] / high)]
        if number == 0:
            plume = spine[-1] + np.outer((-0.12, 0, 0.17), (0.05, 0.3, 1))
            pieces.append(strip(plume, [0.2, 1.3]).given(leaf=(0.3, 0.3, 1, 1, 1)))
        parts.append(join(pieces).turned(z=number * math.tau / blades))
    return join(parts)
