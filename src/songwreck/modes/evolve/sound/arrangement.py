"""Writes out the backing, bar by bar, and the endings. All of it lies below the tune, or is brief."""

import re
from collections.abc import Iterator

from songwreck.modes.evolve.backing import BEATS_IN_BAR, BOSS, Backing, Chord
from songwreck.modes.evolve.level import Level
from songwreck.modes.evolve.sound.grooves import FILLS, FORCES, LOOMING, REST, ROLL, STYLES, Groove
from songwreck.modes.evolve.sound.tones import Drum, Tone, step_from
from songwreck.sim.contract import Outcome

Ending = tuple[Outcome, float]  # and when it was decided

PLACES = len(REST)
LOWEST_BASS, LOWEST_PAD, LOWEST_FANFARE = 31, 50, 60
TOMS = {"1": (45, 0.4), "2": (50, 0.0), "3": (55, -0.4)}  # pitches and sides
PHRASE_BARS, BOSS_BARS, LOOMING_BARS = 4, 16, 4
TIERS = (0.3, 0.5, 0.8)  # intensities from which a groove gives way to the next
ENDING_DELAYS_S = {"won": 1.7, "lost": 0.6}  # until the blasts are dying down
LAST_CHORD_BEATS = 7
_SIDES = (-0.75, 0.75, 0.0)
# Each at a sixteenth: the chords of a cadence, and the notes of a fanfare as places in the scale.
_CADENCES: dict[str, tuple[tuple[int, Chord], ...]] = {
    "won": ((0, (5, 9, 0)), (3, (7, 11, 2)), (6, (0, 4, 7))),
    "lost": ((0, (2, 5, 9)), (4, (4, 7, 11)), (8, (9, 0, 4))),
}
_FANFARES = {
    "won": ((0, 0), (1, 2), (2, 4), (3, 3), (4, 6), (5, 8), (6, 10)),
    "lost": ((0, 4), (2, 3), (4, 2), (6, 1), (8, -1)),
}


def bar_start_s(level: Level, bar: int) -> float:
    return level.metre[bar * BEATS_IN_BAR * level.metre.in_beat].time_s


