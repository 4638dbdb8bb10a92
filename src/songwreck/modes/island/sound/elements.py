"""The island's wind, rain, fires and surf."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.weather import RAINFALL, WIND_WAY
from songwreck.stage.soundscape import AMBIENCE
from songwreck.synth import Engine, Scene, Voice
from songwreck.terrain import grid
from songwreck.terrain.island import places_of

CALM_MPS, GALE_MPS = 3.0, 7.0  # with no windiness, and for each unit of it
DOUBLING_M = 110.0  # the wind is twice as fast this far above the sea
CHANGE_S = 3.0
DOWNPOUR_MM_H = 35.0
BREAKERS, BREAKER_GAP_M, BREAKER_RADIUS_M = 4, 28.0, 16.0
INLAND_M = 120.0  # from here the land hides the surf as a wall would
HOWLING_SIZE = 1.5  # smaller rocks lie too low


class Elements:
    def __init__(self, rules: IslandRules, out_to_sea_m: Floats, engine: Engine) -> None:
        self._rules, self._engine, level = rules, engine, rules.level
        self._scene = Scene(engine, nearest=3, bus=AMBIENCE)
        leafy = level.island.mission.climate in (
            "temperate",
            "tropical",
        )  # needles and thorns whistle instead
        for x, y, z, size in level.trees.tolist():
            self._scene.add(
                (x, y, z + 4), size=(4 if leafy else 0.004) * size, can_rustle=leafy, can_howl=not leafy
            )
        for x, y, z, size in level.rocks[level.rocks[:, 3] > HOWLING_SIZE].tolist():
            self._scene.add((x, y, z + 1), size=size, can_howl=True)
        camps = [(x, y) for x, y in places_of(level.island, "camp").tolist()]
        self._fires = {
            place: self._scene.add((*place, level.ground.height(*place) + 1), size=4, can_burn="wood")
            for place in (*camps, *rules.supplies.cairns, level.beacon)
        }
        for camp in camps:
            self._fires[camp].burn(0.7)
        self._coast = _coast(out_to_sea_m)
        self._breakers: dict[int, Voice] = {}
        self._rain: list[Voice] = []
        self._rainfall = RAINFALL[rules.sky.weather]

    def update(self, ears: tuple[float, float, float], elapsed_s: float) -> None:
        rules = self._rules
        self._rainfall += (RAINFALL[rules.sky.weather] - self._rainfall) * -math.expm1(-elapsed_s / CHANGE_S)
        strength = rules.sky.wind
        speed = (CALM_MPS + GALE_MPS * strength) * (1 + max(ears[2], 0) / DOUBLING_M)
        self._scene.set_wind([speed * part for part in WIND_WAY], gusts=0.7)
        for cairn in rules.supplies.cairns:
            self._fires[cairn].burn(0 if cairn in rules.supplies.unlit_cairns else 0.45)
        for beacon in [rules.level.beacon] if rules.signalled else ():
            self._fires[beacon].burn(0.9)
        self._scene.update(ears)
        self._break_waves(ears, strength)
        self._pour(ears)

    def _break_waves(self, ears: tuple[float, float, float], strength: float) -> None:
        apart_m = np.hypot(*(self._coast - ears[:2]).T)
        apart_m[list(self._breakers)] *= 0.85  # or two stretches would take turns
        nearest = np.argsort(apart_m)[:BREAKERS].tolist()
        for index in self._breakers.keys() - nearest:
            self._breakers.pop(index).stop(fade=CHANGE_S)
        for index in nearest:
            hidden, height = min(float(apart_m[index]) / INLAND_M, 1) ** 2 * 0.7, 0.5 + strength
            if index in self._breakers:
                self._breakers[index].set(occlusion=hidden, height=height)
            else:
                place = self._coast[index].tolist()
                self._breakers[index] = self._engine.play(
                    "surf",
                    position=place,
                    radius=BREAKER_RADIUS_M,
                    occlusion=hidden,
                    bus=AMBIENCE,
                    fade=CHANGE_S,
                    height=height,
                )

    def _pour(self, ears: tuple[float, float, float]) -> None:
        """Three showers around the head. Snow and blown sand make no such sound."""
        if self._rainfall < 0.02 or self._rules.level.island.mission.climate in ("arctic", "arid"):
            while self._rain:
                self._rain.pop().stop(fade=CHANGE_S)
            return
        self._rain = self._rain or [
            self._engine.play("rain", radius=3, volume=1, fade=1, bus=AMBIENCE, rate=0, surface=each)
            for each in ("ground", "leaves", "ground")
        ]
        for index, voice in enumerate(self._rain):
            east, north = grid.place_at(index / 3, 3)
            voice.set(
                position=(ears[0] + float(east), ears[1] + float(north), ears[2]),
                rate=DOWNPOUR_MM_H * self._rainfall**2,
            )


def _coast(out_to_sea_m: Floats) -> Floats:
    """Places just off the beach: one in each square of a coarse grid."""
    shallows = (out_to_sea_m > 2) & (out_to_sea_m < 6)
    places = np.column_stack([axis[shallows] for axis in grid.places()])
    _, firsts = np.unique(places // BREAKER_GAP_M, axis=0, return_index=True)
    return places[firsts]
