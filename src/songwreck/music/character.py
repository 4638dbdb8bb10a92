"""The feel of a whole song, as smooth functions of its spectra."""

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.analysis import Character
from songwreck.music.curves import pool
from songwreck.music.spectra import FINE_PER_FRAME, Spectra

# Each measure's (middle, spread) in ordinary music. One spread above the middle maps to 0.73.
_ATTACKS = (-0.82, 0.33)  # natural log of the mean flux in dB
_FULLNESS = (0.41, 0.04)
_NOISINESS = (0.68, 0.045)
_CENTROID = (2.8, 0.32)  # octaves above 63 Hz

_LOUDNESS_EXPONENT = 0.3


def measures(spectra: Spectra, flux: Floats) -> tuple[float, float, float, float]:
    """Attacks, fullness, noisiness and centroid, before scaling. Quiet passages count for less."""
    weights = np.sqrt(spectra.power, dtype=np.float64)
    attacks = np.average(pool(flux.mean(axis=1), FINE_PER_FRAME), weights=weights)
    loudness = np.average(spectra.octaves**_LOUDNESS_EXPONENT, axis=0, weights=weights)
    fullness = loudness.mean() / np.average(spectra.power**_LOUDNESS_EXPONENT, weights=weights)
    partials, everything = spectra.tonal.sum(axis=0, dtype=np.float64)
    centroid = np.average(np.arange(len(loudness)), weights=loudness + 1e-9)
    return float(np.log(attacks + 0.01)), float(fullness), 1 - partials / (everything + 1e-9), float(centroid)


def character(spectra: Spectra, flux: Floats, major: float) -> Character:
    """Scale the measures so that ordinary music spreads over 0 to 1."""
    if spectra.silent:
        return Character(energy=0.0, roughness=0.0, brightness=0.0, major=0.5)
    scales = (_ATTACKS, _FULLNESS, _NOISINESS, _CENTROID)
    attacks, fullness, noisiness, centroid = (
        (value - middle) / spread
        for value, (middle, spread) in zip(measures(spectra, flux), scales, strict=True)
    )
    return Character(
        energy=_squash(0.8 * attacks + 0.4 * fullness),
        roughness=_squash(noisiness),
        brightness=_squash(centroid),
        major=major,
    )


def _squash(spreads: float) -> float:
    return float(0.5 + 0.5 * np.tanh(spreads / 2))
