"""The sky as the music moves it: wind, weather, lightning and the fall of night."""

import math
from dataclasses import dataclass

from songwreck.sim.contract import TICK_S
from songwreck.sim.playback import Playback
from songwreck.terrain.conditions import usual_weather
from songwreck.terrain.mission import Climate, Weather

SWELL_S, GATHERING_S, RAIN_S = 1.5, 8.0, 3.0
BREAKS_ABOVE, CLEARS_BELOW = 0.75, 0.5  # intensity, averaged while it gathers
WORSE: dict[Weather, Weather] = {"clear": "cloudy", "cloudy": "rain", "mist": "rain", "rain": "storm"}
RAINFALL: dict[Weather, float] = {"clear": 0, "cloudy": 0, "mist": 0, "rain": 0.55, "storm": 1}
WIND_WAY = (0.87, 0.5)  # east and north
LIGHTNING_STRENGTH = 0.85  # the weakest onset that strikes in a storm; under other clouds it takes a jolt
LIGHTNING_GAP_S = 5.0
NIGHTFALL_S = 25.0


@dataclass
class Sky:
    usual: Weather
    climate: Climate
    breeze: float  # the mission's wind
    swell: float = 0.0  # the music's dynamics, from 0 to 1
    heat: float = 0.0  # and how heavy it is
    rainfall: float = 0.0
    dusk: float = 0.0  # 1 at sunset, when the first plane comes, and 2 at night
    gathered: float = 0.0
    broken: bool = False
    struck_s: float = -math.inf

    @property
    def weather(self) -> Weather:
        return WORSE.get(self.usual, self.usual) if self.broken else self.usual

    @property
    def wind(self) -> float:
        """From 0, to about 1.6 in a storm."""
        return self.breeze * (0.35 + self.swell) + 0.6 * self.rainfall

    @property
    def darkness(self) -> float:
        return max(self.dusk - 1, 0)

    def follow(self, music: Playback, sunset_s: float, nightfall_s: float) -> bool:
        """One tick. Returns whether lightning strikes."""
        time_s, intensity, feel = music.time_s, music.now.intensity, music.now.song.character
        self.dusk = min(time_s / sunset_s, 1) + min(max((time_s - nightfall_s) / NIGHTFALL_S, 0), 1)
        self.swell += (intensity - self.swell) * TICK_S / SWELL_S
        heat = intensity * min(max(1.2 * (music.drive + feel.roughness) - 0.6, 0), 1)
        self.heat += (heat - self.heat) * TICK_S / SWELL_S
        self.rainfall += (RAINFALL[self.weather] - self.rainfall) * TICK_S / RAIN_S
        self.gathered += (intensity - self.gathered) * TICK_S / GATHERING_S
        if music.changed:
            self.usual = usual_weather(feel.major, feel.energy, self.climate)
        unsettled = music.heard is not None or ((music.changed or self.dusk == 2) and self.usual != "clear")
        self.broken = unsettled and self.gathered > (CLEARS_BELOW if self.broken else BREAKS_ABOVE)

        salient = music.hit.jolt or (self.weather == "storm" and music.hit.strength >= LIGHTNING_STRENGTH)
        strikes = salient and self.weather != "clear" and time_s > self.struck_s + LIGHTNING_GAP_S
        self.struck_s = time_s if strikes else self.struck_s
        return strikes
