"""The sea, and the sky with its clouds, sun, moon, stars and aurora."""

import math

import numpy as np

from songwreck.modes.island.view.scene import Scene
from songwreck.stage.colours import linear
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.pipeline import FAR_M
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import DECK, deck, egg, lathe, sheet
from songwreck.stage.nodes import Node
from songwreck.terrain.mission import Climate
from songwreck.terrain.palette import PALETTES

CLOUDS = (22, 40)  # in clear weather, and how many more under full cover
STARS = 2600  # at full reach
CURTAINS = 3
LEAST_SEA_REACH = 0.4  # a coarser mesh loses the crests
WAVES_M = 110.0  # beyond this the sea is flat
_SEA_FLAGS: dict[Climate, tuple[str, ...]] = {"arctic": ("ICE",), "tropical": ("PLANKTON",)}
_DOME_DEGREES = (90, 70, 55, 45, 37, 30, 25, 20, 16, 12, 9, 6, 4, 2, 0, -20, -90)


class Elements:
    def __init__(self, scene: Scene, order: int) -> None:
        self._scene, reach = scene, scene.quality.reach
        self._clouds = _cloud(2 if reach > 0.5 else 1).attach(scene.layer("clouds.glsl", order))
        self._flock = Uniforms(self._clouds, flock=2)
        self._seed = float(scene.level.island.levels[::32, ::32].mean() * 4 // 1)
        heights = np.radians(_DOME_DEGREES)
        dome = lathe(np.column_stack([np.cos(heights), np.sin(heights)]), 36)
        dome.attach(scene.layer("sky.glsl", order + 1)).set_depth_write(False)
        self._heavens = deck().attach(self._blended("heavens.glsl", order + 2))
        along, up = np.meshgrid(np.linspace(-1, 1, 64), (0, 1))
        self._aurora = sheet(np.dstack([along, 0 * up, up])).attach(self._blended("aurora.glsl", order + 2))

        climate = scene.mission.climate
        sea = self._blended("sea.glsl", order + 3, *_SEA_FLAGS.get(climate, ()))
        for name in ("shallows", "deeps"):
            sea.set_shader_input(f"{name}_colour", tuple(linear(getattr(PALETTES[climate], name)).tolist()))
        swell = max(reach, LEAST_SEA_REACH)
        near = np.geomspace(WAVES_M, 2.5, round(64 * swell))
        radii = [*np.geomspace(0.75 * FAR_M, WAVES_M, 13)[:-1], *near, 0]
        lathe([(radius, 0) for radius in radii], round(100 * swell)).attach(sea)

    def update(self) -> None:
        scene, reach = self._scene, self._scene.quality.reach
        clouds = (CLOUDS[0] + CLOUDS[1] * scene.air.cover) * reach
        self._flock.set(flock=(self._seed, clouds))
        draw_copies(self._clouds, math.ceil(clouds))
        draw_copies(self._heavens, round(STARS * reach**0.8 / DECK) if scene.nightfall > 0.1 else 1)
        draw_copies(self._aurora, CURTAINS * (scene.mission.climate == "arctic" and scene.nightfall > 0.5))

    def _blended(self, file: str, order: int, *flags: str) -> Node:
        layer = self._scene.layer(file, order, *flags)
        blend_premultiplied(layer, order)
        layer.set_two_sided(file != "sea.glsl")
        return layer


def _cloud(detail: int) -> Mesh:
    """A heap of puffs with a flat base, about five units long."""
    puffs = [(0, 0, 0.45, 0.95), (1.05, 0.2, 0.25, 0.72), (-1.0, -0.1, 0.2, 0.66), (1.85, 0, 0.05, 0.45)]
    puffs += [(-1.75, 0.1, 0.05, 0.42)]
    if detail > 1:
        puffs += [(0.45, -0.6, 0.15, 0.55), (-0.4, 0.6, 0.2, 0.6), (-0.45, 0, 0.85, 0.55), (2.4, 0, 0, 0.26)]
    heap = join(egg((x, y, z), (1.15 * size, size, 0.85 * size), detail) for x, y, z, size in puffs)
    return heap.moved(np.outer(0.85 * np.maximum(-heap.positions[:, 2], 0), (0, 0, 1)))
