"""The music as rules know it: the soundtrack, whatever a jukebox has put in its place, or a live input."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats, Mask
from songwreck.library.soundtrack import Moment, Soundtrack, frame_of
from songwreck.music import Analysis
from songwreck.sim.contract import TICK_S, Command, Heard
from songwreck.sim.cover import LOWEST_DB, SWING_DB, Cover

LOUD_PERCENTILE = 65  # which leaves a run covered for about half of an ordinary song
WINDOW_S, WINDOW_SHARE = 0.11, 0.19  # on each side of a beat; and the most of the gap between two
SLOW_BPM, FAST_BPM = 70.0, 160.0
JOLT_STRENGTH, JOLT_RISE_DB, JOLT_GAP_S = 0.6, 4.0, 12.0
BEFORE_S, AFTER_S = 2.0, 0.2  # a jolt's rise is from the one to the other
DRUM_STRENGTH, DRUM_BANDS, DRUM_INTENSITY = 0.7, 3, 0.55
LIVE_JOLT_STRENGTH = 0.9
PULSELESS_STRENGTH = 0.3  # in music with no beat, onsets this strong serve as beats


class Hit(NamedTuple):
    """The strongest onset of one tick."""

    strength: float = 0.0
    drum: bool = False  # strong and low, in loud music
    jolt: bool = False  # sudden and loud; a song has a few at most in a minute


class Playback:
    """Times are the game's. `now` and `hit` are those of the last tick."""

    def __init__(self, soundtrack: Soundtrack, loud_db: Sequence[float]) -> None:
        self._loud_db = np.array(loud_db)
        self.paused = self.changed = False
        self.heard: Heard | None = None
        self.time_s = 0.0
        self._late_s = self._held_s = 0.0
        self._jolted_s = -math.inf
        self._take(soundtrack)
        self.now, self.hit = self.moment(0), Hit()

    def follow(self, command: Command, time_s: float) -> None:
        """One tick."""
        self.time_s, self.heard = time_s, command.heard
        if tune := command.tune:
            if tune.soundtrack is not self.soundtrack:
                self._take(tune.soundtrack)
            self.paused, self.changed = tune.paused, self.changed or tune.changed
            self._held_s, self._late_s = tune.played_s, time_s - tune.played_s
        self.now = self.moment(time_s)
        self.hit = self._hit()

    def played_s(self, time_s: float) -> float:
        """How far into `soundtrack`."""
        return self._held_s if self.paused else max(time_s - self._late_s, 0)

    def moment(self, time_s: float) -> Moment:
        moment = self.soundtrack.moment(self.played_s(time_s))
        if heard := self.heard:
            return replace(moment, intensity=heard.intensity, beats=heard.beats, pulse=heard.pulse)
        return replace(moment, intensity=0, pulse=0) if self.paused else moment

    def cover_db(self, ahead_s: Floats) -> Floats:
        """By band, for each of some rising seconds from now. Live sound is taken to stay as it is."""
        if self.paused or (self.heard and self.heard.input != "working"):
            return np.tile(self._loud_db + LOWEST_DB, (len(ahead_s), 1))
        if self.heard:
            return np.tile(self._loud_db - SWING_DB * (1 - self.heard.intensity), (len(ahead_s), 1))
        return self._cover.ahead(self.played_s(self.time_s), ahead_s)

    @property
    def spectrum(self) -> Floats:
        """From 0 to 1 in each octave, unsmoothed."""
        song = self.now.song
        frame = frame_of(song, self.now.song_s)
        bands_db = np.array(self.heard.bands_db) if self.heard else song.bands_db[frame]
        return np.asarray(np.minimum(np.maximum(1 + bands_db / 36, 0), float(not self.paused)))

    @property
    def drive(self) -> float:
        """From 0 for slow, still music to 1 for fast and dense, whatever its gain."""
        tempo = self.heard.tempo if self.heard else self.now.song.tempo
        quick = min(max(((tempo or SLOW_BPM) - SLOW_BPM) / (FAST_BPM - SLOW_BPM), 0), 1)
        energy = self.heard.intensity if self.heard else self.now.song.character.energy
        return 0 if self.paused else (quick + energy) / 2

    def beats_ahead(self, span_s: float, *, bars: bool = False) -> list[float]:
        """Seconds from now to each beat or downbeat, from the one whose window is still open."""
        if self.paused or (self.heard and (bars or not self.heard.tempo)):
            return []
        if self.heard and self.heard.tempo:
            period_s = 60 / self.heard.tempo
            times = np.arange(-(self.heard.beats % 1) * period_s, span_s, period_s)
        else:
            song = self.now.song
            strokes = song.downbeats if bars else self._strokes[id(song)]
            first, last = strokes.searchsorted((self.now.song_s - WINDOW_S, self.now.song_s + span_s))
            times = strokes[first:last] - self.now.song_s
        return [time for time in times.tolist() if time >= -WINDOW_S]

    def on_beat(self, *, bars: bool = False) -> bool:
        """The window narrows when beats are close, so that pressing at random mostly misses it."""
        gaps = np.diff(self.beats_ahead(1))
        window_s = min(WINDOW_S, WINDOW_SHARE * float(np.median(gaps))) if len(gaps) else WINDOW_S
        return any(abs(time) <= window_s for time in self.beats_ahead(WINDOW_S, bars=bars))

    def state(self) -> object:
        return self.paused, self.changed, self.heard, self.played_s(self.time_s), self._jolted_s

    def _take(self, soundtrack: Soundtrack) -> None:
        self.soundtrack, self._cover = soundtrack, Cover(soundtrack, self._loud_db.tolist(), LOUD_PERCENTILE)
        self._jolts = {id(song): jolts(song) for song in soundtrack.songs}
        self._strokes = {
            id(song): song.beats
            if len(song.beats)
            else song.onsets[song.onset_strengths > PULSELESS_STRENGTH]
            for song in soundtrack.songs
        }

    def _hit(self) -> Hit:
        loud = self.now.intensity > DRUM_INTENSITY
        if heard := self.heard:
            jolt = heard.onset >= LIVE_JOLT_STRENGTH and self.time_s > self._jolted_s + JOLT_GAP_S
            self._jolted_s = self.time_s if jolt else self._jolted_s
            return Hit(heard.onset, loud and heard.onset >= DRUM_STRENGTH, jolt)
        song, song_s = self.now.song, self.now.song_s
        first, last = song.onsets.searchsorted((song_s - TICK_S, song_s)).tolist()
        if self.paused or first == last:
            return Hit()
        onset = first + int(song.onset_strengths[first:last].argmax())
        strength = float(song.onset_strengths[onset])
        drum = loud and strength >= DRUM_STRENGTH and bool(song.onset_bands[onset] < DRUM_BANDS)
        return Hit(strength, drum, bool(self._jolts[id(song)][first:last].any()))


