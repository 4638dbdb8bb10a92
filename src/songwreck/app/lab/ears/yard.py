"""The test ground: a listener, and the sources, noises and walls round it. It is kept between visits."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, structs

from songwreck.library.ears import Hearers, Sample
from songwreck.places import data_folder
from songwreck.storage import read_record, stamp_of, write_data

VERSION = 1
REACH_M, MOST_GAIN_DB, TALLEST_M, MOST_LOSS_DB, MOST_PIECES = 100, 40, 12, 60, 64

_Metres = Annotated[float, Meta(ge=-REACH_M, le=REACH_M)]
_Gain = Annotated[float, Meta(ge=-MOST_GAIN_DB, le=MOST_GAIN_DB)]
Place = tuple[_Metres, _Metres]  # east and north
Kind = Literal["listener", "source", "noise", "wall"]


class Piece(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    kind: Kind
    points: Annotated[tuple[Place, ...], Meta(min_length=1, max_length=2)]  # two for a wall
    sound: str = ""  # its title
    gain_db: _Gain = 0
    height_m: Annotated[float, Meta(ge=0.5, le=TALLEST_M)] = 4
    loss_db: Annotated[float, Meta(ge=0, le=MOST_LOSS_DB)] = 45

    def __post_init__(self) -> None:
        if len(self.points) != 1 + (self.kind == "wall"):
            raise ValueError("a wall has two points, and anything else has one")

    def moved(self, end: int | None, east_m: float, north_m: float) -> "Piece":
        """One end, or with None the whole."""
        points = [
            (_held(x + east_m), _held(y + north_m)) if end in (None, number) else (x, y)
            for number, (x, y) in enumerate(self.points)
        ]
        return structs.replace(self, points=tuple(points))


class Yard(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    pieces: Annotated[tuple[Piece, ...], Meta(min_length=1, max_length=MOST_PIECES)]  # the listener first
    background_db: _Gain = 0  # against the game's

    def __post_init__(self) -> None:
        if [number for number, each in enumerate(self.pieces) if each.kind == "listener"] != [0]:
            raise ValueError("the first piece, and no other, must be the listener")

    def with_piece(self, number: int, piece: Piece | None) -> "Yard":
        """In place of that one, or after the last. None removes it."""
        pieces = *self.pieces[:number], *([piece] if piece else []), *self.pieces[number + 1 :]
        return structs.replace(self, pieces=pieces)

    def of_kind(self, kind: Kind) -> dict[int, Piece]:
        return {number: each for number, each in enumerate(self.pieces) if each.kind == kind}


FIRST_YARD = Yard(
    1,
    (
        Piece("listener", ((0, 0),)),
        Piece("source", ((-6, -2),), "walk on gravel"),
        Piece("source", ((8, 3),), "a shout"),
        Piece("source", ((-4, 9),), "run on gravel"),
        Piece("noise", ((9, -8),), "a radio", -15),
        Piece("wall", ((4, -2), (4, 5))),
        Piece("wall", ((-8, 5), (1, 5))),
        Piece("wall", ((-3, -5), (3, -5)), height_m=2),
    ),
)


def new_piece(kind: Kind, middle: Place) -> Piece:
    """Its sound is the first that the game has."""
    return Piece(kind, ((-2, 0), (2, 0)) if kind == "wall" else ((0, 0),)).moved(None, *map(round, middle))


def samples_for(piece: Piece, hearers: Hearers) -> Mapping[str, Sample]:
    return hearers.noises if piece.kind == "noise" else hearers.sounds


def sound_of(piece: Piece, hearers: Hearers) -> tuple[str, Sample]:
    """A sound that this game lacks becomes its first."""
    samples = samples_for(piece, hearers)
    title = piece.sound if piece.sound in samples else next(iter(samples))
    return title, Sample(
        samples[title].kind, [level_db + piece.gain_db for level_db in samples[title].levels_db]
    )


def yard_path() -> Path:
    return data_folder() / "lab" / "yard.json"


def load_yard() -> Yard:
    """Raises `FileError`."""
    return read_record(yard_path(), Yard, version=VERSION) if stamp_of(yard_path()) else FIRST_YARD


def save_yard(yard: Yard) -> None:
    write_data(yard_path(), msgspec.json.encode(yard) + b"\n")


def _held(metres: float) -> float:
    return round(min(max(metres, -REACH_M), REACH_M), 2)
