"""What each bird sings: a phrase is a few motifs, and a motif is one syllable repeated."""

from typing import NamedTuple


class Motif(NamedTuple):
    """Changes of pitch are in octaves."""

    notes: float  # on average; with 1 or fewer, the bird may leave the motif out
    seconds: float  # from one note to the next
    duty: float  # the share of that time that sounds
    hz: float
    sweep: float = 0  # across a note
    arch: float = 0  # at its middle
    scoop: float = 0  # at its very start
    drift: float = 0  # across the motif
    seesaw: float = 0  # of every second note
    whim: float = 0.05  # how freely each note is improvised
    buzz: float = 0  # the depth of a fast warble
    duet: float = 0  # the level of the other side of the syrinx
    level: float = 1


class Species(NamedTuple):
    motifs: tuple[Motif, ...]
    freedom: float  # how far each motif strays from the book
    warble_hz: float = 70
    closure: float = 0.07  # how hard the labia collide: each harmonic's share of the one below
    rasp: float = 0
    tract_hz: float = 0  # 0 for a songbird, which tunes its throat to the note
    level: float = 1


SPECIES = {
    "blackbird": Species(
        (
            Motif(2, 0.24, 0.8, 1850, sweep=0.1, arch=0.1, scoop=-0.15, whim=0.22, buzz=0.008),
            Motif(2.4, 0.15, 0.8, 2350, arch=-0.08, seesaw=-0.25, whim=0.25),
            Motif(1, 0.2, 0.85, 1650, arch=0.15, whim=0.2),
            Motif(1.6, 0.27, 0.85, 2100, sweep=0.15, scoop=0.2, whim=0.25, buzz=0.04),
            Motif(3, 0.085, 0.65, 5000, sweep=-0.3, whim=0.4, buzz=0.04, duet=0.6, level=0.25),
        ),
        freedom=0.22,
        warble_hz=45,
    ),
    "robin": Species(
        (
            Motif(1.6, 0.26, 0.8, 6600, sweep=-0.1, whim=0.15, buzz=0.01, level=0.4),
            Motif(3.5, 0.085, 0.75, 3700, sweep=-0.3, drift=-0.25, seesaw=0.45, whim=0.25),
            Motif(1.2, 0.28, 0.8, 5000, arch=0.1, whim=0.3, buzz=0.06, duet=0.15, level=0.6),
            Motif(5, 0.07, 0.75, 3900, sweep=-0.25, arch=0.15, drift=-0.5, whim=0.2),
            Motif(1, 0.22, 0.8, 2900, scoop=0.5, whim=0.3, level=0.8),
        ),
        freedom=0.25,
        warble_hz=38,
        level=0.7,
    ),
    "chaffinch": Species(
        (
            Motif(5, 0.115, 0.55, 5200, sweep=-0.5, arch=0.25, drift=-0.08, level=0.5),
            Motif(5, 0.095, 0.65, 4000, sweep=-0.35, scoop=0.6, drift=-0.08, level=0.85),
            Motif(5, 0.07, 0.65, 3000, sweep=-0.6, arch=-0.15),
            Motif(1.5, 0.11, 0.7, 3600, sweep=0.7, seesaw=-0.3),
            Motif(1.1, 0.26, 0.9, 3300, sweep=-0.7, arch=0.55, buzz=0.09),
        ),
        freedom=0.1,
        warble_hz=95,
        level=0.8,
    ),
    "wren": Species(
        (
            Motif(4, 0.11, 0.7, 6000, sweep=0.2, seesaw=-0.4, whim=0.25, level=0.7),
            Motif(8, 0.06, 0.7, 5200, sweep=-0.7, arch=0.2, whim=0.02),
            Motif(3, 0.12, 0.75, 6700, arch=0.15, whim=0.3, buzz=0.05, level=0.7),
            Motif(17, 0.034, 0.65, 4500, sweep=-0.5, whim=0.02, duet=0.2),
            Motif(6, 0.08, 0.75, 5800, scoop=0.4, seesaw=-0.45, whim=0.03),
            Motif(1.2, 0.12, 0.8, 6400, sweep=0.4, whim=0.2, level=0.7),
        ),
        freedom=0.13,
        warble_hz=110,
        level=0.7,
    ),
    "great_tit": Species(
        (Motif(9, 0.19, 0.68, 5000, sweep=-0.05, scoop=0.25, seesaw=-0.47, whim=0.012, buzz=0.004),),
        freedom=0.12,
        level=0.7,
    ),
    "dove": Species(
        (
            Motif(1.1, 0.33, 0.7, 510, arch=0.1, scoop=-0.2, whim=0.015, level=0.8),
            Motif(1.1, 0.72, 0.78, 520, sweep=-0.08, arch=0.12, scoop=-0.2, whim=0.015, buzz=0.006),
            Motif(1.1, 0.3, 0.65, 480, sweep=-0.1, arch=0.08, scoop=-0.1, whim=0.015, level=0.6),
        ),
        freedom=0.02,
        warble_hz=28,
        closure=0.12,
        rasp=0.03,
        level=0.6,
    ),
    "owl": Species(
        (
            Motif(1.1, 1.5, 0.5, 850, sweep=-0.1, arch=0.12, scoop=-0.25, whim=0.015, buzz=0.004),
            Motif(1.1, 0.5, 0.2, 740, arch=0.12, whim=0.015, level=0.45),
            Motif(3.5, 0.095, 0.85, 780, arch=0.1, drift=0.1, whim=0.015, level=0.6),
            Motif(1.1, 1.0, 0.95, 840, sweep=-0.2, arch=0.1, whim=0.015, buzz=0.028),
        ),
        freedom=0.02,
        warble_hz=12,
        closure=0.12,
        rasp=0.02,
    ),
    "gull": Species(
        (
            Motif(1, 0.36, 0.5, 640, arch=0.2, scoop=-0.3, level=0.45),
            Motif(1.7, 0.62, 0.78, 1130, sweep=-0.33, arch=0.2, scoop=-0.75, whim=0.06, buzz=0.006),
            Motif(5, 0.26, 0.68, 940, sweep=-0.28, arch=0.2, scoop=-0.65, drift=-0.14, whim=0.035, level=0.9),
            Motif(1, 0.42, 0.6, 780, sweep=-0.3, arch=0.18, scoop=-0.5, level=0.55),
        ),
        freedom=0.06,
        warble_hz=55,
        closure=0.7,
        rasp=0.16,
        tract_hz=2100,
        level=0.95,
    ),
    "crow": Species(
        (Motif(3.2, 0.56, 0.6, 430, sweep=-0.15, arch=0.2, scoop=-0.35, drift=-0.06, buzz=0.09),),
        freedom=0.08,
        warble_hz=75,
        closure=0.82,
        rasp=0.8,
        tract_hz=1450,
        level=0.8,
    ),
}
