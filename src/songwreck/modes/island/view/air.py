"""The weather as it is drawn: the rules' sky, eased, with the wind summed so that things drift evenly."""

import math
from typing import NamedTuple

from songwreck.modes.island.weather import RAINFALL, WIND_WAY, Sky
from songwreck.terrain.mission import Climate, Weather

WEATHER_CHANGE_S = 1.8
MUSIC_CHANGE_S = 0.7
SAND_HAZE = 0.004  # per metre, at the height of a sandstorm


class Air(NamedTuple):
    haze: float  # per metre
    cover: float
    gloom: float
    rain: float
    wind: float
    swell: float
    heat: float

    @property
    def sea_state(self) -> float:
        return min(0.7 * self.swell**2 + 0.3 * self.wind + 0.15 * self.gloom, 1)

    @property
    def wind_vector(self) -> tuple[float, float]:
        return WIND_WAY[0] * self.wind, WIND_WAY[1] * self.wind

    def toward(self, target: "Air", elapsed_s: float) -> "Air":
        slow, quick = (
            -math.expm1(-max(elapsed_s, 0) / time_s) for time_s in (WEATHER_CHANGE_S, MUSIC_CHANGE_S)
        )
        shares = (slow, slow, slow, slow, quick, quick, slow)
        return Air(*(now + (end - now) * share for now, end, share in zip(self, target, shares, strict=True)))


# Haze, cloud cover and gloom.
_WEATHERS: dict[Weather, tuple[float, float, float]] = {
    "clear": (0.0008, 0.2, 0.0),
    "cloudy": (0.0011, 0.62, 0.16),
    "mist": (0.009, 0.45, 0.2),
    "rain": (0.0022, 0.95, 0.62),
    "storm": (0.0034, 1.25, 0.97),
}


def air_of(sky: Sky, climate: Climate) -> Air:
    haze, cover, gloom = _WEATHERS[sky.weather]
    rain = RAINFALL[sky.weather]
    return Air(
        haze + SAND_HAZE * rain * (climate == "arid"), cover, gloom, rain, sky.wind, sky.swell, sky.heat
    )
