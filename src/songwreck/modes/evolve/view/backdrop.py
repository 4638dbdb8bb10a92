"""All that lies behind the field: a nebula, stars, planets, a belt of crags, and wrecks."""

import math
import random
from typing import NamedTuple

from panda3d import core as p3d

from songwreck.modes.evolve.arena import HALF_HEIGHT, WIDTH
from songwreck.modes.evolve.models.flotsam import WRECKS
from songwreck.modes.evolve.view.copies import Copies
from songwreck.modes.evolve.view.framing import Framing
from songwreck.modes.evolve.view.moments import Moment
from songwreck.modes.evolve.view.palettes import sky_of
from songwreck.modes.evolve.view.scene import Order, Scene
from songwreck.stage.colours import linear
from songwreck.stage.drawing.cards import cards
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.models.shapes import card

STARS, CRAGS = 520, 40
LAP = 120.0  # in the arena's units: a drifter comes round again after so far
PLANET_DRIFTS, PLANET_TRAVEL = (3.0, 7.0), 1500.0  # how far each can move, and in about how much travel
NEAREST, FARTHEST = 55.0, 115.0  # depths, behind every foe
VERSE_SHIFT = 0.45  # how far a section may trade the nebula's two colours


class Drifter(NamedTuple):
    """Its place and size are as they appear in the arena."""

    name: str
    x: float
    y: float
    size: float
    far: float  # from 0 to 1
    seed: float


class Backdrop:
    def __init__(self, scene: Scene, level: int) -> None:
        self._scene, self._sky, dice = scene, sky_of(level), random.Random(level)
        sky = self._sky
        self._cloud, self._accent = linear(sky.cloud), linear(sky.accent)
        scene.uniforms.set(deep=linear(sky.deep), shine=linear(sky.shine))
        nebula = scene.add_light(card(), Order.NEBULA, "sky.glsl", "NEBULA")
        nebula.clear_attrib(p3d.ColorBlendAttrib.get_class_type())
        nebula.set_shader_input("rift", (sky.slope, 0.5, dice.random(), dice.random()))
        scene.add_light(cards(STARS), Order.STARS, "sky.glsl", "STARS")
        self._planets = []
        for planet in sky.planets:
            node = scene.add_light(card(), Order.PLANETS, "sky.glsl", "PLANET")
            node.set_shader_input("nature", (planet.rings, planet.bands, planet.backlit, dice.random()))
            self._planets.append(Uniforms(node, planet=4))
        self._wrecks = [
            Drifter(
                name,
                8 + LAP * index / len(WRECKS),
                (-1) ** index * dice.uniform(2, 4),
                dice.uniform(4, 5.5),
                0.55,
                dice.random(),
            )
            for index, name in enumerate(dice.sample(WRECKS, len(WRECKS)))
        ]
        # At the edges, where none is taken for a boulder.
        self._crags = [
            Drifter(
                "crag",
                dice.uniform(0, LAP),
                (-1) ** index * (HALF_HEIGHT + dice.uniform(-2.2, 0) * far + 0.7 * (1 - far)),
                1.7 - 1.5 * far,
                far,
                dice.random(),
            )
            for index, far in enumerate(dice.random() ** 0.5 for _ in range(CRAGS))
        ]

    def draw(self, copies: Copies, moment: Moment, framing: Framing, quality: Quality) -> None:
        shift = (self._accent - self._cloud) * (VERSE_SHIFT * moment.verse)
        self._scene.uniforms.set(cloud=self._cloud + shift, accent=self._accent - shift)
        gone = math.tanh(moment.travel / PLANET_TRAVEL)
        for uniforms, planet, drift in zip(self._planets, self._sky.planets, PLANET_DRIFTS, strict=True):
            uniforms.set(planet=(planet.x - drift * gone, planet.y, planet.radius, planet.tilt))
        reach = framing.reach[0]
        for name, x, y, size, far, seed in (
            self._wrecks + self._crags[: round(CRAGS * (0.4 + 0.6 * quality.reach))]
        ):
            x = (
                x - moment.travel * (0.3 - 0.24 * far) * (1 if name == "crag" else 0.5) + LAP / 2
            ) % LAP - LAP / 2
            if abs(x) < reach + 1.6 * size:
                spun = moment.time_s * (seed - 0.5) * 0.5 / size
                copies.add(
                    name,
                    WIDTH / 2 + x,
                    y,
                    size,
                    depth=NEAREST + (FARTHEST - NEAREST) * far,
                    roll=0.7 * math.sin(9 * seed + spun),
                    yaw=0.5 * math.cos(20 * seed),
                    turn=2 * seed - 1 + spun,
                    haze=0.01 + 0.45 * far,
                )
