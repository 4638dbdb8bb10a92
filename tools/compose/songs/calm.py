"""Driftwood Morning: marimba and flute over a nylon guitar. Two hills, a valley, then the summit."""

from dataclasses import replace

from tools.compose import drums, struck, sustained
from tools.compose.notation import bass, figure, hits, melody
from tools.compose.score import Section, Song, Track

BAND = {
    "flute": Track(sustained.flute, 0, pan=0.05, low_cut_hz=250, reverb=0.4, echo=0.16),
    "second flute": Track(sustained.flute, -6.5, pan=-0.5, low_cut_hz=250, reverb=0.4),
    "marimba": Track(struck.marimba, -1.5, pan=-0.15, spread=0.2, reverb=0.35, echo=0.12),
    "second marimba": Track(struck.marimba, -10, pan=0.6, reverb=0.35),
    "chimes": Track(struck.glockenspiel, -6, pan=0.25, low_cut_hz=400, reverb=0.5, echo=0.3),
    "glockenspiel": Track(struck.glockenspiel, -11, pan=0.5, low_cut_hz=500, reverb=0.45, echo=0.2),
    "guitar": Track(struck.guitar, -5.5, pan=0.4, spread=0.3, low_cut_hz=90, reverb=0.3),
    "ukulele": Track(struck.guitar, -6.5, pan=-0.7, low_cut_hz=220, reverb=0.3, looseness_ms=2),
    "keys": Track(struck.electric_piano, -11.5, pan=-0.15, reverb=0.35),
    "low keys": Track(struck.electric_piano, -15, low_cut_hz=60),
    "strings": Track(sustained.strings, -9, low_cut_hz=200, reverb=0.5),
    "cello": Track(sustained.cello, -8.5, pan=-0.35, reverb=0.35),
    "bass": Track(struck.finger_bass, -3, low_cut_hz=35, reverb=0, looseness_ms=3),
    "kick": Track(drums.soft_kick, -6.5, low_cut_hz=35, reverb=0.02, looseness_ms=1),
    "rim": Track(drums.rim, -13.5, pan=-0.1, reverb=0.3, looseness_ms=2),
    "snare": Track(drums.snare, -10, reverb=0.25, looseness_ms=2),
    "congas": Track(drums.hand_drum, -13, pan=-0.3, spread=0.3, reverb=0.15),
    "toms": Track(drums.tom, -8, spread=0.5, low_cut_hz=70),
    "shaker": Track(drums.shaker, -17.5, pan=0.6, reverb=0.12, looseness_ms=3),
    "tambourine": Track(drums.tambourine, -17, pan=-0.6, looseness_ms=2),
    "crash": Track(drums.crash, -14),
    "riser": Track(drums.riser, -17, reverb=0.4),
    "surf": Track(drums.surf, -19),
}

VERSE_TUNE = """
    A4! - - F#4 A4 - D5 -  | C#5 - - A4 - - . .     | B4! - - G4 B4 - D5 -  | E5! - D5 - C#5 - . . |
    A4! - - F#4 A4 - D5 -  | F#5! - - D5 - - B4 D5  | E5! - - D5 B4 - G4 B4 | A4 - - - - - . ."""
VERSE_ANSWER = """
    . | . . . . . E6? C#6? A5? | . | . . . . . . A5? E6? |
    F#6? . | . | . | . . D6? E6? A5? - - -"""
VERSE_CELLO = ". | . . F#3? A3? | B3? | D4? C#4? | . | . . D4? B3? | G3? B3? | D4? C#4?"

HOOK = """
    D5 - G5 A5 B5! - - A5   | - - E5 - - - F#5 G5   | A5! - F#5 - A5 - E5 F#5 | - - D5 - - - . . |
    D5 - G5 A5 B5! - - D6!  | - - A5 - - - F#5 D5   | G5 - F#5 G5 E5 - C#5 D5 | - - - - - - . ."""
