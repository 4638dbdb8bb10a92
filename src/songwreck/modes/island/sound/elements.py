"""The island's wind, surf, rain, thunder and fires."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.rescue import Point
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.sound import cues
from songwreck.modes.island.weather import WIND_WAY
from songwreck.sim.contract import Event
from songwreck.stage.soundscape import AMBIENCE
from songwreck.synth import Engine, Scene, Voice

SOUNDS = ("wind", "howl", "leaves", "surf", "rain", "thunder", "wood_fire")
CALM_MPS, GALE_MPS = 3.0, 7.0  # with no windiness, and for each unit of it
DOUBLING_M = 110.0  # the wind is twice as fast this far above the sea
CHANGE_S = 3.0
DOWNPOUR_MM_H = 35.0
BREAKERS, BREAKER_GAP_M, BREAKER_RADIUS_M = 3, 34.0, 18.0
INLAND_M = 120.0  # from here the land hides the surf as a wall would
HOWLING_SIZE = 1.5  # smaller rocks lie too low
GROVE_M = 12.0  # one tree speaks for a square this wide
FIRES, FIRE_M, FIRE_VOLUME, FIRE_RADIUS_M = 2, 45.0, 2.5, 3.5
CHANNEL_M = 40.0  # how high up thunder seems


class Elements:
    """Each of its public methods is a small job, so that no frame need do two."""

    def __init__(self, rules: IslandRules, engine: Engine) -> None:
        self._rules, self._engine, level = rules, engine, rules.level
        self._scene = Scene(engine, nearest=2, bus=AMBIENCE)
        leafy = rules.sky.climate in ("temperate", "tropical")  # needles and thorns whistle instead
        for x, y, z, size in _thinned(level.trees, GROVE_M).tolist():
            width_m = (6 if leafy else 0.004) * size
            self._scene.add((x, y, z + 4), size=width_m, can_rustle=leafy, can_howl=not leafy)
        for x, y, z, size in level.rocks[level.rocks[:, 3] > HOWLING_SIZE].tolist():
            self._scene.add((x, y, z + 1), size=size, can_howl=True)
        self._coast = _thinned(level.surfaces.coast, BREAKER_GAP_M)
        self._breakers: dict[int, Voice] = {}
        self._fires: dict[tuple[float, float], Voice] = {}
        self._rain: list[Voice] = []

    def answer(self, event: Event) -> None:
        """Thunder covers the castaway from the flash on and at any range, so it is neither late nor faint."""
        if event.kind == "lightning":
            body, place = self._rules.player, (event.x, event.y, event.z + CHANNEL_M)
            cues.play(
                self._engine, "thunder", place, radius=max(math.dist(place, (body.x, body.y, body.z)), 1)
            )

    def blow(self, ears: Point) -> None:
        speed = (CALM_MPS + GALE_MPS * self._rules.sky.wind) * (1 + max(ears[2], 0) / DOUBLING_M)
        self._scene.set_wind([speed * part for part in WIND_WAY], gusts=0.7)
        self._scene.update(ears)

    def break_waves(self, ears: Point, _: float) -> None:
        apart_m = np.hypot(*(self._coast - ears[:2]).T)
        apart_m[list(self._breakers)] *= 0.85  # or two stretches would take turns
        nearest, sky = np.argsort(apart_m)[:BREAKERS].tolist(), self._rules.sky
        for index in self._breakers.keys() - nearest:
            self._breakers.pop(index).stop(fade=CHANGE_S)
        for index in nearest:
            hidden = min(float(apart_m[index]) / INLAND_M, 1) ** 2 * 0.7
            height = 0.6 + 1.1 * min(max(sky.swell, 0), 1) + 0.5 * sky.rainfall
            if index in self._breakers:
                self._breakers[index].set(occlusion=hidden, height=height)
            else:
                self._breakers[index] = self._engine.play(
                    "surf",
                    position=self._coast[index].tolist(),
                    radius=BREAKER_RADIUS_M,
                    occlusion=hidden,
                    bus=AMBIENCE,
                    fade=CHANGE_S,
                    height=height,
                )

    def pour(self, ears: Point, _: float) -> None:
        """Three showers around the head. Snow and blown sand make no such sound."""
        sky = self._rules.sky
        if sky.rainfall < 0.02 or sky.climate in ("arctic", "arid"):
            while self._rain:
                self._rain.pop().stop(fade=CHANGE_S)
            return
        self._rain = self._rain or [
            self._engine.play("rain", radius=3, fade=1, bus=AMBIENCE, rate=0, surface=each)
            for each in ("ground", "leaves", "ground")
        ]
        for index, voice in enumerate(self._rain):
            east, north = 3 * math.sin(index * math.tau / 3), 3 * math.cos(index * math.tau / 3)
            voice.set(
                position=(ears[0] + east, ears[1] + north, ears[2]), rate=DOWNPOUR_MM_H * sky.rainfall**2
            )

    def burn(self, ears: Point, _: float) -> None:
        apart = sorted((math.dist(fire[:3], ears), fire) for fire in self._rules.fires())
        nearest = {(x, y): (z, power) for apart_m, (x, y, z, power) in apart[:FIRES] if apart_m < FIRE_M}
        for place in self._fires.keys() - nearest:
            self._fires.pop(place).stop(fade=1)
        for place, (z, strength) in nearest.items():
            if place not in self._fires:
                self._fires[place] = self._engine.play(
                    "wood_fire",
                    position=(*place, z),
                    radius=FIRE_RADIUS_M,
                    volume=FIRE_VOLUME,
                    bus=AMBIENCE,
                    fade=1,
                )
            self._fires[place].set(intensity=0.8 * strength)


def _thinned(places: Floats, gap_m: float) -> Floats:
    """One row for each square of a grid."""
    return places[np.unique(places[:, :2] // gap_m, axis=0, return_index=True)[1]]
