"""What the library stores."""

import math
import time
from dataclasses import dataclass, field
from typing import NamedTuple, NewType

SongId = NewType("SongId", str)  # see `fingerprints`
NO_SONG = SongId("none")  # holds the scores of games that made their own music

MAX_DOUBLINGS = 2
TAPPED_TEMPOS = (20.0, 400.0)


class Song(NamedTuple):
    """A file that can be played. Copies share an `id`, and so their scores and correction."""

    path: str
    id: SongId
    title: str
    artist: str | None
    duration: float
    tempo: float | None  # stored as analysed, and listed as corrected
    key: str | None


@dataclass(frozen=True)
class Score:
    """One finished game."""

    mode: str
    difficulty: str
    course: str  # the level, with the version of the mode's generator and scoring
    points: int
    outcome: str
    played_at: float = field(default_factory=time.time)  # seconds since 1970
    analyser: int = 0  # the version that heard the song; 0 with no song
    beats: str = ""  # the `Correction.mark` of the beats that it was played to

    @property
    def contest(self) -> tuple[str, str, str, int, str]:
        """Two scores on a song compare only if this is the same."""
        return self.mode, self.difficulty, self.course, self.analyser, self.beats


@dataclass(frozen=True)
class Correction:
    """The player's mending of a song's beats: first their rate, then their timing."""

    analysed_tempo: float  # what was mended; a later analyser that hears another tempo needs no doubling
    doublings: int = 0  # 1 doubles the beats, and -1 halves them
    shift_s: float = 0.0  # later if positive
    tapped_tempo: float | None = None  # even beats take the analyser's place, and `analysed_tempo` may be 0
    tapped_at_s: float = 0.0  # one of those that begins a bar

    def __post_init__(self) -> None:
        if self.doublings not in range(-MAX_DOUBLINGS, MAX_DOUBLINGS + 1):
            raise ValueError(f"doublings must be from -{MAX_DOUBLINGS} to {MAX_DOUBLINGS}")
        tempo = self.analysed_tempo or self.tapped_tempo or 0
        if not (math.isfinite(self.shift_s + self.tapped_at_s) and 0 < tempo < math.inf):
            raise ValueError("a correction needs a finite shift and a tempo above zero")
        if self.tapped_tempo is not None and not TAPPED_TEMPOS[0] <= self.tapped_tempo <= TAPPED_TEMPOS[1]:
            raise ValueError("a tapped tempo must be from {:g} to {:g}".format(*TAPPED_TEMPOS))

    def tempo_from(self, heard: float | None) -> float | None:
        """The tempo that games use, given the analyser's."""
        tempo = self.tapped_tempo or heard
        if not tempo or tempo < 0:
            return None
        wanted = (self.tapped_tempo or self.analysed_tempo) * 2.0**self.doublings
        doublings = round(math.log2(wanted) - math.log2(tempo)) if wanted else 0
        return math.ldexp(tempo, min(max(doublings, -2 * MAX_DOUBLINGS), 2 * MAX_DOUBLINGS))

    @property
    def mark(self) -> str:
        """For `Score.beats`. It is stored, so its wording must never change."""
        tapped = f"tapped {self.tapped_tempo:.3f} at {self.tapped_at_s:.3f} " if self.tapped_tempo else ""
        return f"{tapped}x{2.0**self.doublings:g} {self.shift_s:+z.3f}"
