"""Works out what the camera may see, with room to spare, so that the answer lasts for several frames."""

import math

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats, Mask
from songwreck.native import kernel
from songwreck.stage.cameras import Point, Shot
from songwreck.terrain import grid

STEP_M = 1.2  # how far the camera moves before it looks again
SLACK_M = 1.8  # and how far an answer holds
LEAST_ROOM_M = 0.3
STAGES = 2
SLACK_RADIANS = 0.07
BEARINGS, RANGES = 128, 28
NEAREST_M, FARTHEST_M = 5.0, 560.0
_WIDENINGS = 4  # skylines, each the lowest over twice as many bearings as the last
_RANGE_STEP = math.log(FARTHEST_M / NEAREST_M) / (RANGES - 1)


class Lookout:
    def __init__(self, heights: Floats, *, exact: bool = False) -> None:
        """An `exact` one trims the view in every frame, for where triangles cost more than choosing them."""
        self._exact = exact
        # Hills are worn down by more than the slack, so that they hide no more than they should.
        self._hills = ndimage.minimum_filter(heights[::2, ::2], 3).astype(np.float32) - 0.5
        self._ranges_m = np.geomspace(NEAREST_M, FARTHEST_M, RANGES, dtype=np.float32)
        self._cell_m = grid.WIDTH_M / (len(self._hills) - 1)
        turns = (np.arange(BEARINGS) + 0.5) / BEARINGS - 0.5
        self._spokes = np.array(grid.place_at(turns, self._ranges_m[:, None] / self._cell_m), np.float32)
        self._skylines = np.full((_WIDENINGS + 1, RANGES + 1, BEARINGS), -np.inf, np.float32)
        self._shot = Shot((math.inf, 0, 0), 0, 0)
        self._aspect, self._place = 0.0, self._shot.eye
        self._sides = np.zeros((4, 3), np.float32)  # of the view, as outward normals
        self._room_m: Floats | float = SLACK_M  # beyond each
        self.eye = np.zeros(3, np.float32)
        self._stage, self._hurried, self._waiting = STAGES, False, False
        self.turned = True  # whether `in_view` has changed in this frame

    @property
    def working(self) -> bool:
        """Whether this frame has any choosing to do."""
        return (self.turned and not self._exact) or (self._stage <= STAGES and not self._waiting)

    def update(self, shot: Shot, aspect: float, *, busy: bool = False) -> None:
        """In a frame that is `busy` it waits, though not twice running."""
        last = self._shot
        gone_m = math.dist(shot.eye, self._place) if shot.near_m == last.near_m else math.inf
        moved = gone_m > STEP_M
        self._hurried = moved and (self._exact or gone_m > SLACK_M or self._stage < STAGES)
        self._waiting = busy and not moved and not self._waiting
        self._stage = STAGES * self._exact if moved else self._stage + (not self._waiting)
        widened = math.radians(max(shot.height_degrees - last.height_degrees, 0))
        swung = math.dist(shot.forward, last.forward) + widened > SLACK_RADIANS
        self.turned = self._exact or swung or self._hurried or aspect != self._aspect
        if self.turned:
            self._shot, self._aspect = shot, aspect
            self._sides = _sides(shot, aspect, 0 if self._exact else SLACK_RADIANS)
        if moved:
            self._place, self.eye = shot.eye, np.array(shot.eye, np.float32)
            east, north = ((at + grid.WIDTH_M / 2) / self._cell_m + 0.5 for at in shot.eye[:2])
            _trace(
                self._hills,
                self._spokes,
                self._ranges_m,
                (east, north, shot.eye[2] + SLACK_M),
                self._skylines,
            )
        if self._exact:
            self._room_m = (self._sides @ np.subtract(shot.eye, self.eye))[:, None] + LEAST_ROOM_M

    def moved(self, stage: int) -> bool:
        """Whether to choose afresh. Each of the `STAGES` has its own frame, unless the camera leaps."""
        return self._hurried or (self._stage == stage and not self._waiting)

    def in_view(self, lines: Floats, radii: Floats | float) -> Mask:
        """Which spheres may be in the picture. `lines` are (3, n) from the eye to their centres."""
        return np.asarray(np.maximum.reduce(self._sides @ lines - self._room_m) < radii)

    def over_hills(self, lines: Floats, radii: Floats, tops: Floats) -> Mask:
        """Which things, `radii` wide and reaching `tops` above their centres, the land may leave in sight."""
        kept = np.empty(len(radii), bool)
        _over_skylines(self._skylines, np.ascontiguousarray(lines), radii, tops, kept)
        return kept


@kernel
def _trace(hills: Floats, spokes: Floats, ranges_m: Floats, eye: Point, skylines: Floats) -> None:
    """For each bearing, the steepest slope up to the land within each range. Places are in cells."""
    last, skyline = len(hills) - 1, np.full(BEARINGS, -np.inf, np.float32)
    for ring in range(RANGES):
        for spoke in range(BEARINGS):
            column = int(min(max(spokes[0, ring, spoke] + eye[0], 0), last))
            row = int(min(max(spokes[1, ring, spoke] + eye[1], 0), last))
            skyline[spoke] = max(skyline[spoke], (hills[row, column] - eye[2]) / ranges_m[ring])
        narrower = skyline
        for width in range(_WIDENINGS):
            step, wider = max(2**width // 2, 1), skylines[width, ring + 1]
            for spoke in range(BEARINGS):
                wider[spoke] = min(narrower[spoke - step], narrower[spoke], narrower[spoke + step - BEARINGS])
            narrower = wider


@kernel
def _over_skylines(skylines: Floats, lines: Floats, radii: Floats, tops: Floats, kept: Mask) -> None:
    for one in range(len(kept)):
        east, north, up = lines[0, one], lines[1, one], lines[2, one]
        range_m = math.sqrt(east * east + north * north) + 0.1
        nearest_m, rise = max(range_m - radii[one], 0.1), up + tops[one] - SLACK_M
        slope = rise / (nearest_m if rise > 0 else range_m + radii[one])
        ring = int(min(max(math.log(nearest_m / NEAREST_M) / _RANGE_STEP + 1, 0), RANGES))
        spoke = int((math.atan2(east, north) / math.tau + 0.5) * BEARINGS) % BEARINGS
        across, width = radii[one] / range_m * (BEARINGS / math.tau) + 0.5, 0
        while width < _WIDENINGS and across > 1 << width:
            width += 1
        kept[one] = slope > skylines[width, ring, spoke]


def _sides(shot: Shot, aspect: float, slack: float) -> Floats:
    wide, high = (math.atan(spread) + slack for spread in shot.spread(aspect))
    sides = [(way * math.cos(wide), -math.sin(wide), 0.0) for way in (-1, 1)]
    sides += [(0.0, -math.sin(high), way * math.cos(high)) for way in (-1, 1)]
    return np.asarray(sides @ shot.axes, np.float32)
