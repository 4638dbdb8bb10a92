"""Each level's sky. All are dark, and none is the red of a shot."""

from typing import NamedTuple

from songwreck.stage.colours import Colour


class Planet(NamedTuple):
    x: float  # in the arena, as the level begins
    y: float
    radius: float
    tilt: float = 0.0
    rings: float = 0.0
    bands: float = 1.0  # at 0 it has continents
    backlit: float = 0.0  # at 1 it is a crescent, and at 3 an eclipse


class Sky(NamedTuple):
    name: str
    deep: Colour
    cloud: Colour
    shine: Colour
    accent: Colour
    slope: float  # of the nebula's bright band
    planets: tuple[Planet, Planet]  # the farther first


SKIES = (
    Sky("The Violet Shoals", "#0b0a22", "#7a48f0", "#7fd0ff", "#f055c0", 0.28,
        (Planet(9, 5.2, 0.9, bands=0), Planet(26, -2.6, 5.2, 0.34, rings=1, backlit=0.1))),
    Sky("The Drowned Choir", "#04121c", "#12a0b8", "#8cffe0", "#4468ff", -0.2,
        (Planet(25, 4.6, 1.7, -0.4, rings=1), Planet(19, -27, 23, -0.6, bands=0, backlit=0.45))),
    Sky("The Brass Eclipse", "#130a14", "#b8582e", "#ffd089", "#9040c8", 0.08,
        (Planet(8, -5, 1.2), Planet(22, 1.8, 4.8, -0.3, bands=0, backlit=3))),
    Sky("The Glass Tundra", "#070e20", "#3c74e0", "#d8f2ff", "#62e0d8", -0.35,
        (Planet(28, -5, 1.4, bands=0), Planet(17, 4, 4, -0.25, rings=1, backlit=0.4))),
    Sky("The Green Requiem", "#05130f", "#2c9c58", "#e2ff9c", "#1c8cc0", 0.4,
        (Planet(10, -4, 1.6, 0.5, rings=1), Planet(29, 6, 9, 1.2, backlit=0.3))),
    Sky("The Rose Nocturne", "#100618", "#a02c88", "#f0a0d0", "#5a50f0", -0.12,
        (Planet(24, 4, 2.4, bands=0, backlit=1), Planet(14, -22, 18, -0.7, backlit=0.3))),
    Sky("The Amber Fugue", "#080d1e", "#2860c8", "#ffc870", "#e08428", 0.22,
        (Planet(7, 4, 1.1, bands=0), Planet(23, 0, 6.2, -0.5, rings=1, backlit=0.8))),
    Sky("The Long Rest", "#07070f", "#505880", "#c8d0ff", "#8060c0", -0.3,
        (Planet(27, -4, 1, bands=0), Planet(18, 0.5, 6, bands=0, backlit=3))),
    Sky("The Last Chord", "#0d0720", "#5038f0", "#ffdc8c", "#f04888", 0.0,
        (Planet(24, 3.5, 3, 0.3, rings=1, backlit=1), Planet(16, -30, 25, -0.8, bands=0, backlit=0.8))),
)  # fmt: skip


def sky_of(level: int) -> Sky:
    return SKIES[(level - 1) % len(SKIES)]
