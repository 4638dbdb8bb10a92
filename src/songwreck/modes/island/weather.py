"""The island's weather: what its mission says, made worse by loud live sound, and its lightning."""

from dataclasses import dataclass

import numpy as np

from songwreck.library.soundtrack import Moment, Soundtrack
from songwreck.sim.contract import TICK_S, Heard
from songwreck.terrain.mission import Mission, Weather

SWELL_S = 8.0
BREAKS_ABOVE, CLEARS_BELOW = 0.75, 0.5  # intensity, averaged over that time
WORSE: dict[Weather, Weather] = {"clear": "cloudy", "cloudy": "rain", "mist": "rain", "rain": "storm"}
RAINFALL: dict[Weather, float] = {"clear": 0, "cloudy": 0, "mist": 0, "rain": 0.55, "storm": 1}
WIND_WAY = (0.87, 0.5)  # east and north
LIGHTNING_STRENGTH = 0.9  # the weakest onset that strikes in a storm
LIGHTNING_GAP_S = 5.0


@dataclass
class Sky:
    usual: Weather
    swell: float = 0.0
    broken: bool = False
    struck_s: float = 0.0

    @property
    def weather(self) -> Weather:
        return WORSE.get(self.usual, self.usual) if self.broken else self.usual

    def follow(self, heard: Heard) -> None:
        """One tick of live sound."""
        self.swell += (heard.intensity - self.swell) * TICK_S / SWELL_S
        self.broken = self.swell > (CLEARS_BELOW if self.broken else BREAKS_ABOVE)

    def strikes(self, song_s: float, soundtrack: Soundtrack, heard: Heard | None) -> bool:
        """Whether lightning does, in the tick that ends then. It follows the live sound, if there is one."""
        if self.weather != "storm" or song_s <= self.struck_s + LIGHTNING_GAP_S:
            return False
        if (heard.onset if heard else _strongest_onset(soundtrack.moment(song_s))) >= LIGHTNING_STRENGTH:
            self.struck_s = song_s
        return self.struck_s == song_s


def windiness(mission: Mission, rainfall: float) -> float:
    """From 0, to 1.6 in a storm."""
    return mission.wind + 0.6 * rainfall


def _strongest_onset(moment: Moment) -> float:
    first, last = np.searchsorted(moment.song.onsets, (moment.song_s - TICK_S, moment.song_s))
    return float(moment.song.onset_strengths[first:last].max(initial=0))
