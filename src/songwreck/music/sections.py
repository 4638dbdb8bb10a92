"""Cuts a song into sections and gives repeats the same label. No beat or key is consulted.

Each half second is described by its timbre, its attacks and the harmony around it. Dynamic
programming then finds the cuts that leave the least variance within sections, each cut paying a
penalty. Being an exact optimum of a continuous cost, the result survives re-encoding.
"""

from itertools import pairwise
from string import ascii_uppercase

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.analysis import FRAME_RATE, Section
from songwreck.music.curves import decibels, moving_mean, pool
from songwreck.music.spectra import FINE_PER_FRAME, Spectra

_STEP_S = 0.5
_MIN_S, _MAX_S = 8.0, 150.0
_TIMBRE_FLOOR_DB = -40.0
_SPARSE_FLUX_DB = 0.15
_PENALTY = 4.75  # for a cut, in steps' worth of the song's variance
_PENALTY_FROM_S, _PENALTY_TO_S = 120.0, 480.0  # between these it grows with the song's length
_PENALTY_EXPONENT = 0.8
_SAME = 0.7  # sections closer than this, in the song's standard deviations, share a label


def find_sections(spectra: Spectra, flux: Floats, chroma: Floats) -> tuple[Section, ...]:
    """Sections that cover the song, none under 8 s unless the song is."""
    features = _features(spectra, flux, chroma)
    length = np.clip(spectra.duration, _PENALTY_FROM_S, _PENALTY_TO_S) / _PENALTY_FROM_S
    cuts = _cuts(features, _PENALTY * length**_PENALTY_EXPONENT)
    times = [cut * _STEP_S for cut in cuts[:-1]] + [spectra.duration]
    labels = _labels(features, cuts)
    return tuple(Section(*span, label) for span, label in zip(pairwise(times), labels, strict=True))


def _features(spectra: Spectra, flux: Floats, chroma: Floats) -> Floats:
    """(steps, features), with a total variance of about 1, or less in a song that hardly changes."""
    size = round(_STEP_S * FRAME_RATE)
    steps = max(1, int(spectra.duration / _STEP_S))
    bands = pool(pool(spectra.fine, size * FINE_PER_FRAME).T, 2).T[:steps]
    notes = pool(spectra.notes, size)[:steps]
    timbre_db = decibels(moving_mean(bands, 1), _TIMBRE_FLOOR_DB)
    attacks = np.log(moving_mean(pool(flux, size * FINE_PER_FRAME)[:steps], 1) + _SPARSE_FLUX_DB)
    return np.hstack(
        [
            _scaled(timbre_db, least=2.0, weight=0.5),
            _scaled(attacks, least=0.1, weight=0.25),
            _scaled(moving_mean(pool(chroma, size)[:steps], 3), least=0.01, weight=0.1),
            _scaled(np.sqrt(moving_mean(notes, 1).clip(0)), least=0.02, weight=0.15),
        ]
    )


def _scaled(values: Floats, *, least: float, weight: float) -> Floats:
    """Scale to a variance near `weight`, drawing in outliers such as a fade. Changes under `least` fade."""
    centred = values - values.mean(axis=0)
    squares = np.mean(centred**2, axis=1, keepdims=True)
    typical = np.median(squares) + least**2
    scaled: Floats = centred * np.sqrt(weight / values.shape[1] / (0.75 * typical + 0.25 * squares))
    return scaled


def _cuts(features: Floats, penalty: float) -> list[int]:
    count, shortest, longest = len(features), round(_MIN_S / _STEP_S), round(_MAX_S / _STEP_S)
    totals = np.vstack([np.zeros(features.shape[1]), np.cumsum(features, axis=0)])
    squares = np.square(totals).sum(axis=1)
    best, previous = np.full(count + 1, -np.inf), np.zeros(count + 1, int)
    best[0] = 0
    for end in range(shortest, count + 1):
        starts = slice(max(0, end - longest), end - shortest + 1)
        distances = squares[end] + squares[starts] - 2 * totals[starts] @ totals[end]
        scores = best[starts] + distances / (end - np.arange(starts.start, starts.stop)) - penalty
        previous[end], best[end] = starts.start + scores.argmax(), scores.max()
    cuts = [count]
    while cuts[-1]:
        cuts.append(int(previous[cuts[-1]]))
    return cuts[::-1]


def _labels(features: Floats, cuts: list[int]) -> list[str]:
    """Merge the closest kinds of section until none are alike (average linkage)."""
    means = np.array([features[start:end].mean(axis=0) for start, end in pairwise(cuts)])
    distances = np.array([np.linalg.norm(means - mean, axis=1) for mean in means])
    np.fill_diagonal(distances, np.inf)
    kinds = np.arange(len(means))
    while distances.min() < _SAME:
        kept, merged = sorted(divmod(int(distances.argmin()), len(means)))
        sizes = [np.sum(kinds == kept), np.sum(kinds == merged)]
        distances[kept] = distances[:, kept] = np.average(distances[[kept, merged]], axis=0, weights=sizes)
        distances[merged] = distances[:, merged] = np.inf
        kinds[kinds == merged] = kept
    names = (divmod(int(kind), len(ascii_uppercase)) for kind in np.unique(kinds, return_inverse=True)[1])
    return [ascii_uppercase[letter] + (str(lap + 1) if lap else "") for lap, letter in names]
