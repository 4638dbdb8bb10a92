"""A value that is being edited, with undo."""

from collections import deque
from collections.abc import Hashable
from typing import Generic, TypeVar

MOST_STEPS = 500

_Value = TypeVar("_Value")


class History(Generic[_Value]):
    def __init__(self, value: _Value) -> None:
        self.value = self.saved = value
        self._before: deque[_Value] = deque(maxlen=MOST_STEPS)
        self._after: list[_Value] = []
        self._gesture: Hashable = None

    @property
    def unsaved(self) -> bool:
        return self.value != self.saved

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._after)

    def set(self, value: _Value, gesture: Hashable = None) -> None:
        """Changes in a row that name the same `gesture` are undone together."""
        if value != self.value:
            if gesture is None or gesture != self._gesture:
                self._before.append(self.value)
            self.value, self._gesture, self._after = value, gesture, []

    def undo(self) -> None:
        if self._before:
            self._after.append(self.value)
            self.value, self._gesture = self._before.pop(), None

    def redo(self) -> None:
        if self._after:
            self._before.append(self.value)
            self.value, self._gesture = self._after.pop(), None
