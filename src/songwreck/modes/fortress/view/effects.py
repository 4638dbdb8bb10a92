"""Embers, exhaust, dust and splinters: the answer to each sound. Also what drifts in the night air."""

import itertools
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from songwreck.modes.fortress.models.devices import EXHAUST
from songwreck.modes.fortress.models.grounds import WATER_M
from songwreck.modes.fortress.plan import Place
from songwreck.modes.fortress.view.scene import Scene
from songwreck.sim.contract import Event
from songwreck.stage.drawing.particles import Particles, Puff
from songwreck.stage.nodes import unculled

DRIFT_PITCH_M = 8.0
_EMBERS = Puff(7, "#ff8a30", 1.7, (0.025, 0.008), rise_mps=1.0, spread_mps=0.35, glow=4, origin_m=0.15)
_EXHAUST = Puff(12, "#c8c8d8", 1.8, (0.07, 0.5), rise_mps=1.3, spread_mps=0.2, opacity=0.45)
_FIREFLIES = Puff(2, "#c8ff70", 6, (0.022, 0.022), spread_mps=0.25, glow=2.5, origin_m=1.4)
_DUST = Puff(4, "#f4dcb4", 0.55, (0.07, 0.26), rise_mps=0.5, spread_mps=0.8, opacity=0.5, origin_m=0.12)
_SHARDS = Puff(30, "#70f0a0", 0.7, (0.05, 0.02), rise_mps=2.4, spread_mps=3.4, gravity_mps2=9, glow=2)
_SPRAY = Puff(30, "#b8e0ff", 0.8, (0.08, 0.03), rise_mps=3.6, spread_mps=1.4, gravity_mps2=9, glow=0.7)
_SPARKS = Puff(26, "#ffd860", 0.9, (0.05, 0.01), rise_mps=2.0, spread_mps=2.6, gravity_mps2=4, glow=3)
_BURSTS = {
    "run gravel": _DUST,
    "charge gravel": _DUST,
    "march gravel": replace(_DUST, count=2, opacity=0.3),
    "creak": replace(_DUST, count=8, origin_m=0.8, rise_mps=-0.3, opacity=0.25, life_s=1.2),
    "shatter": _SHARDS,
    "plop": _SPRAY,
    "lock": replace(_SPARKS, count=5, spread_mps=1),
    "clink": replace(_SHARDS, count=8, spread_mps=0.8),
    "checkpoint": replace(
        _SPARKS, colour="#9cf0dc", origin_m=1.2, gravity_mps2=0, spread_mps=0.5, life_s=1.4
    ),
    "unlocked": _SPARKS,
}


class Effects:
    def __init__(self, scene: Scene, order: int) -> None:
        self._level, night = scene.level, scene.night
        grid = itertools.product(
            *(np.arange(DRIFT_PITCH_M / 2, side, DRIFT_PITCH_M) for side in scene.size_m)
        )
        self._drifts = [(night.drift, (*place, night.drift_m)) for place in grid] if night.drift else []
        root = unculled("particles")
        root.reparent_to(scene.root)
        self._particles = Particles(root, order)
        self._running: list[Place] | None = None

    def answer(self, event: Event, time_s: float) -> None:
        name = event.text if event.kind == "sound" else event.kind
        if name in _BURSTS:
            z = WATER_M if name == "plop" else 0.05 if name.endswith("gravel") else event.z
            self._particles.burst(_BURSTS[name], (event.x, event.y, z), time_s)

    def update(self, running: list[Place]) -> None:
        if running == self._running:
            return
        self._running = running
        fires = [light for light in self._level.lights.all if light.kind != "lamp"]
        streams: list[tuple[Puff, ArrayLike]] = [(_EMBERS, (fire.x, fire.y, fire.z + 0.2)) for fire in fires]
        streams += [(_EXHAUST, (x - EXHAUST[0], y - EXHAUST[1], EXHAUST[2])) for x, y in running]
        streams += [(_FIREFLIES, (*place, 1.6)) for place in self._level.plan.places("h")]
        self._particles.set_streams([*streams, *self._drifts])
