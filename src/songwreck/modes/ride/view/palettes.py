"""The colours of each section. None is green, which is kept for a star on its beat."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.track import Track
from songwreck.music import Character
from songwreck.stage.colours import linear

BLEND_S = 0.7
ROLES = ("deep", "horizon", "warm", "cool", "sun")
# By the energy, roughness and majorness that each suits. Neighbours differ in hue, for sections to show.
_PALETTES = {
    (0.85, 0.8, 0.65): ("#170745", "#e8228c", "#ff3fb4", "#38b8ff", "#ffd98a"),  # neon
    (0.75, 0.6, 0.9): ("#04104a", "#089ce8", "#ff5fa8", "#58e4ff", "#fff4c8"),  # pool
    (0.65, 0.95, 0.2): ("#14040a", "#e03408", "#ff7a1c", "#ff3050", "#ffd890"),  # furnace
    (0.85, 0.85, 0.35): ("#0e0440", "#8432f5", "#ff70cf", "#7f8cff", "#ffd0ec"),  # ultraviolet
    (0.7, 0.6, 0.1): ("#060810", "#56648c", "#ff4038", "#b8d4ff", "#ffffff"),  # steel
    (0.55, 0.3, 0.15): ("#0c0538", "#d0105c", "#ff3366", "#5c84ff", "#ffc0a0"),  # wine
    (0.7, 0.35, 0.5): ("#021424", "#0886a8", "#ff8a58", "#50d8f0", "#ffe8c0"),  # reef
    (0.6, 0.25, 0.9): ("#200a38", "#e87418", "#ffa83c", "#b068ff", "#fff0b8"),  # amber
    (0.45, 0.35, 0.7): ("#0a0c52", "#2a7cff", "#ff6f9c", "#7cc4ff", "#ffe0c0"),  # morning
    (0.15, 0.15, 0.65): ("#1e0550", "#ff3d5a", "#ff8a4a", "#b04cff", "#ffe6a8"),  # sunset
    (0.3, 0.55, 0.25): ("#04093a", "#1f62f0", "#b86bff", "#40bcff", "#d6f0ff"),  # midnight
    (0.2, 0.15, 0.25): ("#07081e", "#5c50b0", "#e0b8ff", "#90e0ff", "#f0f4ff"),  # frost
}


class Palettes:
    """A song's first theme has the palette that suits it best, its second the next best, and so on."""

    def __init__(self, character: Character, track: Track) -> None:
        feel, self._track = (character.energy, character.roughness, character.major), track
        nearest = sorted(_PALETTES, key=lambda suits: math.dist(suits, feel))
        self._lights = np.array([[linear(colour) for colour in _PALETTES[each]] for each in nearest])

    def at(self, time_s: float) -> dict[str, Floats]:
        """Linear light for each of ROLES."""
        (theme, since_s), (before, _) = self._track.theme(time_s), self._track.theme(time_s - BLEND_S)
        new, old = (self._lights[each % len(self._lights)] for each in (theme, before))
        lights = new if theme == before else old + (new - old) * min(since_s / BLEND_S, 1)
        return dict(zip(ROLES, lights, strict=True))
