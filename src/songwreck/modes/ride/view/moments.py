"""Where the ship is and what the music is doing, worked out from the song's time alone."""

import math
from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats
from songwreck.library.settings import Settings
from songwreck.modes.ride.chart import LANES
from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.scoring import POINTS
from songwreck.modes.ride.track import Track
from songwreck.stage.drawing.flashes import MIN_GAP_S

BAND_RANGE_DB, BAND_FALL_DB_PER_S = 15.0, 45.0
JUMP, JUMP_S, CREEP_PER_S = 0.12, 0.08, 0.7  # a band that rises by that in a frame jumps, for that long
LANE_GLOW_S = 0.4
_MOST_GLOWING = 6  # of the latest stars


class Moment(NamedTuple):
    time_s: float
    origin: Floats  # the ship's point on the track
    axes: Floats
    flown_m: float
    energy: float
    phase: float  # from one beat to the next
    pulse: float  # 1 on a beat, dying away; none with reduced motion
    blink: float  # the same for brightness: never more often than flashes may be, and dimmed by their setting
    flicker: float  # that setting
    limited: bool  # by the flash limiter
    steady: bool  # with reduced motion
    bands: Floats  # eight, from 0 to 1
    lanes: list[float]  # how lately each was hit, from 1 to 0


class Moments:
    def __init__(self, rules: RideRules, track: Track) -> None:
        self._rules, self._track, song = rules, track, rules.level.song
        # Each band jumps up at once and sinks slowly, within its own range.
        sunk_db = np.arange(len(song.bands_db))[:, None] * BAND_FALL_DB_PER_S / song.frame_rate
        held_db = np.maximum.accumulate(song.bands_db + sunk_db) - sunk_db
        loud_db = np.percentile(held_db[::8], 97, axis=0)
        bands = (1 + (held_db - loud_db) / BAND_RANGE_DB).clip(0, 1) ** 1.5
        self._bands = np.column_stack([_unhurried(band.tolist(), song.frame_rate) for band in bands.T])
        self._blink_beats = int(MIN_GAP_S * (song.tempo or 0) / 60) + 1

    def at(self, time_s: float, settings: Settings) -> Moment:
        rules, song, flashes = self._rules, self._rules.level.song, settings.flashes
        limited, steady = settings.flash_limiter, settings.reduced_motion
        within_s = min(max(time_s, 0), song.duration - 1e-3)
        music = rules.level.soundtrack.moment(within_s)
        frame = min(within_s * song.frame_rate, len(self._bands) - 1)
        before, after = self._bands[int(frame)], self._bands[min(int(frame) + 1, len(self._bands) - 1)]
        lanes = [0.0] * LANES
        for _, (number, judged) in zip(range(_MOST_GLOWING), reversed(rules.judged.items()), strict=False):
            if judged.verdict in POINTS:
                lane, held = rules.stars[number].lane, rules.hold is not None and rules.hold.star == number
                since_s = max(time_s - settings.video_offset - judged.at_s, 0)
                lanes[lane] = max(lanes[lane], 1 - since_s / LANE_GLOW_S, held)
        return Moment(
            time_s,
            *self._track.stance(time_s, banked=not steady),
            self._track.energy(time_s),
            music.beats % 1,
            music.pulse * (not steady),
            music.pulse * flashes * (int(music.beats) % self._blink_beats == 0 or not limited),
            flashes,
            limited,
            steady,
            before + (after - before) * (frame % 1),
            lanes,
        )


def _unhurried(levels: list[float], frame_rate: float) -> list[float]:
    """A band lights many boxes, so it jumps no more often than flashes may. In between it creeps."""
    shown, before, jumped = [levels[0]], levels[0], -math.inf
    gap, lasts, creep = MIN_GAP_S * frame_rate, JUMP_S * frame_rate, CREEP_PER_S / frame_rate
    for frame, level in enumerate(levels[1:]):
        if level - before > JUMP and frame - jumped >= gap:
            jumped = frame
        shown.append(level if frame - jumped <= lasts else min(level, shown[-1] + creep))
        before = level
    return shown
