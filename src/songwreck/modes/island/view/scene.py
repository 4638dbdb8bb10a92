"""The roots that everything on the island hangs from, with its shadow maps and shared shader values."""

import math
from pathlib import Path

import numpy as np

from songwreck.library.soundtrack import Moment
from songwreck.modes.island.level import Level
from songwreck.modes.island.view import moods
from songwreck.modes.island.view.maps import Maps
from songwreck.modes.island.weather import WIND_WAY
from songwreck.stage.cameras import Point, Shot
from songwreck.stage.colours import linear
from songwreck.stage.nodes import Node, unculled
from songwreck.stage.quality import Quality
from songwreck.stage.shaders import Uniforms, shader
from songwreck.stage.shadows import ShadowMap
from songwreck.stage.window import Window
from songwreck.terrain.mission import Weather
from songwreck.terrain.palette import PALETTES

GLSL = Path(__file__).with_name("glsl")
LIVE_SHADOW_M = 64.0
WEATHER_CHANGE_S = 4.0


class Scene:
    def __init__(self, window: Window, level: Level, maps: Maps, quality: Quality, weather: Weather) -> None:
        self.level, self.quality, self.mission = level, quality, level.island.mission
        self.root = unculled("island")
        self.air = moods.air(weather)
        self._sun = moods.toward_sun(self.mission)
        self._greyness = math.inf
        self._shadows = [ShadowMap(window, self.root, "still", quality.still_shadow_px)]
        self._shadows[0].hold()
        self._shadows[0].aim(self._sun, np.array([0, 0, 40]), (640, 640 * self._sun[2] + 120, 800))
        if quality.live_shadow_px:
            self._shadows.append(ShadowMap(window, self.root, "live", quality.live_shadow_px))
        self.still_casters, *self.live_casters = (shadow.casters for shadow in self._shadows)

        roots = (self.root, self.still_casters, *self.live_casters)
        sizes = dict.fromkeys((*moods.LIGHT_UNIFORMS, "eye", "sun", "walker", "daylight"), 3)
        self._uniforms = Uniforms(*roots, time=1, growth=1, wind=2, gaze=2, music=3, weather=3, **sizes)
        self._uniforms.set(sun=self._sun)
        palette = PALETTES[self.mission.climate]
        colours = {"band_colour": tuple(linear(palette.rock_band).tolist())}
        for name in ("sand", "rock", "trail", "shallows", "deeps"):
            colours[f"{name}_colour"] = tuple(linear(getattr(palette, name)).tolist())
        for root in roots:
            root.set_shader_inputs(**vars(maps), **colours)

    def layer(self, file: str, order: int, *flags: str) -> Node:
        """A new group with its shader. Near things go first, so that what they hide is never shaded."""
        node = self.root.attach_new_node(file)
        node.set_shader(shader(GLSL / file, *flags, *(["LIVE_SHADOWS"] if self.live_casters else [])))
        node.set_bin("fixed", order)
        return node

    def caster_layers(self, roots: list[Node], *flags: str) -> list[Node]:
        layers = [root.attach_new_node("casters") for root in roots]
        for layer in layers:
            layer.set_shader(shader(GLSL / "things.glsl", "CASTER", *flags))
        return layers

    def update(
        self, shot: Shot, walker: Point, moment: Moment, weather: Weather, time_s: float, elapsed_s: float
    ) -> None:
        self.air += (moods.air(weather) - self.air) * -math.expm1(-elapsed_s / WEATHER_CHANGE_S)
        haze, clouds, rain, greyness = self.air.tolist()
        if abs(greyness - self._greyness) > 0.002:
            self._greyness, light = greyness, moods.light(self.mission, greyness)
            self._uniforms.set(**light, daylight=light["shade_above"] + 0.7 * light["sun_colour"])
        self._uniforms.set(
            eye=shot.eye,
            gaze=shot.forward[:2],
            walker=walker,
            time=time_s,
            growth=self.mission.growth_rate * time_s / 60,
            wind=np.multiply(WIND_WAY, self.mission.wind + 0.6 * rain),
            music=(moment.beats % 64, moment.pulse, moment.intensity),
            weather=(haze, clouds, self.mission.climate == "arctic"),
        )
        for live in self._shadows[1:]:
            centre = np.array(shot.eye) + np.array(shot.forward) * LIVE_SHADOW_M * 0.27
            live.aim(self._sun, centre, (LIVE_SHADOW_M, LIVE_SHADOW_M * 0.7, 240))

    def close(self) -> None:
        for shadow in self._shadows:
            shadow.close()
