"""Plays a file to the live analyser, and keeps what it reports."""

import statistics
from array import array
from dataclasses import dataclass
from pathlib import Path

from songwreck.music.analysis import clock
from songwreck.music.decoding import Tags, decode, tidy
from songwreck.music.live.analyser import LiveAnalyser

_RATE_HZ = 48_000


@dataclass(frozen=True)
class Replay:
    """Each beat and onset has the time at which it was reported."""

    title: str
    artist: str | None
    duration: float
    tempo: float | None  # the median, while there was a pulse
    pulse: float  # the mean confidence
    beats: list[float]
    onsets: list[float]

    def summary(self) -> str:
        """One line, such as "Tide: 3:05, 96 BPM, 290 beats, 811 onsets"."""
        name = f"{self.artist} - {self.title}" if self.artist else self.title
        pulse = f"{self.tempo:.0f} BPM, {len(self.beats)} beats" if self.tempo else "no pulse"
        return f"{name}: {clock(self.duration)}, {pulse}, {len(self.onsets)} onsets"


def replay(path: Path) -> Replay:
    """Raises `FileError` for a file that cannot be used."""
    analyser, tags, samples = LiveAnalyser(_RATE_HZ), Tags(), 0
    beats, onsets, tempos = [], [], array("d")
    frames, confidence = 0, 0.0
    for block in decode(path, _RATE_HZ, tags):
        samples += block.shape[1]
        for frame in analyser.feed(block.T):
            frames, confidence = frames + 1, confidence + frame.pulse
            if frame.onset:
                onsets.append(frame.time)
            if frame.beat is not None and frame.tempo:
                beats.append(frame.beat)
                tempos.append(frame.tempo)
    title, tempo = tags.title or tidy(path.stem) or "Untitled", statistics.median(tempos) if tempos else None
    pulse = confidence / frames if tempo else 0.0
    return Replay(title, tags.artist, samples / _RATE_HZ, tempo, pulse, beats, onsets)
