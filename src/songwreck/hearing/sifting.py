"""Passes pairs through the filters: the standard ones in the kernel, then those written in Python."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from songwreck.arrays import Floats, Ints, Mask
from songwreck.hearing import layout
from songwreck.hearing.audience import Tables
from songwreck.hearing.bands import BANDS, decibels
from songwreck.hearing.chain import Custom, name_of
from songwreck.hearing.errors import HearingError
from songwreck.hearing.pairs import Pairs, saliency_db
from songwreck.hearing.sound import Sound

if TYPE_CHECKING:
    from songwreck.hearing.characters import Listener


class Ranking(NamedTuple):
    """The pairs that won attention, by listener and then by falling saliency."""

    ears: Ints
    sounds: Ints
    saliency_db: Floats
    bias_db: Floats
    distance_m: Floats


class Sieve:
    """Runs the kernel, in room that is kept between updates."""

    def __init__(self) -> None:
        self.in_range = 0  # pairs that the last run could not cull by distance alone
        self._pairs = np.empty(64, layout.PAIR)

    def run(
        self,
        tables: Tables,
        places: Floats,
        sounds: layout.Records,
        noises: layout.Records,
        background: Floats,
        scenery: layout.Scenery,
        recall: layout.Recall,
    ) -> layout.Records:
        """The pairs that are left, valid until the next run."""
        from songwreck.hearing.kernels.choosing import listen  # here, because numba is slow to import

        scene = layout.Scene(scenery, background, *_with_room(sounds), *_with_room(noises))
        while True:
            count, self.in_range = listen(*tables, places, scene, recall, self._pairs)
            if count >= 0:
                return self._pairs[:count]
            self._pairs = np.empty(4 * len(self._pairs), layout.PAIR)


class Batch:
    """The kernel's pairs in dB, for filters written in Python to work on."""

    def __init__(
        self,
        found: layout.Records,
        listeners: Sequence["Listener"],
        places: Floats,
        sounds: Sequence[Sound],
        sound_table: layout.Records,
    ) -> None:
        self.ears, self.rows = found["ear"].copy(), found["sound"].copy()
        self.levels_db, self.floor_db = decibels(found["power"]), -10 * np.log10(found["keenness"])
        self.bias_db: Floats = 10 * np.log10(found["bias"])
        self._distance_m = found["distance"].copy()
        self._listeners, self._places, self._sounds = listeners, places, sounds
        self._sources = np.stack([sound_table["x"], sound_table["y"], sound_table["z"]], axis=1)

    def saliency_db(self) -> Floats:
        return saliency_db(self.levels_db, self.floor_db, self.bias_db)

    def apply(self, custom: Custom, chosen: Mask) -> None:
        if not chosen.any():
            return
        some = slice(None) if chosen.all() else np.flatnonzero(chosen)
        ears, rows = self.ears[some], self.rows[some]
        pairs = Pairs(
            self.levels_db[some],
            self.floor_db[some],
            self.bias_db[some],
            self._places.take(ears, axis=0),
            self._sources.take(rows, axis=0),
            (self._listeners, ears),
            (self._sounds, rows),
        )
        blamed = f"The filter {name_of(custom)!r}"
        if custom(pairs) is not None:
            raise HearingError(f"{blamed} must return nothing, and change levels_db, floor_db or bias_db.")
        for name, worst in (("levels_db", np.max), ("floor_db", np.min), ("bias_db", np.max)):
            ours, theirs = getattr(self, name), getattr(pairs, name)
            try:
                ours[some] = theirs
            except (TypeError, ValueError):
                shape = (len(pairs), *ours.shape[1:])
                raise HearingError(f"{blamed} must leave {name} as numbers of shape {shape}.") from None
            extreme = worst(theirs)
            if not (-extreme if name == "floor_db" else extreme) < np.inf:
                raise HearingError(f"{blamed} left {extreme} in {name}.")

    def rank(self, attention: Floats) -> Ranking:
        saliencies_db = self.saliency_db()
        order = np.flatnonzero(saliencies_db > 0)
        order = order[np.lexsort((-saliencies_db[order], self.ears[order]))]
        ears = self.ears[order]
        order = order[np.arange(len(ears)) - ears.searchsorted(ears) < attention[ears]]
        return Ranking(
            self.ears[order],
            self.rows[order],
            saliencies_db[order],
            self.bias_db[order],
            self._distance_m[order],
        )


def ranked(found: layout.Records) -> Ranking:
    """Where there are only standard filters, the kernel has ranked the pairs already."""
    ears, sounds = found["ear"].copy(), found["sound"].copy()
    return Ranking(
        ears, sounds, 10 * np.log10(found["saliency"]), 10 * np.log10(found["bias"]), found["distance"].copy()
    )


def _with_room(sounds: layout.Records) -> tuple[layout.Records, layout.Records, layout.Records]:
    return sounds, np.zeros(-(-len(sounds) // BANDS), layout.BLOCK), np.empty(len(sounds), layout.CANDIDATE)
