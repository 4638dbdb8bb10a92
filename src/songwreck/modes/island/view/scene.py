"""The roots that everything on the island hangs from, and the values that its shaders share."""

import math

from songwreck.library.soundtrack import Moment
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view import firelight, moods
from songwreck.modes.island.view.air import air_of
from songwreck.modes.island.view.maps import Maps
from songwreck.modes.island.view.moods import NIGHT, SUN_GONE, SUNSET, smooth
from songwreck.modes.island.view.state import GLSL, State
from songwreck.modes.island.view.sunlight import Sunlight
from songwreck.stage.cameras import Point, Shot
from songwreck.stage.colours import linear
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.drawing.shaders import Uniforms, shader
from songwreck.stage.nodes import Node, unculled
from songwreck.stage.window import Window
from songwreck.terrain.palette import PALETTES

PERCHED_M = (1.2, 2.2)  # between these heights above the ground, leaves clear from round the castaway


class Scene:
    def __init__(self, window: Window, rules: IslandRules, maps: Maps, quality: Quality) -> None:
        self.rules, self.level, self.mission = rules, rules.level, rules.level.island.mission
        self.quality = quality
        self.root = unculled("island")
        self.air = air_of(rules.sky, self.mission.climate)
        self.nightfall = self.time_s = 0.0
        self._blown = (0.0, 0.0)
        self._moods, self._mood = moods.Moods(self.mission), (math.inf,) * 4
        self._sunlight = Sunlight(window, self.root, quality, self.mission.sun_height)
        self.still_casters, self.live_casters = self._sunlight.still_casters, self._sunlight.live_casters

        roots = (self.root, self.still_casters, *self.live_casters)
        self.state = State(*roots)
        self._particles = Uniforms(self.root, time=1, wind=2, daylight=3)
        palette = PALETTES[self.mission.climate]
        self.state.set(
            sand_colour=linear(palette.sand),
            rock_colour=linear(palette.rock),
            band_colour=linear(palette.rock_band),
            trail_colour=linear(palette.trail),
        )
        for root in roots:
            root.set_shader_inputs(**vars(maps))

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

    def update(self, shot: Shot, walker: Point, moment: Moment, time_s: float, elapsed_s: float) -> None:
        rules, dusk = self.rules, self.rules.sky.dusk
        self.time_s, self.nightfall = time_s, smooth(1.1, 1.9, dusk)
        self.air = air = self.air.toward(air_of(rules.sky, self.mission.climate), elapsed_s)
        wind = air.wind_vector
        self._blown = (self._blown[0] + wind[0] * elapsed_s, self._blown[1] + wind[1] * elapsed_s)
        self._colour(dusk)
        self._sunlight.update(self.state, shot, dusk, elapsed_s)
        self._particles.set(time=time_s, wind=wind)

        darkness = max(smooth(0.4, SUN_GONE, dusk), 0.4 * air.gloom)
        flare = rules.flare.place(time_s) if rules.flare else None
        # Each beat ends a swing, one way and then the other.
        swing = math.cos(math.pi * (moment.beats // 1 + (moment.beats % 1) ** 1.8))
        self.state.set(
            eye=shot.eye,
            gaze=shot.forward[:2],
            walker=walker,
            perched=smooth(*PERCHED_M, walker[2] - max(rules.ground.height(*walker[:2]), 0)),
            time=time_s,
            growth=self.mission.growth_rate * time_s / 60,
            wind=wind,
            blown=self._blown,
            music=(moment.beats % 96, moment.pulse, moment.intensity),
            beat_swing=swing * (0.45 + 0.85 * air.swell),
            weather=(air.haze, air.cover, self.mission.climate == "arctic"),
            clearness=math.exp(-200 * air.haze),
            gloom=air.gloom,
            sea_state=air.sea_state,
            nightfall=self.nightfall,
            flare_light=firelight.flare_lamp(flare, darkness, time_s),
            **firelight.nearest_fires(rules.fires(), shot.eye, darkness, time_s),
        )

    def close(self) -> None:
        self._sunlight.close()

    def _colour(self, dusk: float) -> None:
        mood = (dusk, self.air.gloom, self.air.heat, self.air.swell)
        if math.dist(mood, self._mood) < 0.004:
            return
        self._mood = mood
        light = dict(zip(moods.LIGHT_NAMES, self._moods.light(*mood), strict=True))
        spread = smooth(0.4, SUNSET, dusk) * smooth(NIGHT - 0.2, 1.3, dusk) * (1 - 0.7 * self.air.gloom)
        self.state.set(**light, glow_spread=spread)
        self._particles.set(daylight=light["shade_above"] + 0.7 * light["sun_colour"])
