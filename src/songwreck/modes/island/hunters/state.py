"""What there is to know about a hunter, and about its quarry."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from songwreck.terrain.grid import Place

HunterKind = Literal["plain", "keen", "old"]  # by its ears
Activity = Literal[
    "dance",  # round its camp's fire
    "wander",
    "look",  # stands and turns its head
    "listen",  # suspects something, and faces it
    "investigate",
    "search",  # looks about where it expected someone
    "chase",
    "bite",  # winds up, and snaps at `until_s`
    "gloat",  # after a bite, hit or miss
    "startled",  # cowers, and takes in nothing
    "trapped",
    "flee",
]
HUNTING: tuple[Activity, ...] = ("investigate", "search", "chase", "bite", "gloat")
BITE_M = 2.0
WIND_UP_S, GLOAT_S = 0.4, 1.3


@dataclass
class Hunter:
    x: float
    y: float
    z: float
    heading: float
    kind: HunterKind
    timid: bool  # a sudden loud onset startles it; it angers the others
    home: Place
    fire: Place | None  # its camp's
    activity: Activity = "look"
    since_s: float = 0.0
    until_s: float = 0.0
    course: float = 0.0  # the heading that it is turning to
    goal: Place | None = None
    pace_mps: float = 0.0  # what it means to go at
    speed_mps: float = 0.0
    grade: float = 0.0  # of its last step
    strides: float = 0.0
    suspicion: float = 0.0  # at 1 it comes for the castaway
    sees: bool = False
    on_trail: bool = False  # it is after the castaway, and not a stone
    clue: Place | None = None  # where it last saw or heard something
    clue_s: float = -math.inf
    clue_was: str = ""  # such as "your steps"; empty if it was seen
    angry_until_s: float = 0.0
    passed: bool = False  # the castaway has already scored for slipping by

    @property
    def place(self) -> Place:
        return self.x, self.y

    def begin(self, activity: Activity, now_s: float, lasting_s: float = math.inf) -> None:
        self.activity, self.since_s, self.until_s = activity, now_s, now_s + lasting_s
        self.goal, self.pace_mps = None, 0.0


class Quarry(NamedTuple):
    """The castaway, to a hunter's eyes and teeth."""

    x: float
    y: float
    z: float
    exposure: float  # times the distance at which someone upright is seen by day
    safe: bool  # from bites, as in a dash
    speed_mps: float

    @property
    def place(self) -> Place:
        return self.x, self.y

    def within_bite(self, hunter: Hunter) -> bool:
        return math.dist((self.x, self.y, self.z), (hunter.x, hunter.y, hunter.z)) < BITE_M
