"""A world's listeners, as the tables that the kernel reads."""

import math
import struct
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from songwreck.arrays import Floats, Mask
from songwreck.hearing import layout
from songwreck.hearing.bands import power
from songwreck.hearing.chain import Custom, most_gain_db
from songwreck.hearing.filters.standard import Settings, Standard
from songwreck.hearing.memory import Memory

if TYPE_CHECKING:
    from songwreck.hearing.characters import Listener

_EAR, _TASTE = struct.Struct("22d"), struct.Struct("16d")  # as in layout
_NO_WORD = -2
_BOUNDLESS_DB = 1000.0


class Row(NamedTuple):
    ear: bytes
    tastes: bytes


class Tables(NamedTuple):
    ears: layout.Records
    tastes: layout.Records


class Audience:
    def __init__(self, tolerance: float) -> None:
        self.memory = Memory(tolerance)
        self.listeners: tuple[Listener, ...] = ()
        self.places: Floats = np.empty((0, 3))
        self.stale: dict[Listener, None] = {}  # a set that keeps its order
        self._rows: list[Row] = []
        self._customs: list[tuple[Custom, ...]] = []
        self._tables: Tables | None = None
        self._stages: list[tuple[Custom, Mask]] | None = None

    def add(self, listener: "Listener") -> None:
        self.places = np.concatenate([self.places, [listener.position]])
        listener._index = len(self.listeners)
        self.listeners += (listener,)
        self._rows.append(Row(b"", b""))
        self._customs.append(())
        self.stale[listener] = self._stages = None

    def remove(self, listener: "Listener") -> None:
        index, listener._position, listener._index = listener._index, listener.position, -1
        self.places = np.delete(self.places, index, axis=0)
        self.listeners = self.listeners[:index] + self.listeners[index + 1 :]
        for later in self.listeners[index:]:
            later._index -= 1
        del self._rows[index], self._customs[index]
        self.memory.remove(index)
        self.stale.pop(listener, None)
        self._tables = self._stages = None

    def tables(self) -> Tables:
        for listener in self.stale:
            self.memory.forget(listener._index)
            customs = tuple(listener.filters._custom)
            headroom_db = sum(map(most_gain_db, customs)) if customs else None
            self._rows[listener._index] = row(listener, listener.filters._standard.values(), headroom_db)
            if list(map(id, customs)) != list(map(id, self._customs[listener._index])):
                self._customs[listener._index], self._stages = customs, None
        if self.stale or self._tables is None:
            self._tables = tables(self._rows)
            self.stale.clear()
        return self._tables

    def stages(self) -> list[tuple[Custom, Mask]]:
        """Filters written in Python, in the order to run them, each with the listeners that share it."""
        if self._stages is None:
            stages: dict[tuple[int, int], tuple[Custom, Mask]] = {}
            for depth in range(max(map(len, self._customs), default=0)):
                for index, customs in enumerate(self._customs):
                    if depth < len(customs):
                        key = depth, id(customs[depth])
                        if key not in stages:
                            stages[key] = customs[depth], np.zeros(len(self.listeners), np.bool_)
                        stages[key][1][index] = True
            self._stages = list(stages.values())
        return self._stages


def row(listener: "Listener", filters: Iterable[Standard], headroom_db: float | None) -> Row:
    """With a headroom, the kernel keeps every pair that so much gain could make audible."""
    settings, word = Settings(), listener._world._broadcaster.word
    for each in filters:
        each._fold(settings)
    words = [word("name", name) for name in settings.names_db] + [
        word("kind", kind) for kind in settings.kinds_db
    ]
    gains = [*map(power, settings.names_db.values()), *map(power, settings.kinds_db.values())]
    words, gains = words + [_NO_WORD] * (-len(words) % 8), gains + [1.0] * (-len(words) % 8)
    tastes = [_TASTE.pack(*words[at : at + 8], *gains[at : at + 8]) for at in range(0, len(words), 8)]
    most_db = settings.bias_db + max([0, *settings.names_db.values()]) + max([0, *settings.kinds_db.values()])
    ear = _EAR.pack(
        listener._serial,
        word("channel", listener.channel),
        listener.attention,
        0 if headroom_db is None else power(headroom_db) if headroom_db < _BOUNDLESS_DB else math.inf,
        settings.exponent,
        settings.range_m,
        settings.air,
        settings.walls,
        settings.terrain,
        settings.masking,
        settings.by_band,
        power(settings.bias_db),
        power(most_db),
        len(tastes),
        *settings.threshold,
    )
    return Row(ear, b"".join(tastes))


def tables(rows: Sequence[Row]) -> Tables:
    return Tables(
        np.frombuffer(bytearray().join([each.ear for each in rows]), layout.EAR),
        np.frombuffer(bytearray().join([each.tastes for each in rows]), layout.TASTE),
    )
