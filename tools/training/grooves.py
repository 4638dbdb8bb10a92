"""Songs accompanied by MMA (Debian's `mma`), whose patterns musicians wrote in some 250 styles.

They are a second opinion beside the composer on how a band plays. One style in six is held out of training.
"""

import re
import subprocess
import tempfile
import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.random import Generator

from tools.training.composer import KICK, TOMS, Note, Passage, Song, add_melody, arrange, perform
from tools.training.instruments import DRUM_ROLES
from tools.training.styles import FORMS, MAJOR_PROGRESSIONS, MINOR_PROGRESSIONS, STYLES, Style, with_riffs

_LIBRARY = Path("/usr/share/mma/lib")
_UNUSABLE = r"68|128|54|metronome|none|count|intro|ending"  # other metres, and what is no accompaniment
_BARS, _MOST_GROOVES = 8, 10
_CHORDS = {"major": "C Dm Em F G Am Bdim", "minor": "Cm Ddim Eb Fm Gm Ab Bb"}
_TEMPOS_BPM = {  # by a style's name; the first that matches
    r"ballad|bald|slow|lullaby|hymn|serenade|bolero|trip": (60, 96),
    r"techno|trance|house|rave|dance|disco": (116, 150),
    r"fast|quickstep|bebop|jive|twist|punk|thr|dnb|viene|charleston|broadway": (145, 205),
}
_SIXTEENTHS_BPM, _EIGHTHS_BPM, _QUARTERS_BPM = (80, 140), (95, 185), (115, 205)
_CYMBALS = (42, 44, 46, 49, 51, 52, 53, 55, 57, 59)


