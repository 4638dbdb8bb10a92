"""How loud the music is in the game's world, band by band, whatever the file's gain.

Most songs swing too little to play by, so each one's own range is stretched onto the game's.
"""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats
from songwreck.library.soundtrack import Soundtrack, frame_of
from songwreck.music import Analysis

SWING_DB = 18.0  # from a quiet passage to a loud one
MOST_STRETCH = 4.0  # so that a drone stays level
MOST_LIFT_DB = 32.0  # a band that the song leaves emptier than this covers less
SMOOTHING_S = 0.8
QUIET, LOUD = 15, 80  # percentiles
LOWEST_DB, HIGHEST_DB = -45.0, 3.0


class Cover:
    def __init__(
        self, soundtrack: Soundtrack, loud_db: Sequence[float], loud_percentile: float = LOUD
    ) -> None:
        """`loud_db` is what a loud passage of a song with a full spectrum should give."""
        self._soundtrack = soundtrack
        self._levels = {id(song): _stretched(song, loud_percentile) + loud_db for song in soundtrack.songs}

    def at(self, played_s: float) -> Floats:
        moment = self._soundtrack.moment(played_s)
        levels = self._levels[id(moment.song)]
        return np.asarray(levels[frame_of(moment.song, moment.song_s)])

    def ahead(self, played_s: float, seconds: Floats) -> Floats:
        """A row for each of some rising seconds from then."""
        moment = self._soundtrack.moment(played_s)
        levels = self._levels[id(moment.song)]
        frames = np.maximum((moment.song_s + seconds) * moment.song.frame_rate, 0).astype(int)
        if frames[-1] < len(levels):
            return np.asarray(levels[frames])
        return np.array([self.at(max(played_s + each, 0)) for each in seconds.tolist()])


def _stretched(song: Analysis, loud_percentile: float) -> Floats:
    """In dB against the song's loud passages."""
    power = 10 ** (np.asarray(song.bands_db, float) / 10)
    steady = ndimage.uniform_filter1d(power, max(round(SMOOTHING_S * song.frame_rate), 1), axis=0)
    bands_db = 10 * np.log10(np.maximum(steady, 1e-12))
    quiet, loud = np.percentile(bands_db, (QUIET, loud_percentile), axis=0)
    stretch = SWING_DB / np.maximum(loud - quiet, SWING_DB / MOST_STRETCH)
    empty_db = np.minimum(loud + MOST_LIFT_DB - max(loud.max(), -10), 0)
    return np.asarray(np.clip((bands_db - loud) * np.maximum(stretch, 1) + empty_db, LOWEST_DB, HIGHEST_DB))
