"""Every song that the menu knows of, with each order that it can list them in."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from songwreck.app.jukebox.shelf import Entry, Shelf, plain
from songwreck.arrays import Ints
from songwreck.library.builtin import ARTIST, BUILT_IN, SONGS_FOLDER
from songwreck.library.choices import Order
from songwreck.library.filenames import place_of
from songwreck.library.records import Song, SongId
from songwreck.music.decoding import tidy


class Track(NamedTuple):
    place: str
    title: str
    artist: str = ""
    duration: float | None = None  # None until it has been analysed
    tempo: float | None = None
    key: str | None = None
    id: SongId | None = None
    trouble: str | None = None  # why it cannot be played, worded to follow its name

    @property
    def reason(self) -> str:
        """The trouble, worded to stand alone."""
        words = (self.trouble or "").removeprefix("is ")
        return words[:1].upper() + words[1:]

    @classmethod
    def of(cls, song: Song) -> "Track":
        return cls(song.path, song.title, song.artist or "", song.duration, song.tempo, song.key, song.id)

    @classmethod
    def unread(cls, place: str, trouble: str | None = None) -> "Track":
        return cls(place, tidy(Path(place).stem) or "Untitled", trouble=trouble)


def built_in_tracks() -> list[Track]:
    return [
        Track(place_of(SONGS_FOLDER / song.file_name), song.title, ARTIST, *song[3:]) for song in BUILT_IN
    ]


# What is not known comes last.
_SORT_KEYS: dict[Order, Callable[[Track], Any]] = {
    "title": lambda track: plain(track.title),
    "artist": lambda track: (not track.artist, plain(track.artist)),
    "tempo": lambda track: track.tempo or np.inf,
    "key": lambda track: (not track.key, track.key or ""),
    "length": lambda track: track.duration or np.inf,
    "folder": lambda track: track.place.casefold().split(os.sep),  # noqa: PTH206
}


class Catalogue:
    """Kept in columns, which cross between processes far sooner than records."""

    def __init__(self, tracks: Iterable[Track]) -> None:
        """Of two at one place, the later counts."""
        rows = sorted({track.place: track for track in tracks}.values(), key=_SORT_KEYS["title"])
        self._shelf = Shelf.of(Entry(*track[:4]) for track in rows)
        self._rest = [[track[field] for track in rows] for field in range(4, len(Track._fields))]
        self._indices = {track.place: index for index, track in enumerate(rows)}
        self.orders = {order: _sorted(rows, key) for order, key in _SORT_KEYS.items()}
        self.troubled = np.array([track.trouble is not None for track in rows], bool)

    def __len__(self) -> int:
        return len(self._shelf)

    def __getitem__(self, index: int) -> Track:
        return Track._make(column[index] for column in self._columns())

    def at(self, place: str) -> Track:
        return self[self._indices[place]] if place in self._indices else Track.unread(place)

    def id_at(self, place: str) -> SongId | None:
        return self.at(place).id if place in self._indices else None

    def indices_of(self, places: Iterable[str]) -> Ints:
        """Those that it lacks are left out."""
        return np.array([self._indices[place] for place in places if place in self._indices], int)

    def amend(self, track: Track) -> None:
        """It keeps its place in each order, so that no list jumps about under the player."""
        if (index := self._indices.get(track.place)) is not None:
            for column, value in zip(self._columns(), track, strict=True):
                column[index] = value
            self._shelf.words[index] = plain(f"{track.title} {track.artist}")
            self.troubled[index] = track.trouble is not None

    def matches(self, text: str) -> np.ndarray:
        """For each song, whether a search finds it."""
        found = np.full(len(self), not text.strip())
        if text.strip():
            found[np.array(self._shelf.search(text), int)] = True
        return found

    def _columns(self) -> list[list[Any]]:
        shelf = self._shelf
        return [shelf.places, shelf.titles, shelf.bylines, shelf.durations, *self._rest]


def _sorted(rows: Sequence[Track], key: Callable[[Track], Any]) -> Ints:
    keys = [key(track) for track in rows]
    return np.array(sorted(range(len(rows)), key=keys.__getitem__), int)
