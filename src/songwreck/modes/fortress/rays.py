"""Straight lines across a grid of squares that block them. Places are in squares, as x and y."""

import numpy as np

from songwreck.arrays import Floats, Mask
from songwreck.native import kernel


@kernel
def clear_shares(blocked: Mask, starts: Floats, offsets: Floats, step: float, shares: Floats) -> None:
    """Fills in how much of each line lies before its first blocked square, or infinity if there is none.

    There is one start for each line, or for each of some equal groups of them.
    """
    shares[:] = np.inf
    rows, columns = blocked.shape
    for line in range(len(offsets)):
        start = line * len(starts) // len(offsets)
        x, y, east, north = starts[start, 0], starts[start, 1], offsets[line, 0], offsets[line, 1]
        steps = int((east * east + north * north) ** 0.5 / step) + 1
        east, north = east / steps, north / steps
        for taken in range(steps + 1):
            row, column = int(y + north * taken), int(x + east * taken)
            if not (0 <= row < rows and 0 <= column < columns) or blocked[row, column]:
                shares[line] = taken / steps
                break


@kernel
def seen_from(blocked: Mask, eyes: Floats, lines: int, step: float) -> Mask:
    """The squares that lines all round the eyes cross, and their neighbours."""
    rows, columns = blocked.shape
    crossed, seen = np.zeros_like(blocked), np.zeros_like(blocked)
    for line in range(lines):
        east, north = step * np.sin(2 * np.pi * line / lines), step * np.cos(2 * np.pi * line / lines)
        for eye in range(len(eyes)):
            x, y = eyes[eye]
            while 0 <= y < rows and 0 <= x < columns and not blocked[int(y), int(x)]:
                row, column = int(y), int(x)
                if not crossed[row, column]:
                    crossed[row, column] = True
                    seen[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2] = True
                x, y = x + east, y + north
    return seen
