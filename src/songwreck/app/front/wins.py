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
from songwreck.music import ANALYSER_VERSION


class Win(NamedTuple):
    points: int
    difficulty: str
    level: str | None  # its title, if the mode has levels
    dated: bool = False  # won under another analyser or other rules, so that no new score compares with it

    @property
    def terms(self) -> str:
        return ", ".join(filter(None, (self.level, self.difficulty.capitalize(), "old version" * self.dated)))


def read_wins(track: Track | None, notify: Callable[[str], None]) -> list[Score]:
    """On a song's beats as they now are, or with None on the modes' own music. The best comes first."""
    with contextlib.suppress(SongwreckError, OSError):  # the librarian reports the library's troubles
        if library_path().exists():
            song = (track.id or fingerprint(Path(track.place))) if track else NO_SONG
            with Library(notify) as library:
                beats = correction.mark if (correction := library.correction(song)) else ""
                return [each for each in library.scores(song) if (each.outcome, each.beats) == ("won", beats)]
    return []


def wins_in(mode: AnyMode, scores: Sequence[Score]) -> list[Win]:
    """The dated come last. If the mode has levels, only on those that the menu offers."""
    scores = [each for each in scores if each.mode == mode.name]
    titles = _titles(mode) if scores else {}
    levelled, wins = len(titles) > 1, []
    for each in scores:
        offered = each.course in titles or mode.course is None
        if offered or not levelled:
            dated = not offered or each.analyser not in (0, ANALYSER_VERSION)
            wins.append(Win(each.points, each.difficulty, titles[each.course] if levelled else None, dated))
    return sorted(wins, key=lambda win: win.dated)


def points_to_beat(mode: AnyMode, scores: Sequence[Score], choices: Choices) -> int | None:
    """At the difficulty and level that are chosen."""
    difficulty, level = difficulty_for(mode, choices), knob_for(mode, choices)
    rivals = (win for win in wins_in(mode, scores) if win.difficulty == difficulty and not win.dated)
    return next((win.points for win in rivals if win.level in (None, level)), None)


def _titles(mode: AnyMode) -> dict[str, str]:
    """Of the courses that the menu offers."""
    if mode.course is None:
        return {}
    if mode.knob is None:
        return {mode.course(mode.options()): ""}
    return {
        mode.course(replace(mode.options(), **{mode.knob.field: value})): title
        for title, value in mode.knob.choices().items()
    }
