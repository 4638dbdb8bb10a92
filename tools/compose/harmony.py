"""Pitches, chord symbols, and voicings that move smoothly from chord to chord."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "add9": (0, 4, 7, 2),
    "sus4": (0, 5, 7),
}
_VOICES = 4
_COMPASS = 19  # semitones open to a voicing

Voicing = tuple[int, ...]


@dataclass(frozen=True)
class Chord:
    """Pitch classes, counted from C. `tones` runs root, third, fifth, then any colour."""

    tones: tuple[int, ...]
    bass: int


def pitch(name: str) -> int:
    """The MIDI number of a name such as "F#4". Middle C is "C4"."""
    match = re.fullmatch(r"([A-G][#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a pitch")
    return _semitones(match[1]) + 12 * (int(match[2]) + 1)


def chord(symbol: str) -> Chord:
    """Read a symbol such as "Bm7" or "D/F#"."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in _QUALITIES:
        raise ValueError(f"{symbol!r} is not a chord")
    tones = tuple((_semitones(match[1]) + step) % 12 for step in _QUALITIES[match[2]])
    return Chord(tones, _semitones(match[3] or match[1]) % 12)


def at_or_above(pitch_class: int, lowest: int) -> int:
    return lowest + (pitch_class - lowest) % 12


def lead_voices(chords: Sequence[Chord], lowest: int) -> list[Voicing]:
    """Four voices for each chord, none below `lowest`, by the path of least movement (Viterbi)."""
    paths = [(_awkwardness(v, chords[0], lowest), [v]) for v in _voicings(chords[0], lowest)]
    for current in chords[1:]:
        extended = []
        for voicing in _voicings(current, lowest):
            cost, path = min((cost + _movement(path[-1], voicing), path) for cost, path in paths)
            extended.append((cost + _awkwardness(voicing, current, lowest), [*path, voicing]))
        paths = extended
    return min(paths)[1]


def _semitones(name: str) -> int:
    return _LETTERS[name[0]] + _ACCIDENTALS[name[1:]]


def _voicings(of: Chord, lowest: int) -> list[Voicing]:
    pitches = [p for p in range(lowest, lowest + _COMPASS + 1) if p % 12 in of.tones]
    return [v for v in combinations(pitches, _VOICES) if {p % 12 for p in v} == set(of.tones)]


def _awkwardness(voicing: Voicing, of: Chord, lowest: int) -> float:
    rubs = sum(high - low in (1, 13) for low, high in combinations(voicing, 2))
    holes = sum(high - low > 7 for low, high in pairwise(voicing))
    mud = sum(high - low < 3 and low < pitch("G3") for low, high in pairwise(voicing))
    doubled_third = sum(p % 12 == of.tones[1] for p in voicing) - 1
    return 20 * rubs + 12 * mud + 4 * holes + 3 * doubled_third + 0.3 * (voicing[0] - lowest)


def _movement(before: Voicing, after: Voicing) -> float:
    parallels = sum(
        before[i] != after[i] and before[j] - before[i] == after[j] - after[i] in (7, 12)
        for i, j in combinations(range(_VOICES), 2)
    )
    return sum(abs(a - b) for a, b in zip(before, after, strict=True)) + 6 * parallels
