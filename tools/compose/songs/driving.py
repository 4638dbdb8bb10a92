"""Neon Regatta: synth-pop that opens on its hook. Four peaks, a late gorge, and a cliff at the end."""

from dataclasses import replace

from tools.compose import drums, synths
from tools.compose.notation import bass, figure, hits, melody
from tools.compose.score import Section, Song, Track

BAND = {
    "lead": Track(synths.saw_lead, 0, low_cut_hz=220, reverb=0.3, echo=0.25, pump=0.15, looseness_ms=1),
    "high lead": Track(synths.saw_lead, -7, low_cut_hz=500, reverb=0.35, echo=0.2, looseness_ms=2),
    "voice": Track(synths.pulse_lead, -2, low_cut_hz=200, echo=0.25, looseness_ms=2),
    "glass": Track(synths.glass, -7, pan=0.25, low_cut_hz=300, reverb=0.45, echo=0.35, looseness_ms=2),
    "arpeggio": Track(synths.saw_pluck, -8.5, spread=0.8, low_cut_hz=250, echo=0.3, pump=0.3, looseness_ms=1),
    "chords": Track(synths.saw_chords, -4.5, low_cut_hz=220, reverb=0.25, pump=0.45, looseness_ms=1),
    "pad": Track(synths.saw_pad, -8.5, low_cut_hz=140, reverb=0.45, pump=0.65),
    "bass": Track(synths.saw_bass, -2, low_cut_hz=35, reverb=0, pump=0.55, looseness_ms=0),
    "kick": Track(drums.club_kick, -3, low_cut_hz=30, reverb=0, looseness_ms=0),
    "snare": Track(drums.snare, -7, reverb=0.35, looseness_ms=0),
    "clap": Track(drums.clap, -10, reverb=0.35, looseness_ms=0),
    "hat": Track(drums.closed_hat, -16, pan=0.5, reverb=0.05, looseness_ms=1.5),
    "open hat": Track(drums.open_hat, -15.5, pan=-0.45, reverb=0.08, looseness_ms=1),
    "tambourine": Track(drums.tambourine, -17.5, pan=0.7, looseness_ms=2),
    "toms": Track(drums.tom, -5, spread=0.6, low_cut_hz=70, reverb=0.3, looseness_ms=1),
    "crash": Track(drums.crash, -11, looseness_ms=0),
    "riser": Track(drums.riser, -13, reverb=0.4),
}

VERSE_TUNE = """
    . . F#4 A4 . A4 . C#5! | - - B4 A4 - - . .    | . . F#4 A4 . A4 . D5! | - - C#5 A4 - - . . |
    . . E4 A4 . A4 . E5!   | - - D5 C#5 - A4 - B4 | - - - - A4 - B4 -     | G#4 - - - . . . ."""
VERSE_ANSWER = """
    . | . . . . . E6 C#6 A5 | F#5 . . . | . . . . . F#6 E6 C#6 | A5 . . . | . | . | . . . . B5 G#5 E5 B5"""

HOOK = """
    C#5! . C#5 . C#5 B4 A4 B4! | - - E4 - . E4 G#4 B4 | C#5! . C#5 . C#5 B4 A4 E5! | - - D5 - C#5 - A4 - |
    C#5! . C#5 . C#5 B4 A4 B4! | - - E4 - . E4 G#4 B4"""
HOOK_OPEN = f"{HOOK} | A4 - - F#4 - - D5 - | E5! - - B4 - - . ."
HOOK_CLOSED = f"{HOOK} | F#5! - - D5 E5 - B4 A4! | - - - - - - . ."
DESCANT = """
    E6 - - C#6 | B5 - G#5 - | A5 - - C#6 | F#6 - E6 - | E6 - - A5 | G#5 - B5 - | A5 - F#5 - | B5 - - . |
    E6 - - C#6 | B5 - G#5 - | A5 - - C#6 | F#6 - E6 - | E6 - - A5 | G#5 - B5 - | A5 G#5     | A5 C#6 E6 A6"""
OPEN_CHORDS = "A | E/G# | F#m7 | Dadd9 | A/C# | E | D | Esus4 E"
CLOSED_CHORDS = "A | E/G# | F#m7 | Dadd9 | A/C# | E | D E | A"

ARPEGGIO = figure("1! 2 3 5! 2 3 6! 3 4 7! 4 3 5! 3 2 3", "A3")
HELD = figure("x", "G#3")
TOM_FILL = ". . . . . . . . E3 E3 . B2 B2 . E2 E2"

INTRO = Section(
    "intro",
    "A | F#m7 | Dadd9 | Esus4 E",
    -9,
    {
        "arpeggio": ARPEGGIO,
        "pad": HELD,
        "kick": hits(". | . | xxxx | xxx."),
        "hat": hits(".x.x.x.x"),
        "toms": melody(f". | . | . | {TOM_FILL}"),
        "riser": hits(". | . | x | -"),
    },
    swell_db=7,
)

