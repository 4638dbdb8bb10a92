"""Counts out the beats of the latest forecast as their times come."""

import math

from songwreck.music.live.forecast import Forecast

_LEAST_GAP = 0.6  # of a period: a beat that a new forecast has moved is not counted twice
_LATEST_S = 0.05  # one that it has moved into the past is counted now, unless it is later than this


class Metronome:
    def __init__(self) -> None:
        self.forecast: Forecast | None = None
        self.next_beat_s: float | None = None
        self._now_s, self._last_beat_s = 0.0, -math.inf

    def follow(self, forecast: Forecast | None) -> None:
        self.forecast = forecast
        self._plan()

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
