"""A level as it is drawn: a map of 2 m cells, its guards and its lessons.

    # wall      K keep        G the keep's door   ^ v < > a wall with a torch on that side
    . grass     : gravel      = wood              + metal     , stone     ~ water
    h bush      x crates      t tree              o brazier   L lamp      D door
    R radio     E generator   (r and e are off)   P telephone A alarm clock
    b bottle    C checkpoint  S start

A thing stands on the floor to its left. Places in a level's file are [column, row] from the top left.
In the game, x runs east and y north from the bottom left, in metres.
"""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Mask
from songwreck.library.settings import Action

CELL_M = 2.0
WALL_M, KEEP_M, CRATES_M, DOORWAY_M = 5.0, 16.0, 1.3, 3.2  # heights
WALLS, FULL, ROUND = "#KG^v<>", "#KG^v<>x~", "toLRrEePA"  # what blocks sound; a whole cell; its middle
FLOORS = {".": "grass", ":": "gravel", "=": "wood", "+": "metal", ",": "stone", "~": "water"}
TORCH_SIDES = {"^": (0, 1), "v": (0, -1), "<": (-1, 0), ">": (1, 0)}

Place = tuple[float, float]
GuardKind = Literal["plain", "old", "keen", "sleeper"]


class _Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is an error."""


class Post(_Record, frozen=True):
    at: tuple[int, int]
    facing: float  # degrees clockwise from north
    wait: float = 0.0


class Posting(_Record, frozen=True):
    name: str
    kind: GuardKind
    posts: tuple[Post, ...]  # visited in turn, and round again
    friend: str | None = None


class Lesson(_Record, frozen=True):
    at: tuple[int, int]
    text: str
    keys: tuple[Action, ...] = ()
    needs: Literal["sight", "ears"] | None = None  # it is untrue with --no-sight, or with --distance-only


class _File(_Record, frozen=True):
    name: str
    seconds: float
    par_seconds: float
    map: str
    guards: tuple[Posting, ...]
    lessons: tuple[Lesson, ...] = ()


@dataclass(frozen=True, eq=False)
class Plan:
    name: str
    seconds: float  # until dawn
    par_seconds: float
    cells: NDArray[np.str_]  # indexed [y, x]
    floors: NDArray[np.str_]  # the names in `FLOORS`
    guards: tuple[Posting, ...]
    lessons: tuple[Lesson, ...]

    def mask(self, marks: str) -> Mask:
        return np.isin(self.cells, list(marks))

    def places(self, marks: str) -> list[Place]:
        """The middles of the cells with those marks."""
        return [middle(row, column) for row, column in np.argwhere(self.mask(marks)).tolist()]

    def mark_at(self, place: Place) -> str:
        return str(self.cells[cell_of(place)])

    def floor_at(self, place: Place) -> str:
        return str(self.floors[cell_of(place)])

    def place_of(self, at: tuple[int, int]) -> Place:
        """Of a [column, row] in the file."""
        return middle(len(self.cells) - 1 - at[1], at[0])

    @functools.cached_property
    def doorways(self) -> Mask:
        """Doors, and gaps one cell wide."""
        walls = self.mask(WALLS)
        between = [np.roll(walls, 1, axis) & np.roll(walls, -1, axis) for axis in (0, 1)]
        return np.asarray(self.mask("D") | (~walls & (between[0] | between[1])))

    @functools.cached_property
    def doorstep(self) -> Place:
        """The keep's door faces south."""
        [(x, y)] = self.places("G")
        return x, y - CELL_M


def cell_of(place: Place) -> tuple[int, int]:
    return int(place[1] // CELL_M), int(place[0] // CELL_M)


def middle(row: int, column: int) -> Place:
    return (column + 0.5) * CELL_M, (row + 0.5) * CELL_M


@functools.cache
def load_plan(number: int) -> Plan:
    return parse_plan((Path(__file__).with_name("levels") / f"{number}.toml").read_text(encoding="utf-8"))


def parse_plan(text: str) -> Plan:
    file = msgspec.toml.decode(text, type=_File)
    rows = file.map.split()[::-1]
    floors = np.array([_floors(row) for row in rows])
    cells = np.array([list(row) for row in rows])
    return Plan(file.name, file.seconds, file.par_seconds, cells, floors, file.guards, file.lessons)


def _floors(row: str) -> list[str]:
    floors = ["stone"]
    for mark in row:
        under_a_thing = "grass" if mark in "ht" else "stone" if mark in WALLS + "D" else floors[-1]
        floors.append(FLOORS.get(mark, "stone" if under_a_thing == "water" else under_a_thing))
    return floors[1:]
