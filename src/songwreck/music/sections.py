"""Cuts a song into sections and gives repeats the same label. No beat or key is consulted."""

from itertools import pairwise
from string import ascii_uppercase

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.analysis import FRAME_RATE, Section
from songwreck.music.curves import decibels, moving_mean, pool
from songwreck.music.spectra import FINE_PER_FRAME, Spectra

_STEP_S = 0.5
_MIN_S, _MAX_S = 8.0, 150.0
_PENALTY = 6.0
_SAME = 0.45


def find_sections(spectra: Spectra, flux: Floats, chroma: Floats) -> tuple[Section, ...]:
    """Sections that cover the song, none under 8 s unless the song is."""
    features = _features(spectra, flux, chroma)
    cuts = _cuts(features)
    times = [cut * _STEP_S for cut in cuts[:-1]] + [spectra.duration]
    labels = _labels(features, cuts)
    return tuple(Section(*span, label) for span, label in zip(pairwise(times), labels, strict=True))


def _features(spectra: Spectra, flux: Floats, chroma: Floats) -> Floats:
    size = round(_STEP_S * FRAME_RATE)
    timbre = decibels(pool(pool(spectra.fine, size * FINE_PER_FRAME).T, 3).T, -40)
    attacks = np.log(pool(flux, size * FINE_PER_FRAME) + 0.15)
    groups = []
    for values, least, weight in ((timbre, 2.0, 0.55), (attacks, 0.1, 0.2), (pool(chroma, size), 0.01, 0.25)):
        values = moving_mean(values, 1)
        groups.append(values * np.sqrt(weight / values.shape[1] / (values.var(axis=0).mean() + least**2)))
    return np.hstack(groups)


def _cuts(features: Floats) -> list[int]:
    count, shortest, longest = len(features), round(_MIN_S / _STEP_S), round(_MAX_S / _STEP_S)
    totals = np.vstack([np.zeros(features.shape[1]), np.cumsum(features, axis=0)])
    best, previous = np.full(count + 1, -np.inf), np.zeros(count + 1, int)
    best[0] = 0
    for end in range(shortest, count + 1):
        first, last = max(0, end - longest), end - shortest + 1
        gains = np.square(totals[end] - totals[first:last]).sum(axis=1) / (end - np.arange(first, last))
        scores = best[first:last] + gains - _PENALTY
        previous[end], best[end] = first + scores.argmax(), scores.max()
    cuts = [count]
    while cuts[-1]:
        cuts.append(int(previous[cuts[-1]]))
    return cuts[::-1]


def _labels(features: Floats, cuts: list[int]) -> list[str]:
    kinds: list[Floats] = []
    labels = []
    for start, end in pairwise(cuts):
        mean = features[start:end].mean(axis=0)
        distances = [float(np.linalg.norm(mean - kind)) for kind in kinds]
        if min(distances, default=np.inf) > _SAME:
            kinds.append(mean)
            distances.append(0)
        rounds, letter = divmod(int(np.argmin(distances)), len(ascii_uppercase))
        labels.append(ascii_uppercase[letter] + (str(rounds + 1) if rounds else ""))
    return labels
