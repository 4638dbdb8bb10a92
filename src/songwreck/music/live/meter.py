"""Sets up the measurement of the newest few milliseconds, at whatever rate the sound has."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Floats
from songwreck.music.analysis import BAND_CENTRES_HZ
from songwreck.music.live.kernels import BIN, NARROW_EDGES_HZ, STATE, plan

_ENOUGH_RATE_HZ = 22_050  # faster samples are added in groups, so that no rate costs more than another
_WINDOW_S = 0.04
_FALL_S = 0.008  # the window peaks this close to its end, where a symmetric one would hide an attack


class Meter(NamedTuple):
    """The later arguments of `kernels.hear`."""

    group: int
    window: Floats
    table: Floats
    bins: NDArray[Any]
    states: NDArray[Any]
    bands_db: Floats


def new_meter(rate: int) -> Meter:
    group = max(rate // _ENOUGH_RATE_HZ, 1)
    fall = round(_FALL_S * rate / group)
    rise = round(_WINDOW_S * rate / group) - fall
    window = np.r_[np.hanning(2 * rise + 1)[:rise], np.hanning(2 * fall + 1)[fall:-1]].astype(np.float32)
    size = 1 << (len(window) - 1).bit_length()

    hz = np.fft.rfftfreq(size, group / rate)[:-1]
    heard = np.flatnonzero((hz >= NARROW_EDGES_HZ[0]) & (hz < NARROW_EDGES_HZ[-1]))
    hz, bins = hz[heard], np.zeros(len(heard), BIN)
    table, bins["above"], bins["below"] = plan(size, heard)
    bins["narrow"] = np.digitize(hz, NARROW_EDGES_HZ[1:-1])
    bins["octave"] = np.digitize(hz, np.array(BAND_CENTRES_HZ[:-1]) * 2**0.5)
    group_gains = group * np.sinc(group * hz / rate) / np.sinc(hz / rate)
    bins["weight"] = 1 / (2 * size * np.sum(window**2) * group_gains**2)
    return Meter(group, window, table, bins, np.zeros(1, STATE), np.zeros(len(BAND_CENTRES_HZ)))
