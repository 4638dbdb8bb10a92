"""Draws on the ground where each guard would see the player."""

from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.fortress import sight
from songwreck.modes.fortress.plan import Place
from songwreck.modes.fortress.state import Guard
from songwreck.modes.fortress.view.scene import Scene
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.meshes import join
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import sheet

RAYS, FARTHEST_M = 32, 1.2 * sight.TORCHLIT_M
CALM, CURIOUS, CHASING = (0.45, 0.8, 1.0), (1.4, 0.9, 0.15), (1.6, 0.22, 0.15)
_ACROSS = np.linspace(-1, 1, RAYS)
_RAYS_M = 1j * np.exp(-1j * _ACROSS * sight.HALF_VIEW_RADIANS) * FARTHEST_M  # as x + iy, facing north


class Gazes:
    def __init__(self, scene: Scene, most: int, order: int) -> None:
        self._yards, self._sighted = scene.level.yards, not scene.level.options.no_sight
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
        """`stances` has rows of x, y and heading. Crates cut the fans while the player crouches."""
        rows = [
            (*stance, sight.HALF_VIEW_RADIANS, *self._look(guard))
            for guard, stance in zip(guards, stances.tolist(), strict=True)
        ]
        draw_copies(self._node, len(rows))
        if not rows:
            return
        self._uniforms.set(sight=[sight.range_m(light, crouched=crouched) for light in (0.0, 1.0)])
        table = np.empty((len(rows), 8 + RAYS))
        table[:, :8] = rows
        offsets = (np.exp(-1j * table[:, 2:3]) * _RAYS_M).view(float).reshape(-1, 2)
        shares = self._yards.clear_shares(table[:, :2], offsets, shut, low=crouched).reshape(-1, RAYS)
        table[:, 8:] = np.minimum(shares, table[:, 7:8] > 0) * FARTHEST_M
        self._table.write(table)

    def _look(self, guard: Guard) -> tuple[float, ...]:
        colour = (
            CHASING
            if guard.activity == "chase"
            else CALM
            if guard.activity in ("patrol", "tend")
            else CURIOUS
        )
        return *colour, sight.EYES[guard.posting.kind] * (self._sighted and guard.activity != "sleep")
