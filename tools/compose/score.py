"""What a song is made of: a band of tracks and a form of sections."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from tools.compose.dsp import Signal
from tools.compose.notation import BEATS_PER_BAR, Note, Part, progression


@dataclass(frozen=True)
class Touch:
    """One note as an instrument receives it."""

    hz: float
    seconds: float
    velocity: float
    rng: np.random.Generator


# The sound of a note at full level, with its release: shape (samples,) or (2, samples).
Instrument = Callable[[Touch], Signal]


@dataclass(frozen=True)
class Track:
    """A player and their channel on the desk."""

    instrument: Instrument
    level_db: float  # its loudness while it plays, against the other tracks
    pan: float = 0.0  # -1 (left) to 1
    spread: float = 0.0  # how far high and low notes fan out from `pan`
    low_cut_hz: float = 120.0
    reverb: float = 0.2
    echo: float = 0.0
    pump: float = 0.0  # how far it ducks under the track named "kick", 0 to 1
    looseness_ms: float = 4.0


@dataclass(frozen=True)
class Section:
    name: str
    chords: str
    level_db: float  # its loudness against the climax
    parts: Mapping[str, Part]  # by track
    swell_db: float = 0.0  # how much harder it is played at its end than at its start

    @property
    def beats(self) -> int:
        return BEATS_PER_BAR * len(self.chords.split("|"))


@dataclass(frozen=True)
class Song:
    title: str
    key: str
    tempo: float
    band: Mapping[str, Track]
    form: tuple[Section, ...]
    reverb_seconds: float
    tail_seconds: float  # left after the last bar, for it to ring
    swing: float = 0.0  # beats by which every second semiquaver is late
    seed: int = 0

    @property
    def file_name(self) -> str:
        return self.title.lower().replace(" ", "-") + ".opus"

    @property
    def seconds(self) -> float:
        return sum(section.beats for section in self.form) * 60 / self.tempo + self.tail_seconds

    def timeline(self) -> Iterator[tuple[float, float, Section]]:
        """Each section with its start and end in seconds."""
        beat = 0
        for section in self.form:
            yield beat * 60 / self.tempo, (beat + section.beats) * 60 / self.tempo, section
            beat += section.beats

    def notes(self, track: str) -> Iterator[Note]:
        """All that a track plays, in beats from the top, and more gently in quiet sections."""
        beat = 0
        for section in self.form:
            if track in section.parts:
                for note in section.parts[track](progression(section.chords)):
                    force_db = section.level_db / 4 + section.swell_db * (note.start / section.beats - 0.5)
                    velocity = min(1.0, note.velocity * 10 ** (force_db / 30))
                    yield replace(note, start=beat + note.start, velocity=velocity)
            beat += section.beats
