"""The player's best results, as the menu shows them."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from songwreck.app.front.catalogue import Track
from songwreck.app.front.programme import difficulty_for, knob_for
from songwreck.errors import SongwreckError
from songwreck.library.choices import Choices
from songwreck.library.fingerprints import fingerprint
from songwreck.library.records import NO_SONG, Score
from songwreck.library.store import Library, library_path
from songwreck.modes import AnyMode


class Win(NamedTuple):
    points: int
    difficulty: str
    level: str | None  # its title, if the mode has levels


def read_wins(track: Track | None, notify: Callable[[str], None]) -> list[Score]:
    """On a song's beats as they now are, or with None on the modes' own music. The best comes first."""
    with contextlib.suppress(SongwreckError, OSError):  # the librarian reports the library's troubles
        if library_path().exists():
            song = (track.id or fingerprint(Path(track.place))) if track else NO_SONG
            with Library(notify) as library:
                beats = library.correction(song)
                return [each for each in library.scores(song) if each.outcome == "won" and each.is_on(beats)]
    return []


def wins_in(mode: AnyMode, scores: Sequence[Score]) -> list[Win]:
    """If the mode has levels, only on those that the menu offers."""
    scores, knob = [each for each in scores if each.mode == mode.name], mode.knob
    if not (scores and knob and knob.course):
        return [Win(each.points, each.difficulty, None) for each in scores]
    levels = {
        knob.course(replace(mode.options(), **{knob.field: value})): title
        for title, value in knob.choices().items()
    }
    return [
        Win(each.points, each.difficulty, levels[each.course]) for each in scores if each.course in levels
    ]


def points_to_beat(mode: AnyMode, scores: Sequence[Score], choices: Choices) -> int | None:
    """At the difficulty and level that are chosen."""
    difficulty, level = difficulty_for(mode, choices), knob_for(mode, choices)
    rivals = (win for win in wins_in(mode, scores) if win.difficulty == difficulty)
    return next((win.points for win in rivals if win.level in (None, level)), None)
