"""The player's changes to one song's beats."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from songwreck.app.lab.song.tapping import Grid
from songwreck.errors import FileError
from songwreck.library.corrections import corrected
from songwreck.library.records import MAX_DOUBLINGS, Correction, SongId
from songwreck.library.store import Library
from songwreck.music import Analysis
from songwreck.stage.benches.history import History


class Mending:
    def __init__(self, song: SongId, analysed: Analysis, notify: Callable[[str], None]) -> None:
        self._id, self.analysed, self._notify = song, analysed, notify
        self.history: History[Correction | None] = History(None)
        try:
            with Library(notify) as library:
                self.history = History(library.correction(song))
        except FileError as error:  # the song can still be heard and seen
            notify(f"Corrections cannot be kept. {error}")
        self._made: tuple[Correction | None, Analysis] = None, analysed

    @property
    def song(self) -> Analysis:
        """As games will have it."""
        if self._made[0] != self.history.value:
            self._made = self.history.value, corrected(self.analysed, self.history.value)
        return self._made[1]

    @property
    def shift_s(self) -> float:
        return self.history.value.shift_s if self.history.value else 0

    def can_double(self, way: int) -> bool:
        return self.song.tempo is not None and abs(self._doublings + way) <= MAX_DOUBLINGS

    def double(self, way: int) -> None:
        """-1 halves."""
        if self.can_double(way):
            self._change(doublings=self._doublings + way)

    def shift_to(self, shift_s: float, gesture: Hashable = None) -> None:
        if self.song.tempo:
            self._change(gesture, shift_s=round(shift_s, 4))

    def shift_by_beats(self, beats: float) -> None:
        """It comes round again after a bar."""
        if tempo := self.song.tempo:
            bar_s = (self.song.metre or 1) * 60 / tempo
            shift_s = math.remainder(self.shift_s + beats * 60 / tempo, bar_s)
            self.shift_to(shift_s if abs(shift_s) > 0.001 else 0)

    def adopt(self, grid: Grid) -> None:
        self.history.set(Correction(self.analysed.tempo or 0, tapped_tempo=grid.tempo, tapped_at_s=grid.at_s))

    def reset(self) -> None:
        self.history.set(None)

    def save(self) -> None:
        """Raises `FileError`."""
        with Library(self._notify) as library:
            library.set_correction(self._id, self.history.value)
        self.history.saved = self.history.value

    @property
    def _doublings(self) -> int:
        return self.history.value.doublings if self.history.value else 0

    def _change(self, gesture: Hashable = None, **changes: Any) -> None:
        correction = replace(self.history.value or Correction(self.analysed.tempo or 0), **changes)
        changed = correction.doublings or correction.shift_s or correction.tapped_tempo
        self.history.set(correction if changed else None, gesture)
