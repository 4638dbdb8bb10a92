"""What falls or floats in the air: rain, snow and sand in bad weather, motes by day, fireflies by night."""

import math
from dataclasses import dataclass

from songwreck.modes.island.view.scene import Scene
from songwreck.stage.colours import Colour, linear
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import DECK, deck
from songwreck.terrain.mission import Climate


@dataclass(frozen=True)
class _Kind:
    colour: Colour
    opacity: float
    count: int  # at full reach
    fall_mps: float
    radius_m: float
    streak_m: float = 0
    wander_m: float = 0
    carried_mps: float = 2.5  # by a wind of 1
    glow: float = 0
    box_m: float = 26


_RAIN = _Kind("#e6f0ff", 0.5, 5000, 13, 0.012, streak_m=0.38, carried_mps=3.5)
_FOUL: dict[Climate, _Kind] = {
    "arctic": _Kind("#ffffff", 0.95, 6000, 2.0, 0.042, wander_m=0.5, carried_mps=3.5),
    "arid": _Kind("#ffd8a0", 0.55, 5500, 0.4, 0.025, streak_m=0.35, wander_m=1.2, carried_mps=11),
}
_FAIR: dict[Climate, _Kind] = {
    "arctic": _Kind("#ffffff", 0.9, 700, 0.6, 0.022, wander_m=0.5),
    "arid": _Kind("#fff0c8", 0.7, 300, 0.05, 0.012, wander_m=0.8, carried_mps=4),
    "temperate": _Kind("#fffbe0", 0.85, 200, 0.15, 0.018, wander_m=0.7),
    "tropical": _Kind("#fff6b0", 0.85, 200, 0.15, 0.016, wander_m=0.7),
}
_FIREFLIES = {
    climate: _Kind(colour, 1, count, 0.01, 0.13, wander_m=1.1, carried_mps=0.15, glow=5, box_m=46)
    for climate, colour, count in (
        ("temperate", "#e4ff60", 260),
        ("tropical", "#b0ff70", 300),
        ("arid", "#ffc860", 140),
    )
}


class Specks:
    def __init__(self, scene: Scene, order: int) -> None:
        self._scene, climate = scene, scene.mission.climate
        layer = scene.layer("precipitation.glsl", order)
        blend_premultiplied(layer, order)
        layer.set_two_sided(True)
        kinds = [_FOUL.get(climate, _RAIN), _FAIR[climate], _FIREFLIES.get(climate, _FAIR[climate])]
        nodes = [deck().attach(layer) for _ in kinds]
        self._swarms = [
            (kind, node, Uniforms(node, specks=12)) for kind, node in zip(kinds, nodes, strict=True)
        ]
        self._counts = [-1] * len(kinds)

    def update(self) -> None:
        scene = self._scene
        rain, night = scene.air.rain, scene.nightfall
        fair = max(1 - 1.5 * rain, 0)
        for number, share in enumerate((rain, fair * (1 - night), fair * min(2 * night, 1))):
            kind, node, uniforms = self._swarms[number]
            count = int(kind.count * share * scene.quality.reach ** (0.4 if kind.glow else 1))
            if count != self._counts[number]:
                self._counts[number] = count
                motion = (kind.fall_mps, kind.radius_m, kind.streak_m, kind.wander_m)
                swarm = (kind.carried_mps, kind.glow, kind.box_m, count)
                uniforms.set(specks=(*motion, *linear(kind.colour), kind.opacity, *swarm))
                draw_copies(node, math.ceil(count / DECK))