def accompanied(rng: Generator, *, held_out: bool, brief: bool = False) -> Song:
    """A whole song, or with `brief` one whose sections are short."""
    names = [name for name in _names() if (zlib.crc32(name.encode()) % 6 == 0) == held_out]
    while not (grooves := _grooves(names[rng.integers(len(names))])):
        pass
    form, shift, passages = str(rng.choice(FORMS)), int(rng.integers(-5, 7)), {}
    drummed = rng.random() < 0.8
    for label in dict.fromkeys(form):
        groove = grooves[rng.integers(len(grooves))]
        passage = replace(groove, rng=rng, tonic=shift % 12, parts={})
        passage.bars = int(rng.choice([_BARS // 2, _BARS])) if brief else _BARS
        for role, notes in groove.parts.items():
            struck = role in DRUM_ROLES
            if rng.random() < 0.9 and (drummed or not struck):
                for start, held, pitch, velocity in (
                    note for note in notes if note[0] < passage.length - 0.1
                ):
                    passage.add(role, start, held, pitch if struck else pitch + shift, velocity)
        if groove.parts.keys() <= set(DRUM_ROLES):
            passage.parts |= _band(passage, label)
        elif rng.random() < 0.7 or not passage.parts:
            add_melody(passage, f"lead {rng.choice(['V', label])}", 0.8, 60)
        passages[label] = passage
    style = grooves[0].style
    return perform(
        rng, form, passages, rng.uniform(*style.tempo_bpm), distorted=rng.random() < style.distorted
    )


def _band(passage: Passage, label: str) -> dict[str, list[Note]]:
    """The composer's pitched parts, for a groove that has only drums."""
    rng, metre = passage.rng, (passage.style.beats, passage.style.steps)
    alike = [style for style in STYLES if (style.beats, style.steps) == metre]
    style = with_riffs(rng, alike[rng.integers(len(alike))])
    return arrange(rng, style, passage.tonic, passage.mode, passage.bars, label, False, False).parts


@cache
def _names() -> list[str]:
    names = [path.relative_to(_LIBRARY).as_posix() for path in sorted(_LIBRARY.glob("*/*.mma"))]
    if not names:
        raise FileNotFoundError(f"no styles in {_LIBRARY}: install mma")
    return [name for name in names if not re.search(_UNUSABLE, name.replace("country", ""))]


@cache
def _grooves(name: str) -> list[Passage]:
    """Eight bars in C of each of a style's grooves. There are none if it is not in 3/4 or 4/4."""
    text, rng = (_LIBRARY / name).read_text("latin-1"), np.random.default_rng(zlib.crc32(name.encode()))
    metres = set(re.findall(r"(?im)^\s*time\s+(\d+)", text))
    titles = re.findall(r"(?im)^\s*defgroove\s+(?!\S*(?:intro|end))(\S+)", text)
    if metres not in ({"3"}, {"4"}) or not titles:
        return []
    beats, mode = int(metres.pop()), str(rng.choice(["major", "minor"]))
    stock = (MAJOR_PROGRESSIONS if mode == "major" else MINOR_PROGRESSIONS).split()
    style = Style(name, 0, (0, 0), "", "", "", "", "", swung=0, beats=beats)
    passages, lines = [], ["RndSeed 1", f"Use {_LIBRARY / name}"]
    for title in rng.permutation(titles)[:_MOST_GROOVES]:
        degrees = [int(degree) for degree in rng.choice(stock)]
        chord_beats = beats * rng.choice([0.5 if beats == 4 else 1, 1, 2], p=[0.2, 0.6, 0.2])
        passages.append(passage := Passage(rng, style, 0, mode, _BARS, degrees, chord_beats, 0, False))
        chords = [_CHORDS[mode].split()[passage.degree(beat)] for beat in range(passage.length)]
        lines += [f"Groove {title}", *(" ".join(chords[bar * beats :][:beats]) for bar in range(_BARS))]
    for role, (start, *rest) in _played(lines):
        index = min(int((start + 0.1) // (_BARS * beats)), len(passages) - 1)
        passages[index].add(role, start - index * _BARS * beats, *rest)
    passages = [passage for passage in passages if passage.parts]
    style = _fitted(style, passages) if passages else style
    return [replace(passage, style=style) for passage in passages]


def _fitted(style: Style, passages: list[Passage]) -> Style:
    """MMA names no tempo, so that is guessed from the style's name and how finely it divides the beat."""
    starts = np.array([note[0] for passage in passages for notes in passage.parts.values() for note in notes])
    twelfths = np.bincount(np.round(12 * starts).astype(int) % 12, minlength=12) / len(starts)
    sixteenths, eighths, triplets = twelfths[3] + twelfths[9], twelfths[6], twelfths[4] + twelfths[8]
    usual = (
        _SIXTEENTHS_BPM if sixteenths > 0.1 else _EIGHTHS_BPM if eighths + triplets > 0.1 else _QUARTERS_BPM
    )
    name = Path(style.name).stem.lower()
    return replace(
        style,
        tempo_bpm=next((bpm for words, bpm in _TEMPOS_BPM.items() if re.search(words, name)), usual),
        steps=3 if triplets > eighths else 4,
        electronic=0.7 if re.search("techno|trance|house|rave|dance|dnb|hop|ambient", name) else 0.15,
        distorted=0.6 if re.search("metal|mtl|hrk|thr|punk|rock", name) else 0.02,
    )


def _played(lines: list[str]) -> list[tuple[str, Note]]:
    """Each note that MMA makes of a script, with its role, timed in beats. None if MMA refuses the style."""
    import mido

    with tempfile.TemporaryDirectory() as scratch:
        script, output = Path(scratch, "song.mma"), Path(scratch, "song.mid")
        script.write_text("\n".join([*lines, ""]))
        if subprocess.run(["mma", "-m", "2000", "-f", output, script], capture_output=True).returncode:
            return []
        midi = mido.MidiFile(output, clip=True)
    played = []
    for number, track in enumerate(midi.tracks):
        beat, pressed, notes, struck = 0.0, {}, [], False
        for message in track:
            beat += message.time / midi.ticks_per_beat
            if message.type in ("note_on", "note_off"):
                struck = message.channel == 9
                if begun := pressed.pop(message.note, None):
                    notes.append((begun[0], beat - begun[0], message.note, begun[1]))
                if message.type == "note_on" and message.velocity:
                    pressed[message.note] = beat, 0.3 + 0.7 * message.velocity / 127
        if struck:
            played += [(_drum(note[2]), (note[0], 0.2, max(note[2], KICK), note[3])) for note in notes]
        elif notes:
            role = f"{_role(np.array(notes))} {number}"
            played += [(role, note) for note in notes]
    return played


def _drum(pitch: int) -> str:
    if pitch <= KICK:
        return "kick" if pitch >= KICK - 1 else "percussion"
    return "snare" if pitch <= 40 or pitch in TOMS else "cymbal" if pitch in _CYMBALS else "percussion"


def _role(notes: np.ndarray) -> str:
    alone = np.mean(np.diff(np.sort(notes[:, 0]), prepend=-1) > 0.1) > 0.7
    if alone:
        return "bass" if np.median(notes[:, 2]) < 50 else "arpeggio"
    return "pad" if np.median(notes[:, 1]) > 1.9 else "chords"
