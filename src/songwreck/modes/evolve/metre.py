"""The steps on which notes may start: the song's beats, divided."""

import itertools
import math
from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.music import Analysis

SHORTEST_STEP_S = 0.108  # a usual step lasts from this to twice as long
FREE_BEAT_S = 0.6  # in music with no pulse
_NEAR, _SWUNG = 0.05, 1.5  # a share of a beat; and how many more onsets must lie on thirds than on quarters


class Step(NamedTuple):
    time_s: float
    bar: int  # counted from the start of the game
    place: int  # in the bar
    left: int  # steps from here to the next bar
    in_beat: int  # 0 on a beat


class Metre:
    """Steps are numbered from 0, and go on as the song repeats."""

    def __init__(self, song: Analysis) -> None:
        self._lap_s = song.duration * math.ceil(FREE_BEAT_S / song.duration)
        beats = _without_gaps(song, self._lap_s)
        lengths = np.diff(beats, append=beats[0] + self._lap_s)
        self.in_beat = _division(song, float(np.median(lengths)))
        self.step_s = float(np.median(lengths)) / self.in_beat
        times = (beats[:, None] + lengths[:, None] * np.arange(self.in_beat) / self.in_beat).ravel()
        starts = _bar_starts(song, beats) * self.in_beat
        self._times: list[float] = times.tolist()
        self._bars: list[int] = (starts.searchsorted(np.arange(len(times)), "right") - 1).tolist()
        self._starts: list[int] = [*starts.tolist(), len(times)]

    def __getitem__(self, number: int) -> Step:
        lap, index = divmod(number, len(self._times))
        bar = self._bars[index]
        return Step(
            self._times[index] + lap * self._lap_s,
            bar + lap * (len(self._starts) - 1),
            index - self._starts[bar],
            self._starts[bar + 1] - index,
            index % self.in_beat,
        )


def _without_gaps(song: Analysis, lap_s: float) -> Floats:
    """The beats, carried on at the usual pace through any passage that has none."""
    beat_s = float(np.median(np.diff(song.beats))) if len(song.beats) > 1 else FREE_BEAT_S
    beats = [float(song.beats[0]) % beat_s if len(song.beats) else 0.0]
    end_s = lap_s + beats[0]
    for next_s in [*(each for each in song.beats.tolist() if each < end_s - beat_s / 2), end_s]:
        if count := round((next_s - beats[-1]) / beat_s):
            beats += np.linspace(beats[-1], next_s, count + 1)[1:].tolist()
    return np.array(beats[:-1])


def _division(song: Analysis, beat_s: float) -> int:
    """Steps in a beat: 3 or 6 if the song swings, or else a power of two."""
    most = max(beat_s / SHORTEST_STEP_S, 1)
    if len(song.beats) > 1 and most >= 3:
        phases = np.interp(song.onsets, song.beats, np.arange(len(song.beats))) % 1
        thirds, halves, quarters = (
            song.onset_strengths[np.abs(phases[:, None] - places).min(axis=1) < _NEAR].sum()
            for places in ((1 / 3, 2 / 3), (1 / 2,), (1 / 4, 3 / 4))
        )
        if thirds > _SWUNG * (halves + quarters):
            return 3 << int(math.log2(most / 3))
    return 1 << int(math.log2(most))


def _bar_starts(song: Analysis, beats: Floats) -> Ints:
    """Which beats begin a bar. None is longer than the song's metre allows."""
    metre = song.metre or 4
    known = sorted({0, *np.searchsorted(beats, song.downbeats - SHORTEST_STEP_S).tolist(), len(beats)})
    return np.concatenate([np.arange(start, end, metre) for start, end in itertools.pairwise(known)])
