"""The arrays that a filter works on."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Floats, Ints
from songwreck.hearing.sound import Sound

if TYPE_CHECKING:
    from songwreck.hearing.characters import Listener


class Pairs:
    """Pairs of a listener and a sound, one to a row. A filter is a function that changes these three:

    - `levels_db`, (n, 8): the sound as it reaches the ear;
    - `floor_db`, (n, 8): what it must exceed, from the ear's threshold and the masker;
    - `bias_db`, (n,): how much the listener cares.

    It may also read `listener_positions` and `sound_positions`, (n, 3), and the properties.
    """

    def __init__(
        self,
        levels_db: Floats,
        floor_db: Floats,
        bias_db: Floats,
        listener_positions: Floats,
        sound_positions: Floats,
        listeners: tuple[Sequence["Listener"], Ints],
        sounds: tuple[Sequence[Sound], Ints],
    ) -> None:
        self.levels_db, self.floor_db, self.bias_db = levels_db, floor_db, bias_db
        self.listener_positions, self.sound_positions = listener_positions, sound_positions
        self._listeners, self._sounds = listeners, sounds

    def __len__(self) -> int:
        return len(self.sound_positions)

    @property
    def saliency_db(self) -> Floats:
        """So far: the best band's height above its floor, plus the bias."""
        return saliency_db(self.levels_db, self.floor_db, self.bias_db)

    @functools.cached_property
    def distance_m(self) -> Floats:
        offsets = self.sound_positions - self.listener_positions
        distances: Floats = np.sqrt(np.einsum("ij,ij->i", offsets, offsets))
        return distances

    @functools.cached_property
    def kinds(self) -> NDArray[np.str_]:
        sounds, rows = self._sounds
        return np.array([sound.kind for sound in sounds], np.str_)[rows]

    @functools.cached_property
    def sounds(self) -> NDArray[Any]:
        """The `Sound` of each pair."""
        return np.fromiter(self._sounds[0], object)[self._sounds[1]]

    @functools.cached_property
    def listeners(self) -> NDArray[Any]:
        """The `Listener` of each pair."""
        return np.fromiter(self._listeners[0], object)[self._listeners[1]]


def saliency_db(levels_db: Floats, floor_db: Floats, bias_db: Floats) -> Floats:
    # NumPy is slow to reduce along a short last axis.
    saliencies: Floats = functools.reduce(np.maximum, (levels_db - floor_db).T) + bias_db
    return saliencies
