"""The fire on the summit, which is fanned in time with the song while the plane is awaited."""

import math
from dataclasses import dataclass

from songwreck.modes.island.observation import FORECAST_S
from songwreck.sim.playback import Playback
from songwreck.terrain.grid import Place

STROKES = 48  # twelve bars
REACH_M, FLAME_M, FRIGHT_M = 5.0, 4.0, 45.0
REST_S, JAM_S = 0.25, 0.8  # after a stroke on the beat, so that one beat gives one; and after one off it
SIZES = (0.35, 1.5)  # of its flame, from the first stroke to the last


@dataclass
class Beacon:
    place: Place
    strokes: int = 0
    ready_s: float = -math.inf

    @property
    def ablaze(self) -> bool:
        return self.strokes == STROKES

    @property
    def size(self) -> float:
        return SIZES[0] + (SIZES[1] - SIZES[0]) * self.strokes / STROKES if self.strokes else 0

    def wants_fanning(self, music: Playback) -> bool:
        return not self.ablaze and bool(music.beats_ahead(FORECAST_S))

    def fan(self, music: Playback) -> list[str]:
        """The kinds of event. As with a dash, a stroke is silent on the beat and loud off it."""
        if music.time_s < self.ready_s:
            return []
        if not music.on_beat():
            self.ready_s = music.time_s + JAM_S
            return ["fumble"]
        self.strokes, self.ready_s = self.strokes + 1, music.time_s + REST_S
        return ["fanned", "blaze"] if self.ablaze else ["fanned"]
