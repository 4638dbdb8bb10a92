"""The tune: the most salient pitch in a singer's or a lead instrument's range, frame by frame."""

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.music.curves import moving_mean
from songwreck.music.spectra import LOWEST_NOTE, NOTES, Spectra
from songwreck.native import kernel

_LOWEST, _HIGHEST = 50, 88  # MIDI numbers: D3 to E6
_HARMONICS = {0: 1.0, 12: 0.6, 19: 0.45, 24: 0.3, 28: 0.2}  # semitones above a note, and their weight
_SUBHARMONICS = {-12: -0.3, -19: -0.2}  # a note is less likely where it is another's overtone
_CENTRE, _SPREAD = 70.0, 14.0  # of tunes, in semitones
_CONTEXT_FRAMES = 100
_REST_SHARE = 0.6  # a note under this share of the usual salience is a rest
_LEAP_COST, _SEMITONE_COST = 0.3, 0.05


def find_melody(spectra: Spectra) -> Floats:
    """(frames,) MIDI note numbers in the song's own tuning, 0 for a rest.

    Harmonics are summed for each candidate note, and a Viterbi search prefers small steps.
    """
    pitches = np.arange(_LOWEST, _HIGHEST + 1)
    above = np.arange(NOTES)[:, None] + LOWEST_NOTE - pitches
    sieve = np.sum(
        [weight * (above == step) for step, weight in (_HARMONICS | _SUBHARMONICS).items()], axis=0
    )
    sieve *= np.exp(-0.5 * ((pitches - _CENTRE) / _SPREAD) ** 2)
    salience = np.maximum(spectra.notes @ sieve.astype(np.float32), 0)
    usual = moving_mean(salience.max(axis=1), _CONTEXT_FRAMES).astype(np.float32) + 0.02
    gains = np.pad(salience / usual[:, None], ((0, 0), (1, 0)), constant_values=_REST_SHARE)
    notes = np.concatenate([[0], pitches])
    leaps = np.abs(notes[:, None] - notes)
    costs = np.where(leaps > 0, _LEAP_COST, 0) + _SEMITONE_COST * np.where(leaps < _LOWEST, leaps, 3)
    origins = np.zeros(gains.shape, np.uint8)
    scores, states = np.zeros((2, len(notes))), np.zeros(len(gains), np.int64)
    _search(gains, costs, scores, origins, states)
    return notes[states].astype(np.float32)


@kernel
def _search(gains: Floats, costs: Floats, scores: Floats, origins: Ints, states: Ints) -> None:
    """Fill `states` with the path of the greatest gains less the costs of its moves."""
    frames, count = gains.shape
    leader = 0
    for frame in range(frames):
        now, leader = frame % 2, 0
        for state in range(count):
            best = -np.inf
            for other in range(count):
                if scores[1 - now, other] - costs[state, other] > best:
                    best = scores[1 - now, other] - costs[state, other]
                    origins[frame, state] = other
            scores[now, state] = best + gains[frame, state]
            if scores[now, state] > scores[now, leader]:
                leader = state
    for frame in range(frames - 1, -1, -1):
        states[frame] = leader
        leader = origins[frame, leader]
