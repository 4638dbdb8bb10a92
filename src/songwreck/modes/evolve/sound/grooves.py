"""The backing's patterns: a character for each sixteenth of a bar.

In a drum's line `X` is an accent, `x` a stroke and `-` a ghost; among the hats, `o` is an open one.
In the bass `1` is the root, `5` the fifth, `8` the octave and `7` the semitone below the next root.
`_` holds the last note on, and `.` is a rest.
"""

from typing import NamedTuple

REST = "................"
FORCES = {"X": 1.0, "x": 0.72, "-": 0.36, "o": 0.7}


class Groove(NamedTuple):
    kick: str
    snare: str
    hats: str
    bass: str
    stabs: str = REST
    toms: str = REST  # `1` is the lowest, and `3` the highest


class Style(NamedTuple):
    """From the quietest part to the loudest."""

    calm: Groove
    walking: Groove
    driving: Groove
    soaring: Groove
    boss: Groove


STYLES = (
    Style(  # four on the floor
        Groove("x.........-.....", REST, "..-...-...-...-.", "1_____________.."),
        Groove("X...x...X...x...", REST, "..x...x...x...x-", "..1_..1_..1_..1_"),
        Groove("X...X...X...X...", "....x.......x...", "-.x--.x--.x--.o.", "1.1_1.1_1.1_1.8."),
        Groove(
            "X...X...X...X...", "....X.......X...", "x-o.x-o.x-o.x-o.", "1.811.811.811.85", "x..x..x...x..x.."
        ),
        Groove(
            "X...X...X...X.x.",
            "....X.......X...",
            "x.--x.--x.--x.o.",
            "1.111.111.111.77",
            "X__.......x_....",
            "...1..1....2..1.",
        ),
    ),
    Style(  # a breakbeat
        Groove("x.....-.........", REST, "-...-...-...-.-.", "1_________..5__."),
        Groove("X.....x...x.....", "....-.......x...", "x.-.x.-.x.-.x.--", "1___..1_..1___.."),
        Groove("X.....x...X.....", "....x....-..x..-", "x.x-x.x-x.x-x.o.", "1__1..1_..1_.85."),
        Groove(
            "X.x...x...X..x..", "....X..-.-..X..-", "x-x-x-o.x-x-x-o.", "1_1.8.1_.81_.185", "..x...x..x..x..."
        ),
        Groove(
            "X.x...X...X.x..x",
            "....X..-....X.-.",
            "x-x-x-x-x-x-x-o.",
            "1_11.11_1.11.177",
            "X_....x_........",
            "........21....11",
        ),
    ),
    Style(  # three against four
        Groove("x..-............", REST, "......-.......-.", "1_______1_____.."),
        Groove("X..x..x.........", "........x.......", "x.-.-.x.-.x.-.--", "1_.1_.1_____..5."),
        Groove("X..x..x.X..x..x.", "....x.......x...", "x--x--x-x--x--o.", "1_.1_.1.1_.1_.8."),
        Groove(
            "X...X...X...X...", "...x..X....x..X.", "x-x-x-o.x-x-x-o.", "1_81_81.1_81_585", "x_.x_.x.....x.x."
        ),
        Groove(
            "X..X..X.X..X..x.",
            "....X.......X..-",
            "x--x--x-x--x--o.",
            "111.11.1111.1.77",
            "X_.X_...........",
            "..1..2....1..3.2",
        ),
    ),
)
# The boss draws breath to this, at half the pace.
LOOMING = Groove(
    "X.....x.........",
    "........X.......",
    "-...-...-...-...",
    "1_____1_______7_",
    "X_____..........",
    "..........1.1.11",
)
# The snare and the toms of the last half of a bar.
FILLS = (
    ("....x.xX", "........"),
    ("x.-x....", "....3321"),
    ("....X...", "33.2.211"),
    ("..x.-xxX", "2......."),
)
ROLL = "-.-.-.-.--xxxxX."  # into a louder part
