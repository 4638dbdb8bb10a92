"""Composes random songs whose beats, bars, notes, key and sections are known exactly."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from songwreck.arrays import Floats
from songwreck.music.harmony import PITCH_NAMES
from tools.training.styles import FORMS, MAJOR_PROGRESSIONS, MINOR_PROGRESSIONS, Style, any_style

KICK, SNARE, CLOSED_HAT, OPEN_HAT, CRASH, RIDE = 36, 38, 42, 46, 49, 51  # General MIDI drums
TOMS = (50, 48, 47, 45, 43, 41)
HAND_DRUMS = (54, 56, 60, 61, 62, 63, 64, 69, 70, 75, 76, 82)

_SCALES = {"major": (0, 2, 4, 5, 7, 9, 11), "minor": (0, 2, 3, 5, 7, 8, 10)}
_FULLNESS = {"I": 0.45, "V": 0.6, "P": 0.7, "C": 0.95, "B": 0.5, "O": 0.45}  # chance that a part plays
_FOLLOWERS = ("3451", "4430", "5531", "0441", "0005", "3314", "0025")  # likely next chords, by degree

Note = tuple[float, float, int, float]  # start, length, MIDI pitch, velocity from 0 to 1


@dataclass
class Song:
    """Times are seconds. `parts` maps a role, such as "bass" or "lead C", to its notes."""

    style: Style
    key: str
    distorted: bool
    parts: dict[str, list[Note]]
    beats: Floats
    downbeats: Floats
    sections: list[tuple[float, float, str]]


@dataclass
class Passage:
    """One section, timed in beats from its own start."""

    rng: Generator
    style: Style
    tonic: int
    mode: str
    bars: int
    degrees: list[int]
    chord_beats: float
    push: float  # beats by which every other chord comes early
    leading_note: bool
    parts: dict[str, list[Note]] = field(default_factory=dict)

    @property
    def length(self) -> int:
        return self.bars * self.style.beats

    def add(self, role: str, start: float, length: float, pitch: int, velocity: float) -> None:
        self.parts.setdefault(role, []).append((start, length, int(pitch), velocity))

    def degree(self, beat: float) -> int:
        slot = int((beat + self.push + 1e-6) // self.chord_beats)
        if slot % 2 == 0:
            slot = int((beat + 1e-6) // self.chord_beats)
        return self.degrees[slot % len(self.degrees)]

    def pitch(self, step: int, beat: float) -> int:
        """Semitones above the tonic of a scale step, with a minor key's dominant made major."""
        raised = self.leading_note and step % 7 == 6 and self.degree(beat) == 4
        return 12 * (step // 7) + _SCALES[self.mode][step % 7] + raised

    def rhythm(self, patterns: str, *, changes: bool = False) -> list[tuple[float, float]]:
        """(start, beats to the next) of a loop of one or two bars, varied a little as it repeats."""
        pattern = str(self.rng.choice(patterns.split())) * int(self.rng.choice([1, 2]))
        chances = np.array([{"x": 10, ".": 0}.get(c, c) for c in pattern], float) / 10
        hits = np.resize(self.rng.random(len(chances)) < chances, self.length * self.style.steps)
        again = self.rng.random(len(hits)) < self.rng.choice([0, 0.1, 0.5])
        hits[again] = (self.rng.random(len(hits)) < np.resize(chances * 0.9 + 0.02, len(hits)))[again]
        if changes:
            hits |= np.diff([self.degree(i / self.style.steps) for i in range(len(hits))], prepend=-1) != 0
        starts = np.flatnonzero(hits) / self.style.steps
        return list(zip(starts.tolist(), np.diff(starts, append=self.length).tolist(), strict=True))


def compose(rng: Generator, *, style: Style | None = None, brief: bool = False) -> Song:
    """A whole song of a few minutes, or with `brief` one whose sections are short."""
    style = style or any_style(rng)
    tempo = rng.uniform(*style.tempo_bpm)
    tonic, mode = int(rng.integers(12)), str(rng.choice(["major", "minor"]))
    drummed, distorted = rng.random() < style.drummed, rng.random() < style.distorted
    form, passages = str(rng.choice(FORMS)), {}
    bar_s = style.beats * 60 / tempo
    for label in dict.fromkeys(form):
        least_s = 5 if brief else 9 if label in "IPO" else 14
        bars = next(count for count in (4, 8, 12, 16, 24) if count * bar_s >= least_s)
        passages[label] = arrange(rng, style, tonic, mode, bars, label, drummed, distorted)
    return perform(rng, form, passages, tempo, distorted=distorted)


def perform(
    rng: Generator, form: str, passages: dict[str, Passage], tempo: float, *, distorted: bool
) -> Song:
    """Play the passages in the order of `form`, with a tempo that may wander and timing that may be loose."""
    opening = passages[form[0]]
    style = opening.style
    starts = np.cumsum([0, *(passages[label].length for label in form)])
    beats = _beat_times(rng, style, tempo, starts)
    warp = _swing(rng, style)
    parts: dict[str, list[Note]] = {}
    looseness_s = rng.choice([0, 0, 0.003, 0.008])
    for label, offset in zip(form, starts, strict=False):
        for role, notes in passages[label].parts.items():
            table = np.array(notes)
            spans = warp(offset + np.stack([table[:, 0], table[:, 0] + table[:, 1]]))
            first, last = np.interp(spans, np.arange(len(beats)), beats)
            late = rng.normal(0, looseness_s, len(table))
            velocities = (table[:, 3] * rng.normal(1, 0.06, len(table))).clip(0.15, 1)
            columns = (np.maximum(first + late, 0), last - first, table[:, 2].astype(int), velocities)
            parts.setdefault(role, []).extend(zip(*(column.tolist() for column in columns), strict=True))
    sections = [
        (float(beats[a]), float(beats[b]), c) for a, b, c in zip(starts, starts[1:], form, strict=False)
    ]
    key = f"{PITCH_NAMES[opening.tonic]} {opening.mode}"
    return Song(style, key, distorted, parts, beats[:-1], beats[: -1 : style.beats], sections)


def _beat_times(rng: Generator, style: Style, tempo: float, starts: Floats) -> Floats:
    count = np.arange(starts[-1])
    depth = rng.choice([0, style.rubato, rng.uniform(0, 0.04)], p=[0.4, 0.4, 0.2])
    wander = sum(np.sin(count * 2 * np.pi / rng.uniform(8, 60) + rng.uniform(0, 7)) for _ in range(2))
    periods = 60 / tempo * (1 + 0.7 * depth * wander)
    if rng.random() < 0.06:
        periods[rng.choice(starts[1:-1]) :] *= rng.uniform(0.8, 1.25)
    return np.cumsum([rng.uniform(0, 1), *periods])


def _swing(rng: Generator, style: Style) -> Callable[[Floats], Floats]:
    if style.steps == 3:
        straight, swung = [0, 1 / 3, 2 / 3, 1], [0, 1 / 3, rng.choice([2 / 3, rng.uniform(0.58, 0.7)]), 1]
    else:
        late = rng.uniform(0.02, 0.083) * (rng.random() < style.swung)
        straight, swung = [0, 0.25, 0.5, 0.75, 1], [0, 0.25 + late, 0.5, 0.75 + late, 1]
    return lambda beat: beat // 1 + np.interp(beat % 1, straight, swung)


def arrange(
    rng: Generator, style: Style, tonic: int, mode: str, bars: int, label: str, drummed: bool, distorted: bool
) -> Passage:
    stock = (MAJOR_PROGRESSIONS if mode == "major" else MINOR_PROGRESSIONS).split()
    degrees = [int(c) for c in rng.choice(stock)]
    if rng.random() < 0.4:
        degrees = [int(rng.choice([3, 5, 1 if mode == "major" else 2])) if label in "BP" else 0]
        while len(degrees) < 8:
            degrees.append(int(rng.choice(list(_FOLLOWERS[degrees[-1]]))))
    if rng.random() < 0.07:
        degrees = [0]
    chord_beats = style.beats * rng.choice([0.5 if style.beats == 4 else 1, 1, 2], p=[0.2, 0.6, 0.2])
    push = (1 / 2 if style.steps == 4 else 1 / 3) * (rng.random() < 0.2)
    leading_note = mode == "minor" and rng.random() < 0.6
    passage = Passage(rng, style, tonic, mode, bars, degrees, chord_beats, push, leading_note)

    def plays(bias: float) -> bool:
        return bool(rng.random() < _FULLNESS[label] + bias)

    level = 0.55 + 0.35 * _FULLNESS[label]
    if drummed and plays(0.3):
        _drums(passage, level)
    if drummed and plays(-0.45):
        for pitch in rng.choice(HAND_DRUMS, 2):
            for start, _ in passage.rhythm(
                f"{style.cymbal} {style.chords} {'4' * style.steps * style.beats}"
            ):
                passage.add("percussion", start, 0.2, pitch, rng.uniform(0.5, 0.9))
    if plays(0.3):
        _bass(passage, level)
    if plays(-0.3):
        _chords(passage, "pad", level, "x" + "." * (style.beats * style.steps - 1), power=False)
    if plays(-0.35):
        _arpeggio(passage, level)
    if plays(-0.1 if label in "IO" else 0.3):
        add_melody(passage, f"lead {rng.choice(['V', label])}", level, 60)
    if plays(-0.55):
        add_melody(passage, "counter", level, int(rng.choice([48, 72])))
    if plays(0.2) or not passage.parts.keys() & {"pad", "arpeggio"}:
        _chords(passage, f"chords {rng.choice(['V', label])}", level, style.chords, power=distorted)
    if rng.random() < 0.15:  # the band stops before the next section
        stop = passage.length - style.beats + rng.choice([0.1, 1.1, 2.1])
        for role in [role for role in passage.parts if not role.startswith("lead")]:
            passage.parts[role] = [note for note in passage.parts[role] if note[0] < stop]
    passage.parts = {role: notes for role, notes in passage.parts.items() if notes}
    return passage


def _drums(passage: Passage, level: float) -> None:
    rng, style = passage.rng, passage.style
    fill_beats = rng.choice([0, 1, 2, style.beats])
    phrase = style.beats * rng.choice([4, 8, passage.bars])
    cymbal = rng.choice([CLOSED_HAT, RIDE, OPEN_HAT, 44, 70], p=[0.6, 0.2, 0.1, 0.05, 0.05])
    snare = rng.choice([SNARE, 40, 37, 39], p=[0.5, 0.25, 0.12, 0.13])
    accents = rng.uniform(0.55, 1, style.steps) if rng.random() < 0.7 else np.ones(style.steps)
    accents[0] = max(accents[0], rng.uniform(0.6, 1.2))
    opened = rng.choice([1, 2, 4, 999]), rng.random() < 0.5
    voices = (("kick", KICK, style.kick), ("snare", snare, style.snare), ("cymbal", cymbal, style.cymbal))
    for role, pitch, patterns in voices:
        if rng.random() < 0.1:
            continue
        for start, _ in passage.rhythm(patterns):
            if start % phrase < phrase - fill_beats or role == "kick":
                accent = accents[round(start * style.steps) % style.steps]
                is_open = pitch == CLOSED_HAT and opened[1] and start % opened[0] == opened[0] - 0.5
                passage.add(role, start, 0.2, OPEN_HAT if is_open else pitch, level * accent)
    for end in range(phrase, passage.length + 1, phrase):
        if rng.random() < 0.65:
            passage.add("cymbal", end - phrase, 2, CRASH, level)
        steps, on_toms = np.arange(end - fill_beats, end - 1e-6, 1 / style.steps), rng.random() < 0.6
        for index, start in enumerate(steps):
            if rng.random() < 0.75:
                pitch = TOMS[index * len(TOMS) // len(steps)] if on_toms else snare
                passage.add("snare", start, 0.2, pitch, level * rng.uniform(0.7, 1))


def _bass(passage: Passage, level: float) -> None:
    rng = passage.rng
    figure = [[0], [0], [0, 4], [0, 7], [0, 2, 4, 5], [0, *rng.choice([0, 0, 2, 4, 6, 7, -1], 7)]][
        rng.integers(6)
    ]
    gate, count, bar = rng.uniform(0.5, 1), 0, -1
    for start, gap in passage.rhythm(passage.style.bass, changes=rng.random() < 0.6):
        count = count + 1 if start // passage.style.beats == bar else 0
        bar, degree = start // passage.style.beats, passage.degree(start)
        root = passage.pitch(degree, start)
        above = passage.pitch(degree + figure[count % len(figure)], start) - root
        passage.add("bass", start, gap * gate, 29 + (passage.tonic + root - 5) % 12 + above, level)


def _chords(passage: Passage, role: str, level: float, patterns: str, *, power: bool) -> None:
    rng = passage.rng
    tones = [0, 2, 4, *([], [], [6], [8])[rng.integers(4)]]
    lowest, longest = rng.integers(48, 62), rng.choice([0.25, 0.5, 8, 8])
    strum = rng.choice([0, 0, 0.012])
    for start, gap in passage.rhythm(patterns, changes=role == "pad" or rng.random() < 0.4):
        classes = [passage.tonic + passage.pitch(passage.degree(start) + tone, start) for tone in tones]
        pitches = sorted(lowest + (pitch - lowest) % 12 for pitch in classes)
        if power:
            pitches = [40 + (classes[0] - 40) % 12 + above for above in (0, 7, 12)]
        length, velocity = gap if role == "pad" else min(gap * 0.92, longest), level * rng.uniform(0.8, 1)
        for index, pitch in enumerate(pitches):
            passage.add(role, start + index * strum, length, pitch, velocity)


def _arpeggio(passage: Passage, level: float) -> None:
    rng, style = passage.rng, passage.style
    figure = [0, *rng.choice([2, 4, 7, 9, 11], rng.choice([2, 3, 3, 5, 7]))]
    step = 1 / rng.choice([2, 2, 4] if style.steps == 4 else [3, 3, 1])
    base, ring = passage.tonic + rng.choice([36, 48, 60]), rng.choice([0.6, 1, 2])
    for start in np.arange(0, passage.length - 1e-6, step):
        tone = figure[round(start % style.beats / step) % len(figure)]
        pitch = base + passage.pitch(passage.degree(start) + tone, start)
        passage.add("arpeggio", start, step * ring, pitch, level * rng.uniform(0.75, 1))


def add_melody(passage: Passage, role: str, level: float, base: int) -> None:
    """Two-bar motifs, repeated and answered, which lean on chord notes where the beat is strong."""
    rng, style = passage.rng, passage.style
    within = [0.75, 0.05, 0.45, 0.1] if style.steps == 4 else [0.75, 0.08, 0.4]
    if rng.random() < 0.3:
        within = rng.uniform(0.1, 0.9, style.steps).tolist()
    chances = np.tile(np.outer([1.2, 0.75, 0.95, 0.85][: style.beats], within).ravel(), 2)
    chances = chances ** rng.choice([0.5, 1, 1, 1.8])
    chances[-rng.integers(1, style.beats * style.steps) : -style.steps // 2] *= (
        0.15  # a breath, then a pickup
    )
    motifs = [(rng.random(len(chances)) < chances, rng.integers(-2, 3, len(chances))) for _ in range(3)]
    order = rng.choice([0, 0, 1, 2], passage.bars // 2)
    hits, moves = (np.concatenate([motifs[index][side] for index in order]) for side in (0, 1))
    starts, step, gate = np.flatnonzero(hits) / style.steps, 4, rng.uniform(0.6, 1)
    for start, gap, move in zip(starts, np.diff(starts, append=passage.length), moves[hits], strict=True):
        step = int(np.clip(step + move, -1, 10))
        if (start % 2 == 0 or gap >= 1) and (step - passage.degree(start)) % 7 not in (0, 2, 4):
            step -= 1
        pitch = base + (passage.tonic + 5) % 12 - 5 + passage.pitch(step, start)
        passage.add(role, start, min(gap * gate, 4), pitch, level * rng.uniform(0.8, 1.1))