# The last time, the cadence slips to B minor and the hook climbs once more, over a borrowed G minor.
HOOK_TAG = """
    D5 - G5 A5 B5! - D6! -  | E6! - - D6 - - Bb5 -  | A5 - F#5 A5 G5 - C#6 D6! | - - - - - - . ."""
HOOK_HARMONY = """
    B4 - D5 F#5 G5 - - E5   | - - C#5 - - - D5 E5   | F#5 - D5 - E5 - C#5 D5  | - - B4 - - - . . |
    B4 - D5 F#5 G5 - - A5   | - - F#5 - - - D5 A4   | E5 - D5 E5 C#5 - A4 B4  | - - - - - - . .  |
    B4 - D5 F#5 G5 - B5 -   | Bb5 - - - - - G5 -    | F#5 - D5 F#5 E5 - G5 F#5 | - - - - - - . ."""
CHORUS_CELLO = "B3 - - D4 | C#4 - - E4 | F#4 E4 | D4 - B3 A3 | D4 - - B3 | A3 - - D4 | B3 C#4"

PICKING = figure("1! 3 2 4! 1 3 4 2", "D3", ring=True)
STRUM = "d! - d? u - u d u?"
CHORUS_BASS = "1! - - 1 8 - 5 1?"
HELD = figure("x", "A3")
SHAKE = hits("Xoxo Xoxo Xoxo Xoxx")

INTRO = Section(
    "intro",
    "D | Gadd9 | D | Gadd9 A",
    -10,
    {
        "guitar": PICKING,
        "chimes": melody("A5 - - F#5 A5 - D6 - | B5 - - - . . . . | A5 - - F#5 A5 - E6 - | D6 B5 A5 -"),
        "bass": bass(". | . | 1 | 1", "G1"),
        "shaker": hits(". | . | xoxoxoxo | xoxoxoxo"),
        "surf": hits("x | - | x | -"),
    },
)

VERSE = Section(
    "verse",
    "D | F#m7 | Gadd9 | Asus4 A | D | Bm7 | Em7 | Asus4 A",
    -8.5,
    {
        "marimba": melody(VERSE_TUNE),
        "chimes": melody(VERSE_ANSWER),
        "guitar": PICKING,
        "bass": bass("1! - - 1? 5 - . 5? | 1! - - 5 8 - 5 .", "G1"),
        "kick": hits("X..ox..."),
        "rim": hits("..x...x. | ..x...xo", fill="..x...x. ..o.x.xx"),
        "shaker": hits("o.o. o.oo o.o. o.o."),
    },
)

SECOND_VERSE = replace(
    VERSE,
    level_db=-8,
    parts={
        **VERSE.parts,
        "cello": melody(VERSE_CELLO),
        "toms": melody(". | . | . | . | . | . | . | . . . . . . . . . . D3 D3? A2 . E2 ."),
    },
)

CHORUS = Section(
    "chorus",
    "G | A | D A/C# | Bm7 | G | D/F# | Em7 A | D",
    -2.5,
    {
        "flute": melody(HOOK),
        "second marimba": figure(". 2? 4? . 3? . 4? 2?", "B3"),
        "ukulele": figure(STRUM, "C4"),
        "guitar": PICKING,
        "strings": HELD,
        "bass": bass(CHORUS_BASS, "F#1", fill="1! - - 5 8 5 3 1"),
        "kick": hits("X..xX... | X..xX..o"),
        "snare": hits("..x...x.", fill="....x.......x.oo"),
        "congas": melody(". . . D4? . . A3 A3? . . D4 . . D4? A3 ."),
        "shaker": SHAKE,
        "crash": hits("x|.|.|.|.|.|.|."),
    },
)

SECOND_CHORUS = replace(
    CHORUS,
    level_db=-2,
    parts={
        **CHORUS.parts,
        "cello": melody(f"{CHORUS_CELLO} | A3 - F#3 ."),
        "tambourine": hits("..x...x.", fill="."),
        # The band lets the last bar ring.
        "ukulele": figure(STRUM, "C4", fill="d!"),
        "bass": bass(CHORUS_BASS, "F#1", fill="1!"),
        "kick": hits("X..xX... | X..xX..o", fill="X"),
        "snare": hits("..x...x.", fill="....x.......x.oo | ."),
        "shaker": hits("Xoxo Xoxo Xoxo Xoxx", fill="Xoxo xoo. o.o. o..."),
    },
)

