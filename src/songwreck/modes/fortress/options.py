"""The fortress's own flags."""

from dataclasses import dataclass, replace
from typing import Literal

EDITION = 1  # raise it when levels or rules change enough that old scores no longer compare


@dataclass(frozen=True)
class Options:
    level: Literal[1, 2, 3] = 1
    """The Gatehouse, which teaches the game; the Waterworks; or the Long Watch."""
    no_sight: bool = False
    """The guards only hear."""
    distance_only: bool = False
    """Every guard has the same ears, and only distance weakens a sound: no walls and no cover."""


def course_of(options: Options) -> str:
    aids = " no sight" * options.no_sight + " distance only" * options.distance_only
    return f"{options.level}.{EDITION}{aids}"


def next_level(options: Options) -> Options | None:
    return None if options.level == 3 else replace(options, level=2 if options.level == 1 else 3)
