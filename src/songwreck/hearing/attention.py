"""What every listener attended to in one update. Percepts of lingering sounds are made only if asked for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from songwreck.arrays import Floats, Ints, Mask
from songwreck.hearing import layout
from songwreck.hearing.percept import Percept, blur_share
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
        sounds: Sequence[Sound],
        sound_table: layout.Records,
    ) -> None:
        self._ranking, self._listeners = ranking, listeners
        self._sounds, self._sources = sounds, [sound._position for sound in sounds]
        self._spreads_m = ranking.distance_m * blur_share(ranking.saliency_db - ranking.bias_db)
        self._serials = sound_table["serial"][ranking.sounds]
        self._new: dict[int, Percept] = {}
        self._starts: list[int] = []

    def deliver(self, before: Silence) -> list[Percept]:
        """Queue and return the percepts that are new."""
        ears, rows, saliencies_db = self._ranking[:3]
        pairs: slice | Ints = slice(None)
        numbers: Sequence[int] = range(len(ears))
        if len(ears) > _FEW and isinstance(before, Attended) and before._listeners is self._listeners:
            pairs = np.flatnonzero(~before._held(ears, self._serials))
            numbers = pairs.tolist()
        columns = (each[pairs].tolist() for each in (ears, rows, saliencies_db, self._spreads_m))
        for pair, ear, row, saliency_db, spread_m in zip(numbers, *columns, strict=True):
            listener, sound = self._listeners[ear], self._sounds[row]
            if listener._serial not in sound._heard_by:
                sound._heard_by.add(listener._serial)
                percept = Percept(
                    listener, sound, saliency_db, True, listener._blur * spread_m, self._sources[row]
                )
                self._new[pair] = percept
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
            self._new.get(pair) or self._lingering(pair, listener)
            for pair in range(self._starts[ear], self._starts[ear + 1])
        )

    def _held(self, ears: Ints, serials: Floats) -> Mask:
        """Spares most lingering pairs a look in Python: those that were an ear's first or last here."""
        first, last = np.zeros((2, len(self._listeners)))
        first[self._ranking.ears[::-1]], last[self._ranking.ears] = self._serials[::-1], self._serials
        held: Mask = (first[ears] == serials) | (last[ears] == serials)
        return held

    def _lingering(self, pair: int, listener: "Listener") -> Percept:
        row, saliency_db = self._ranking.sounds.item(pair), self._ranking.saliency_db.item(pair)
        blur_m = listener._blur * self._spreads_m.item(pair)
        return Percept(listener, self._sounds[row], saliency_db, False, blur_m, self._sources[row])
