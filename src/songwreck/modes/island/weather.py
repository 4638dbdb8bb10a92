"""The island's weather: what its mission says, made worse by loud live sound."""

from dataclasses import dataclass

from songwreck.sim.contract import TICK_S, Heard
from songwreck.terrain.mission import Weather

SWELL_S = 8.0
BREAKS_ABOVE, CLEARS_BELOW = 0.75, 0.5  # intensity, averaged over that time
WORSE: dict[Weather, Weather] = {"clear": "cloudy", "cloudy": "rain", "mist": "rain", "rain": "storm"}


@dataclass
class Sky:
    usual: Weather
    swell: float = 0.0
    broken: bool = False

    @property
    def weather(self) -> Weather:
        return WORSE.get(self.usual, self.usual) if self.broken else self.usual

    def follow(self, heard: Heard) -> None:
        """One tick of live sound."""
        self.swell += (heard.intensity - self.swell) * TICK_S / SWELL_S
        self.broken = self.swell > (CLEARS_BELOW if self.broken else BREAKS_ABOVE)
