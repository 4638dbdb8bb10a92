"""Stock rhythms of many genres, for the composer.

A pattern is one bar, a character for each quarter of a beat (or third, in a triplet style).
"x" always sounds, "." never, and a digit is the chance in ten that a section uses that step.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator


@dataclass(frozen=True)
class Style:
    """Each field of patterns lists alternatives, separated by spaces."""

    name: str
    share: float  # of all songs, relatively
    tempo_bpm: tuple[int, int]
    kick: str
    snare: str
    cymbal: str
    bass: str
    chords: str
    drummed: float = 0.95  # chance of having drums at all
    electronic: float = 0.2  # chance that a part is synthesised, not sampled
    distorted: float = 0.05  # chance that the chords are an overdriven guitar's
    swung: float = 0.1  # chance of swung sixteenths
    rubato: float = 0.01  # depth of the tempo's wandering, where it wanders
    beats: int = 4
    steps: int = 4  # to a beat


_BACKBEAT = "....x.......x... ....x..1.1..x..1 ....x..3.3..x.11"
_EIGHTHS = "x.x.x.x.x.x.x.x."
_SIXTEENTHS = "xxxxxxxxxxxxxxxx"
_QUARTERS = "x...x...x...x..."
_OFFBEATS = "..x...x...x...x."
_HELD = "x............... x.......7....... x.....x........."
_SYNCOPATED = "x..x..x...x.x... x..x..x.x..x..x. x.....x.....x... 7.353.53.35.5.42 x..x..x..x..x.x."
_ANY_HAT = f"{_EIGHTHS} {_EIGHTHS} {_SIXTEENTHS} {_QUARTERS} {_OFFBEATS} x.xxx.xxx.xxx.xx 8383838383838383"

# fmt: off
STYLES = (
    Style("rock", 11, (88, 165), "x.2...4.8.5...2. x.......x.x..... x..2..5.5.5..12.", _BACKBEAT,
          f"{_EIGHTHS} {_EIGHTHS} {_QUARTERS}", f"{_EIGHTHS} x.....x.x.....5. x.525.6.7.525.5.",
          f"{_EIGHTHS} {_HELD} x...x.x...x.x.x. {_SYNCOPATED}", distorted=0.5, electronic=0.1),
    Style("punk", 7, (150, 210), "x.2...3.8.6...2. x.....x...x..... x.......x.x.....",
          f"....x.......x... ....x.......x... ....x.....2.x.2. {_QUARTERS}", f"{_EIGHTHS} {_QUARTERS}",
          f"{_EIGHTHS} x.5.7.6.7.5.7.6.", f"{_EIGHTHS} {_HELD} x.....x.....x... {_OFFBEATS}",
          distorted=0.6, swung=0),
    Style("metal", 5, (95, 200), f"{_SIXTEENTHS} {_EIGHTHS} x.xxx.xxx.xxx.xx x454.454x454.454",
          f"{_BACKBEAT} ........x....... {_OFFBEATS}", f"{_QUARTERS} {_EIGHTHS}",
          f"{_EIGHTHS} x.xxx.xxx.xxx.xx", f"{_SIXTEENTHS} x.xxx.xxx.xxx.xx {_EIGHTHS} {_SYNCOPATED} {_HELD}",
          distorted=0.95, electronic=0.05, swung=0),
    Style("pop", 11, (88, 140), f"x..3..4.7.4...2. {_QUARTERS} x.....x.x.......",
          f"{_BACKBEAT} ....x.......x... ............x...", _ANY_HAT,
          f"x.....x.x.....5. {_EIGHTHS} {_SYNCOPATED} {_HELD}",
          f"{_HELD} {_QUARTERS} {_EIGHTHS} {_SYNCOPATED}", electronic=0.35, drummed=0.85),
    Style("ballad", 6, (58, 92), "x.....4.8.3....2 x......5x.......", "....x.......x...",
          f"{_EIGHTHS} {_SIXTEENTHS}", f"{_HELD} x.....5.x.....4.", f"{_HELD} {_QUARTERS} {_EIGHTHS}",
          drummed=0.6, rubato=0.03),
    Style("funk", 7, (82, 125), "x.23..342.52.231", f"{_BACKBEAT} ....x..4.4.2x..3", _ANY_HAT,
          "x.35.2534.53.453", f"{_SYNCOPATED} 3.455.453.455.44 {_HELD}", electronic=0.4, swung=0.4),
    Style("dance", 11, (112, 155), _QUARTERS, f"{_BACKBEAT} ................",
          f"{_OFFBEATS} {_OFFBEATS} {_SIXTEENTHS} 33x333x333x333x3",
          f"{_OFFBEATS} {_EIGHTHS} .xxx.xxx.xxx.xxx {_SYNCOPATED}",
          f"{_SYNCOPATED} {_SIXTEENTHS} {_OFFBEATS} {_HELD}", electronic=0.8, rubato=0),
    Style("hardcore", 3, (150, 205), _QUARTERS, _BACKBEAT, f"{_OFFBEATS} {_SIXTEENTHS}",
          f"{_OFFBEATS} {_EIGHTHS}", f"{_SYNCOPATED} {_SIXTEENTHS} {_HELD}", electronic=0.8, rubato=0),
    Style("breaks", 4, (125, 182), "x.3.......x2.... x.....3...8..2..", _BACKBEAT, _ANY_HAT,
          f"{_HELD} {_SYNCOPATED}", f"{_HELD} {_SYNCOPATED}", electronic=0.75, rubato=0),
    Style("half-time", 2, (125, 155), "x..2..3...3...3.", "........x.......", _ANY_HAT,
          f"{_HELD} {_SYNCOPATED}", f"{_HELD} {_QUARTERS} {_EIGHTHS}", electronic=0.7),
    Style("reggae", 2, (70, 105), f"{_QUARTERS} ....x.......x... x.......x.......", _BACKBEAT, _ANY_HAT,
          "7.55..5.6.55..3.", f"{_OFFBEATS} ..xx..xx..xx..xx", swung=0.5),
    Style("latin", 6, (88, 160), f"x.....x.x.....x. {_QUARTERS} x..xx..xx..xx..x",
          "...x..x....x..x. x..x..x...x..x.. x.....x.....x... ....x.....x.....", _ANY_HAT,
          "x.....x.x.....x. x.....x.....x... x..x..x.x..x..x.", f"{_SYNCOPATED} x...x.x...x...x.",
          drummed=0.85),
    Style("two-step", 5, (120, 205), "x.......x.......", "....x.......x... 3.3.x.3.3.3.x.3.",
          f"{_EIGHTHS} {_QUARTERS}", "x.......x...2...", f"....x.......x... ....x.x.....x.5. {_QUARTERS}",
          drummed=0.7, electronic=0.1),
    Style("polka", 4, (92, 140), _QUARTERS, f"{_OFFBEATS} x.55x.55x.55x555", _ANY_HAT, _QUARTERS,
          f"{_OFFBEATS} ..x5..x5..x5..x5", drummed=0.7, electronic=0.1),
    Style("classical", 7, (66, 165), "x.......5.......", "....3.......5.33", "5...............",
          f"{_HELD} {_QUARTERS} x...3.2.7...4.2.", f"{_HELD} {_QUARTERS} {_EIGHTHS} ..x.x.x...x.x.x.",
          drummed=0.1, rubato=0.05, swung=0),
    Style("swing", 5, (95, 205), "7.....3....2", "..2..2..2..2 ...x.....x..", "x..x.xx..x.x",
          "x..x..x..x.. x..x.1x..x.2 x.....x.....", "x....x...... x..x..x..x.. ...x.....x.. 4.32.43.32.4",
          drummed=0.85, electronic=0.02, steps=3),
    Style("shuffle", 5, (70, 165), "x.2..4x.3..3 x..x..x..x..", "...x.....x..",
          "x.xx.xx.xx.x xxxxxxxxxxxx x..x..x..x..", "x.xx.xx.xx.x x..x..x..x.. x....5x....5",
          "x.xx.xx.xx.x ..x..x..x..x x........... xxxxxxxxxxxx", distorted=0.2, drummed=0.8, steps=3),
    Style("waltz", 7, (80, 190), "x.........2.", "....x...x... ........x... ....x.3.x...",
          "x...x...x... x.x.x.x.x.x.", "x........... x.......4...",
          "....x...x... ....x...x... x.x.x.x.x.x. x........... x...x...x...",
          drummed=0.45, electronic=0.1, rubato=0.03, swung=0, beats=3),
    Style("jazz waltz", 1, (110, 190), "x.......2", "..3..3x..", "x..x.xx..", "x..x..x.. x........",
          "x....x... ..x...x..", beats=3, steps=3),
    Style("thrash", 5, (140, 210),
          f"{_QUARTERS} {_EIGHTHS} {_SIXTEENTHS} x...xx..x...xx.. x..x.x..x..x.x..",
          f"{_OFFBEATS} {_OFFBEATS} {_EIGHTHS} {_QUARTERS} {_BACKBEAT}",
          f"{_QUARTERS} {_QUARTERS} {_EIGHTHS}", f"{_EIGHTHS} {_SIXTEENTHS}",
          f"{_SIXTEENTHS} {_EIGHTHS} x.xxx.xxx.xxx.xx {_SYNCOPATED}",
          distorted=0.95, electronic=0.05, swung=0),
    Style("drum and bass", 4, (156, 200), "x.5.......x3.... x.....5...x..2.. x.x.......xx....",
          "....x..5.5..x..4 ....x..4.4.2..x. .2..x.25.5.2x.24", _ANY_HAT, f"{_HELD} {_SYNCOPATED} {_EIGHTHS}",
          f"{_HELD} {_SYNCOPATED}", electronic=0.7, swung=0, rubato=0),
    Style("dubstep", 3, (130, 175), "x.....3...2..2.. x..3..3.......3.", "........x....... ........x.....21",
          f"{_ANY_HAT} 7373737373737777", f"{_SYNCOPATED} {_EIGHTHS} 7.555.535.555353 {_HELD}",
          f"{_HELD} {_SYNCOPATED} {_OFFBEATS}", electronic=0.9, distorted=0.3, rubato=0),
    Style("hip-hop", 4, (76, 104), "x.23..35.36..2.1 x......x..x.....", "....x.......x...", _ANY_HAT,
          f"{_HELD} x..3..35.36..2..", f"{_HELD} {_SYNCOPATED} {_EIGHTHS}",
          electronic=0.5, swung=0.5, rubato=0),
    Style("dembow", 2, (86, 125), _QUARTERS, "...x..x....x..x. ...x..x....x.5x5", _ANY_HAT,
          f"{_HELD} {_SYNCOPATED}", f"{_HELD} {_SYNCOPATED} {_OFFBEATS}", electronic=0.7, rubato=0),
    Style("trance", 4, (122, 150), _QUARTERS, f"{_BACKBEAT} ................",
          f"{_OFFBEATS} 55x555x555x555x5",
          f"{_OFFBEATS} {_OFFBEATS} ..xx..xx..xx..xx .xxx.xxx.xxx.xxx", f"{_OFFBEATS} {_SYNCOPATED} {_HELD}",
          electronic=0.9, drummed=0.85, swung=0, rubato=0),
    Style("arcade", 7, (140, 210), f"{_QUARTERS} x.3...5.7.5...3. x..x..x...x..3..",
          f"{_BACKBEAT} {_QUARTERS}", _ANY_HAT,
          f"{_EIGHTHS} {_EIGHTHS} {_SYNCOPATED} {_OFFBEATS} x.55x.55x.55x.55",
          f"{_SYNCOPATED} {_HELD} {_EIGHTHS}",
          electronic=0.6, distorted=0.3, drummed=0.85, swung=0, rubato=0),
    Style("ska", 2, (105, 190), f"{_QUARTERS} x.......x.5.....", _BACKBEAT, f"{_OFFBEATS} {_EIGHTHS}",
          f"{_QUARTERS} x.5.x.5.x.5.x.5.", _OFFBEATS, electronic=0.1),
    Style("ostinato", 5, (84, 180), "x.....5.3...5... x..5..5.5..3..3.", "........5....... ....3.....3.5.33",
          "5............... 5353535353535353", f"{_HELD} {_EIGHTHS} {_SYNCOPATED}",
          f"{_EIGHTHS} x.xxx.xxx.xxx.xx {_SYNCOPATED} {_HELD}", drummed=0.4, electronic=0.4, swung=0),
    Style("slow blues", 2, (54, 78), "x....5x.3..4", "...x.....x..", "xxxxxxxxxxxx x.xx.xx.xx.x",
          "x....5x....5 x..x..x..x..", "xxxxxxxxxxxx x........... x..x..x..x..",
          drummed=0.8, rubato=0.02, steps=3),
    Style("anything", 6, (85, 180), "9.12312261323121", "..11611211216122", f"{_ANY_HAT} 6464646464646464",
          "9.32415262425242", "6242524252425242 x.x.x.x.x.x.x.x.", electronic=0.6, drummed=0.75),
)
# fmt: on

# Scale degrees from 0, one chord a slot.
MAJOR_PROGRESSIONS = "0453 0534 0340 0314 0514 0343 0404 0303 3405 3040 1400 0234 5304 3425 04523034 00334400"
MINOR_PROGRESSIONS = "0526 0656 0654 0340 0303 0536 0263 0034 5600 0404 0362 0504 3400 0054 03625140 00330040"
FORMS = ("IVCVCBCO", "IVCVCBC", "VCVCBC", "IVPCVPCBC", "IVCBVC", "VCVC", "IVCVCO", "VBVCV", "ICVCBC")

# Gaps between a riff's notes, in steps. Each riff draws from one list.
_RIFF_GAPS = (
    (2, 2, 2, 4),
    (3, 3, 2),
    (3, 3, 3, 4),
    (1, 1, 2),
    (2, 4, 6, 6),
    (1, 2, 2, 3, 4),
    (2, 2, 2, 2, 1),
)


def any_style(rng: Generator) -> Style:
    shares = np.array([style.share for style in STYLES])
    return STYLES[rng.choice(len(STYLES), p=shares / shares.sum())]


def with_riffs(rng: Generator, style: Style) -> Style:
    """The style with new rhythms of one or two bars, which its kick, bass and chords may share."""

    def riff() -> str:
        gaps = rng.choice(_RIFF_GAPS[rng.integers(len(_RIFF_GAPS))], 32)
        starts = np.cumsum([rng.choice([0, 2], p=[0.85, 0.15]), *gaps])
        return "".join(".x"[step in starts] for step in range(style.beats * style.steps * rng.integers(1, 3)))

    shared = riff()
    chances = {"kick": 0.4, "bass": 0.8, "chords": 0.8}
    riffs = {part: shared if rng.random() < 0.6 else f"{riff()} {riff()}" for part in chances}
    return replace(style, **{part: riffs[part] for part in chances if rng.random() < chances[part]})
