"""The light of each climate from day to night, and what the weather and the music do to it."""

import bisect
import math
from dataclasses import astuple, dataclass, fields

import numpy as np

from songwreck.arrays import Floats
from songwreck.stage.colours import Colour, linear
from songwreck.terrain.grid import mix, ramp
from songwreck.terrain.mission import Climate, Mission

SUNSET, SUN_GONE, NIGHT = 1.0, 1.4, 2.0  # as values of dusk; the moon takes over when the sun has gone
_HOURS = (0.0, 0.6, SUNSET, SUN_GONE, NIGHT)


@dataclass(frozen=True)
class _Light:
    sun_colour: Colour
    sky_high: Colour
    sky_low: Colour
    sky_glow: Colour
    shade_above: Colour
    shade_below: Colour


# With the sun high, with it low, at sunset and at night.
_LIGHTS: dict[Climate, tuple[_Light, _Light, _Light, _Light]] = {
    "temperate": (
        _Light("#fce9c6", "#3f86dc", "#cbe6f2", "#fff3d6", "#98b0d8", "#8c8c7c"),
        _Light("#ffd29c", "#4d79c8", "#f6d8bc", "#ffd596", "#9098c6", "#93807c"),
        _Light("#ffb070", "#4850a4", "#f49c94", "#ffb450", "#a498c4", "#b48478"),
        _Light("#6c8cc8", "#0c1440", "#2c4680", "#4c6ca8", "#485c98", "#343c64"),
    ),
    "tropical": (
        _Light("#fbeccc", "#1f84ea", "#bfeef4", "#fffbe2", "#98b6dc", "#8c9880"),
        _Light("#ffcb98", "#4a6fd2", "#ffcdb4", "#ffcb8a", "#9a98cc", "#9a8080"),
        _Light("#ffac74", "#5848b0", "#ff8c98", "#ffac48", "#a898c8", "#bc8480"),
        _Light("#6894c8", "#0a1648", "#24508c", "#4878b0", "#48649c", "#344468"),
    ),
    "arid": (
        _Light("#ffeccb", "#3a8fc4", "#f2e2c6", "#fff0cc", "#9698c2", "#a3846f"),
        _Light("#ffd8ac", "#3c66b4", "#fccba0", "#ffd48a", "#b0a8d0", "#bc9080"),
        _Light("#f4b078", "#444494", "#f8946c", "#ffb848", "#8080c0", "#a0706c"),
        _Light("#5074a8", "#100f3c", "#383c7c", "#5864a4", "#384c80", "#383458"),
    ),
    "arctic": (
        _Light("#f2e4d2", "#3f78c8", "#d6e6f4", "#fff4e4", "#9cb2dc", "#a0a8c2"),
        _Light("#f4d2a6", "#2f5cae", "#f6d2c6", "#ffd6a0", "#96aee0", "#a4a0c0"),
        _Light("#fcb478", "#38509c", "#eca0b4", "#ffb870", "#7084bc", "#907ca0"),
        _Light("#5478ac", "#081234", "#1c3c68", "#3c6094", "#3c5484", "#303c60"),
    ),
}
_TWILIGHT = _Light("#000000", "#202468", "#84588c", "#f06c48", "#6864a4", "#504468")
_OVERCAST = _Light("#606068", "#343c58", "#8494a8", "#9c9ca0", "#8094b4", "#687488")
_SANDSTORM = _Light("#887058", "#5c3c30", "#c4946c", "#d8a870", "#a89494", "#8c7060")
_HEAVY = _Light("#ffc8a0", "#7c3458", "#ec6844", "#ff9848", "#b098b8", "#9c7c74")
_MELLOW = _Light("#fce9c6", "#2c84ec", "#bce4fc", "#fff3d6", "#98b0d8", "#8c8c7c")
_TINTED = np.array([[0.5], [0.8], [0.85], [0.7], [0.5], [0.5]])  # how far the music can pull each colour
_SKY = np.array([[0], [1], [1], [1], [0], [0]])
_OVERCAST_BY_NIGHT = np.where(_SKY, 0.16, 0.42) * (0.6, 0.8, 1.15)  # the ground must stay readable
_LUMA = np.array([0.3, 0.55, 0.15])
LIGHT_NAMES = tuple(field.name for field in fields(_Light))


def _table(light: _Light) -> Floats:
    return np.array([linear(colour) for colour in astuple(light)], float)


def smooth(low: float, high: float, value: float) -> float:
    """`grid.ramp` for one number, and many times quicker."""
    share = min(max((value - low) / (high - low), 0), 1)
    return share * share * (3 - 2 * share)


class Moods:
    def __init__(self, mission: Mission) -> None:
        high, low, sunset, night = map(_table, _LIGHTS[mission.climate])
        # Level ground would go dull under a low sun.
        for table, gain in ((high, 0.73), (low, 1.18), (sunset, 1.4)):
            table[0] *= gain
        day = mix(high, low, ramp(36, 14, mission.sun_height))
        self._hours = (day, mix(day, low, 0.8), sunset, _table(_TWILIGHT), night)
        foul = _SANDSTORM if mission.climate == "arid" else _OVERCAST
        self._overcast, self._heavy, self._mellow = map(_table, (foul, _HEAVY, _MELLOW))

    def light(self, dusk: float, gloom: float, heat: float, swell: float) -> Floats:
        """A linear colour for each of `LIGHT_NAMES`."""
        hour = min(bisect.bisect(_HOURS, dusk), len(_HOURS) - 1)
        share = smooth(_HOURS[hour - 1], _HOURS[hour], dusk)
        colours = mix(self._hours[hour - 1], self._hours[hour], share)
        late = 0.3 * smooth(0.6, SUNSET, dusk) + 0.7 * smooth(SUNSET, 1.7, dusk)
        overcast = self._overcast * (1 - late + late * _OVERCAST_BY_NIGHT)
        colours = mix(colours, overcast, gloom * (1 - 0.18 * math.exp(-8 * (dusk - SUNSET) ** 2)))
        mellow = 0.6 * smooth(0.4, 0.05, heat) * smooth(0.7, 0.2, dusk) * (1 - gloom)
        heavy = smooth(0.4, 1.0, heat) * (1 - 0.5 * smooth(SUNSET, NIGHT, dusk)) * (1 - 0.4 * gloom)
        tint = self._heavy if heavy else self._mellow
        as_bright = tint * ((colours @ _LUMA) / (tint @ _LUMA))[:, None]
        colours = mix(colours, as_bright, (heavy or mellow) * _TINTED) * (1 - 0.55 * heavy * _SKY)
        return np.asarray(colours * (1 + (0.3 * swell - 0.15) * _SKY))
