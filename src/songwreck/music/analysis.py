"""What is known about a song once it has been analysed."""

from dataclasses import dataclass, field

import numpy as np

from songwreck.arrays import Floats, Ints

FRAME_RATE = 20.0
BAND_CENTRES_HZ = (63, 125, 250, 500, 1000, 2000, 4000, 8000)


@dataclass(frozen=True)
class Section:
    """A passage, in seconds. Passages that repeat each other share a label: "A", "B" and so on."""

    start: float
    end: float
    label: str


@dataclass(frozen=True)
class Character:
    """The feel of a whole song. Each value runs from 0 to 1, with ordinary music around 0.5.

    None depends on the file's gain or encoding, and none jumps when the sound changes a little.
    """

    energy: float  # still and sparse to fast and dense
    roughness: float  # pure and tonal to noisy and percussive
    brightness: float  # dull to brilliant
    major: float  # clearly minor to clearly major


@dataclass(frozen=True, eq=False)
class Analysis:
    """One song. Times are seconds; row `i` of a curve describes the time `i / frame_rate`.

    Events (`onsets`, `beats`, `downbeats`) are ascending arrays, and each downbeat is one of the beats.
    Sound with no pulse has no beats. Nothing depends on the gain.
    """

    title: str  # from the tags, or the file's name, or "Untitled"
    artist: str | None
    duration: float
    frame_rate: float
    loudness_db: Floats  # (frames,), 0 dB being the song's own average
    bands_db: Floats  # (frames, 8), the octaves from 63 Hz to 8 kHz, on the same scale
    intensity: Floats  # (frames,), 0 to 1: loudness over a few seconds, stretched to the song's own range
    chroma: Floats  # (12,), each pitch class's share of the song, from C
    onsets: Floats
    onset_strengths: Floats  # 0 to 1, one for each onset
    tempo: float | None  # beats a minute; None with no pulse
    beats: Floats
    downbeats: Floats
    key: str | None  # such as "A minor" or "Eb major"; None for silence and noise
    sections: tuple[Section, ...]  # at least one, covering the song without gaps
    climax: float  # where intensity peaks
    character: Character
    pulse: float = 0.0  # confidence in the beats, 0 to 1; 0 with no pulse
    metre: int | None = None  # beats to most bars, 3 or 4; None with no pulse
    # For each onset, the column of `bands_db` that rises most.
    onset_bands: Ints = field(default_factory=lambda: np.zeros(0, int))
    melody: Floats = field(default_factory=lambda: np.zeros(0))  # (frames,) MIDI note numbers, 0 for a rest

    def summary(self) -> str:
        """One line, such as "Tide: 3:05, 96 BPM in 4, A minor, sections A B A, climax at 2:10"."""
        name = f"{self.artist} - {self.title}" if self.artist else self.title
        pulse = f"{self.tempo:.0f} BPM in {self.metre}" if self.tempo else "no pulse"
        form = " ".join(section.label for section in self.sections)
        return (
            f"{name}: {clock(self.duration)}, {pulse}, {self.key or 'no key'}, "
            f"sections {form}, climax at {clock(self.climax)}"
        )


def clock(seconds: float) -> str:
    """A time as minutes and seconds, such as "3:05"."""
    return "{}:{:02}".format(*divmod(round(seconds), 60))
