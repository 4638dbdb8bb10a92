"""What the Tide Kept: a lament for cello, harp and drums. An early pit, a massif, and a long way down."""

from dataclasses import replace

from tools.compose import drums, struck, sustained, synths
from tools.compose.notation import bass, figure, hits, melody
from tools.compose.score import Section, Song, Track

BAND = {
    "cello": Track(sustained.cello, -2, pan=0.1, low_cut_hz=100, reverb=0.35),
    "violins": Track(sustained.violins, 0, pan=-0.25, low_cut_hz=250, reverb=0.45),
    "horns": Track(sustained.horns, -4.5, pan=0.4, reverb=0.45),
    "piano": Track(struck.piano, -5, pan=0.1, spread=0.2, reverb=0.5, echo=0.22),
    "low piano": Track(struck.piano, -16, pan=-0.1, low_cut_hz=60, reverb=0.35),
    "harp": Track(struck.harp, -7.5, pan=-0.45, spread=0.3, low_cut_hz=100, reverb=0.35, echo=0.15),
    "spiccato": Track(sustained.spiccato, -7, pan=0.45, low_cut_hz=100, reverb=0.2, looseness_ms=3),
    "strings": Track(sustained.strings, -9.5, low_cut_hz=170, reverb=0.5),
    "choir": Track(sustained.choir, -7, low_cut_hz=220, reverb=0.65),
    "bell": Track(struck.church_bell, -10, pan=-0.3, reverb=0.6),
    "bass": Track(synths.deep_bass, -4.5, low_cut_hz=32, reverb=0, pump=0.3, looseness_ms=2),
    "kick": Track(drums.great_drum, -4.5, low_cut_hz=32, reverb=0.2, looseness_ms=1),
    "snare": Track(drums.snare, -8, reverb=0.55, looseness_ms=2),
    "rim": Track(drums.rim, -15, pan=0.2, reverb=0.5, echo=0.2, looseness_ms=2),
    "toms": Track(drums.tom, -8.5, spread=0.6, low_cut_hz=60, reverb=0.35, looseness_ms=3),
    "hat": Track(drums.closed_hat, -20, pan=-0.4, looseness_ms=3),
    "crash": Track(drums.crash, -13, reverb=0.3),
    "riser": Track(drums.riser, -16, reverb=0.5),
    "surf": Track(drums.surf, -21),
}

# Over a bass that steps down from C to G; the answer sinks through the flat second.
LAMENT = """
    G3 - - - C4 - D4 Eb4! | - - - D4 C4 - - .     | Eb4 - - - Ab4! - G4 Eb4 | D4 - - - - - . . |
    G3 - - - C4 - D4 Eb4! | F4 - - - C5! - Bb4 G4 | Ab4! - - F4 Db4 - - -   | C4 - - - B3 - - ."""
LAMENT_ECHO = """
    . | . . . . . G5 Eb5 C5 | Eb5 . . . | . . . G5 B5 - D6 - | C6 - G5 . | . | . . . . . Ab5 F5 - | G5"""

THEME = """
    G5! - - - - - F5 Eb5   | F5 - - C5 - - . C5    | F5! - - - - - Eb5 D5 | Eb5 - - G4 - - . G4 |
    C5 - Eb5 - Ab5! - - G5 | F5 - - - Ab5! - G5 F5 | Eb5 - - - D5 - B4 -"""
THEME_TAG = """
    C5 - - - Eb5 - Ab5 - | C6! - - - - - Bb5 Ab5 | Ab5! - - - F5 - Db5 - | G5! - - Eb5 D5 - B4 - | C5"""
# It moves while the theme holds, with the lament's rising figure.
HORN_CALL = """
    . G3 C4 D4 Eb4 - - - | C4 - - - Ab4 - G4 F4 | D4 - G3 B3 D4 - - - | C4 - - - Eb4 - D4 C4 |
    Eb4 - - C4           | Ab3 - C4 -           | G4 - G3 -"""
THEME_CHORDS = "Cm | Fm | G7 | Cm | Ab | Fm | Cm/G G"

HARP = figure("1! 2 3 4 5! 4 3 2", "C3", ring=True)
HELD = figure("x", "Eb3")
HEARTBEAT = hits("X..o.... x..o....")

INTRO = Section(
    "intro",
    "Cm | Ab/C | Fm/C | Gsus4 G",
    -12,
    {
        "bell": melody("C4! | . | C4 | ."),
        "harp": HARP,
        "bass": bass("1?", "G1"),
        "kick": hits(". | . | x..o.... ........ | x..o.... x..o...."),
        "surf": hits("x|-"),
    },
    swell_db=3,
)

