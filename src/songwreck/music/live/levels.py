"""Loudness and intensity, judged against the recent past."""

import math
from typing import NamedTuple

from songwreck.music.dynamics import FLOOR_DB
from songwreck.music.live.bands import Bands
from songwreck.music.live.frame import FRAME_RATE

SILENT_POWER = 1e-14  # -140 dB from full scale

_FLOOR = 10 ** (FLOOR_DB / 10)
_MEAN_FRAMES = 30 * FRAME_RATE
_PASSAGE_FRAMES = FRAME_RATE
_FORGETTING_DB = 0.1 / FRAME_RATE  # a frame, by which the loudest and quietest passages are drawn in
_MIN_RANGE_DB, _MAX_RANGE_DB = 6.0, 22.0
_HEADROOM_DB = 3.0  # the opening is unlikely to be the loudest passage, though it is the loudest so far
_OPENING_FRAMES = 2 * FRAME_RATE
_BUSY_FRAMES = 3 * FRAME_RATE
_BUSY_ONSETS = 1.5 / FRAME_RATE  # a frame
_STEADY_SHARE = 0.3  # of its intensity, kept by sound with no attacks, such as the hum of an empty room


class Levels(NamedTuple):
    level_dbfs: float
    loudness_db: float
    bands_db: tuple[float, ...]
    intensity: float


class LevelFollower:
    def __init__(self) -> None:
        self._sounding_frames = 0
        self._mean = self._passage = self._onsets = 0.0
        self._top_db = self._bottom_db = 0.0

    def follow(self, bands: Bands, *, onset: bool) -> Levels:
        """Take the next frame."""
        self._onsets += (onset - self._onsets) / _BUSY_FRAMES
        if bands.power > SILENT_POWER:
            self._sounding_frames += 1
            self._mean += (bands.power - self._mean) / min(self._sounding_frames, _MEAN_FRAMES)
        if self._sounding_frames:
            self._passage += (bands.power - self._passage) / min(self._sounding_frames, _PASSAGE_FRAMES)
        scale = 1 / self._mean if self._mean else 0.0
        return Levels(
            10 * math.log10(bands.power + SILENT_POWER),
            10 * math.log10(bands.power * scale + _FLOOR),
            tuple([10 * math.log10(power * scale + _FLOOR) for power in bands.octaves.tolist()]),
            self._intensity() if self._passage > SILENT_POWER else 0.0,
        )

    def _intensity(self) -> float:
        level_db = 10 * math.log10(self._passage)
        if self._sounding_frames <= _OPENING_FRAMES:
            self._top_db, self._bottom_db = level_db + _HEADROOM_DB, level_db
        self._top_db = max(self._top_db - _FORGETTING_DB, level_db)
        self._bottom_db = max(min(self._bottom_db + _FORGETTING_DB, level_db), self._top_db - _MAX_RANGE_DB)
        range_db = max(self._top_db - self._bottom_db, _MIN_RANGE_DB)
        busy = min(self._onsets / _BUSY_ONSETS, 1.0)
        return max(1 + (level_db - self._top_db) / range_db, 0.0) * (
            _STEADY_SHARE + (1 - _STEADY_SHARE) * busy
        )
