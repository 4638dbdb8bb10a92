"""Loudness, intensity and the climax."""

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.analysis import FRAME_RATE
from songwreck.music.curves import decibels, pool, smooth
from songwreck.music.spectra import FINE_PER_FRAME, Spectra

FLOOR_DB = -70.0

_INTENSITY_S = 2.5
_CLIMAX_S = 9.0
_FULLNESS_EXPONENT = 0.3  # loudness grows about as this power of a band's energy
_FULLNESS_SHARE = 0.25
_DENSITY_DB = 0.75  # for each doubling of the rate of attacks
_SPARSE_FLUX_DB = 0.15
_QUIET_PERCENTILE = 4
_MIN_RANGE_DB, _MAX_RANGE_DB = 3.0, 22.0  # a drone stays flat, and a fade-out does not flatten the rest


def intensity(spectra: Spectra, flux: Floats) -> Floats:
    """(frames,) from 0 to 1: level over a few seconds, stretched to the song's own range.

    A full spectrum and dense attacks each add a dB or two. That matters only where the level
    hardly moves, as in a heavily limited song.
    """
    if spectra.silent:
        return np.zeros(len(spectra.power), np.float32)
    width = _INTENSITY_S * FRAME_RATE
    level_db = decibels(smooth(spectra.power, width), FLOOR_DB)
    fullness = smooth((spectra.octaves**_FULLNESS_EXPONENT).mean(axis=1), width)
    fullness_db = decibels(fullness ** (1 / _FULLNESS_EXPONENT), FLOOR_DB)
    density = smooth(pool(flux.mean(axis=1), FINE_PER_FRAME), width)
    drive_db = level_db + _FULLNESS_SHARE * (fullness_db - level_db)
    drive_db += _DENSITY_DB * np.log2(density + _SPARSE_FLUX_DB)
    top_db = drive_db.max()
    range_db = np.clip(top_db - np.percentile(drive_db, _QUIET_PERCENTILE), _MIN_RANGE_DB, _MAX_RANGE_DB)
    stretched: Floats = np.maximum(1 + (drive_db - top_db) / range_db, 0).astype(np.float32)
    return stretched


def climax(curve: Floats) -> float:
    """The time in seconds at which an intensity curve, smoothed over 9 s, peaks."""
    return float(np.argmax(smooth(curve, _CLIMAX_S * FRAME_RATE)) / FRAME_RATE)
