"""Which pitches may be played."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.evolve.backing import Backing
from songwreck.modes.evolve.metre import Step
from songwreck.music import Analysis
from songwreck.music.harmony import PITCH_NAMES

C_PENTATONIC = (0, 2, 4, 7, 9)
MIDDLE_C = 60
# Semitones by which each bar of a phrase is moved, so that a short figure becomes a melody.
_PHRASE = (0, 0, 3, -2, 0, 2, 5, -3)


class Harmony:
    """A song's chords are unknown, so it gets the five notes of its key that suit them all."""

    def __init__(self, soundtrack: Soundtrack) -> None:
        self._backing = soundtrack if isinstance(soundtrack, Backing) else None
        self.scale = pentatonic(soundtrack.songs[0])

    def openings(self) -> list[int]:
        """C major pentatonic, less what is out of key. If that is all of it, the nearest that are in."""
        in_key = [MIDDLE_C + each for each in C_PENTATONIC if each in self.scale]
        return in_key or [snap(MIDDLE_C + each, self.scale) for each in C_PENTATONIC]

    def pitch(self, wanted: float, step: Step, before: Sequence[int] = ()) -> int:
        """Over the game's own backing, a note on a beat belongs to the chord.

        A pitch that has just been played twice gives way to its neighbour.
        """
        classes = list(self.scale)
        if self._backing:
            chord = self._backing.chord(step.bar)
            passing = [each for each in classes if (each - 1) % 12 not in chord]
            classes = [*chord, *passing] if step.in_beat else list(chord)
        if len(before) > 1 and before[-1] == before[-2]:
            classes = [each for each in classes if each != before[-1] % 12]
        return snap(wanted + _PHRASE[step.bar % len(_PHRASE)], classes)


def pentatonic(song: Analysis) -> tuple[int, ...]:
    """Pitch classes. With no key, it is whichever such scale the song uses most."""
    if song.key:
        tonic, mode = song.key.split()
        root = PITCH_NAMES.index(tonic) + 3 * (mode == "minor")
    else:
        root = int(np.argmax([np.roll(song.chroma, -each)[list(C_PENTATONIC)].sum() for each in range(12)]))
    return tuple((root + each) % 12 for each in C_PENTATONIC)


def snap(wanted: float, classes: Collection[int]) -> int:
    """A plain loop, since an audition spends much of its time here."""
    best, least = 0, math.inf
    for each in classes:
        if (apart := abs(math.remainder(wanted - each, 12))) < least:
            best, least = each, apart
    return best + 12 * round((wanted - best) / 12)
