"""A slow flight round a song's island, to show behind the menu."""

import math

from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.island.level import make_level
from songwreck.modes.island.options import Options
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.figure import Figure
from songwreck.modes.island.view.frame import Frame
from songwreck.modes.island.view.maps import bake
from songwreck.modes.island.view.planting import plant
from songwreck.modes.island.view.world import World
from songwreck.stage.cameras import Shot, looking_at
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.window import Window

RANGE_M, HEIGHT_M, SWELL_M = 495.0, 118.0, 18.0
START_DEGREES, DEGREES_PER_S = 42.0, 1.1
ASIDE = 0.2  # radians by which the island sits right of the middle, clear of the menu
DUSK = 0.62  # late in the afternoon


class IslandBackdrop:
    def __init__(self, soundtrack: Soundtrack) -> None:
        level = make_level(soundtrack, Options())
        self._rules = IslandRules(level, 0, "easy")
        self._rules.sky.dusk = DUSK
        self._maps, self._stands = bake(level), plant(level)
        for stand in self._stands:
            stand.prepare()
        self._figure, self._time_s = Figure(self._rules), 0.0

    def open(self, window: Window, quality: Quality) -> None:
        self._window, self._world = window, World(window, self._rules, self._maps, self._stands, quality)

    def draw(self, song_s: float, flown_s: float) -> None:
        world, (width, height) = self._world, self._window.size
        elapsed_s, self._time_s = max(song_s - self._time_s, 0), song_s
        shot, moment = _shot(flown_s), self._rules.level.soundtrack.moment(song_s)
        frame = Frame(shot, width / height, moment, song_s, elapsed_s, 0)
        self._figure.update(0, elapsed_s, 0)
        world.scene.update(shot, self._figure.feet, moment, song_s, elapsed_s)
        world.cast.pose(frame, self._figure, None, castaway_seen=True)
        world.effects.update(frame, self._figure.feet, None, senses=False)
        world.frame(shot, flash=0, fade=0)

    def close(self) -> None:
        self._world.close()
        del self._world


def _shot(flown_s: float) -> Shot:
    bearing = math.radians(START_DEGREES + DEGREES_PER_S * flown_s)
    eye = RANGE_M * math.sin(bearing), RANGE_M * math.cos(bearing), HEIGHT_M + SWELL_M * math.sin(3 * bearing)
    aimed = looking_at(eye, (0, 0, 24), height_degrees=46, near_m=20)
    return Shot(eye, aimed.heading - ASIDE, aimed.pitch, aimed.height_degrees, aimed.near_m)