BRIDGE = Section(
    "bridge",
    "Bm7 | Gadd9 | D/F# | Em7 | Bm7 | Gadd9 | Em7 | Asus4",
    -16.5,
    {
        "keys": figure("d - - - - - 3? 2?", "A3", ring=True),
        "low keys": bass("1", "E2"),
        # The verse's falling third, slowed down.
        "chimes": melody("""
            F#5 - - D5 | B4 - - . | A4 - D5 F#5 | E5 - - . | F#5 - - A5 | B5 - - A5 | G5 - F#5 D5 | E5"""),
        "shaker": hits(".o.o"),
        "surf": hits("o|-"),
    },
)

RISE = Section(
    "rise",
    "Em7 D/F# | Asus4 A",
    -7.5,
    {
        "marimba": melody("E4 G4 B4 G4 F#4 A4 D5 A4 | A4 D5 E5 D5 C#5 E5 A5 ."),
        "ukulele": figure("d u? d u? d u d u", "C4"),
        "strings": HELD,
        "bass": bass("1 1? 1 1?", "E2"),
        "kick": hits("xxxx"),
        "toms": melody(". | . . . . . . . . D3 . D3 D3? A2 A2? E2 E2"),
        "shaker": SHAKE,
        "riser": hits("x|-"),
    },
    swell_db=8,
)

LAST_CHORUS = Section(
    "last chorus",
    "G | A | D A/C# | Bm7 | G | D/F# | Em7 A | Bm7 | G | Gm6 | D/A A7 | D",
    0,
    {
        **SECOND_CHORUS.parts,
        "flute": melody(f"{HOOK} | {HOOK_TAG}"),
        "second flute": melody(HOOK_HARMONY),
        "glockenspiel": melody(f"{HOOK} | {HOOK_TAG}", octave=1),
        "cello": melody(f"{CHORUS_CELLO} | D4 - B3 A3 | D4 - - B3 | Bb3 - D4 E4 | F#4 E4 | D4"),
        "snare": hits("....X..o....X... | ....X..o....X.o.", fill="....X.......X.oo | X"),
        "toms": melody(". | . | . | . | . | . | . | . . . . D3 D3 A2 E2 | . | . | . | ."),
        "tambourine": hits("ooXoooXo"),
        "crash": hits("X|.|.|.|x|.|.|.|X|.|.|x"),
    },
    swell_db=1.5,
)

ENDING = Section(
    "ending",
    "D | Gadd9 | Gm6 | Dadd9 | -",
    -12,
    {
        "marimba": melody("A4 - - F#4 A4 - D5 - | B4 - - - . . . . | Bb4 - - G4 Bb4 - E5 - | D5 | ."),
        "glockenspiel": melody(". | . . . . . D6 B5 G5 | . | . A5? D6? F#6? A6? - - - | ."),
        "guitar": figure("1! 3 2 4! 1 3 4 2", "D3", ring=True, fill="d! | -"),
        "keys": figure(". | . | d | d | -", "A3"),
        "bass": bass("1 | 1 | 1 | 1 | -", "G1"),
        "shaker": hits("xoxoxoxo | xoxoxoxo | o.o.o.o. | . | ."),
        "surf": hits("x | - | . | o | -"),
    },
    swell_db=-3,
)

SONG = Song(
    title="Driftwood Morning",
    key="D major",
    tempo=100,
    band=BAND,
    form=(INTRO, VERSE, CHORUS, SECOND_VERSE, SECOND_CHORUS, BRIDGE, RISE, LAST_CHORUS, ENDING),
    reverb_seconds=1.9,
    tail_seconds=1.5,
    swing=0.03,
)
