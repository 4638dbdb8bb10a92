"""The lists that the song browser offers, and the songs that each shows."""

from typing import Literal, NamedTuple

import numpy as np

from songwreck.app.front.catalogue import Catalogue, Track
from songwreck.app.front.collection import Collection
from songwreck.arrays import Ints

Kind = Literal["all", "opened", "built_in", "queue", "playlist", "troubled"]


class Source(NamedTuple):
    kind: Kind
    title: str


ALL, BUILT_IN, QUEUE = Source("all", "All songs"), Source("built_in", "Built in"), Source("queue", "Queue")
OPENED, TROUBLED = Source("opened", "Opened"), Source("troubled", "Unplayable")


class Listing(NamedTuple):
    """Songs of a catalogue, in an order."""

    catalogue: Catalogue
    indices: Ints

    @property
    def size(self) -> int:
        return len(self.indices)

    def track(self, row: int) -> Track:
        return self.catalogue[int(self.indices[row])]

    def row_of(self, place: str | None) -> int | None:
        rows = np.flatnonzero(np.isin(self.indices, self.catalogue.indices_of([place or ""])))
        return int(rows[0]) if len(rows) else None

    def playable_from(self, row: int, most: int) -> list[int]:
        """The first rows from there on that can be played, going round once."""
        sound = np.flatnonzero(~self.catalogue.troubled[self.indices])
        return np.roll(sound, -int(sound.searchsorted(row)))[:most].tolist()  # type: ignore[no-any-return]


def sources(collection: Collection) -> list[Source]:
    return [
        ALL,
        *[OPENED] * bool(collection.opened),
        BUILT_IN,
        QUEUE,
        *(Source("playlist", name) for name in collection.playlists.named),
        *[TROUBLED] * bool(collection.catalogue.troubled.any()),
    ]


def own_list(collection: Collection, source: Source) -> list[str] | None:
    """The places of a list that the player arranges."""
    if source.kind == "playlist":
        return collection.playlists.named.get(source.title)
    return collection.playlists.queue if source == QUEUE else None


def count_of(collection: Collection, source: Source) -> int:
    if source.kind in ("all", "troubled"):
        return len(collection.catalogue) if source == ALL else int(collection.catalogue.troubled.sum())
    return len(_places(collection, source))


def listing(collection: Collection, source: Source, text: str = "", seed: int = 0) -> Listing:
    """The whole library is in the chosen order, and other lists in their own. The queue is never shuffled."""
    catalogue, choices = collection.catalogue, collection.choices
    if source.kind in ("all", "troubled"):
        indices = catalogue.orders[choices.order]
        indices = indices[catalogue.troubled[indices]] if source == TROUBLED else indices
    else:
        indices = catalogue.indices_of(_places(collection, source))
    if choices.shuffled and source != QUEUE:
        indices = np.random.default_rng(seed).permutation(indices)
    return Listing(catalogue, indices[catalogue.matches(text)[indices]])


def _places(collection: Collection, source: Source) -> list[str]:
    if source == BUILT_IN:
        return [track.place for track in collection.built_in]
    return list(collection.opened) if source == OPENED else own_list(collection, source) or []
