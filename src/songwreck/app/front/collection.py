"""The player's songs, playlists and queue, and what the menu remembers. It outlasts each game."""

import os
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from pathlib import Path

from songwreck.app.front.catalogue import Catalogue, Track, built_in_tracks
from songwreck.app.front.librarian import Brief, Librarian, Moves, Progress
from songwreck.library import choices
from songwreck.library.keeping import RecordFile


class Collection:
    def __init__(self, notify: Callable[[str], None], opened: Sequence[str] = ()) -> None:
        """`opened` are the songs that were named at launch."""
        self._notify, self.opened = notify, opened
        self._choices = RecordFile("menu.json", choices.Choices, choices.VERSION, notify)
        self._playlists = RecordFile("playlists.json", choices.Playlists, choices.VERSION, notify)
        self.choices, self.playlists = self._choices.record, self._playlists.record
        self.built_in = built_in_tracks()
        self.catalogue = Catalogue([*map(Track.unread, opened), *self.built_in])
        self.read = False  # whether the catalogue has the library in it yet
        self.progress: Progress | None = None
        self._librarian: Librarian | None = None
        self._due = True
        self._posted: deque[str] = deque()
        self._forgotten: list[str] = []
        self._failed: dict[str, str] = {}  # why each song would not load

    @property
    def busy(self) -> bool:
        return self._due

    def post(self, notice: str) -> None:
        """From any thread."""
        self._posted.append(notice)

    def update(self) -> None:
        """Once a frame of the menu."""
        while self._posted:
            self._notify(self._posted.popleft())
        if not self._due:
            return
        if self._librarian is None:
            others = [*self.opened, *chain(*self.playlists.lists)]
            self._librarian = Librarian(
                Brief(self.choices.folders, self._forgotten, others, self.playlists.ids)
            )
        for report in self._librarian.reports():
            if isinstance(report, Catalogue):
                self.catalogue, self.read, self._forgotten = report, True, []
                for place, cause in self._failed.items():
                    self.mark(place, cause)
            elif isinstance(report, Progress):
                self.progress = report
                if report.track:
                    self.catalogue.amend(report.track)
            elif isinstance(report, Moves):
                self._follow(report.places)
            else:
                self._notify(report)
        if self._librarian.finished:
            self._due, self.read = False, True
            self.rest()
            self.save()

    def rest(self) -> None:
        """Leave the machine to a game. The next `update` carries on."""
        if self._librarian:
            self._librarian.stop()
        self._librarian = self.progress = None

    def look_again(self) -> None:
        self.rest()
        self._due = True
        self._failed.clear()

    def add_folder(self, folder: Path) -> None:
        if (place := os.path.realpath(folder)) not in self.choices.folders:
            self.choices.folders.insert(0, place)  # so that it is read first
        self.save()
        self.look_again()

    def forget(self, place: str) -> None:
        """Take a folder's songs, or one song, off the list. No file is touched, and scores are kept."""
        self.choices.folders = [folder for folder in self.choices.folders if folder != place]
        self._forgotten.append(place)
        self.save()
        self.look_again()

    def mark(self, place: str, cause: str | None) -> None:
        """Note why a song would not load, or with None that it did."""
        if cause:
            self._failed[place] = cause
        else:
            self._failed.pop(place, None)
        self.catalogue.amend(self.catalogue.at(place)._replace(trouble=cause))

    def save(self) -> None:
        known, id_at = self.playlists.ids, self.catalogue.id_at
        places = chain(*self.playlists.lists)
        self.playlists.ids = {place: song for place in places if (song := id_at(place) or known.get(place))}
        self._choices.save()
        self._playlists.save()

    def _follow(self, moves: Mapping[str, str]) -> None:
        for places in self.playlists.lists:
            places[:] = dict.fromkeys(moves.get(place, place) for place in places)
