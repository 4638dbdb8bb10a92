"""Says where the coming beats will fall, from the network's view of the last few seconds.

The search is that of `music.beats`, carried forward: a state is a beat's frame and the period that led
to it. Its best path so far is then continued in a straight line.
"""

from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.music.beats import MAX_BPM, MIN_BPM
from songwreck.music.curves import moving_max, refine
from songwreck.music.spectra import FINE_RATE
from songwreck.native import kernel

_PERIODS = np.arange(round(60 * FINE_RATE / MAX_BPM), round(60 * FINE_RATE / MIN_BPM) + 1)
_KEPT_FRAMES = 8 * FINE_RATE
_REVISED_FRAMES = 400  # older activations stand, as they were made with more of their past in view
_WEAKEST_PEAK = 0.2  # an activation is judged against the strongest lately, or this
_BREAK_EVEN = 0.26  # a beat with this share of the strongest neither helps nor harms a path
_DOUBT = 0.15  # added to a share, half of it only at onsets
_STEP_COST, _JUMP_COST = 65.0, 18.0  # for each unit of log period, and at most
_USUAL_BPM, _UNUSUAL_COST = 125.0, 0.5  # a second, for each squared octave from the usual tempo
_NEARBY_FRAMES = np.array([0, -1, 1, -2, 2])  # the search keeps its periods even, so it may miss a peak
_ONSET_REACH_FRAMES = 3
_UNHEARD_WEIGHT = 0.05
_FITTED_S = 1.1  # a beat this much older counts 1/e as much toward the line
_MIN_BEATS = 4
_PULSE_BEATS = 12
_PULSE_FOUND, _PULSE_LOST = 0.4, 0.22  # the mean probability of those beats
_SOUNDED = 0.15  # the least probability of a beat that is heard
_RESTING_S = 2.5  # with no beat heard for this long, the music has stopped


class Forecast(NamedTuple):
    beat_s: float  # the latest beat heard
    period_s: float
    confidence: float


class Forecaster:
    def __init__(self) -> None:
        self._end = 0  # the frame after the last row of the arrays below
        self._heard = np.zeros((_KEPT_FRAMES, 2))  # the probabilities of an onset nearby, and of a beat
        self._scores = np.zeros((_KEPT_FRAMES, len(_PERIODS)))  # of the best path to each state
        self._leads = np.zeros_like(self._scores)  # of the best path from a beat here into each period
        self._following = False
        periods_s = _PERIODS / FINE_RATE
        self._priors = -_UNUSUAL_COST * np.log2(60 / periods_s / _USUAL_BPM) ** 2 * periods_s
        self._positions = _STEP_COST * np.log(_PERIODS)

    def forecast(self, activations: Floats, end: int) -> Forecast | None:
        """Take `network.activations` for the fine frames before `end`. Returns None with no pulse."""
        self._extend_search(activations, end)
        return self._continue_path(self._best_path())

    def _extend_search(self, activations: Floats, end: int) -> None:
        step, self._end = end - self._end, end
        for rows in (self._heard, self._scores, self._leads):
            rows[:-step] = rows[step:]
        revised = activations[-_REVISED_FRAMES:]
        first, (sounded, beat) = _KEPT_FRAMES - len(revised), self._heard.T
        sounded[first:], beat[first:] = moving_max(revised[:, 0], _ONSET_REACH_FRAMES), revised[:, 1]
        strongest = max(beat[-_REVISED_FRAMES:].max(), _WEAKEST_PEAK)
        gains = np.log((beat / strongest + _DOUBT * (1 + sounded) / 2) / (_BREAK_EVEN + _DOUBT))
        _search(gains, first, _PERIODS, self._priors, self._positions, _JUMP_COST, self._scores, self._leads)

    def _continue_path(self, frames: Ints) -> Forecast | None:
        sounded, beat = self._heard.T
        nearby = (frames[:, None] + _NEARBY_FRAMES).clip(0, _KEPT_FRAMES - 1)
        tops = nearby[np.arange(len(frames)), beat[nearby].argmax(axis=1)]
        heard = beat[tops]
        confidence = float(heard[-_PULSE_BEATS:].sum() / max(len(heard[-_PULSE_BEATS:]), _MIN_BEATS))
        lately = np.minimum(heard, sounded[tops])[frames >= _KEPT_FRAMES - _RESTING_S * FINE_RATE]
        self._following = len(frames) >= _MIN_BEATS and confidence > (
            _PULSE_LOST if self._following else _PULSE_FOUND
        )
        if not self._following or lately.max(initial=0) < _SOUNDED:
            return None
        times = (
            np.where(heard > _SOUNDED, refine(beat, tops), frames) + self._end - _KEPT_FRAMES
        ) / FINE_RATE
        weights = (heard + _UNHEARD_WEIGHT) * np.exp((times - times[-1]) / _FITTED_S)
        period_s, beat_s = np.polyfit(np.arange(1 - len(times), 1), times, 1, w=np.sqrt(weights))
        return Forecast(float(beat_s), float(period_s), confidence)

    def _best_path(self) -> Ints:
        """Rows of the beats, as far back as the tempo held."""
        ages = np.arange(_PERIODS[-1], 0, -1)[:, None]
        endings = np.where(ages <= _PERIODS, self._scores[-len(ages) :], -np.inf)
        row, state = divmod(int(endings.argmax()), len(_PERIODS))
        frames = [_KEPT_FRAMES - len(ages) + row]
        while (frame := frames[-1] - int(_PERIODS[state])) >= max(_KEPT_FRAMES - self._end, 0):
            frames.append(frame)
            costs = np.abs(self._positions - self._positions[state])
            state = int((self._scores[frame] - np.minimum(costs, _JUMP_COST)).argmax())
            if costs[state] > _JUMP_COST:
                break
        return np.array(frames[::-1])


@kernel
def _search(
    gains: Floats,
    first: int,
    periods: Ints,
    priors: Floats,
    positions: Floats,
    jump_cost: float,
    scores: Floats,
    leads: Floats,
) -> None:
    """Fill `scores` and `leads` from row `first` on. A change of period costs the distance of `positions`."""
    for frame in range(first, len(gains)):
        score, lead = scores[frame], leads[frame]
        best = carried = -np.inf
        for state in range(len(periods)):
            score[state] = leads[frame - periods[state], state] + gains[frame] + priors[state]
            best, carried = max(best, score[state]), max(carried, score[state] + positions[state])
            lead[state] = carried - positions[state]
        carried = -np.inf
        for state in range(len(periods) - 1, -1, -1):
            carried = max(carried, score[state] - positions[state])
            lead[state] = max(lead[state], carried + positions[state], best - jump_cost)
