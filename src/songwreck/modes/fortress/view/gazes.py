"""Draws on the ground where each guard would see the player."""

from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.fortress import sight
from songwreck.modes.fortress.plan import CELL_M, WALLS, Place, cell_of
from songwreck.modes.fortress.state import Guard
from songwreck.modes.fortress.view.scene import Scene
from songwreck.stage.meshes import join
from songwreck.stage.particles import blend_premultiplied
from songwreck.stage.rigs import draw_copies
from songwreck.stage.shaders import Uniforms
from songwreck.stage.shapes import sheet
from songwreck.stage.textures import Table

RAYS, STEP_M = 32, 0.25
CALM, CURIOUS, CHASING = (0.45, 0.8, 1.0), (1.4, 0.9, 0.15), (1.6, 0.22, 0.15)
_ACROSS = np.linspace(-1, 1, RAYS)
_RANGES_M = np.arange(1, 1.2 * sight.TORCHLIT_M / STEP_M) * STEP_M


class Gazes:
    def __init__(self, scene: Scene, most: int, order: int) -> None:
        self._walls, self._sighted = scene.level.plan.mask(WALLS), not scene.level.options.no_sight
        self._table = Table(most, 8 + RAYS)
        fan = sheet([[(aside, far, 0) for aside in _ACROSS] for far in (0, 1)]).given(
            bone=np.tile(range(RAYS), 2)
        )
        shadow = sheet([[(x, y, 1) for x in (-0.7, 0.7)] for y in (-0.7, 0.7)])
        self._node = join([shadow, fan]).attach(scene.layer("gazes.glsl", order, moving=True))
        self._node.set_shader_inputs(gazes=self._table.texture, texels=2 + RAYS // 4)
        self._uniforms = Uniforms(self._node, sight=2)
        blend_premultiplied(self._node, order)

    def update(self, guards: Sequence[Guard], stances: Floats, shut: list[Place], *, crouched: bool) -> None:
        """`stances` has rows of x, y and heading."""
        draw_copies(self._node, len(guards))
        if not guards:
            return
        self._uniforms.set(sight=sight.range_m(np.array([0.0, 1.0]), crouched=crouched))
        blocked = self._walls.copy()
        for door in shut:
            blocked[cell_of(door)] = True
        headings = stances[:, 2:] + _ACROSS * sight.HALF_VIEW_RADIANS
        x, y = (
            ((stances[:, axis, None, None] + way[..., None] * _RANGES_M) / CELL_M)
            .astype(int)
            .clip(0, size - 1)
            for axis, way, size in (
                (0, np.sin(headings), blocked.shape[1]),
                (1, np.cos(headings), blocked.shape[0]),
            )
        )
        stopped = blocked[y, x]
        stopped[..., -1] = True
        looks = np.array([self._look(guard) for guard in guards])
        lengths = _RANGES_M[stopped.argmax(axis=2)] * (looks[:, 3:] > 0)
        halves = np.full(len(guards), sight.HALF_VIEW_RADIANS)
        self._table.write(np.column_stack([stances, halves, looks, lengths]))

    def _look(self, guard: Guard) -> tuple[float, ...]:
        colour = (
            CHASING
            if guard.activity == "chase"
            else CALM
            if guard.activity in ("patrol", "tend")
            else CURIOUS
        )
        return *colour, sight.EYES[guard.posting.kind] * (self._sighted and guard.activity != "sleep")
