"""The spectrum of the newest few milliseconds, at whatever rate the sound has.

NumPy plans every transform anew, which is slow for a hundred lone frames a second. So this has its own.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Floats, Ints
from songwreck.music.analysis import BAND_CENTRES_HZ
from songwreck.native import kernel

_ENOUGH_RATE_HZ = 22_050  # faster samples are added in groups, so that no rate costs more than another
_WINDOW_S = 0.04
_FALL_S = 0.008  # the window peaks this close to its end, where a symmetric one would hide an attack
_LOWEST_HZ, _TOP_HZ = 30.0, 10_500.0
_MAX_AMPLITUDE = 1e6  # beyond this a sample is a fault, and its square might not be finite
_KNEE_HZ = 400.0  # narrow bands are evenly spaced below about this, and logarithmic above

NARROW_BANDS = 64
NARROW_EDGES_HZ = np.geomspace(_LOWEST_HZ + _KNEE_HZ, _TOP_HZ + _KNEE_HZ, NARROW_BANDS + 1) - _KNEE_HZ


class Bands(NamedTuple):
    """Mean power. The channels' powers are averaged, not their samples, so opposite phases do not cancel."""

    narrow: Floats  # (NARROW_BANDS,)
    octaves: Floats  # the octaves of BAND_CENTRES_HZ
    power: float


class BandMeter:
    def __init__(self, rate: int) -> None:
        group = max(rate // _ENOUGH_RATE_HZ, 1)
        fall = round(_FALL_S * rate / group)
        rise = round(_WINDOW_S * rate / group) - fall
        window = np.r_[np.hanning(2 * rise + 1)[:rise], np.hanning(2 * fall + 1)[fall:-1]]
        self.length, stages = len(window) * group, (len(window) - 1).bit_length()
        size = 1 << stages

        hz = np.fft.rfftfreq(size, group / rate)[:-1]
        bins = np.flatnonzero((hz >= _LOWEST_HZ) & (hz < _TOP_HZ))
        bit_reversed = np.arange(size).reshape((2,) * stages).T.ravel()
        edges_hz = NARROW_EDGES_HZ[1:-1], np.array(BAND_CENTRES_HZ[:-1]) * 2**0.5
        bands = [np.digitize(hz[bins], edges) for edges in edges_hz]
        group_gains = group * np.sinc(group * hz[bins] / rate) / np.sinc(hz[bins] / rate)
        self._tables = (
            group,
            window,
            np.exp(-2j * np.pi * np.arange(size // 2) / size),
            np.column_stack([bit_reversed[bins], bit_reversed[-bins], *bands]).astype(np.uint32),
            1 / (2 * size * np.sum(window**2) * group_gains**2),
            np.fft.rfft(window, size)[bins] / window.sum(),
        )

    def measure(self, samples: Floats, end: int) -> Bands:
        """The `length` columns before column `end`, of `samples` with a row for each of two channels.

        Faulty samples among them are set to zero in place, which costs nothing here, unlike in NumPy.
        """
        return Bands(*_measure(samples, end - self.length, *self._tables))


@kernel
def _measure(
    samples: Floats,
    start: int,
    group: int,
    window: Floats,
    twiddles: NDArray[Any],
    bins: Ints,
    weights: Floats,
    leaks: NDArray[Any],
) -> tuple[Floats, Floats, float]:
    """A radix-2 FFT of the two channels as one complex signal, gathered into bands.

    A row of `bins` has the places of a frequency and of its negative, then its narrow band and octave.
    `leaks` is how much of a constant falls into each: cheap inputs have such an offset, and it is no sound.
    Indices are unsigned, to skip the check for wrapping round.
    """
    signal = np.zeros(2 * len(twiddles), np.complex128)
    for index in range(len(window)):
        left = right = 0.0
        for member in range(group):
            column = np.uint64(start + index * group + member)
            for channel in range(2):
                if not abs(samples[channel, column]) <= _MAX_AMPLITUDE:
                    samples[channel, column] = 0
            left, right = left + samples[0, column], right + samples[1, column]
        signal[index] = complex(left * window[index], right * window[index])

    span, step = len(twiddles), 1
    while span:
        for first in range(0, len(signal), 2 * span):
            for index in range(span):
                near, far = np.uint64(first + index), np.uint64(first + index + span)
                turned = (signal[near] - signal[far]) * twiddles[np.uint64(index * step)]
                signal[near], signal[far] = signal[near] + signal[far], turned
        span, step = span // 2, step * 2

    narrow, octaves = np.zeros(NARROW_BANDS), np.zeros(len(BAND_CENTRES_HZ))
    for row in range(len(bins)):
        above = signal[bins[row, 0]] - signal[0] * leaks[row]
        below = signal[bins[row, 1]] - signal[0] * leaks[row].conjugate()
        power = (above.real**2 + above.imag**2 + below.real**2 + below.imag**2) * weights[row]
        narrow[bins[row, 2]] += power
        octaves[bins[row, 3]] += power
    return narrow, octaves, octaves.sum()
