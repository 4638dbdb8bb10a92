"""The paths that each listener has traced lately, kept so that a crowd need not trace them every tick."""

import numpy as np

from songwreck.hearing import layout
from songwreck.hearing.layout import PATHS_PER_EAR, Recall, Records

_NO_DOORS = np.zeros(0, layout.WALL)


class Memory:
    def __init__(self, tolerance: float) -> None:
        self._tolerance, self._turn, self._epoch = tolerance, 1.0, 0
        self._tags, self._paths = _room(0)
        self._walls, self._tops, self._swung = _NO_DOORS, b"", _NO_DOORS

    def forget(self, ear: int) -> None:
        self._tags[ear : ear + 1] = 0

    def remove(self, ear: int) -> None:
        if ear < len(self._tags):
            self._tags, self._paths = np.delete(self._tags, ear, 0), np.delete(self._paths, ear, 0)

    def recall(self, ears: int, walls: Records) -> Recall:
        """For the next run of the kernel, after noting any change in the walls."""
        if ears > len(self._tags):
            tags, paths = _room(ears - len(self._tags))
            self._tags, self._paths = np.concatenate([self._tags, tags]), np.concatenate([self._paths, paths])
        tops = walls["top"].tobytes()
        if walls is not self._walls:
            self._epoch += 2  # too far on for any path to catch up
        elif tops != self._tops:
            self._epoch += 1
            self._swung = walls[walls["top"] != np.frombuffer(self._tops)]
        self._walls, self._tops, self._turn = walls, tops, self._turn + 1
        return Recall(self._tags, self._paths, self._swung, self._tolerance, self._turn, self._epoch)


def blank(ears: int) -> Recall:
    return Recall(*_room(ears), _NO_DOORS, 0.0, 2.0, 0)


def _room(ears: int) -> tuple[Records, Records]:
    return np.zeros(ears, layout.TAGS), np.zeros((ears, PATHS_PER_EAR), layout.PATH)