def jolts(song: Analysis) -> Mask:
    """Which onsets are sudden and loud: the sharpest rises into the song's louder half, well apart."""
    total = np.concatenate([[0], np.cumsum(10 ** (np.asarray(song.loudness_db, float) / 10))])

    def level_db(start_s: Floats, span_s: float) -> Floats:
        edges = (np.array([start_s, start_s + span_s]) * song.frame_rate).astype(int).clip(0, len(total) - 1)
        return np.asarray(10 * np.log10(np.diff(total[edges], axis=0)[0] / (span_s * song.frame_rate) + 1e-9))

    after_db = level_db(song.onsets, AFTER_S)
    rise_db = after_db - level_db(song.onsets - BEFORE_S, BEFORE_S)
    free = (song.onset_strengths >= JOLT_STRENGTH) & (rise_db >= JOLT_RISE_DB) & (song.onsets > BEFORE_S)
    free &= after_db >= np.median(song.loudness_db)
    chosen = np.zeros(len(free), bool)
    for onset in np.flatnonzero(free)[np.argsort(-rise_db[free], kind="stable")].tolist():
        if free[onset]:
            chosen[onset] = True
            free[
                slice(*np.searchsorted(song.onsets, np.add(song.onsets[onset], (-JOLT_GAP_S, JOLT_GAP_S))))
            ] = False
    return chosen
