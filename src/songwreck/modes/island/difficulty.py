"""What each difficulty changes. The plane's time belongs to the music, and is the same in all."""

from typing import NamedTuple

from songwreck.sim.contract import Difficulty


class Terms(NamedTuple):
    circling_s: float
    sight_m: float  # by day, of someone upright, in quiet music
    ears_db: float
    haste: float
    bite: float  # of 100 health
    hunters: float  # for each that the island places
    drawn: int  # to the summit, by the plane's sound
    newcomers: int  # after each missed plane
    alarms: int  # the highest that the alarm goes


TERMS: dict[Difficulty, Terms] = {
    "easy": Terms(45, 10, -4, 0.88, 14, 0.7, 1, 3, 1),
    "normal": Terms(30, 13, 0, 1.0, 22, 1.0, 3, 6, 3),
    "hard": Terms(22, 16, 2, 1.08, 34, 1.3, 5, 9, 4),
    "classic": Terms(30, 75, 0, 1.0, 12, 0.6, 0, 3, 0),
}
