"""Brings the library into step with the files, folders and playlists that the player names."""

import contextlib
import functools
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from songwreck.errors import FileError, describe
from songwreck.library import analyses
from songwreck.library.examining import examine
from songwreck.library.filenames import place_of
from songwreck.library.records import Song, SongId
from songwreck.library.store import Library, Reading
from songwreck.library.workers import WorkerError, cores, in_parallel
from songwreck.music import find_songs

Refuse = Callable[[FileError], None]


@dataclass
class Tally:
    """How many files came to each end."""

    added: int = 0
    updated: int = 0
    moved: int = 0
    unchanged: int = 0
    deleted: int = 0
    unusable: int = 0


def add_songs(
    library: Library,
    paths: Sequence[Path],
    *,
    refuse: Refuse,
    progress: Callable[[int, int], None] = lambda done, total: None,
    workers: int | None = None,
    planned: Callable[[Sequence[str]], None] = lambda places: None,
    stored: Callable[[str, Song | Reading], None] = lambda place, outcome: None,
) -> Tally:
    """Register and analyse whatever is new or changed, storing each song as it is ready.

    Each unusable entry goes to `refuse`. `progress` hears how many files have been read, and may
    raise to stop the work; another call carries on from there. `planned` hears which files are to be
    read, even if none, and `stored` of each in turn.
    """
    if workers is not None and workers < 1:
        raise ValueError(f"there must be at least one worker, not {workers}")
    scan = _Scan(library, refuse)
    pending = [place for place in scan.find(paths) if scan.needs_reading(place)]
    planned(pending)
    if pending:
        progress(0, len(pending))
        with contextlib.closing(in_parallel(examine, pending, workers or cores())) as answers:
            for done, (place, answer) in enumerate(answers, 1):
                outcome = Reading(None, str(answer)) if isinstance(answer, WorkerError) else answer
                scan.store(place, outcome)
                stored(place, outcome if isinstance(outcome, Reading) else outcome[0])
                progress(done, len(pending))
        analyses.prune()
    scan.drop_deleted(paths)
    return scan.tally


def remove_songs(library: Library, paths: Sequence[Path], *, refuse: Refuse) -> int:
    """Take files off the list, whether or not they still exist, and return how many were songs."""
    known = library.readings()
    real_folder = functools.cache(os.path.realpath)
    leaving: set[str] = set()
    for path in paths:
        named = set()
        with contextlib.suppress(ValueError):  # no file can have that name
            named = {place_of(path), *_within(os.path.realpath(path), known)}
            for found in find_songs([path]):  # a playlist's songs, and those behind a folder's links
                named.add(place_of(found if isinstance(found, Path) else Path(found.path), real_folder))
        if named.isdisjoint(known):
            refuse(FileError(path, "is not in the library"))
        leaving |= named & known.keys()
    if leaving:
        library.forget(leaving)
    return sum(known[place].problem is None for place in leaving)


class _Scan:
    def __init__(self, library: Library, refuse: Refuse) -> None:
        self.tally = Tally()
        self._library, self._report = library, refuse
        self._known = library.readings()
        self._found: dict[str, None] = {}  # a set that keeps its order
        self._traced: set[SongId] = set()

    def find(self, paths: Sequence[Path]) -> Iterable[str]:
        real_folder = functools.cache(os.path.realpath)
        for found in find_songs(paths):
            if isinstance(found, FileError):
                self._refuse(found)
            else:
                self._found[place_of(found, real_folder)] = None
        return self._found

    def needs_reading(self, place: str) -> bool:
        last = self._known.get(place)
        try:
            if last is None or last.stamp != analyses.stamp_of(place):
                if last and last.problem and Path(place).is_file():
                    Path(place).open("rb").close()  # starting a worker only to be refused again is slow
                return True
        except OSError as error:
            self._refuse(FileError(place, describe(error)))
            return False
        if last.problem is None:
            self.tally.unchanged += 1
        else:
            self._refuse(FileError(place, last.problem))
        return False

    def store(self, place: str, answer: tuple[Song, str] | Reading) -> None:
        if isinstance(answer, Reading):
            self._library.register_problem(place, answer)
            self._refuse(FileError(place, str(answer.problem)))
            return
        song, stamp = answer
        last = self._known.get(place)
        old_places = [] if last else self._trace(song.id)
        self._library.register(song, stamp, moved_from=old_places)
        for old_place in old_places:
            self._known.pop(old_place, None)
        if last and last.problem is None:
            self.tally.updated += 1
        elif old_places:
            self.tally.moved += 1
        else:
            self.tally.added += 1

    def drop_deleted(self, paths: Sequence[Path]) -> None:
        """Only from a folder that gave some songs: one that gave none may be on an absent drive."""
        unseen = self._known.keys() - self._found.keys()
        deleted: set[str] = set()
        for folder in (os.path.realpath(path) for path in paths if unseen and os.path.isdir(path)):  # noqa: PTH112
            if _within(folder, self._found):
                deleted.update(
                    place for place in _within(folder, unseen) if _is_gone(place) and not _unplugged(place)
                )
        if deleted:
            self._library.forget(deleted)
        self.tally.deleted = sum(self._known[place].problem is None for place in deleted)

    def _trace(self, song: SongId) -> list[str]:
        """The places that a song has left. Looking once is enough, however many copies turn up."""
        if song in self._traced:
            return []
        self._traced.add(song)
        return [place for place in self._library.copies(song) if _is_gone(place)]

    def _refuse(self, error: FileError) -> None:
        self.tally.unusable += 1
        self._report(error)


def _within(folder: str, places: Iterable[str]) -> list[str]:
    start = folder.rstrip(os.sep) + os.sep
    return [place for place in places if place.startswith(start)]


def _is_gone(place: str) -> bool:
    """A file that merely cannot be reached is not gone."""
    try:
        os.lstat(place)
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _unplugged(place: str) -> bool:
    """Whether a missing file's trail ends in an empty folder, as a drive leaves where it was mounted."""
    for folder in Path(place).parents:
        with contextlib.suppress(OSError), os.scandir(folder) as listing:
            return next(listing, None) is None
    return True
