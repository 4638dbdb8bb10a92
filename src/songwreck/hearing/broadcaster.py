"""Holds the sounds of every channel from when they are sent until they end."""

import math
import operator
from collections.abc import Iterable

import numpy as np

from songwreck.hearing import layout
from songwreck.hearing.sound import Sound

_ROUNDING_S = 1e-9  # so that a tenth of a second is always six ticks at 60 Hz


class Broadcaster:
    def __init__(self) -> None:
        self.sounds: list[Sound] = []
        self.noises: list[Sound] = []
        self._waiting: list[Sound] = []
        self._next_end = math.inf
        self._serials = 0
        self._words: dict[tuple[str, str], int] = {}

    def serial(self) -> int:
        self._serials += 1
        return self._serials

    def word(self, sort: str, text: str) -> int:
        """The number by which the kernels know a channel, a kind or a name."""
        return self._words.setdefault((sort, text), len(self._words))

    def send(self, sound: Sound) -> None:
        (self.noises if sound.noise else self.sounds).append(sound)
        self._waiting.append(sound)

    def stop(self, sound: Sound) -> None:
        if sound._live:
            sound._live = False
            (self.noises if sound.noise else self.sounds).remove(sound)

    def advance(self, time: float) -> None:
        """End what is over, and only then start the clocks of the rest, so that none is missed."""
        if time >= self._next_end:
            self._next_end = math.inf
            self.sounds, self.noises = self._lasting(self.sounds, time), self._lasting(self.noises, time)
        for sound in self._waiting:
            sound._ends = time + sound.duration - _ROUNDING_S
            self._next_end = min(self._next_end, sound._ends)
        self._waiting.clear()

    def _lasting(self, sounds: list[Sound], time: float) -> list[Sound]:
        lasting = []
        for sound in sounds:
            if sound._ends <= time:
                sound._live = False
            else:
                lasting.append(sound)
                if sound._ends < self._next_end:
                    self._next_end = sound._ends
        return lasting


def table(sounds: Iterable[Sound]) -> layout.Records:
    return np.frombuffer(bytearray().join([sound._row for sound in sounds]), layout.SOUND)


def west_to_east(sounds: Iterable[Sound]) -> list[Sound]:
    return sorted(sounds, key=operator.attrgetter("_position"))
