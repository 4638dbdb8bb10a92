"""Counts general and red flashes in every pixel, and finds how much of the view has too many.

A change is a rise or fall in relative luminance of 0.1 or more, whose darker side is under 0.8; or one of
over 20 in (R - G - B) x 320, with a saturated red on either side. Two opposing changes make a flash.

Seven changes in a second count as more than three flashes. Such pixels flash "concurrently" if they change
the same way within a thirtieth of a second, even if only because something is moving past.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

MOST_FLASHES, MOST_SHARE, TOGETHER_S = 3, 0.25, 1 / 30
FIELD = 1 / 3  # of the screen each way: 341 by 256 pixels of 1024 by 768 fill ten degrees of vision
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4).astype(np.float32)
_LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)


class Verdict(NamedTuple):
    """Of any field, the largest shares that flashed together, over three times in one second."""

    general: float = 0.0
    red: float = 0.0

    @property
    def passed(self) -> bool:
        return max(self) <= MOST_SHARE


class _Changes:
    """Follows each pixel from one extreme to the next. A change counts if either end `matters`."""

    def __init__(self, step: float, fps: int) -> None:
        self._step, self._together = step, max(round(fps * TOGETHER_S), 1)
        self._recent: deque[np.ndarray] = deque(maxlen=fps)

    def share_flashing(self, level: np.ndarray, matters: np.ndarray) -> float:
        """Takes the next frame."""
        now = np.stack([level, matters])
        if not self._recent:
            self._way, self._low, self._high = np.zeros(level.shape, np.int8), now, now
        (low, low_matters), (high, high_matters) = self._low, self._high
        rose = (self._way <= 0) & (level - low >= self._step) & (matters + low_matters > 0)
        fell = (self._way >= 0) & (high - level >= self._step) & (matters + high_matters > 0) & ~rose
        self._way[rose], self._way[fell] = 1, -1
        self._low = np.where(fell | (level < low), now, self._low)
        self._high = np.where(rose | (level > high), now, self._high)
        self._recent.append(rose | fell)
        changes = np.array(self._recent)
        flashing = (changes.sum(axis=0) > 2 * MOST_FLASHES) & changes[-self._together :].any(axis=0)
        return max(_fullest_field(flashing & (self._way == way)) for way in (-1, 1))


def analyse(frames: Iterable[np.ndarray], fps: int) -> Verdict:
    """`frames` are sRGB bytes of shape (height, width, 3), and fill the screen."""
    general, red, worst = _Changes(0.1, fps), _Changes(20.001, fps), Verdict()
    for frame in frames:
        light = _LINEAR[frame]
        luminance, total = light @ _LUMINANCE, light.sum(axis=2)
        redness = np.maximum(2 * light[..., 0] - total, 0) * 320
        saturated = (light[..., 0] >= 0.8 * total) & (total > 0)
        shares = general.share_flashing(luminance, luminance < 0.8), red.share_flashing(redness, saturated)
        worst = Verdict(*map(max, worst, shares))
    return worst


def _fullest_field(flashing: np.ndarray) -> float:
    if not flashing.any():
        return 0.0
    rows, columns = (round(side * FIELD) for side in flashing.shape)
    sums = np.pad(flashing.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    inside = sums[rows:, columns:] - sums[:-rows, columns:] - sums[rows:, :-columns] + sums[:-rows, :-columns]
    return float(inside.max() / (rows * columns))
