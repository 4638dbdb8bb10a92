"""Reads the library and looks through the player's folders, in a process that gives way to the menu."""

import functools
import multiprocessing
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from songwreck.app.children import give_way, start_child
from songwreck.app.errands import NICENESS, receive_gently
from songwreck.app.front.catalogue import Catalogue, Track, built_in_tracks
from songwreck.errors import FileError, SongwreckError, describe
from songwreck.library.filenames import place_of
from songwreck.library.records import Song
from songwreck.library.scanning import add_songs, remove_songs
from songwreck.library.store import Library, Reading
from songwreck.library.workers import cores, on_thread
from songwreck.music import find_songs

NO_LIBRARY = "The library could not be used"
MISSING = "is missing: moved, deleted or unplugged"


class Brief(NamedTuple):
    folders: Sequence[str] = ()  # to look through
    forgotten: Sequence[str] = ()  # folders and files to take off the list
    others: Sequence[str] = ()  # songs to list whether or not they are in the library
    ids: Mapping[str, str] = {}  # of songs to look for elsewhere, if they are missing


class Progress(NamedTuple):
    done: int
    total: int
    track: Track | None = None  # the one that has just been read


class Moves(NamedTuple):
    places: dict[str, str]  # the new one, by the old


Report = Catalogue | Progress | Moves | str  # a string is for the player


class Librarian:
    """Make it on the main thread. What it has read is kept if it is stopped, and another carries on."""

    def __init__(self, brief: Brief) -> None:
        self._child, pipe = start_child(partial(_Round.run, brief), fork=False)
        self._reports: SimpleQueue[Report] = SimpleQueue()
        self._listening = on_thread(partial(self._listen, pipe))

    @property
    def finished(self) -> bool:
        return self._listening.done() and self._reports.empty()

    def reports(self) -> Iterator[Report]:
        while not self._reports.empty():
            yield self._reports.get()

    def stop(self) -> None:
        self._child.kill()

    def _listen(self, pipe: Connection) -> None:
        with pipe, suppress(EOFError, OSError):
            while True:
                self._reports.put(receive_gently(pipe))


class _Round:
    def __init__(self, brief: Brief, sender: Connection) -> None:
        self._brief, self._send = brief, sender.send
        self._sent: dict[str, Track] = {}
        self._refused: dict[str, str] = {}
        self._done = self._total = 0

    @classmethod
    def run(cls, brief: Brief, sender: Connection) -> None:
        multiprocessing.current_process().daemon = False  # or it could start no workers, which end with it
        try:
            with Library(sender.send) as library:
                cls(brief, sender)._go(library)
        except BrokenPipeError:
            raise
        except Exception as error:
            sender.send(f"{NO_LIBRARY}: {error if isinstance(error, SongwreckError) else repr(error)}")
            cls(brief, sender)._list_files()

    def _list_files(self) -> None:
        """With no library, songs can still be played."""
        real_folder = functools.cache(os.path.realpath)
        found = find_songs(Path(folder) for folder in self._brief.folders)
        places = [
            *self._brief.others,
            *(place_of(each, real_folder) for each in found if isinstance(each, Path)),
        ]
        self._send(
            Catalogue([*(Track.unread(place, absence(place)) for place in places), *built_in_tracks()])
        )

    def _go(self, library: Library) -> None:
        if self._brief.forgotten:
            remove_songs(library, [Path(place) for place in self._brief.forgotten], refuse=lambda _: None)
        self._publish(self._tracks(library))  # before any file is touched, since a drive may be slow
        give_way(NICENESS)
        tally = add_songs(
            library,
            [Path(folder) for folder in self._brief.folders],
            refuse=self._refuse,
            workers=max(cores() - 1, 1),
            planned=partial(self._plan, library),
            stored=self._store,
        )
        if self._total or tally.deleted:
            self._publish(self._checked(library))

    def _tracks(self, library: Library) -> dict[str, Track]:
        tracks = [
            *map(Track.unread, self._brief.others),
            *(Track.unread(error.path, error.cause) for error in library.unreadable()),
            *map(Track.of, library.songs()),
            *built_in_tracks(),
        ]
        return {track.place: track for track in tracks}

    def _checked(self, library: Library) -> dict[str, Track]:
        tracks = {place: Track.unread(place, cause) for place, cause in self._refused.items()}
        for place, track in self._tracks(library).items():
            tracks[place] = track._replace(trouble=cause) if (cause := absence(place)) else track
        self._trace(tracks)
        return tracks

    def _trace(self, tracks: dict[str, Track]) -> None:
        """Tell of songs that have moved, and drop the places that only a playlist still names."""
        found: dict[str, str] = {
            each.id: each.place for each in tracks.values() if each.id and not each.trouble
        }
        moves = {
            place: found[song]
            for place, song in self._brief.ids.items()
            if song in found and place in tracks and tracks[place].trouble == MISSING and not tracks[place].id
        }
        for place in moves:
            del tracks[place]
        if moves:
            self._send(Moves(moves))

    def _plan(self, library: Library, places: Sequence[str]) -> None:
        self._total = len(places)
        self._publish({place: Track.unread(place) for place in places} | self._checked(library))
        self._send(Progress(0, self._total))

    def _store(self, place: str, outcome: Song | Reading) -> None:
        self._done += 1
        track = Track.of(outcome) if isinstance(outcome, Song) else Track.unread(place, outcome.problem)
        self._send(Progress(self._done, self._total, track))

    def _refuse(self, error: FileError) -> None:
        if error.path in self._brief.folders:
            self._send(f"{error.path} {MISSING}." if absence(error.path) == MISSING else str(error))
        else:
            self._refused[error.path] = error.cause

    def _publish(self, tracks: dict[str, Track]) -> None:
        if tracks != self._sent or self._done:
            self._sent = tracks
            self._send(Catalogue(tracks.values()))


def absence(place: str) -> str | None:
    """Why the file is out of reach, if it is."""
    try:
        os.stat(place)  # noqa: PTH116 (there are many)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return MISSING
    except OSError as error:
        return describe(error)
    return None
