"""What the game's process is asked to do, and what it reports, a line of JSON at a time."""

import sys

import msgspec
from msgspec import Struct


class Plan(Struct):
    seed: int = 1
    changes: int = 100
    first: int = 1
    warm_up: int = 20  # changes, by when each mode, page and preset has been used
    steps: int = 12  # frames of random input in one burst
    patience_s: float = 120.0  # for one frame, or one screen


class Reached(Struct, tag=True):
    what: str
    count: int = 1


class Change(Struct, tag=True):
    number: int


class Crash(Struct, tag=True):
    what: str
    step: int | None = None  # the frame, counted from the start of its change


class Reading(Struct, tag=True):
    memory_mb: float
    threads: int
    open_files: int
    children: int


Report = Reached | Change | Crash | Reading


def report(record: Report) -> None:
    sys.stdout.write(msgspec.json.encode(record).decode() + "\n")
    sys.stdout.flush()