def bar_of(level: Level, backing: Backing, bar: int) -> list[Tone]:
    part, within = backing.part(bar)
    start_s = bar_start_s(level, bar)
    sixteenth_s = (bar_start_s(level, bar + 1) - start_s) / PLACES
    rising = backing.part(bar + 1)[0].intensity > part.intensity
    groove, chord = _groove(level, backing, bar, rising), backing.chord(bar)
    edge = 1.0 if part is BOSS else 0.7 * part.intensity * (0.8 + 0.2 * within / part.bars)
    tones = [
        *_drums(groove, 0.7 + 0.3 * part.intensity),
        *_bass(groove.bass, chord, backing.chord(bar + 1), 0.55 + 0.45 * part.intensity, edge),
        *_chord(Tone(0, PLACES, "pad", edge=edge), chord),
    ]
    for place, length, mark in _marks(groove.stabs):  # the boss's are bare fifths, an octave down
        stab = Tone(place, length, "stab", force=FORCES[mark], edge=edge)
        tones += _chord(stab, (chord[0], chord[2]), LOWEST_PAD - 7) if part is BOSS else _chord(stab, chord)
    if bar and (within == 0 or (part.intensity >= TIERS[-1] and within % PHRASE_BARS == 0)):
        tones.append(Tone(0, PLACES, "crash", force=0.7 if within else 1, side=0.35 * (-1) ** (bar // 4)))
    if rising:
        tones.append(Tone(0, PLACES, "swell", LOWEST_FANFARE))
    return _timed(tones, start_s, sixteenth_s)


def ending_start_s(level: Level, ending: Ending) -> float:
    """The beat on which the backing stops and the fanfare begins."""
    return level.metre[
        step_from(level.metre, ending[1] + ENDING_DELAYS_S[ending[0]], level.metre.in_beat)
    ].time_s


def fanfare(level: Level, ending: Ending) -> list[Tone]:
    """For the tune: up the scale for a win, and down to its minor for a loss."""
    scale, notes = level.harmony.scale, _FANFARES[ending[0]]
    tonic, tones = LOWEST_FANFARE - 6 + (scale[0] + 6) % 12, []
    ends = [*(place for place, _ in notes[1:]), notes[-1][0] + PLACES]
    for (place, degree), end in zip(notes, ends, strict=True):
        octave, index = divmod(degree, len(scale))
        pitch = tonic + 12 * octave + (scale[index] - scale[0]) % 12
        tones.append(Tone(place, end - place, "glass" if ending[0] == "won" else "metal", pitch, 0.9))
    return _timed(tones, ending_start_s(level, ending), level.metre.step_s)


def cadence(level: Level, ending: Ending) -> list[Tone]:
    """For the backing, under the fanfare."""
    chords, edge = _CADENCES[ending[0]], 0.6 if ending[0] == "won" else 0.1
    last, tones = chords[-1][0], list[Tone]()
    ends = [*(place for place, _ in chords[1:]), last + LAST_CHORD_BEATS * PLACES // BEATS_IN_BAR]
    for (place, chord), end in zip(chords, ends, strict=True):
        tones += _chord(Tone(place, min(end - place, PLACES // 2), "stab", edge=edge), chord)
        tones.append(Tone(place, min(end - place, PLACES), "bass", _above(LOWEST_BASS, chord[0]), edge=edge))
        tones += [Tone(place, 1, "kick"), Tone(place, 1, "tom", TOMS["1"][0], 0.8)]
    tones += _chord(Tone(last, ends[-1] - last, "pad"), chords[-1][1])
    tones.append(Tone(last, PLACES, "crash", force=0.4 + edge))
    return _timed(tones, ending_start_s(level, ending), level.metre.step_s)


def _groove(level: Level, backing: Backing, bar: int, rising: bool) -> Groove:
    (part, within), turn = backing.part(bar), level.options.level - 1
    style = STYLES[turn % len(STYLES)]
    tier = sum(part.intensity >= least for least in TIERS)
    groove, half = style[tier], PLACES // 2
    if part is BOSS:
        groove = LOOMING if within % BOSS_BARS < LOOMING_BARS else style.boss
    elif not tier and within < part.bars // 2:
        groove = groove._replace(kick=REST)
    if rising:  # the floor drops out for the last beat
        cut = PLACES - PLACES // BEATS_IN_BAR
        kick, hats, bass = (line[:cut] + REST[cut:] for line in (groove.kick, groove.hats, groove.bass))
        return groove._replace(kick=kick, snare=ROLL, hats=hats, bass=bass)
    if tier and within % PHRASE_BARS == PHRASE_BARS - 1:
        snare, toms = FILLS[(bar // PHRASE_BARS + turn) % len(FILLS)]
        return groove._replace(snare=groove.snare[:half] + snare, toms=groove.toms[:half] + toms)
    return groove


def _drums(groove: Groove, force: float) -> Iterator[Tone]:
    lines: tuple[tuple[Drum, str], ...] = ("kick", groove.kick), ("snare", groove.snare), ("hat", groove.hats)
    for drum, line in lines:
        for place, _, mark in _marks(line):
            side = 0.3 * (drum == "hat")
            yield Tone(place, 1, "open_hat" if mark == "o" else drum, 0, force * FORCES[mark], side)
    for place, _, mark in _marks(groove.toms):
        yield Tone(place, 1, "tom", TOMS[mark][0], 0.85 * force, TOMS[mark][1])


def _bass(line: str, chord: Chord, following: Chord, force: float, edge: float) -> Iterator[Tone]:
    root = _above(LOWEST_BASS, chord[0])
    pitches = {"1": root, "5": root + 7, "8": root + 12, "7": _above(LOWEST_BASS, following[0]) - 1}
    for place, length, mark in _marks(line):
        yield Tone(place, length - 0.15, "bass", pitches[mark], force * (1 - 0.15 * (place % 2)), edge=edge)


def _chord(tone: Tone, classes: tuple[int, ...], lowest: int = LOWEST_PAD) -> list[Tone]:
    """Within one octave, so that each voice moves as little as it can."""
    pitches = sorted(_above(lowest, each) for each in classes)
    return [tone._replace(pitch=pitch, side=side) for pitch, side in zip(pitches, _SIDES, strict=False)]


def _above(lowest: int, pitch_class: int) -> int:
    return lowest + (pitch_class - lowest) % 12


def _marks(line: str) -> Iterator[tuple[int, int, str]]:
    """Each with its place and length."""
    return ((found.start(), len(found[0]), found[0][0]) for found in re.finditer(r"[^._]_*", line))


def _timed(tones: list[Tone], start_s: float, sixteenth_s: float) -> list[Tone]:
    """From sixteenths to seconds."""
    return [
        tone._replace(time_s=start_s + tone.time_s * sixteenth_s, length_s=tone.length_s * sixteenth_s)
        for tone in tones
    ]
