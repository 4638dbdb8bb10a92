"""Hears onsets as they begin.

This is spectral flux against the greatest recent level of each band and its neighbours, as in
SuperFlux. It fires on the way up, because waiting for the peak would take too long.
"""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.live.bands import NARROW_BANDS, NARROW_EDGES_HZ, Bands
from songwreck.music.live.frame import FRAME_RATE
from songwreck.music.live.levels import SILENT_POWER
from songwreck.native import kernel

_MEMORY_FRAMES = 4  # a band must rise above all of these, which a low note's pulses do not,
_NEIGHBOUR_SHARE = 0.5  # above this share of its neighbours, which vibrato does not,
_MARGINS = 1 + 35 / np.sqrt(np.diff(NARROW_EDGES_HZ))  # and this many times its mean, which noise does not
_MEAN_RATE = 0.3  # a frame
_FLOOR = 1e-5  # of the recent peak power
_PEAK_KEPT = math.exp(-1 / (2.0 * FRAME_RATE))
_LEAST_FLUX = 0.017  # the mean rise in the logarithm of the bands' powers
_USUAL_SHARE = 0.3  # of the recent mean flux, added to that
_USUAL_RATE = 1 / (0.2 * FRAME_RATE)
_ECHO_KEPT, _LOUDEST_ECHO = 0.8, 1.0  # the fading flux of one attack must not count as another
_APART_FRAMES = 4
_LOUDNESS_EXPONENT = 0.3
_STRONGEST_KEPT = math.exp(-1 / (20.0 * FRAME_RATE))


class AttackDetector:
    def __init__(self) -> None:
        self._memory, self._means = np.zeros((_MEMORY_FRAMES, NARROW_BANDS)), np.zeros(NARROW_BANDS)
        self._peak_power = self._usual_flux = self._echo = self._strongest = 0.0
        self._frames, self._last_attack = 0, -_APART_FRAMES

    def strength(self, bands: Bands) -> float:
        """Take the next frame. Returns 0, or an onset's rise in loudness against the greatest lately."""
        self._frames += 1
        self._peak_power = max(self._peak_power * _PEAK_KEPT, bands.power, SILENT_POWER)
        floor = _FLOOR * self._peak_power
        flux, rise = _rise(bands.narrow, floor, self._memory, self._frames % _MEMORY_FRAMES, self._means)
        threshold = max(_LEAST_FLUX + _USUAL_SHARE * self._usual_flux, self._echo)
        self._usual_flux += (flux - self._usual_flux) * _USUAL_RATE
        self._echo = max(self._echo, min(flux, _LOUDEST_ECHO)) * _ECHO_KEPT
        self._strongest *= _STRONGEST_KEPT
        too_soon = self._frames < self._last_attack + _APART_FRAMES
        if flux <= threshold or too_soon or bands.power <= SILENT_POWER:
            return 0.0
        self._last_attack, self._strongest = self._frames, max(self._strongest, rise)
        return rise / self._strongest


@kernel
def _rise(narrow: Floats, floor: float, memory: Floats, oldest: int, means: Floats) -> tuple[float, float]:
    """The mean rise of the bands in log power, and their whole rise in loudness. Remembers the frame."""
    flux = loudness = 0.0
    last = len(narrow) - 1
    for band in range(len(narrow)):
        before = _MARGINS[band] * means[band]
        for row in range(len(memory)):
            before = max(before, memory[row, band])
        if narrow[band] > before:
            flux += math.log((narrow[band] + floor) / (before + floor))
            loudness += narrow[band] ** _LOUDNESS_EXPONENT - before**_LOUDNESS_EXPONENT
        beside = max(narrow[max(band - 1, 0)], narrow[min(band + 1, last)])
        memory[oldest, band] = max(narrow[band], _NEIGHBOUR_SHARE * beside)
        means[band] += (narrow[band] - means[band]) * _MEAN_RATE
    return flux / len(narrow), loudness
