"""Mends the beats of a steady song where they have left the beat for a cross-rhythm or the off-beat.

The beat search lets the tempo wander, so it can slide half a beat without a jump. Each mend sets its path
beside a stricter one, and chooses between them wherever they part. Times are fine frames. For each frame,
`gains` is the score of a beat there, and `sounded` is the probability of an onset nearby.
"""

from collections.abc import Callable

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.music.curves import viterbi

_SPAN_BEATS, _STEADY_TOLERANCE = 4, 0.01  # such spans are this alike where the tempo is steady
_STEADY_SHARE = 0.3  # of a song, that must be steady for its phase to be searched
_MOVE_COST = 3.0  # for each squared frame that the phase moves in a beat
_MEETING_FRAMES = 2
_SAME_TEMPO = 0.03
_SUPPORT = 0.8  # of the onsets on the free beats, that the strict ones should have


def steady_period(beats: Floats, share: float) -> float | None:
    """The period that over `share` of the beats keep. None if there is none, or if no beats stray from it."""
    if len(beats) <= _SPAN_BEATS:
        return None
    periods = (beats[_SPAN_BEATS:] - beats[:-_SPAN_BEATS]) / _SPAN_BEATS
    strays = np.abs(periods / np.median(periods) - 1)
    usual = strays < _STEADY_TOLERANCE
    return float(periods[usual].mean()) if usual.mean() > share and strays.max() > _SAME_TEMPO else None


def without_detours(free: Ints, stiff: Ints, sounded: Floats) -> Ints:
    """Take the path of a stiffer search, unless the free one has found a real change of tempo."""
    return _spliced(
        free, stiff, lambda own, other: _same_tempo(own, other) or _supported(own, other, sounded)
    )


def without_slips(free: Ints, peaks: Floats, gains: Floats, sounded: Floats) -> Ints:
    """Hold the tempo at that of the beats' `peaks`, to a fraction of a frame, and search only the phase.

    That path cannot follow a real change of tempo or phase, so it must pass both tests to be taken.
    """
    if not (period := steady_period(peaks, _STEADY_SHARE)):
        return free
    steady = _steady_path(gains, period)
    nearest = free[np.searchsorted(free, steady - _MEETING_FRAMES).clip(max=len(free) - 1)]
    steady = np.where(np.abs(nearest - steady) <= _MEETING_FRAMES, nearest, steady)
    return _spliced(
        free, steady, lambda own, other: _same_tempo(own, other) and _supported(own, other, sounded)
    )


def _steady_path(gains: Floats, period: float) -> Ints:
    places = round(period)  # a state is a place within the period
    counts, phases = np.arange(-2, len(gains) / period + 2), np.arange(places) / places
    fits = np.interp((counts[:, None] + phases) * period, np.arange(len(gains)), gains, left=0, right=0)
    moves = places * ((phases[:, None] - phases + 0.5) % 1 - 0.5)
    states = viterbi(fits, -_MOVE_COST * moves**2)
    frames = np.round((counts + np.unwrap(phases[states], period=1)) * period).astype(int)
    return np.asarray(frames[(frames >= 0) & (frames < len(gains))])


def _spliced(free: Ints, strict: Ints, is_better: Callable[[Ints, Ints], bool]) -> Ints:
    meetings = np.intersect1d(free, strict)
    ours, theirs = (np.split(path, np.searchsorted(path, meetings)) for path in (free, strict))
    return np.concatenate(
        [
            other if min(len(own), len(other)) > _SPAN_BEATS and is_better(own, other) else own
            for own, other in zip(ours, theirs, strict=True)
        ]
    )


def _same_tempo(free: Ints, strict: Ints) -> bool:
    return bool(abs(np.median(np.diff(free)) / np.median(np.diff(strict)) - 1) < _SAME_TEMPO)


def _supported(free: Ints, strict: Ints, sounded: Floats) -> bool:
    return bool(sounded[strict].mean() > _SUPPORT * sounded[free].mean())
