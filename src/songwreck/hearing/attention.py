"""What every listener attended to in one update. Percepts of lingering sounds are made only if asked for."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from songwreck.arrays import Floats
from songwreck.hearing import layout
from songwreck.hearing.percept import Percept, blur_radius_m, blurred
from songwreck.hearing.sifting import Ranking
from songwreck.hearing.sound import Sound

if TYPE_CHECKING:
    from songwreck.hearing.characters import Listener

_FEW = 48  # pairs, below which NumPy costs more than it saves


class Silence:
    """An update in which nothing was heard."""

    def percepts(self, listener: "Listener") -> tuple[Percept, ...]:
        return ()


class Attended(Silence):
    def __init__(
        self,
        ranking: Ranking,
        listeners: Sequence["Listener"],
        places: Floats,
        sounds: Sequence[Sound],
        sound_table: layout.Records,
        seed: int,
    ) -> None:
        self._ranking, self._listeners, self._places = ranking, listeners, places.copy()
        self._sounds, self._sources, self._seed = sounds, [sound._position for sound in sounds], seed
        self._sound_serials = sound_table["serial"]
        self._new: dict[int, Percept] = {}
        self._starts: list[int] = []

    def deliver(self, before: Silence) -> list[Percept]:
        """Queue and return the percepts that are new."""
        ranking = self._ranking
        changed: Sequence[int] = range(len(ranking.ears))
        ears, rows = ranking.ears, ranking.sounds
        if len(ears) > _FEW and isinstance(before, Attended) and before._listeners is self._listeners:
            keys, earlier = self._keys(), np.sort(before._keys())
            fresh = np.flatnonzero(earlier.take(earlier.searchsorted(keys), mode="clip") != keys)
            changed, ears, rows = fresh.tolist(), ears[fresh], rows[fresh]
        for pair, ear, row in zip(changed, ears.tolist(), rows.tolist(), strict=True):
            listener, heard_by = self._listeners[ear], self._sounds[row]._heard_by
            if listener._serial not in heard_by:
                heard_by.add(listener._serial)
                self._new[pair] = percept = self._percept(pair, ear, row, True)
                listener._queue.append(percept)
        return list(self._new.values())

    def percepts(self, listener: "Listener") -> tuple[Percept, ...]:
        ear = listener._index
        if ear < 0:
            return ()
        if ear >= len(self._listeners) or self._listeners[ear] is not listener:  # some have come or gone
            if listener not in self._listeners:
                return ()
            ear = self._listeners.index(listener)
        if not self._starts:
            self._starts = self._ranking.ears.searchsorted(np.arange(len(self._listeners) + 1)).tolist()
        return tuple(
            self._new.get(pair) or self._percept(pair, ear, self._ranking.sounds.item(pair), False)
            for pair in range(self._starts[ear], self._starts[ear + 1])
        )

    def _keys(self) -> Floats:
        keys: Floats = self._ranking.ears * 2.0**32 + self._sound_serials[self._ranking.sounds]
        return keys

    def _percept(self, pair: int, ear: int, row: int, new: bool) -> Percept:
        listener, sound, source = self._listeners[ear], self._sounds[row], self._sources[row]
        saliency_db = self._ranking.saliency_db.item(pair)
        distance_m = math.dist(source, self._places[ear].tolist())
        blur_m = blur_radius_m(listener._blur, distance_m, saliency_db - self._ranking.bias_db.item(pair))
        position = blurred(source, blur_m, self._seed, listener._serial, sound._serial)
        return Percept(listener, sound, saliency_db, position, blur_m, new)
