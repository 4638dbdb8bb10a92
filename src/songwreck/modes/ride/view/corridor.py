"""The road, and a thousand boxes round it. A ring that the ship has passed is laid again at the far end."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.track import Track
from songwreck.modes.ride.view.culling import Test, passing
from songwreck.modes.ride.view.formations import FORMATIONS, PER_RING, RING_M
from songwreck.modes.ride.view.layers import Layers
from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import card, sheet

RINGS, RINGS_BEHIND = 50, 4
BOXES = RINGS * PER_RING
REACH_M = (RINGS - RINGS_BEHIND - 2) * RING_M
FIGURE_S = 14.0  # a section changes between its two formations this often
_BOX_COLUMNS, _ROAD_COLUMNS = 20, 8


class Corridor:
    def __init__(self, layers: Layers, track: Track, first_figure: int) -> None:
        self._track, self._first_figure, self._reach_m = track, first_figure, layers.reach * REACH_M
        self._rings = range(0)
        # Nearest first. Places are kept exact, since a long song's track is too long for 32 bits.
        self._boxes = np.zeros((BOXES, _BOX_COLUMNS))  # as boxes.glsl reads them
        self._road = np.zeros((RINGS, _ROAD_COLUMNS))
        self._tables = Table(BOXES, _BOX_COLUMNS), Table(RINGS, _ROAD_COLUMNS)
        self._node = layers.add(_three_faces(), "boxes", boxes=self._tables[0].texture, reach=self._reach_m)
        self._node.set_two_sided(True)
        strip = sheet([[(-1, ring, 0), (1, ring, 0)] for ring in range(RINGS)])
        layers.add(strip, "road", glass=True, road=self._tables[1].texture).set_two_sided(True)
        self.drawn = 0

    def update(self, origin: Floats, flown_m: float, shot: Shot, aspect: float, test: Test) -> None:
        self._recycle(math.floor(flown_m / RING_M) - RINGS_BEHIND)
        centres = self._boxes[:, :3] - origin
        seen = passing(test, shot, aspect, centres, self._boxes[:, 3], self._reach_m).nonzero()[0]
        boxes, road = self._boxes.take(seen, axis=0), self._road.copy()
        boxes[:, :3], road[:, :3] = centres.take(seen, axis=0), road[:, :3] - origin
        road[:, 7] = road[:, 3] - flown_m
        self._tables[0].write(boxes)
        self._tables[1].write(road)
        self.drawn = len(boxes)
        draw_copies(self._node, self.drawn)

    def _recycle(self, first: int) -> None:
        passed, old = first - self._rings.start, self._rings
        self._rings = range(first, first + RINGS)
        if passed or not old:
            self._boxes = np.roll(self._boxes, -passed * PER_RING, axis=0)
            self._road = np.roll(self._road, -passed, axis=0)
            for number in self._rings:
                if number not in old:
                    self._lay(number)

    def _lay(self, number: int) -> None:
        slot, time_s = number - self._rings.start, self._track.time_at(number * RING_M)
        place, axes, flown_m = self._track.stance(time_s)
        self._road[slot, :7] = *place, flown_m, *axes[0]
        theme, since_s = self._track.theme(time_s)
        figure = self._first_figure + 2 * theme + int(max(since_s, 0) // FIGURE_S) % 2
        luck = np.sin(np.arange(4 * PER_RING).reshape(4, -1) * 12.9898 + number * 78.233) * 43758.5453 % 1
        ring = np.empty((11, PER_RING))
        for row, values in enumerate(FORMATIONS[figure % len(FORMATIONS)](number, luck)):
            ring[row] = values
        lean, tallest_m = ring[3, :, None], ring[6] + ring[7]
        boxes = self._boxes[slot * PER_RING : (slot + 1) * PER_RING]
        boxes[:, 4:7] = upward = np.sin(lean) * axes[0] + np.cos(lean) * axes[2]
        boxes[:, :3] = place + ring[:3].T @ axes + upward * tallest_m[:, None] / 2
        boxes[:, 3] = np.sqrt(ring[4] ** 2 + ring[5] ** 2 + tallest_m**2) / 2
        boxes[:, 8:11], boxes[:, 11] = axes[1], luck[0]
        boxes[:, 12:19] = ring[4:].T


def _three_faces() -> Mesh:
    """No more of a box ever shows. The shader mirrors them to the eye's side."""
    face = card().moved((0, 1, 0)).lit_as((0, 1, 0))
    return join([face, face.turned(z=-math.pi / 2), face.turned(x=math.pi / 2)])
