"""The player's songs, scores and corrections, kept in `library.sqlite`."""

import contextlib
import os
import time
from collections.abc import Callable, Iterable
from dataclasses import astuple
from pathlib import Path
from typing import NamedTuple, Self

from songwreck.errors import FileError
from songwreck.library.database import Database
from songwreck.library.records import Correction, Score, Song, SongId
from songwreck.places import data_folder

CORRECTION = ("analysed_tempo", "doublings", "shift_s", "tapped_tempo", "tapped_at_s")
_SCORE = "mode, difficulty, course, points, outcome, played_at, analyser, beats"


class Reading(NamedTuple):
    """How the last reading of a file went."""

    stamp: str | None  # None if it is worth another try
    problem: str | None


def library_path() -> Path:
    return data_folder() / "library.sqlite"


class Library:
    """Open one in each thread; any number of threads and processes may share the file.

    Each change is on disk when its method returns. Failures raise `FileError`. A damaged file is
    rebuilt on opening, and `notify` is told.
    """

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._database = Database(library_path(), notify)
        self._run = self._database.run

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def songs(self) -> list[Song]:
        """In order of path. No file is touched, so one may be on a drive that is unplugged."""
        rows = self._run(
            "SELECT path, song, title, artist, duration, tempo, key FROM files"
            " WHERE problem IS NULL ORDER BY path"
        )
        songs = [Song(os.fsdecode(path), *rest) for path, *rest in rows]
        mended = self._corrections("")
        return [
            each._replace(tempo=mended[each.id].tempo_from(each.tempo)) if each.id in mended else each
            for each in songs
        ]

    def unreadable(self) -> list[FileError]:
        """The files that could not be added, each with its cause."""
        rows = self._run("SELECT path, problem FROM files WHERE problem IS NOT NULL ORDER BY path")
        return [FileError(os.fsdecode(path), problem) for path, problem in rows]

    def readings(self) -> dict[str, Reading]:
        """For every file, readable or not, by its path."""
        rows = self._run("SELECT path, stamp, problem FROM files")
        return {os.fsdecode(path): Reading(stamp, problem) for path, stamp, problem in rows}

    def copies(self, song: SongId) -> list[str]:
        return [os.fsdecode(path) for (path,) in self._run("SELECT path FROM files WHERE song = ?", [song])]

    def register(self, song: Song, stamp: str, *, moved_from: Iterable[str] = ()) -> None:
        """Store a song in place of whatever was at its path."""
        with self._database.transaction():
            self._delete(moved_from)
            self._run(
                "INSERT INTO files (path, song, title, artist, duration, tempo, key, stamp, added_at)"
                " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (path) DO UPDATE SET song = ?2,"
                " title = ?3, artist = ?4, duration = ?5, tempo = ?6, key = ?7, stamp = ?8, problem = NULL",
                [os.fsencode(song.path), *song[1:], stamp, time.time()],
            )

    def register_problem(self, path: str, reading: Reading) -> None:
        self._run(
            "INSERT INTO files (path, stamp, problem, added_at) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT (path) DO UPDATE SET stamp = ?2, problem = ?3",
            [os.fsencode(path), *reading, time.time()],
        )

    def forget(self, paths: Iterable[str]) -> None:
        """Take files off the list. Their scores and corrections wait for them to come back."""
        with self._database.transaction():
            self._delete(paths)

    def add_score(self, song: SongId, score: Score) -> None:
        """The song need not be in the library."""
        values = [song, *astuple(score)]
        self._run(f"INSERT INTO scores (song, {_SCORE}) VALUES ({', '.join('?' * len(values))})", values)
        self._database.renew_spare()

    def scores(self, song: SongId) -> list[Score]:
        """Every game, the best first, and the earlier of two that tie."""
        rows = self._run(f"SELECT {_SCORE} FROM scores WHERE song = ? ORDER BY points DESC, id", [song])
        return [Score(*row) for row in rows]

    def best_score(self, song: SongId, like: Score) -> Score | None:
        """Of those that compare with that one."""
        return next((each for each in self.scores(song) if each.contest == like.contest), None)

    def correction(self, song: SongId) -> Correction | None:
        return self._corrections("WHERE song = ?", song).get(song)

    def set_correction(self, song: SongId, correction: Correction | None) -> None:
        """Replace the song's correction, or with None go back to its beats as analysed."""
        if correction is None:
            self._run("DELETE FROM corrections WHERE song = ?", [song])
        else:
            self._run(
                f"REPLACE INTO corrections (song, {', '.join(CORRECTION)}) VALUES (?, ?, ?, ?, ?, ?)",
                [song, *astuple(correction)],
            )
        self._database.renew_spare()

    def _corrections(self, where: str, *values: object) -> dict[SongId, Correction]:
        found = {}
        for song, *row in self._run(f"SELECT song, {', '.join(CORRECTION)} FROM corrections {where}", values):
            with contextlib.suppress(ValueError):  # it has been damaged
                found[song] = Correction(*row)
        return found

    def _delete(self, paths: Iterable[str]) -> None:
        for path in paths:
            self._run("DELETE FROM files WHERE path = ?", [os.fsencode(path)])
