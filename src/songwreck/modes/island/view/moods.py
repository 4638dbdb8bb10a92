"""The light of each climate, and what the weather and a low sun do to it."""

import math
from dataclasses import dataclass

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.weather import RAINFALL
from songwreck.stage.colours import Colour, linear
from songwreck.terrain.grid import mix, ramp
from songwreck.terrain.mission import Climate, Mission, Weather

SUN_BEARING_DEGREES = 340  # behind the castaway on the first beach, and across the island from the air


@dataclass(frozen=True)
class _Light:
    sun_colour: Colour
    sky_high: Colour
    sky_low: Colour
    sky_glow: Colour
    shade_above: Colour
    shade_below: Colour


# With the sun high, then low.
_LIGHTS: dict[Climate, tuple[_Light, _Light]] = {
    "temperate": (
        _Light("#fce9c6", "#3f86dc", "#cbe6f2", "#fff3d6", "#98b0d8", "#8c8c7c"),
        _Light("#ffd29c", "#4d79c8", "#f6d8bc", "#ffd596", "#9098c6", "#93807c"),
    ),
    "tropical": (
        _Light("#fbeccc", "#1f84ea", "#bfeef4", "#fffbe2", "#98b6dc", "#8c9880"),
        _Light("#ffcb98", "#4a6fd2", "#ffcdb4", "#ffcb8a", "#9a98cc", "#9a8080"),
    ),
    "arid": (
        _Light("#ffeccb", "#3a8fc4", "#f2e2c6", "#fff0cc", "#9698c2", "#a3846f"),
        _Light("#ffd8ac", "#3c66b4", "#fccba0", "#ffd48a", "#b0a8d0", "#bc9080"),
    ),
    "arctic": (
        _Light("#f2e4d2", "#3f78c8", "#d6e6f4", "#fff4e4", "#9cb2dc", "#a0a8c2"),
        _Light("#f4d2a6", "#2f5cae", "#f6d2c6", "#ffd6a0", "#96aee0", "#a4a0c0"),
    ),
}
_OVERCAST = _Light("#6c6c74", "#36446a", "#94a8c2", "#b0b0b0", "#9ab0d0", "#7c889c")

# Haze per metre, cloud cover, and how far the light has gone grey.
_WEATHERS: dict[Weather, tuple[float, float, float]] = {
    "clear": (0.0008, 0.2, 0.0),
    "cloudy": (0.0011, 0.55, 0.06),
    "mist": (0.009, 0.45, 0.2),
    "rain": (0.0024, 0.9, 0.35),
    "storm": (0.0045, 1.25, 0.95),
}
LIGHT_UNIFORMS = tuple(vars(_OVERCAST))


def toward_sun(mission: Mission) -> Floats:
    height, bearing = math.radians(mission.sun_height), math.radians(SUN_BEARING_DEGREES)
    return np.array(
        [math.cos(height) * math.sin(bearing), math.cos(height) * math.cos(bearing), math.sin(height)]
    )


def air(weather: Weather) -> Floats:
    """Haze, cloud cover, rainfall and greyness, which can be blended from one weather to the next."""
    haze, cover, greyness = _WEATHERS[weather]
    return np.array([haze, cover, RAINFALL[weather], greyness])


def light(mission: Mission, greyness: float) -> dict[str, Floats]:
    """A linear colour for each of `LIGHT_UNIFORMS`."""
    high, low = _LIGHTS[mission.climate]
    lowness = ramp(36, 14, mission.sun_height)
    colours = {}
    for name in LIGHT_UNIFORMS:
        fair = mix(linear(getattr(high, name)), linear(getattr(low, name)), lowness)
        colours[name] = mix(fair, linear(getattr(_OVERCAST, name)), greyness)
    colours["sun_colour"] *= 0.73 + 0.45 * lowness  # level ground would go dull under a low sun
    return colours
