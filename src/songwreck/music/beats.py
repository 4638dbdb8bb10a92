"""Follows the beat through the network's activations, then counts the beats into bars.

Both steps are Viterbi searches. For beats, a state is a beat's frame and the period that led to
it, so the tempo may wander or jump (a semi-Markov form of Krebs, Böck and Widmer's bar pointer).
For bars, a state is a metre and a place in the bar.
"""

from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.music import slips
from songwreck.music.curves import moving_max, moving_mean, refine, smooth, viterbi
from songwreck.music.spectra import FINE_RATE
from songwreck.native import kernel

MIN_BPM, MAX_BPM = 52, 214
METRES = (4, 3)

_PERIODS = np.arange(round(60 * FINE_RATE / MAX_BPM), round(60 * FINE_RATE / MIN_BPM) + 1)
_NEARBY_FRAMES = 150  # an activation is judged against the strongest this near
_WEAKEST_PEAK = 0.2
# A beat with this share of the strongest neither helps nor harms a path. It is low because, in doubt,
# double time keeps every true beat and half time loses half of them.
_BREAK_EVEN = 0.26
_DOUBT = 0.2  # added to a share, as the network is too sure on unfamiliar music
_SILENT_DOUBT = 0.2  # the part of that which is left where there is no onset
_NUDGE_COST = 1.0  # for a beat one frame early or late: a true period is no whole number of frames
_STEADY_SHARE = 0.5  # of a song, that must keep one tempo for the stiffer search
_USUAL_BPM, _UNUSUAL_COST = 125.0, 0.5  # a second, for each squared octave from the usual tempo
_OTHER_LEVELS = np.array([1 / 2, 2 / 3, 3 / 4, 4 / 3, 3 / 2, 2])  # of the song's commonest tempo
_LEVEL_TOLERANCE, _OTHER_LEVEL_COST = 0.06, 0.6  # in log tempo; a second
_SAME_TEMPO = 0.1
_MIN_BEATS = 4
_PULSE_BEATS = 8  # either side: a pulse must last about 16 beats
_MIN_PULSE = 0.42
_EDGE_PROBABILITY = 0.15  # weaker or silent beats are dropped from the song's start and end
_DOWNBEAT_SHARES = (0.03, 0.9)  # no one beat decides the count
_BAR_SLIP_COST = 9.0


class _Stiffness(NamedTuple):
    step_cost: float  # for each unit of log period
    jump_cost: float  # the most that any change of period costs


_PLAYED_FREELY, _PLAYED_TO_A_CLICK = _Stiffness(120.0, 30.0), _Stiffness(600.0, 80.0)


class Pulse(NamedTuple):
    tempo: float | None
    confidence: float
    metre: int | None
    beats: Floats
    downbeats: Floats


def find_pulse(onset: Floats, beat: Floats, downbeat: Floats) -> Pulse:
    """Decode the probabilities of an onset, a beat and a downbeat, each of shape (fine frames,)."""
    if len(beat) < _MIN_BEATS * _PERIODS[0]:
        return _no_pulse()
    sounded = moving_max(onset, 3)
    gains, nearby = _gains(beat, sounded), moving_max(beat, 2)
    is_clear = np.minimum(nearby, sounded) > _EDGE_PROBABILITY
    free, tracked = _track(beat, gains, sounded)
    if is_clear[tracked].sum() < _MIN_BEATS or moving_mean(nearby[tracked], _PULSE_BEATS).max() < _MIN_PULSE:
        return _no_pulse()
    frames = slips.without_slips(tracked, _on_peaks(beat, tracked), gains, sounded)
    # A passage whose clear beats were the off-beats has a pulse too.
    clear = np.concatenate([path[is_clear[path]] for path in (free, tracked, frames)])
    struck = np.flatnonzero(
        (clear.min() <= frames) & (frames <= clear.max()) & (sounded[frames] > _EDGE_PROBABILITY)
    )
    if len(struck) < _MIN_BEATS:
        return _no_pulse()
    frames = frames[struck[0] : struck[-1] + 1]
    heard = nearby[frames]
    times = np.maximum(_on_peaks(beat, frames), 0) / FINE_RATE
    metres, places = _count(moving_max(downbeat, 2)[frames], heard)
    metre = int(np.bincount(metres).argmax())
    return Pulse(_tempo(times, heard), float(heard.mean()), metre, times, times[places == 0])


def _no_pulse() -> Pulse:
    return Pulse(None, 0.0, None, np.zeros(0), np.zeros(0))


def _gains(beat: Floats, sounded: Floats) -> Floats:
    """What a path scores for a beat on each frame."""
    strongest = smooth(np.maximum(moving_max(beat, _NEARBY_FRAMES), _WEAKEST_PEAK), _NEARBY_FRAMES / 3)
    doubt = _DOUBT * (_SILENT_DOUBT + (1 - _SILENT_DOUBT) * sounded)
    gains: Floats = np.log((beat / strongest + doubt) / (_BREAK_EVEN + _DOUBT))
    return gains


