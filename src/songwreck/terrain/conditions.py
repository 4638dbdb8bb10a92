"""What the feel of a song decides: climate, weather, light and regions."""

import typing

from songwreck.terrain.grid import mix, ramp
from songwreck.terrain.mission import Climate, Event, Landscape, Region, Weather
from songwreck.terrain.portrait import Portrait

FIERCE = 0.5  # jaggedness above which an island is hot
SUNNY = 0.38  # cheer above which it is green
BREAKS_S, PASSES_S = 45.0, 40.0  # before the plane, and after
USUAL_WATER_M = 10.0  # above the height map's zero

_WORSE: dict[Weather, Weather] = {"cloudy": "rain", "mist": "rain", "rain": "storm"}


def cheer(song: Portrait) -> float:
    """0 for a dull song in a minor key, 1 for a bright one in a major."""
    return 0.7 * song.major + 0.3 * song.brightness


def climate(song: Portrait) -> Climate:
    if song.jaggedness > FIERCE:
        return "tropical" if cheer(song) > SUNNY else "arid"
    return "temperate" if cheer(song) > SUNNY else "arctic"


def weather(song: Portrait) -> Weather:
    return usual_weather(song.major, song.energy, climate(song))


def usual_weather(major: float, energy: float, climate: Climate) -> Weather:
    if major > 0.45:
        return "clear"
    if major > 0.22 or climate == "arid":
        return "cloudy"
    return "rain" if energy > 0.4 else "mist"


def weather_events(song: Portrait, plane_s: float) -> list[Event]:
    """Unsettled weather breaks before the plane comes, and passes after it."""
    usual = weather(song)
    if usual not in _WORSE:
        return []
    worst = "storm" if climate(song) == "arid" else _WORSE[usual]
    return [
        Event(at=round(plane_s - BREAKS_S), weather=worst),
        Event(at=round(plane_s + PASSES_S), weather=usual),
    ]


def water_level_m(song: Portrait) -> float:
    """Smooth, dull songs lie deep in the water, with lagoons. Rough, bright ones have wide sands."""
    return round(
        USUAL_WATER_M + float(mix(1.1, -0.8, ramp(0.15, 0.8, (song.roughness + song.brightness) / 2))), 1
    )


def sun_height_degrees(song: Portrait) -> float:
    return round(float(mix(16, 44, (song.brightness + song.major) / 2)))


def lushness(song: Portrait) -> float:
    """Scales how thickly plants grow, around 1."""
    return float(mix(0.75, 1.25, (song.major + 1 - song.roughness) / 2))


def regions(song: Portrait) -> tuple[Region, ...]:
    """A region for each arc. Arcs with the same label get the same landscape."""
    landscapes: tuple[Landscape, ...] = typing.get_args(Landscape)
    labels = list(dict.fromkeys(arc.label for arc in song.arcs))
    first = 0 if song.signature[0] > 0 else 2 if song.signature[1] > 0 else 4  # open, never dense forest
    return tuple(
        Region(
            round(arc.start, 4), arc.label, landscapes[(first + labels.index(arc.label)) % len(landscapes)]
        )
        for arc in song.arcs
    )
