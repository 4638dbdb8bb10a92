"""Fits the key weights of `songwreck.music.harmony` to generated songs, and prints them.

python -m tools.training.fit_key
"""

from collections.abc import Iterable

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from songwreck.arrays import Floats
from songwreck.music.harmony import PITCH_NAMES, key_evidence
from tools.training.corpus import spectra_of, whole_song

SEEDS = range(12, 200)

_EXCERPT_FRAMES, _EXCERPT_STEP = 800, 500
_WEIGHT_DECAY = 0.01


def fit(songs: Iterable[tuple[str, Floats]]) -> Floats:
    """(8, 12) weights from each song's key and `Spectra.notes`, using it whole and in 40 s excerpts."""
    examples, answers = [], []
    for key, notes in songs:
        tonic, mode = key.split()
        starts = range(0, len(notes) - _EXCERPT_FRAMES, _EXCERPT_STEP)
        for part in (notes, *(notes[start : start + _EXCERPT_FRAMES] for start in starts)):
            examples.append(key_evidence(part).reshape(12, -1))
            answers.append(PITCH_NAMES.index(tonic) + 12 * (mode == "minor"))
    evidence, truth = np.array(examples), np.eye(24)[answers]

    def cost(weights: Floats) -> tuple[float, Floats]:
        logs = log_softmax(np.einsum("ntf,mf->nmt", evidence, weights.reshape(2, -1)).reshape(-1, 24), axis=1)
        slope = np.einsum("ntf,nmt->mf", evidence, (np.exp(logs) - truth).reshape(-1, 2, 12)).ravel()
        loss = -np.sum(logs * truth) / len(truth) + _WEIGHT_DECAY * weights @ weights
        return loss, slope / len(truth) + 2 * _WEIGHT_DECAY * weights

    return minimize(cost, np.zeros(96), jac=True, method="L-BFGS-B").x.reshape(8, 12)


if __name__ == "__main__":
    for row in fit((song.key, spectra_of(audio).notes) for song, audio in map(whole_song, SEEDS)):
        print(f"    [{', '.join(f'{weight:5.2f}' for weight in row)}],")
