"""A forked bolt from the clouds to where lightning strikes."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.view.scene import Scene
from songwreck.sim.contract import Event
from songwreck.stage.cameras import Point, Shot
from songwreck.stage.drawing.flashes import BRIGHTEST
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import card

CLOUD_M = 230.0  # above the strike
PIECES, FORKS, FORK_PIECES = 48, 9, 14
LASTS_S = 0.6
SCREEN_SHARE = 0.2  # the rest of a flash is in the clouds


class Lightning:
    def __init__(self, scene: Scene, order: int) -> None:
        self._scene = scene
        self._table = Table(PIECES + FORKS * FORK_PIECES, 8)
        layer = scene.layer("bolt.glsl", order)
        blend_premultiplied(layer, order)
        layer.set_two_sided(True)
        layer.set_shader_input("pieces", self._table.texture)
        self._node = card().attach(layer)
        self._place, self._struck_s = (0.0, 0.0), -math.inf

    def answer(self, event: Event) -> None:
        if event.kind == "lightning":
            x, y = event.x, event.y
            self._place, self._struck_s = (x, y), self._scene.time_s
            self._table.write(bolt((x, y, max(self._scene.level.ground.height(x, y), 0))))

    def update(self, shot: Shot, flash: float) -> float:
        """As bright as `flash`, which has been through the limiter. Returns the screen's share of that."""
        brightness = flash / BRIGHTEST if self._scene.time_s - self._struck_s < LASTS_S else 0
        bearing = math.atan2(self._place[0] - shot.eye[0], self._place[1] - shot.eye[1])
        self._scene.state.set(lightning=brightness, toward_bolt=(math.sin(bearing), math.cos(bearing)))
        draw_copies(self._node, PIECES + FORKS * FORK_PIECES if brightness else 0)
        return flash * SCREEN_SHARE if brightness else flash


def bolt(foot: Point) -> Floats:
    """Rows of two ends, the upper first, each a place and a thickness. A place always gets the same bolt."""
    random = np.random.default_rng(abs(round(7919 * foot[0] + 31 * foot[1])))

    def channel(start: Floats, way: Floats, pieces: int) -> Floats:
        lengths = np.geomspace(1, 3, pieces)[:, None]  # finest where it starts
        steps = (
            lengths / lengths.sum() * (way + random.normal(size=(pieces, 3)) * (0.5, 0.5, 0.15) * abs(way[2]))
        )
        return np.asarray(start + np.vstack([np.zeros(3), np.cumsum(steps, axis=0)]))

    trunk = channel(np.array(foot), np.array([*random.normal(0, 25, 2), CLOUD_M]), PIECES)
    paths = [np.column_stack([trunk, np.minimum(np.linspace(6, 0, PIECES + 1), 1)])[::-1]]
    for joint in np.linspace(0.2 * PIECES, 0.8 * PIECES, FORKS).astype(int):
        drop, turn = (trunk[joint, 2] - foot[2]) * random.uniform(0.35, 0.7), random.uniform(0, math.tau)
        fork = channel(
            trunk[joint], drop * np.array([0.8 * math.sin(turn), 0.8 * math.cos(turn), -1]), FORK_PIECES
        )
        paths.append(np.column_stack([fork, np.linspace(0.55, 0.05, FORK_PIECES + 1)]))
    return np.vstack([np.hstack([path[:-1], path[1:]]) for path in paths])
