"""The songs on offer: the game's own playlist, then the player's library, then the built-in songs."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from songwreck.library.builtin import BUILT_IN, SONGS_FOLDER
from songwreck.library.filenames import place_of
from songwreck.library.soundtrack import Soundtrack
from songwreck.library.store import Library

_IGNORED = re.compile("[\u0300-\u036f'\u2019]")  # accents and apostrophes

LONGEST_SEARCH = 60  # characters


class Entry(NamedTuple):
    place: str
    title: str
    byline: str
    duration: float | None


@dataclass
class Shelf:
    """Kept in columns, which cross between processes and are searched far sooner than records."""

    places: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    bylines: list[str] = field(default_factory=list)
    durations: list[float | None] = field(default_factory=list)
    words: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Shelf":
        shelf = cls()
        for place, title, byline, duration in entries:
            shelf.places.append(place)
            shelf.titles.append(title)
            shelf.bylines.append(byline)
            shelf.durations.append(duration)
            shelf.words.append(plain(f"{title} {byline}"))
        return shelf

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, index: int) -> Entry:
        return Entry(self.places[index], self.titles[index], self.bylines[index], self.durations[index])

    def search(self, text: str) -> Sequence[int]:
        """The songs whose title and artist hold every word, whatever the case or accents."""
        found: Sequence[int] = range(len(self))
        words = self.words
        for word in sorted(set(plain(text).split()), key=len, reverse=True):
            found = [index for index in found if word in words[index]]
        return found


def playlist(soundtrack: Soundtrack) -> list[Entry]:
    return [
        Entry(place_of(path), song.title, song.artist or "", song.duration)
        for path, song in zip(soundtrack.paths, soundtrack.songs, strict=True)
    ]


def stock(own: Sequence[Entry], library: Sequence[Entry] = ()) -> Shelf:
    """A file that is in the playlist is not offered again."""
    offered = [*own, *_without(library, own)]
    built_in = [
        Entry(place_of(SONGS_FOLDER / song.file_name), song.title, "Built in", song.duration)
        for song in BUILT_IN
    ]
    return Shelf.of([*offered, *_without(built_in, offered)])


def stock_with_library(own: Sequence[Entry]) -> tuple[Shelf, list[str]]:
    """With whatever the library had to report."""
    notices: list[str] = []
    with Library(notices.append) as library:
        songs = [Entry(song.path, song.title, song.artist or "", song.duration) for song in library.songs()]
    return stock(own, songs), notices


def _without(entries: Iterable[Entry], others: Collection[Entry]) -> list[Entry]:
    taken = {entry.place for entry in others}
    return [entry for entry in entries if entry.place not in taken]


def plain(text: str) -> str:
    """Without case or accents."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold())
