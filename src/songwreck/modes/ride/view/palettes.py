"""The colours of each section. None is green, which is kept for a star on its beat."""

import zlib

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.track import Track
from songwreck.music import Analysis
from songwreck.stage.colours import linear

BLEND_S = 0.7
ROLES = ("deep", "horizon", "warm", "cool", "sun")
_PALETTES = np.array(
    [
        [linear(colour) for colour in palette]
        for palette in (
            ("#170745", "#e8228c", "#ff3fb4", "#38b8ff", "#ffd98a"),
            ("#04093a", "#1f62f0", "#b86bff", "#40bcff", "#d6f0ff"),
            ("#1e0550", "#ff3d5a", "#ff8a4a", "#b04cff", "#ffe6a8"),
            ("#0e0440", "#8432f5", "#ff70cf", "#7f8cff", "#ffd0ec"),
            ("#0c0538", "#d0105c", "#ff3366", "#5c84ff", "#ffc0a0"),
            ("#0a0c52", "#2a7cff", "#ff6f9c", "#7cc4ff", "#ffe0c0"),
        )
    ]
)


def first_theme(song: Analysis) -> int:
    """Where in each list of looks a song starts, so that songs differ."""
    return zlib.crc32(song.title.encode()) % len(_PALETTES)


def palette_at(track: Track, first: int, time_s: float) -> Floats:
    """A row of linear light for each of ROLES."""
    (theme, since_s), (before, _) = track.theme(time_s), track.theme(time_s - BLEND_S)
    new, old = (_PALETTES[(first + each) % len(_PALETTES)] for each in (theme, before))
    return np.asarray(new if theme == before else old + (new - old) * min(since_s / BLEND_S, 1))
