"""The language of the scores.

Bars are separated by `|`, and the symbols in a bar share its four beats equally. `-` holds the
last symbol, even across a barline, and `.` is a rest. A trailing `!` accents a note and `?` softens
it. A part shorter than its section repeats, and `fill` replaces its last bars.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from tools.compose.harmony import Chord, at_or_above, chord, lead_voices, pitch

BEATS_PER_BAR = 4
_PLAIN = 0.8
_MARKS = {"!": 1.0, "?": 0.55}
_STROKES = {"X": 1.0, "x": _PLAIN, "o": 0.5}
_STRUM_BEATS = 0.018  # from one string to the next


@dataclass(frozen=True)
class Note:
    """Times are beats, the pitch is a MIDI number, and velocity runs from 0 to 1."""

    start: float
    length: float
    pitch: int
    velocity: float


@dataclass(frozen=True)
class Change:
    """A chord and the beats for which it lasts."""

    start: float
    end: float
    chord: Chord


Part = Callable[[Sequence[Change]], list[Note]]


@dataclass(frozen=True)
class _Cell:
    start: float
    end: float
    symbol: str
    velocity: float


def progression(text: str) -> list[Change]:
    """Read chord symbols: "D | Bm7 | Em7 A"."""
    return [Change(c.start, c.end, chord(c.symbol)) for c in _cells([b.split() for b in text.split("|")])]


def melody(text: str, *, octave: int = 0) -> Part:
    """Written-out pitches: "A4 - - F#4 A4 - D5 -"."""

    def notes(changes: Sequence[Change]) -> list[Note]:
        return [
            Note(cell.start, cell.end - cell.start, pitch(cell.symbol) + 12 * octave, cell.velocity)
            for cell in _cells([bar.split() for bar in _bars(text, "", changes)])
        ]

    return notes


def figure(text: str, lowest: str, *, ring: bool = False, fill: str = "") -> Part:
    """An accompaniment in four led voices, none below `lowest`.

    `1` to `4` are the voices from the bottom up, and `5` to `8` the same an octave higher. `x` is the
    whole chord, and `d` and `u` strum it down and up. With `ring`, notes last until the chord changes.
    """

    def notes(changes: Sequence[Change]) -> list[Note]:
        voicings = lead_voices([change.chord for change in changes], pitch(lowest))
        played = []
        for cell, index in _under_chords(text, fill, changes):
            voices = voicings[index]
            if cell.symbol.isdigit():
                octave, voice = divmod(int(cell.symbol) - 1, len(voices))
                voices = (voices[voice] + 12 * octave,)
            elif cell.symbol == "u":
                voices = voices[:0:-1]  # an upstroke misses the lowest string
            elif cell.symbol not in ("x", "d"):
                raise ValueError(f"{cell.symbol!r} is not a figure")
            end = changes[index].end if ring else cell.end
            for order, sounded in enumerate(voices):
                start = cell.start + (0 if cell.symbol == "x" else order * _STRUM_BEATS)
                played.append(Note(start, end - start, sounded, cell.velocity))
        return _damped(played)

    return notes


def bass(text: str, lowest: str, *, fill: str = "") -> Part:
    """A bass line. `1` is the chord's bass note; `3`, `5` and `8` lie above it."""

    def notes(changes: Sequence[Change]) -> list[Note]:
        played = []
        for cell, index in _under_chords(text, fill, changes):
            current = changes[index].chord
            foot = at_or_above(current.bass, pitch(lowest))
            third, fifth = (at_or_above(tone, foot) for tone in current.tones[1:3])
            sounded = {"1": foot, "3": third, "5": fifth, "8": foot + 12}[cell.symbol]
            played.append(Note(cell.start, cell.end - cell.start, sounded, cell.velocity))
        return played

    return notes


def hits(text: str, *, fill: str = "") -> Part:
    """Drum strokes, one a character: "X..o..x.". `X` is hard, `x` plain and `o` a ghost."""

    def notes(changes: Sequence[Change]) -> list[Note]:
        return [
            Note(cell.start, cell.end - cell.start, 0, _STROKES[cell.symbol])
            for cell in _cells([list(bar.replace(" ", "")) for bar in _bars(text, fill, changes)])
        ]

    return notes


def _damped(notes: Sequence[Note]) -> list[Note]:
    """A string stops ringing when it is plucked again."""
    plucked_again: dict[int, float] = {}
    damped = []
    for note in reversed(notes):
        end = min(note.start + note.length, plucked_again.get(note.pitch, math.inf))
        damped.append(replace(note, length=end - note.start))
        plucked_again[note.pitch] = note.start
    return damped[::-1]


def _bars(text: str, fill: str, changes: Sequence[Change]) -> list[str]:
    count = round(changes[-1].end / BEATS_PER_BAR)
    written = text.split("|")
    if count % len(written):
        raise ValueError(f"{len(written)} bars do not fit a section of {count}: {text}")
    last = fill.split("|") if fill else []
    return (written * (count // len(written)))[: count - len(last)] + last


def _cells(bars: Sequence[Sequence[str]]) -> list[_Cell]:
    cells: list[_Cell] = []
    for number, symbols in enumerate(bars):
        # A symbol dropped by mistake would otherwise turn the bar into septuplets.
        if len(symbols) not in (1, 2, 4, 8, 16, 32):
            raise ValueError(f"bar {number + 1} has {len(symbols)} symbols: {' '.join(symbols)}")
        step = BEATS_PER_BAR / len(symbols)
        for index, symbol in enumerate(symbols):
            start = number * BEATS_PER_BAR + index * step
            if symbol == "-":
                cells[-1] = replace(cells[-1], end=start + step)
            else:
                cells.append(_Cell(start, start + step, symbol.rstrip("!?"), _MARKS.get(symbol[-1], _PLAIN)))
    return [cell for cell in cells if cell.symbol != "."]


def _under_chords(text: str, fill: str, changes: Sequence[Change]) -> Iterator[tuple[_Cell, int]]:
    """Each cell with the index of its chord. One that is held over a change is struck again."""
    for cell in _cells([bar.split() for bar in _bars(text, fill, changes)]):
        for index, change in enumerate(changes):
            start, end = max(cell.start, change.start), min(cell.end, change.end)
            if start < end:
                yield replace(cell, start=start, end=end), index
