"""Sea, sky, clouds, and whatever is falling from them."""

import numpy as np
from panda3d import core as p3d

from songwreck.modes.island.view.scene import Scene
from songwreck.stage.colours import linear
from songwreck.stage.meshes import Mesh, join
from songwreck.stage.particles import blend_premultiplied
from songwreck.stage.pipeline import FAR_M
from songwreck.stage.rigs import draw_copies
from songwreck.stage.shaders import Uniforms
from songwreck.stage.shapes import card, egg, lathe
from songwreck.terrain.mission import Climate

# Metres a second, radius, streak length and wander; then colour, opacity, and how many at full reach.
_Fall = tuple[tuple[float, float, float, float], str, float, int]
_RAIN: _Fall = ((13, 0.012, 0.38, 0), "#e6f0ff", 0.65, 7000)
_HEAVY: dict[Climate, _Fall] = {
    "arctic": ((1.7, 0.032, 0, 0.5), "#ffffff", 0.95, 6000),
    "arid": ((0.4, 0.02, 0.1, 1.2), "#f0c488", 0.6, 4500),
}
_LIGHT: dict[Climate, _Fall] = {
    "arctic": ((0.6, 0.022, 0, 0.5), "#ffffff", 0.9, 700),
    "arid": ((0.05, 0.012, 0, 0.8), "#fff0c8", 0.7, 300),
    "temperate": ((0.15, 0.018, 0, 0.7), "#fffbe0", 0.85, 300),
    "tropical": ((0.15, 0.016, 0, 0.7), "#fff6b0", 0.85, 300),
}
_CLOUD_COUNT = (22, 40)  # in clear weather, and how many more under full cover


class Elements:
    def __init__(self, scene: Scene, order: int) -> None:
        self._scene = scene
        self._clouds = _cloud(2 if scene.quality.reach > 0.5 else 1).attach(scene.layer("clouds.glsl", order))
        self._clouds.set_shader_input(
            "cloud_seed", float(scene.level.island.levels[::32, ::32].mean() * 4 // 1)
        )
        sky = scene.layer("sky.glsl", order + 1)
        sky.set_attrib(p3d.DepthTestAttrib.make(p3d.RenderAttrib.M_less_equal))
        card().attach(sky)
        sea = scene.layer("sea.glsl", order + 2)
        blend_premultiplied(sea, order + 2)
        radii = [*np.geomspace(0.75 * FAR_M, 4, 26), 0]
        lathe([(radius, 0) for radius in radii], 32).attach(sea)
        falling = scene.layer("precipitation.glsl", order + 3)
        blend_premultiplied(falling, order + 3)
        falling.set_two_sided(True)
        self._falling = card().attach(falling)
        self._uniforms = Uniforms(falling, falling=4, falling_colour=4)

    def update(self) -> None:
        scene = self._scene
        _, cover, rain, _ = scene.air
        climate = scene.mission.climate
        draw_copies(
            self._clouds, round((_CLOUD_COUNT[0] + _CLOUD_COUNT[1] * cover) * scene.quality.reach**0.6)
        )
        heavy = rain > 0.1
        motion, colour, opacity, count = _HEAVY.get(climate, _RAIN) if heavy else _LIGHT[climate]
        self._uniforms.set(falling=motion, falling_colour=(*linear(colour), opacity))
        draw_copies(self._falling, round(count * scene.quality.reach * (rain if heavy else 1) / 50) * 50)


def _cloud(detail: int) -> Mesh:
    """A heap of puffs with a flat base, about five units long."""
    puffs = [(0, 0, 0.45, 0.95), (1.05, 0.2, 0.25, 0.72), (-1.0, -0.1, 0.2, 0.66), (1.85, 0, 0.05, 0.45)]
    puffs += [(-1.75, 0.1, 0.05, 0.42)]
    if detail > 1:
        puffs += [(0.45, -0.6, 0.15, 0.55), (-0.4, 0.6, 0.2, 0.6), (-0.45, 0, 0.85, 0.55), (2.4, 0, 0, 0.26)]
    heap = join(egg((x, y, z), (1.15 * size, size, 0.85 * size), detail) for x, y, z, size in puffs)
    return heap.moved(np.outer(0.85 * np.maximum(-heap.positions[:, 2], 0), (0, 0, 1)))
