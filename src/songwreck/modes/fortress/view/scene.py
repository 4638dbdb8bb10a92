"""The root that everything in the fortress hangs from, with the moon's shadows and shared shader values."""

import math
from pathlib import Path

import numpy as np
from panda3d import core as p3d

from songwreck.modes.fortress.level import Level
from songwreck.modes.fortress.plan import CELL_M, Place
from songwreck.modes.fortress.view.maps import LightMaps
from songwreck.modes.fortress.view.nights import night_of
from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.quality import Quality, is_software
from songwreck.stage.drawing.shaders import Uniforms, shader
from songwreck.stage.drawing.shadows import ShadowMap
from songwreck.stage.drawing.textures import clouds_pattern, from_array
from songwreck.stage.nodes import Node, unculled
from songwreck.stage.window import Window

GLSL = Path(__file__).with_name("glsl")
TOWARD_MOON = np.array(Shot((0, 0, 0), math.radians(-52), math.radians(31)).forward)


class Scene:
    def __init__(self, window: Window, level: Level, maps: LightMaps, quality: Quality) -> None:
        self.level, self.quality, self._maps = level, quality, maps
        self.night = night = night_of(level.soundtrack.songs[0].character)
        self.fine = quality.bloom
        self.software = is_software(window.renderer)
        self.root = p3d.NodePath("fortress")
        self.size_m = np.multiply(level.plan.cells.shape[::-1], CELL_M)
        self._shadows = ShadowMap(window, self.root, "still", quality.still_shadow_px)
        self._shadows.hold()
        across_m = float(np.hypot(*self.size_m)) + 30
        self._shadows.aim(TOWARD_MOON, np.append(self.size_m / 2, 18), (across_m, across_m * 0.55 + 42, 220))
        self.casters = self._shadows.casters
        self.casters.set_shader(shader(GLSL / "things.glsl", "CASTER"))
        self._uniforms = Uniforms(
            self.root, self.casters, time=1, dawn=1, eye=3, sun=3, map_scale=2, wind=2, daylight=3
        )
        self._uniforms.set(
            sun=TOWARD_MOON, map_scale=1 / self.size_m, wind=(0.25, 0.1), daylight=(0.3, 0.3, 0.38)
        )
        self.root.set_shader_inputs(noise_map=self.thrifty(clouds_pattern()), gate=level.plan.doorstep)
        self.root.set_shader_inputs(
            zenith=night.zenith,
            horizon=night.horizon,
            night_fill=night.fill,
            moon_light=night.moonlight,
            moon=(*night.moon, night.moon_radians),
        )
        self._running: list[Place] | None = None

    def layer(self, file: str, order: int, *flags: str, moving: bool = False) -> Node:
        """A new group with its shader. What is `moving` is placed by that shader, and so never culled."""
        node = unculled(file) if moving else p3d.NodePath(file)
        node.reparent_to(self.root)
        node.set_shader(shader(GLSL / file, *flags, *["FINE"] * self.fine))
        node.set_bin("fixed", order)
        return node

    def thrifty(self, pattern: p3d.Texture) -> p3d.Texture:
        """In software at the low preset, it reads one mipmap instead of two."""
        if self.software and not self.fine:
            pattern.minfilter = p3d.SamplerState.FT_linear_mipmap_nearest
        return pattern

    def update(self, shot: Shot, running: list[Place], dawn: float, time_s: float) -> None:
        self._uniforms.set(eye=shot.eye, time=time_s, dawn=dawn)
        if running != self._running:
            self._running = running
            self.root.set_shader_inputs(
                glow_map=from_array(self._maps.glow(running)),
                source_map=from_array(self._maps.sources(running)),
            )

    def close(self) -> None:
        self._shadows.close()
