"""The ground, as a grid of heights."""

import numpy as np
from numpy.typing import ArrayLike

from songwreck.hearing import checks
from songwreck.hearing.checks import FARTHEST_M, Place
from songwreck.hearing.errors import HearingError


class HeightMap:
    """`heights[row, column]` is the z of the ground at `origin + (column, row) * cell_m`, in metres.

    Rows run north, so flip a map whose first row is its northern edge. Beyond its edges the ground stays
    level. The heights are copied.
    """

    def __init__(self, heights: ArrayLike, *, cell_m: float = 1.0, origin: Place = (0, 0)) -> None:
        grid = checks.array("heights", heights)
        if grid.ndim != 2 or min(grid.shape) < 2:
            raise HearingError(f"heights must be a grid of at least 2 by 2, not of shape {grid.shape}.")
        if not np.abs(grid).max() <= FARTHEST_M:
            raise HearingError("heights must be finite, in metres.")
        self._heights = grid.astype(np.float32)
        self._cell_m = checks.within("cell_m", cell_m, 0.001, FARTHEST_M)
        self._origin = checks.point("origin", origin)[:2]

    def height_at(self, x: float, y: float) -> float:
        """Interpolated between the four nearest heights."""
        x, y, _ = checks.point("The place", (x, y))
        rows, columns = self._heights.shape
        east = min(max((x - self._origin[0]) / self._cell_m, 0), columns - 1)
        north = min(max((y - self._origin[1]) / self._cell_m, 0), rows - 1)
        column, row = min(int(east), columns - 2), min(int(north), rows - 2)
        (a, b), (c, d) = self._heights[row : row + 2, column : column + 2].tolist()
        near, far = a + (b - a) * (east - column), c + (d - c) * (east - column)
        return float(near + (far - near) * (north - row))
