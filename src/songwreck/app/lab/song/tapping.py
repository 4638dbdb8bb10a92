"""Finds a steady beat from the player's taps, and sharpens it on the song's onsets."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats
from songwreck.library.records import TAPPED_TEMPOS

FEWEST_TAPS = 4
LEEWAY, LEEWAY_S = 0.04, 0.08  # how far a hand may be off, in tempo and in time
SIGNIFICANCE = 4.5  # standard deviations above what onsets with no beat would score
_HARMONICS = np.array([1, 2, 3, 4])
_TRAIN_RATE, _PADDING = 200, 16  # so that a candidate drifts from the next by a sixteenth of a beat in all


class Grid(NamedTuple):
    tempo: float
    at_s: float  # the beat that was tapped first
    locked: bool = False  # onto the onsets


def tapped_grid(taps_s: Sequence[float]) -> Grid | None:
    """The best line through them. A beat may be skipped."""
    if len(taps_s) < FEWEST_TAPS or (gap_s := np.median(gaps_s := np.diff(taps_s))) <= 0:
        return None
    counts = np.concatenate([[0], np.rint(gaps_s / gap_s).cumsum()])
    period_s, at_s = np.polyfit(counts, taps_s, 1).tolist()
    slowest, fastest = TAPPED_TEMPOS
    return Grid(60 / period_s, at_s) if 60 / fastest <= period_s <= 60 / slowest else None


def locked_grid(grid: Grid, last_tap_s: float, onsets_s: Floats, strengths: Floats) -> Grid:
    """The nearby grid that the whole song's onsets fall on, if there is one. Taps alone would drift."""
    if len(onsets_s) < FEWEST_TAPS:
        return grid
    train = np.bincount(np.rint(onsets_s * _TRAIN_RATE).astype(int), strengths)
    size = 1 << min((len(train) * _PADDING).bit_length() + 1, 23)
    spectrum, hz_per_bin = np.fft.rfft(train, size), _TRAIN_RATE / size
    usual = grid.tempo / 60 / hz_per_bin
    bins = np.arange(round(usual * (1 - LEEWAY)), round(usual * (1 + LEEWAY)) + 1)
    beats = round((last_tap_s - grid.at_s) * grid.tempo / 120)  # to the middle, where taps are surest
    anchors_s = grid.at_s + beats * 60 / grid.tempo + np.arange(-LEEWAY_S, LEEWAY_S, 0.002)
    scores = np.zeros((len(bins), len(anchors_s)))
    for harmonic in _HARMONICS:
        turns = np.outer(bins * harmonic * hz_per_bin, anchors_s)
        scores += (spectrum[bins * harmonic, None] * np.exp(2j * np.pi * turns)).real
    rate, anchor = np.unravel_index(scores.argmax(), scores.shape)
    if scores.max() < SIGNIFICANCE * np.sqrt(len(_HARMONICS) * np.sum(strengths**2) / 2):
        return grid
    tempo = float(np.clip(60 * bins[rate] * hz_per_bin, *TAPPED_TEMPOS))
    return Grid(tempo, float(anchors_s[anchor]) - beats * 60 / tempo, locked=True)
