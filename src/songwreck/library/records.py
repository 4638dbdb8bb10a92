"""What the library stores."""

import math
import time
from dataclasses import dataclass, field
from typing import NamedTuple, NewType

SongId = NewType("SongId", str)  # see `fingerprints`
NO_SONG = SongId("none")  # holds the scores of games that made their own music

MAX_DOUBLINGS = 2


class Song(NamedTuple):
    """A file that can be played. Copies share an `id`, and so their scores and correction."""

    path: str
    id: SongId
    title: str
    artist: str | None
    duration: float
    tempo: float | None  # as analysed, before any correction
    key: str | None


@dataclass(frozen=True)
class Score:
    """One finished game. Scores compare only within one mode, difficulty and generator."""

    mode: str
    difficulty: str
    generator: str  # the version of whatever made the level, the analyser included
    points: int
    outcome: str
    played_at: float = field(default_factory=time.time)  # seconds since 1970


@dataclass(frozen=True)
class Correction:
    """The player's mending of a song's beats: first their rate, then their timing."""

    analysed_tempo: float  # what was mended; a later analyser that hears another tempo needs no doubling
    doublings: int = 0  # 1 doubles the beats, and -1 halves them
    shift_s: float = 0.0  # later if positive

    def __post_init__(self) -> None:
        if self.doublings not in range(-MAX_DOUBLINGS, MAX_DOUBLINGS + 1):
            raise ValueError(f"doublings must be from -{MAX_DOUBLINGS} to {MAX_DOUBLINGS}")
        if not (math.isfinite(self.shift_s) and 0 < self.analysed_tempo < math.inf):
            raise ValueError("a correction needs a finite shift and a tempo above zero")
