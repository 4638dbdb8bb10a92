"""Works out what the camera may see, with room to spare, so that the answer lasts for several frames."""

import math

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats, Ints, Mask
from songwreck.stage.cameras import Shot
from songwreck.terrain import grid

STEP_M = 1.2  # how far the camera moves before it looks again
SLACK_M = 1.8  # and how far an answer holds
STAGES = 2
SLACK_RADIANS = 0.07
BEARINGS, RANGES = 128, 28  # the first is a power of two
NEAREST_M, FARTHEST_M = 5.0, 560.0
_WIDENINGS = 4  # skylines, each the lowest over twice as many bearings as the last
_RANGE_STEP = math.log(FARTHEST_M / NEAREST_M) / (RANGES - 1)


class Lookout:
    def __init__(self, heights: Floats) -> None:
        # Hills are worn down by more than the slack, so that they hide no more than they should.
        self._hills = ndimage.minimum_filter(heights[::2, ::2], 3).astype(np.float32) - 0.5
        self._ranges_m = np.geomspace(NEAREST_M, FARTHEST_M, RANGES, dtype=np.float32)[:, None]
        self._cell_m = grid.WIDTH_M / (len(self._hills) - 1)
        turns = (np.arange(BEARINGS) + 0.5) / BEARINGS - 0.5
        self._spokes = np.array(grid.place_at(turns, self._ranges_m / self._cell_m), np.float32)
        self._skylines = np.full((_WIDENINGS + 1, RANGES + 1, BEARINGS), -np.inf, np.float32)
        self._shot = Shot((math.inf, 0, 0), 0, 0)
        self._aspect, self._place = 0.0, self._shot.eye
        self._sides = np.zeros((4, 3), np.float32)  # of the view, as outward normals
        self.eye = np.zeros(3, np.float32)
        self._stage, self._hurried, self._waiting = STAGES, False, False
        self.turned = True  # whether `in_view` has changed in this frame

    @property
    def working(self) -> bool:
        """Whether this frame has any choosing to do."""
        return self.turned or (self._stage <= STAGES and not self._waiting)

    def update(self, shot: Shot, aspect: float, *, busy: bool = False) -> None:
        """In a frame that is `busy` it waits, though not twice running."""
        last = self._shot
        gone_m = math.dist(shot.eye, self._place) if shot.near_m == last.near_m else math.inf
        moved = gone_m > STEP_M
        self._hurried = moved and (gone_m > SLACK_M or self._stage < STAGES)
        self._waiting = busy and not moved and not self._waiting
        self._stage = 0 if moved else self._stage + (not self._waiting)
        widened = math.radians(max(shot.height_degrees - last.height_degrees, 0))
        swung = math.dist(shot.forward, last.forward) + widened > SLACK_RADIANS
        self.turned = swung or self._hurried or aspect != self._aspect
        if self.turned:
            self._shot, self._aspect, self._sides = shot, aspect, _sides(shot, aspect)
        if moved:
            self._place, self.eye = shot.eye, np.array(shot.eye, np.float32)
            self._trace_skylines()

    def moved(self, stage: int) -> bool:
        """Whether to choose afresh. Each of the `STAGES` has its own frame, unless the camera leaps."""
        return self._hurried or (self._stage == stage and not self._waiting)

    def in_view(self, lines: Floats, radii: Floats | float) -> Mask:
        """Which spheres may be in the picture. `lines` are (3, n) from the eye to their centres."""
        return np.asarray(np.maximum.reduce(self._sides @ lines) < radii + SLACK_M)

    def over_hills(self, lines: Floats, radii: Floats, tops: Floats) -> Mask:
        """Which things, `radii` wide and reaching `tops` above their centres, the land may leave in sight."""
        east, north, up = lines
        ranges = np.sqrt(east * east + north * north) + 0.1
        nearest, rise = np.maximum(ranges - radii, 0.1), up + tops - SLACK_M
        slopes = rise / np.where(rise > 0, nearest, ranges + radii)
        rings = _index(np.log(nearest / NEAREST_M) / _RANGE_STEP + 1, RANGES)
        spokes = ((np.arctan2(east, north) / math.tau + 0.5) * BEARINGS).astype(np.intp) & (BEARINGS - 1)
        widths = _index(np.ceil(np.log2(radii / ranges * (BEARINGS / math.tau) + 0.5)), _WIDENINGS)
        return np.asarray(slopes > self._skylines.take((widths * (RANGES + 1) + rings) * BEARINGS + spokes))

    def _trace_skylines(self) -> None:
        """For each bearing, the steepest slope up to the land within each range."""
        cells = self._spokes + ((self.eye[:2] + grid.WIDTH_M / 2) / self._cell_m + 0.5)[:, None, None]
        columns, rows = _index(cells, len(self._hills) - 1)
        slopes = (
            self._hills.take(rows * len(self._hills) + columns) - (self.eye[2] + SLACK_M)
        ) / self._ranges_m
        skyline = np.maximum.accumulate(slopes, axis=0)
        for width in range(_WIDENINGS):
            step = max(2**width // 2, 1)
            wrapped = np.concatenate([skyline[:, -step:], skyline, skyline[:, :step]], axis=1)
            skyline = np.minimum(skyline, np.minimum(wrapped[:, : -2 * step], wrapped[:, 2 * step :]))
            self._skylines[width, 1:] = skyline


def _sides(shot: Shot, aspect: float) -> Floats:
    wide, high = (math.atan(spread) + SLACK_RADIANS for spread in shot.spread(aspect))
    sides = [(way * math.cos(wide), -math.sin(wide), 0.0) for way in (-1, 1)]
    sides += [(0.0, -math.sin(high), way * math.cos(high)) for way in (-1, 1)]
    return np.asarray(sides @ shot.axes, np.float32)


def _index(values: Floats, most: int) -> Ints:
    """Quicker than `clip`, whose checks outweigh its work."""
    return np.minimum(np.maximum(values, 0), most).astype(np.intp)
