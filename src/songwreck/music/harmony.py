"""Pitch classes, key and mode."""

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.curves import pool
from songwreck.music.spectra import LOWEST_NOTE, NOTES, Spectra

PITCH_NAMES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
BASS_NOTES = slice(0, 22)  # columns of `Spectra.notes`: up to F#3
TREBLE_NOTES = slice(15, NOTES)  # from C3
ALL_NOTES = slice(0, NOTES)

# What each row of `key_evidence` says for a major key, and for a minor one, from the tonic upward.
# Printed by tools/training/fit_key.py.
# fmt: off
_KEY_WEIGHTS = np.array([
    [ 1.07, -0.48, -0.11, -0.70,  0.66,  0.19, -0.68,  0.75, -0.68,  0.42, -1.41,  0.95],
    [ 0.89,  0.44, -0.38, -0.47, -0.44,  0.33, -0.12,  0.87, -0.15, -0.00, -1.03,  0.07],
    [ 1.67, -0.14, -0.77, -0.55, -0.51,  0.71, -0.53,  0.98, -0.42,  0.26, -0.84,  0.14],
    [ 0.19, -0.09,  0.32, -0.27,  0.39, -0.09, -0.43, -0.61, -0.20,  0.60, -0.19,  0.38],
    [ 0.92, -1.57,  0.55,  0.68, -0.72, -0.38, -0.33,  0.94,  0.62, -0.76,  0.10, -0.04],
    [ 1.05, -0.18, -0.12, -0.12, -0.61, -0.03, -0.06,  0.74,  0.31, -0.66, -0.42,  0.10],
    [ 0.51, -0.76, -0.13, -0.03, -0.26, -0.29, -0.43,  0.63,  0.94, -0.56,  0.44, -0.06],
    [ 1.87, -0.53,  0.00, -0.23, -0.35,  0.64, -0.51,  0.22,  0.10, -0.68, -0.68,  0.15],
])
# fmt: on
_TRIADS = np.array(
    [np.isin((np.arange(12) - root) % 12, (0, third, 7)) for third in (4, 3) for root in range(12)]
)
_CHORD_FRAMES = 10  # half a second
_CHORD_SHARPNESS = 25.0
_QUIET_AMPLITUDE = 0.05
_FLAT_PROFILE = 0.02  # keeps a profile with no contrast from being stretched into one
_MODE_SHARPNESS = 1.5
_MIN_CONTRAST = 0.2  # between a semitone and its neighbours, as a share of their level


def pitch_classes(notes: Floats, register: slice = ALL_NOTES) -> Floats:
    """Fold rows of `Spectra.notes` into (rows, 12), from C."""
    fold = (np.arange(NOTES)[register, None] + LOWEST_NOTE) % 12 == np.arange(12)
    classes: Floats = notes[:, register] @ fold.astype(np.float32)
    return classes


def chromagram(spectra: Spectra) -> Floats:
    """(frames, 12) from C. A row sums to nearly 1, or to less where the song is nearly silent."""
    return _shares(pitch_classes(spectra.notes))


def profile(chroma: Floats) -> Floats:
    """(12,): each pitch class's share of a chromagram. Silence shares equally."""
    totals = chroma.sum(axis=0, dtype=np.float64) + 1e-9
    shares: Floats = totals / totals.sum()
    return shares


def key_evidence(notes: Floats) -> Floats:
    """(12, 4, 12): for each tonic, the use of treble notes, bass notes, major and minor triads above it."""
    notes = pool(notes, _CHORD_FRAMES).astype(np.float64)
    chords = np.exp(_CHORD_SHARPNESS * _shares(pitch_classes(notes)) @ _TRIADS.T)
    uses = (
        _shares(pitch_classes(notes, TREBLE_NOTES)),
        _shares(pitch_classes(10 * notes**2, BASS_NOTES)),  # squared, so that the fundamental wins
        chords / chords.sum(axis=1, keepdims=True),
    )
    rows = []
    for use in uses:
        row = np.sqrt(use.mean(axis=0)).reshape(-1, 12)
        row -= row.mean(axis=1, keepdims=True)
        rows.append(row / (np.linalg.norm(row) + _FLAT_PROFILE))
    return np.array([np.roll(np.vstack(rows), -tonic, axis=1) for tonic in range(12)])


def find_key(spectra: Spectra) -> tuple[str | None, float]:
    """The key, such as "A minor", and how major the song is from 0 to 1, by logistic regression.

    Silence and noise have no key. The second value weighs all 24 keys, so it never jumps.
    """
    scores = np.einsum("trp,mrp->mt", key_evidence(spectra.notes), _KEY_WEIGHTS.reshape(2, 4, 12))
    major, minor = np.exp(_MODE_SHARPNESS * scores).sum(axis=1)
    mode, tonic = divmod(int(scores.argmax()), 12)
    usage = spectra.notes[:, TREBLE_NOTES].sum(axis=0, dtype=np.float64)
    pitched = np.abs(np.diff(usage, 2)).mean() > _MIN_CONTRAST * usage.mean()
    name = f"{PITCH_NAMES[tonic]} {('major', 'minor')[mode]}"
    return name if pitched else None, float(major / (major + minor))


def _shares(classes: Floats) -> Floats:
    shares: Floats = classes / (classes.sum(axis=1, keepdims=True) + _QUIET_AMPLITUDE)
    return shares