VERSE = Section(
    "verse",
    "Cm | Cm/Bb | Ab | G | Cm | Fm | Db | Gsus4 G",
    -8,
    {
        "cello": melody(LAMENT),
        "piano": melody(LAMENT_ECHO),
        "harp": HARP,
        "bass": bass("1 - - - - - - 1?", "G1"),
        "kick": HEARTBEAT,
        "rim": hits(".x.x", fill="....x.......x.oo"),
        "hat": hits("xoxoxoxo"),
    },
)

CHORUS = Section(
    "chorus",
    f"{THEME_CHORDS} | Cm",
    -3,
    {
        "violins": melody(f"{THEME} | C5 - - ."),
        "horns": melody(f"{HORN_CALL} | Eb4 - C4 ."),
        "strings": figure("x", "G3"),
        "spiccato": bass("1! . 1? 1 5! . 1? 1 8! . 1? 1 5! . 3 1?", "G2", fill="1! 1 5 1 8? . . ."),
        "bass": bass("1! - - 1 - - 1 -", "F1", fill="1 - - ."),
        "kick": hits("X..o..x. X.....o.", fill="X"),
        "snare": hits(".X.X", fill=".x.."),
        "toms": melody(". | . | . | . . . . . . . . . . C3 C3? G2 . G2 G2? | . | . | . | ."),
        "hat": hits("x.oo x.oo x.oo x.oo", fill="."),
        "crash": hits("x|.|.|.|.|.|.|."),
    },
)

BRIDGE = Section(
    "bridge",
    "Ab | Fm | Cm/Eb | Db | Fm | Gsus4",
    -18,
    {
        # The lament's opening, high up and never finished.
        "piano": melody("Eb5 - Ab5 Bb5 | C6 - - . | G5 - C6 D6 | F6 - - . | C6 - Ab5 F5 | G5 - D5 -"),
        "low piano": bass("1", "C2"),
        "harp": figure("1 3? 2? 4?", "C3", ring=True),
        "choir": figure("x?", "Eb3"),
        "surf": hits("o|-"),
    },
)

RISE = Section(
    "rise",
    "Ab | Gsus4 G",
    -8,
    {
        "cello": melody("Ab3 C4 Eb4 Ab4 | G4 - - B4"),
        "strings": HELD,
        "spiccato": bass("1! 1? 1 1? 1! 1? 1 1? 1! 1? 1 1? 1! 1 1 1", "G2"),
        "bass": bass("1", "G1"),
        "kick": hits("xxxx | xxxxxxXX"),
        "snare": hits(". | oooo oooo xoxo xxXX"),
        "riser": hits("x|-"),
    },
    swell_db=10,
)

LAST_CHORUS = Section(
    "last chorus",
    f"{THEME_CHORDS} | Ab | Fm | Db | Cm/G G | Cm",
    0,
    {
        **CHORUS.parts,
        "violins": melody(f"{THEME} | {THEME_TAG}"),
        "cello": melody(f"{THEME} | {THEME_TAG}", octave=-1),
        "horns": melody(f"{HORN_CALL} | Ab3 C4 Eb4 - | F4 - Ab4 - | F4 - Db4 - | Eb4 D4 | Eb4"),
        "choir": figure("x", "C4"),
        "bell": melody("C4! | . | . | C4 | . | F4 | . | . | F4! | . | . | C4!"),
        "toms": melody("""
            . . G2? . . G2? . C3? | . . G2? . . G2? C3 G2 | . . G2? . . G2? . C3? |
            . . . . G2 . . G2? . . C3 C3? G2 G2? F2 F2"""),
        "crash": hits("X|.|.|.|x|.|.|.|X|.|.|X"),
    },
    swell_db=1.5,
)

LAST_VERSE = replace(VERSE, level_db=-7.5, swell_db=-3, parts={**VERSE.parts, "strings": HELD})

ENDING = Section(
    "ending",
    "Cm | Ab/C | Fm/C | Db | Cm | -",
    -14,
    {
        "piano": melody("G4 - - - C5 - D5 Eb5 | - - - - C5 - - - | Ab4 - - - C5 - F5 - | F5 Db5 | C5 | -"),
        "harp": figure("1! 2 3 4 5! 4 3 2", "C3", ring=True, fill="d | -"),
        "bell": melody("C4 | . | . | . | C4? | ."),
        "bass": bass("1? | 1? | 1? | 1? | 1? | -", "G1"),
        "kick": hits("x..o.... x..o.... | x..o.... ........ | o..o.... ........ | . | o | ."),
        "surf": hits("x|-"),
    },
    swell_db=-4,
)

SONG = Song(
    title="What the Tide Kept",
    key="C minor",
    tempo=84,
    band=BAND,
    form=(INTRO, VERSE, CHORUS, BRIDGE, RISE, LAST_CHORUS, LAST_VERSE, ENDING),
    reverb_seconds=3.0,
    tail_seconds=1.5,
)
