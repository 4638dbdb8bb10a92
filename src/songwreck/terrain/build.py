"""From a song to its island."""

import numpy as np
from msgspec.structs import replace

from songwreck.terrain import conditions
from songwreck.terrain.island import LEVEL_M, Island
from songwreck.terrain.landmarks import choose_landmarks
from songwreck.terrain.mission import VERSION, Circle, Event, Mission
from songwreck.terrain.portrait import Song, portray
from songwreck.terrain.relief import raise_land
from songwreck.terrain.scatter import choose_camps, scatter
from songwreck.terrain.trail import lay_trail

CAMP_WARNING_M = 40.0
WELCOME = Event(
    at=1,
    message="This island is your song. The trail follows it round, and its climax is the summit.",
)


def build_island(*songs: Song) -> Island:
    """The island of one song, or of a playlist with a region for each of its first twelve.

    The song runs clockwise from the wreck in the north. Loudness is height, and the climax is the summit.
    """
    song = portray(songs)
    water_level = conditions.water_level_m(song)
    land = raise_land(song) + (conditions.USUAL_WATER_M - water_level)
    landmarks = choose_landmarks(song, land)
    land, trail = lay_trail(land, landmarks.trail_stops, landmarks.summit)
    mission = Mission(
        version=VERSION,
        climate=conditions.climate(song),
        water_level=water_level,
        weather=conditions.weather(song),
        wind=round(0.2 + 0.6 * song.energy, 2),
        sun_height=conditions.sun_height_degrees(song),
        growth_rate=round(0.02 + 0.1 * song.energy * conditions.lushness(song), 2),
        game_length=conditions.game_length_s(song),
        start=landmarks.start,
        regions=conditions.regions(song),
        objects=landmarks.objects,
    )
    camps = choose_camps(song, land, trail, mission)
    warnings = [
        Event(
            near=Circle(camp.x, camp.y, CAMP_WARNING_M),
            message="A camp. Hunters notice anyone who hurries past.",
        )
        for camp in camps
    ]
    mission = replace(
        mission,
        objects=(*mission.objects, *camps),
        events=(WELCOME, *conditions.weather_events(song), *warnings),
    )
    levels = np.rint((land + mission.water_level) / LEVEL_M).clip(0, 255).astype(np.uint8)
    return Island(levels, scatter(song, land, trail, mission), mission)
