"""The plan of the music that the game makes when it is given no song. Its sound is played live."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from songwreck.library.soundtrack import Soundtrack
from songwreck.music import Analysis, Character, Section
from songwreck.music.analysis import BAND_CENTRES_HZ, FRAME_RATE
from songwreck.synth import RATE

BEATS_IN_BAR = 4
FIRST_BPM, BPM_PER_LEVEL = 112.0, 3.0
Chord = tuple[int, int, int]  # pitch classes from C, the root first
_C, _DM, _EM, _F, _G, _AM = (0, 4, 7), (2, 5, 9), (4, 7, 11), (5, 9, 0), (7, 11, 2), (9, 0, 4)
_PROGRESSIONS = (
    (_AM, _F, _C, _G),
    (_F, _G, _EM, _AM),
    (_C, _G, _AM, _F),
    (_DM, _AM, _F, _G),
    (_AM, _EM, _F, _DM),
)


@dataclass(frozen=True)
class Part:
    label: str
    bars: int
    intensity: float
    progression: int


BOSS = Part("E", 128, 1.0, 4)
FORM = (
    Part("A", 4, 0.1, 0),
    Part("B", 8, 0.4, 0),
    Part("C", 8, 0.6, 1),
    Part("D", 8, 0.9, 2),
    Part("A", 8, 0.2, 3),
    Part("C", 8, 0.65, 1),
    Part("D", 8, 0.95, 2),
    Part("A", 2, 0.1, 3),
    BOSS,
)
_BARS = [(part, bar) for part in FORM for bar in range(part.bars)]


class Backing(Soundtrack):
    """A song with no file, which is silent. Each level has its own tempo and chords, all in C."""

    def __init__(self, level: int = 1) -> None:
        self._turn = level - 1
        super().__init__((), [_analysis(FIRST_BPM + BPM_PER_LEVEL * self._turn)])

    def blocks(self, start_s: float = 0.0) -> Iterator[NDArray[np.float32]]:
        return itertools.repeat(np.zeros((RATE // 10, 2), np.float32))

    def part(self, bar: int) -> tuple[Part, int]:
        """With how many of its bars have gone by."""
        return _BARS[bar % len(_BARS)]

    def chord(self, bar: int) -> Chord:
        part, within = self.part(bar)
        chords = _PROGRESSIONS[(part.progression + self._turn) % len(_PROGRESSIONS)]
        return chords[within % len(chords)]


def _analysis(tempo: float) -> Analysis:
    bar_s = BEATS_IN_BAR * 60 / tempo
    edges = list(itertools.accumulate((part.bars * bar_s for part in FORM), initial=0.0))
    beats = np.arange(len(_BARS) * BEATS_IN_BAR) * 60 / tempo
    bars = (np.arange(int(edges[-1] * FRAME_RATE)) / FRAME_RATE / bar_s).astype(int)
    intensity = np.array([part.intensity for part, _ in _BARS])[bars]
    loudness_db = 12 * (intensity - 1)
    return Analysis(
        title="Its own music",
        artist=None,
        duration=edges[-1],
        frame_rate=FRAME_RATE,
        loudness_db=loudness_db,
        bands_db=np.outer(loudness_db, np.ones(len(BAND_CENTRES_HZ))),
        intensity=intensity,
        chroma=np.isin(np.arange(12), _C + _F + _G) / 7,
        onsets=beats,
        onset_strengths=np.ones(len(beats)),
        onset_bands=np.zeros(len(beats), int),
        tempo=tempo,
        beats=beats,
        downbeats=beats[::BEATS_IN_BAR],
        key="C major",
        sections=tuple(Section(edges[n], edges[n + 1], part.label) for n, part in enumerate(FORM)),
        climax=edges[-2],
        character=Character(0.6, 0.4, 0.6, 0.6),
        pulse=1.0,
        metre=BEATS_IN_BAR,
    )
