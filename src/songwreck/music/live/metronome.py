"""Counts out the beats of the latest forecast as their times come."""

import math

from songwreck.music.live.forecast import Forecast

_LEAST_GAP = 0.6  # of a period: a beat that a new forecast has moved is not counted twice
_LATEST_S = 0.05  # one that it has moved into the past is counted now, unless it is later than this
_ONSET_DELAY_S, _ONSET_TOLERANCE_S = 0.012, 0.02  # an onset this long after a beat, give or take, meets it
_SURE = 0.5  # the least confidence that may go unchecked


class Metronome:
    def __init__(self) -> None:
        self.forecast: Forecast | None = None
        self.next_beat_s: float | None = None
        self._now_s, self._last_beat_s = 0.0, -math.inf
        self._met: set[int] = set()  # the forecast's beats, counted from its own, that an onset fell on
        self._followed_s = 0.0

    def follow(self, forecast: Forecast | None) -> None:
        self.forecast, self._followed_s = forecast, self._now_s
        self._met.clear()
        self._plan()

    def hear_onset(self, now_s: float) -> None:
        if self.forecast:
            beat_s, period_s, _ = self.forecast
            since_s = now_s - _ONSET_DELAY_S - beat_s
            if abs(math.remainder(since_s, period_s)) <= _ONSET_TOLERANCE_S:
                self._met.add(round(since_s / period_s))

    def borne_out(self) -> bool:
        """Whether the forecast was a sure one, and an onset has met each beat since it was made."""
        if not self.forecast or self.forecast.confidence < _SURE:
            return False
        beat_s, period_s, _ = self.forecast
        heard_s = self._now_s - _ONSET_DELAY_S - _ONSET_TOLERANCE_S
        due = range(*(math.ceil((time_s - beat_s) / period_s) for time_s in (self._followed_s, heard_s)))
        return bool(due) and self._met.issuperset(due)

    def advance(self, now_s: float) -> float | None:
        """The time of the beat since the last call, if there was one."""
        before_s, self._now_s = self._now_s, now_s
        if self.next_beat_s is None or self.next_beat_s > now_s:
            return None
        self._last_beat_s = max(self.next_beat_s, before_s)
        self._plan()
        return self._last_beat_s

    def _plan(self) -> None:
        self.next_beat_s = None
        if self.forecast:
            beat_s, period_s, _ = self.forecast
            earliest_s = max(self._now_s - _LATEST_S, self._last_beat_s + _LEAST_GAP * period_s)
            self.next_beat_s = beat_s + math.ceil((earliest_s - beat_s) / period_s) * period_s
