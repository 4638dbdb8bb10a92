"""Writes the holes that have been dug into the land's maps."""

import numpy as np
from panda3d import core as p3d

from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.maps import Maps, around, normals
from songwreck.stage.nodes import view_of
from songwreck.terrain import grid

SPOIL_M = 3.7  # from a hole's middle, where the last of its earth lies
_RED, _GREEN, _BLUE = 2, 1, 0  # as the engine stores them


class Diggings:
    def __init__(self, rules: IslandRules, maps: Maps) -> None:
        self._rules, self._maps = rules, maps
        self._dents = self._holes = 0

    def update(self) -> None:
        dents, holes = self._rules.ground.dents, self._rules.holes
        if len(dents) > self._dents:
            relief = _texels(self._maps.relief_map, np.float32)
            rows, columns, heights = np.transpose(dents[self._dents :])
            relief[rows.astype(int), columns.astype(int), _RED] = heights
            # Normals change one cell beyond the dents, and depend on one cell more.
            part = relief[
                max(int(rows.min()) - 2, 0) : int(rows.max()) + 3,
                max(int(columns.min()) - 2, 0) : int(columns.max()) + 3,
            ]
            for channel, normal in zip((_GREEN, _BLUE), normals(part[..., _RED]), strict=True):
                part[1:-1, 1:-1, channel] = normal[1:-1, 1:-1]
        for hole in holes[self._holes :]:
            cells, distance = around(hole.x, hole.y, SPOIL_M)
            earth = _texels(self._maps.marks_map, np.uint8)[(*cells, _GREEN)]
            earth[:] = np.maximum(earth, 255 * grid.ramp(SPOIL_M, 0.3, distance))
        self._dents, self._holes = len(dents), len(holes)


def _texels(texture: p3d.Texture, kind: type) -> np.ndarray:
    return view_of(texture.modify_ram_image(), kind).reshape(grid.CELLS, grid.CELLS, 4)
