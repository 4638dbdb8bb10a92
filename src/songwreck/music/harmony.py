"""Pitch classes, key and mode."""

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.spectra import LOWEST_NOTE, NOTES, Spectra

PITCH_NAMES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")

# Krumhansl and Kessler's probe-tone ratings, from the tonic upward.
_MAJOR = (6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88)
_MINOR = (6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17)
_QUIET_AMPLITUDE = 0.05
_MODE_SOFTNESS = 0.1
_MIN_CONTRAST = 0.05


def chromagram(spectra: Spectra) -> Floats:
    """(frames, 12) from C. A row sums to nearly 1, or to less where the song is nearly silent."""
    fold = (np.arange(NOTES)[:, None] + LOWEST_NOTE) % 12 == np.arange(12)
    classes = spectra.notes @ fold.astype(np.float32)
    shares: Floats = classes / (classes.sum(axis=1, keepdims=True) + _QUIET_AMPLITUDE)
    return shares


def profile(chroma: Floats) -> Floats:
    """(12,): each pitch class's share of a chromagram. Silence shares equally."""
    totals = chroma.sum(axis=0, dtype=np.float64) + 1e-9
    shares: Floats = totals / totals.sum()
    return shares


def key_fits(shares: Floats) -> Floats:
    """(2, 12): how well a profile correlates with each major key, and each minor key."""
    templates = np.array([[np.roll(mode, tonic) for tonic in range(12)] for mode in (_MAJOR, _MINOR)])
    templates -= templates.mean(axis=2, keepdims=True)
    centred = shares - shares.mean()
    fits: Floats = (
        templates @ centred / (np.linalg.norm(templates, axis=2) * (np.linalg.norm(centred) + 1e-3))
    )
    return fits


def key_name(shares: Floats, fits: Floats) -> str | None:
    """The best key, such as "A minor", or None where no pitch class stands out."""
    if shares.std() < _MIN_CONTRAST * shares.mean():
        return None
    mode, tonic = divmod(int(fits.argmax()), 12)
    return f"{PITCH_NAMES[tonic]} {('major', 'minor')[mode]}"


def majorness(fits: Floats) -> float:
    """From 0 to 1: the major keys' share of the evidence, without choosing any key."""
    weights = np.exp(fits / _MODE_SOFTNESS).sum(axis=1)
    return float(weights[0] / weights.sum())
