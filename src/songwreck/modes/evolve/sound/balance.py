"""How loud the tune and the effects must be to stand beside a song, however that was mastered."""

import contextlib

import numpy as np

from songwreck.errors import FileError
from songwreck.modes.evolve import SONG_SHARE
from songwreck.modes.evolve.level import Level
from songwreck.music import stream
from songwreck.synth import RATE

USUAL_RMS = 0.085  # weighted by octave, of a song that the tune and the effects suit as they are written
LEAST_GAIN, MOST_GAIN = 0.2, 1.7
FOLLOWING = 0.6  # the share of a passage's decibels, above or below the song's average, that is followed
BANDS_DB = (-9, -4, -1, 0, 1, 2, 2, 0)  # how loud each octave from 63 Hz seems
SAMPLED_S, SMOOTHED_S = 20.0, 5


class Balance:
    def __init__(self, level: Level) -> None:
        self._duration_s, self._gains = level.song.duration, [1.0]
        if level.backing is None:
            with contextlib.suppress(FileError):  # whoever plays the song reports that
                self._gains = _gains(level)

    def gain(self, song_s: float) -> float:
        return self._gains[int(song_s % self._duration_s) % len(self._gains)]


def _gains(level: Level) -> list[float]:
    """One for each second. The analysis knows only relative levels, so the opening is measured."""
    song, energy, frames = level.song, 0.0, 0
    with contextlib.closing(stream(level.soundtrack.paths[0], rate=RATE)) as blocks:
        for block in blocks:
            energy, frames = energy + float(np.square(block).sum()) / 2, frames + len(block)
            if frames >= SAMPLED_S * RATE and energy:
                break
    powers = 10 ** (song.loudness_db / 10)
    scale = energy / max(frames, 1) / powers[: round(frames / RATE * song.frame_rate) + 1].mean()
    powers = (10 ** ((song.bands_db + BANDS_DB) / 10)).sum(axis=1)
    seconds = (np.arange(len(powers)) / song.frame_rate).astype(int)
    passages = np.pad(np.bincount(seconds, powers) / np.bincount(seconds), SMOOTHED_S // 2, "edge")
    passages = np.convolve(passages, np.ones(SMOOTHED_S) / SMOOTHED_S, "valid")
    gains = SONG_SHARE * np.sqrt(scale * powers.mean() * (passages / powers.mean()) ** FOLLOWING) / USUAL_RMS
    return [float(gain) for gain in gains.clip(LEAST_GAIN, MOST_GAIN)]
