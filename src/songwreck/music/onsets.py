"""Picks onsets from the network's activation, and says how strong and how high each is."""

from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.music.analysis import BAND_CENTRES_HZ
from songwreck.music.curves import peaks, refine
from songwreck.music.spectra import FINE_RATE, Spectra, fine_centres_hz

_MIN_PROBABILITY = 0.3
_APART_FRAMES = 3
_BEFORE_FRAMES, _AFTER_FRAMES = 4, 2  # the rise is measured between these, clear of the 43 ms window
_LOUDNESS_EXPONENT = 0.3
_STRONG_PERCENTILE = 95


class Onsets(NamedTuple):
    times: Floats  # seconds
    strengths: Floats  # 0 to 1: the rise in loudness, the song's strongest twentieth being 1
    bands: Ints  # the octave of BAND_CENTRES_HZ whose loudness rises most


def find_onsets(spectra: Spectra, activation: Floats) -> Onsets:
    """The peaks of `activation`, a probability for each fine frame, timed more finely than the frames."""
    frames = peaks(activation, _APART_FRAMES, _MIN_PROBABILITY)
    octaves = np.log2(fine_centres_hz() / BAND_CENTRES_HZ[0]).round().clip(0, len(BAND_CENTRES_HZ) - 1)
    fold = (octaves[:, None] == np.arange(len(BAND_CENTRES_HZ))).astype(np.float32)
    before = spectra.fine[np.maximum(frames - _BEFORE_FRAMES, 0)] @ fold * (frames >= _BEFORE_FRAMES)[:, None]
    after = spectra.fine[np.minimum(frames + _AFTER_FRAMES, len(spectra.fine) - 1)] @ fold
    rises = np.maximum(after**_LOUDNESS_EXPONENT - before**_LOUDNESS_EXPONENT, 0)
    totals = rises.sum(axis=1)
    strong = np.percentile(totals, _STRONG_PERCENTILE) + 1e-9 if len(totals) else 1
    times = np.maximum(refine(activation, frames), 0) / FINE_RATE
    return Onsets(times, np.minimum(totals / strong, 1), rises.argmax(axis=1))
