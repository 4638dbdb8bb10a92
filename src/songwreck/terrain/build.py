"""From a song to its island."""

import math

import numpy as np
from msgspec.structs import replace

from songwreck.terrain import conditions
from songwreck.terrain.errand import plan_errand
from songwreck.terrain.island import LEVEL_M, Island
from songwreck.terrain.landmarks import choose_landmarks
from songwreck.terrain.mission import VERSION, Mission, Placed
from songwreck.terrain.portrait import MAX_SONGS, Song, portray
from songwreck.terrain.relief import raise_land
from songwreck.terrain.scatter import choose_camps, scatter
from songwreck.terrain.supplies import strew
from songwreck.terrain.trail import lay_trail


def build_island(*songs: Song) -> Island:
    """The island of one song, or of a playlist with a region for each of its first twelve.

    The song runs clockwise from the wreck in the north. Loudness is height, and the climax is the summit.
    """
    song = portray(songs)
    water_level = conditions.water_level_m(song)
    land = raise_land(song) + (conditions.USUAL_WATER_M - water_level)
    landmarks = choose_landmarks(song, land)
    land, trail = lay_trail(land, landmarks.trail_stops, landmarks.summit)
    start = landmarks.start
    errand = plan_errand(songs[:MAX_SONGS], land, trail, (start.x, start.y), landmarks.summit)
    mission = Mission(
        version=VERSION,
        climate=conditions.climate(song),
        water_level=water_level,
        weather=conditions.weather(song),
        wind=round(0.2 + 0.6 * song.energy, 2),
        sun_height=conditions.sun_height_degrees(song),
        growth_rate=round(0.06 + 0.2 * song.energy * conditions.lushness(song), 2),
        game_length=math.floor(errand.plane_s),
        start=start,
        regions=conditions.regions(song),
        objects=(*landmarks.objects, Placed("flare_gun", *errand.gun), Placed("flares", *errand.flares)),
    )
    mission = replace(mission, objects=(*mission.objects, *choose_camps(song, land, trail, mission)))
    flags = scatter(song, land, trail, mission)
    mission = replace(
        mission,
        objects=(*mission.objects, *strew(land, flags, mission, errand.way)),
        events=tuple(conditions.weather_events(song, errand.plane_s)),
    )
    levels = np.rint((land + mission.water_level) / LEVEL_M).clip(0, 255).astype(np.uint8)
    return Island(levels, flags, mission)