def _track(beat: Floats, gains: Floats, sounded: Floats) -> tuple[Ints, Ints]:
    """The frames of the beats, before the third search and after it.

    A second search keeps a sparse passage from dropping to half time. If the tempo is steady, a third
    keeps a passage from following a cross-rhythm.
    """
    tempos = 60 * FINE_RATE / _PERIODS
    costs = _UNUSUAL_COST * np.log2(tempos / _USUAL_BPM) ** 2
    frames = _best_path(gains, costs, _PLAYED_FREELY)
    if len(frames) < _MIN_BEATS:
        return frames, frames
    commonest = _tempo(frames / FINE_RATE, beat[frames])
    nearest = np.abs(np.log(tempos[:, None] / commonest / _OTHER_LEVELS)).min(axis=1)
    at_other_level = nearest < _LEVEL_TOLERANCE
    costs += _OTHER_LEVEL_COST * at_other_level
    if np.isin(np.diff(frames), _PERIODS[at_other_level]).any():
        frames = _best_path(gains, costs, _PLAYED_FREELY)
    if slips.steady_period(_on_peaks(beat, frames), _STEADY_SHARE):
        return frames, slips.without_detours(frames, _best_path(gains, costs, _PLAYED_TO_A_CLICK), sounded)
    return frames, frames


def _best_path(gains: Floats, costs_a_second: Floats, stiffness: _Stiffness) -> Ints:
    priors = -costs_a_second * _PERIODS / FINE_RATE
    steps = stiffness.step_cost * np.diff(np.log(_PERIODS))
    origins = np.zeros((len(gains), len(_PERIODS)), np.uint8)
    nudges, due = np.zeros(origins.shape, np.int8), np.zeros((_PERIODS[-1] + 3, len(_PERIODS)))
    _search(gains, priors, steps, stiffness.jump_cost, int(_PERIODS[0]), due, origins, nudges)
    beyond = len(gains) + np.arange(_PERIODS[-1])[:, None]  # where the beat after the last may fall
    endings = np.where(beyond - _PERIODS < len(gains), due[beyond[:, 0] % len(due)], -np.inf)
    row, state = divmod(int(endings.argmax()), len(_PERIODS))
    frame, frames = len(gains) + row, []
    while (frame := frame - int(_PERIODS[state])) >= 0:
        frames.append(frame)
        state = int(origins[frame, state])
        frame += int(nudges[frame, state])
    return np.array(frames[::-1], int)


@kernel
def _search(
    gains: Floats,
    priors: Floats,
    steps: Floats,
    jump_cost: float,
    shortest: int,
    due: Floats,
    origins: Ints,
    nudges: Ints,
) -> None:
    """Fill `origins` with the best period to reach each frame by, for each period to leave it by.

    The ring `due` holds the scores of the paths whose next beat falls on each coming frame. A change of
    period costs the sum of the `steps` between, so two sweeps find every period's best origin.
    `nudges` says how many frames later the beat was due, for each frame and period that reaches it.
    """
    ring, states = due.shape
    scores = np.zeros(states)
    for frame in range(len(gains)):
        now, best, origin = frame % ring, -np.inf, 0
        leader, leading = 0, -np.inf
        for state in range(states):
            score, nudge = due[now, state], 0
            late, early = due[now - 1, state] - _NUDGE_COST, due[now + 1 - ring, state] - _NUDGE_COST
            if max(late, early) > score:
                score, nudge = max(late, early), -1 if late >= early else 1
            nudges[frame, state] = nudge
            score += gains[frame] + priors[state]
            if score >= best:
                best, origin = score, state
                if score > leading:
                    leader, leading = state, score
            scores[state], origins[frame, state] = best, origin
            best -= steps[min(state, states - 2)]
        best = -np.inf
        for state in range(states - 1, -1, -1):
            if scores[state] >= best:
                best, origin = scores[state], origins[frame, state]
            jumps = leading - jump_cost > best
            origins[frame, state] = leader if jumps else origin
            then = now + shortest + state - ring  # a negative index wraps round the ring
            due[then, state] = leading - jump_cost if jumps else best
            best -= steps[max(state - 1, 0)]


def _on_peaks(beat: Floats, frames: Ints) -> Floats:
    """The search keeps its periods even, so its frames may lie a step or two from the peaks."""
    nearby = (frames[:, None] + np.array([0, -1, 1, -2, 2])).clip(0, len(beat) - 1)
    tops = nearby[np.arange(len(frames)), beat[nearby].argmax(axis=1)]
    return np.where(beat[tops] > _EDGE_PROBABILITY, refine(beat, tops), frames)


def _tempo(times: Floats, heard: Floats) -> float:
    """The mean of the periods near the commonest one, among the beats that were heard."""
    periods, weights = np.diff(times), heard[1:] + 1e-6
    order = np.argsort(periods, kind="stable")
    median = periods[order][np.searchsorted(np.cumsum(weights[order]), weights.sum() / 2)]
    return float(60 / periods[np.abs(periods / median - 1) < _SAME_TEMPO].mean())


def _count(as_downbeat: Floats, as_beat: Floats) -> tuple[Ints, Ints]:
    """Each beat's metre and place in its bar, from its probabilities as a downbeat and as a beat."""
    metres = np.repeat(METRES, METRES)
    places = np.concatenate([np.arange(metre) for metre in METRES])
    follows = (metres[:, None] == metres) & (places[:, None] == (places + 1) % metres)
    moves = np.where(follows, 0, -_BAR_SLIP_COST)
    shares = (as_downbeat / np.maximum(as_beat, _EDGE_PROBABILITY)).clip(*_DOWNBEAT_SHARES)[:, None]
    fits = np.log(np.where(places == 0, shares, 1 - shares))
    states = viterbi(fits, moves)
    return metres[states], places[states]