CHORUS = Section(
    "chorus",
    CLOSED_CHORDS,
    -2.5,
    {
        "lead": melody(HOOK_CLOSED),
        "chords": figure("x! - . x - . x - | x! - . x - x . x", "G#3"),
        "pad": figure("x", "E3"),
        "arpeggio": ARPEGGIO,
        "bass": bass("1! 8 1! 8 1! 8 1! 8 | 1! 8 1! 8 1! 8 5 8", "F#1"),
        "kick": hits("XXXX"),
        "snare": hits(".X.X", fill="....X.......X.xx"),
        "clap": hits(".x.x"),
        "hat": hits("xo.o xo.o xo.o xo.x"),
        "open hat": hits(".x.x.x.x"),
        "crash": hits("X|.|.|.|.|.|.|."),
    },
)

DOUBLE_CHORUS = replace(
    CHORUS,
    chords=f"{OPEN_CHORDS} | {CLOSED_CHORDS}",
    level_db=-2,
    parts={
        **CHORUS.parts,
        "lead": melody(f"{HOOK_OPEN} | {HOOK_CLOSED}"),
        "glass": melody(DESCANT),
        "toms": melody(f". | . | . | . | . | . | . | {TOM_FILL}"),
    },
)

VERSE = Section(
    "verse",
    "F#m7 | - | Dadd9 | - | A | - | Esus4 | E",
    -8,
    {
        "voice": melody(VERSE_TUNE),
        "pad": HELD,
        "bass": bass("1! 1? 1 1! 1? 1 1! 1? | 1! 1? 1 1! 1? 1 8 5", "F#1"),
        "kick": hits("xxxx"),
        "snare": hits(".x.x", fill="....x..o..o.x.xo"),
        "hat": hits("oxoxoxox"),
    },
)

SECOND_VERSE = replace(
    VERSE,
    level_db=-7,
    parts={
        **VERSE.parts,
        "glass": melody(VERSE_ANSWER),
        "arpeggio": figure(". . 3 . . 4 . . 5 . . 4 . . 3 .", "A3"),
        "hat": hits("o.Xo o.Xo o.Xo ooXo"),
    },
)

LIFT = Section(
    "lift",
    "Bm7 | C#m7 | D | Esus4 E",
    -5.5,
    {
        "voice": melody("D5 - - B4 - - F#4 - | E5 - - C#5 - - G#4 - | F#5 - - D5 - - A4 - | B4 E5 G#5 ."),
        "pad": HELD,
        "arpeggio": ARPEGGIO,
        "bass": bass("1 1 1 1 1 1 1 1", "A1", fill="1 1 1 1 1 1 . ."),
        "kick": hits("xxxx", fill="xxx."),
        "snare": hits(".x.x | .x.x | oxoxoxox | oooo xoxo xxxx X..."),
        "hat": hits("oxoxoxox"),
        "riser": hits(". | . | x | -"),
    },
    swell_db=4,
)

BRIDGE = Section(
    "bridge",
    "Dadd9 | A/C# | Bm7 | F#m7 | Dadd9 | A/C# | Gadd9 | Esus4",
    -17,
    {
        # The hook at half speed.
        "glass": melody("""
            F#5 - F#5 - | E5 - C#5 A4 | D5 - - B4 | C#5 - - . |
            F#5 - F#5 - | A5 - E5 C#5 | D5 - A5 - | B5"""),
        "pad": figure("x?", "G#3"),
        "arpeggio": figure("1? . 3? . 2? . 4? 3?", "A3"),
        "crash": hits("x|.|.|.|.|.|.|."),
    },
)

LAST_CHORUS = replace(
    DOUBLE_CHORUS,
    name="last chorus",
    level_db=0,
    swell_db=1.5,
    parts={
        **DOUBLE_CHORUS.parts,
        "high lead": melody(f"{HOOK_OPEN} | {HOOK_CLOSED}", octave=1),
        "tambourine": hits("ooxo Xoxo ooxo Xoxo"),
        "crash": hits("X|.|.|."),
    },
)

ENDING = Section(
    "ending",
    "F G | A",
    -5,
    {
        "lead": melody("C5 . C5 . D5 . D5 E5! | - - - - . . . ."),
        "chords": figure("x . x . x . x . | x! - - .", "G#3"),
        "glass": melody(". | A5 C#6 E6 A6 - - . ."),
        "bass": bass("1 . 1 . 1 . 1 . | 1! - - .", "F1"),
        "kick": hits("XXXX | X"),
        "snare": hits("x.x.x.xx | X"),
        "crash": hits(". | X"),
    },
)

SONG = Song(
    title="Neon Regatta",
    key="A major",
    tempo=140,
    band=BAND,
    form=(
        *(INTRO, CHORUS),
        *(VERSE, SECOND_VERSE, LIFT, CHORUS),
        *(SECOND_VERSE, LIFT, DOUBLE_CHORUS),
        *(BRIDGE, replace(LIFT, level_db=-7, swell_db=10), LAST_CHORUS, ENDING),
    ),
    reverb_seconds=1.7,
    tail_seconds=2.0,
)
