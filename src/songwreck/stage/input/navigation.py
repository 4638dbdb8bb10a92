"""The keys and buttons that work every menu. They cannot be rebound, so no player is ever locked out."""

from collections.abc import Collection, Sequence
from typing import Literal

Move = Literal["up", "down", "left", "right", "page_up", "page_down", "accept", "back", "previous", "next"]

FIRST_REPEAT_S, REPEAT_S = 0.4, 0.08
_KEYS: dict[Move, tuple[str, ...]] = {
    "up": ("arrow_up", "w", "dpad_up", "lstick_up"),
    "down": ("arrow_down", "s", "dpad_down", "lstick_down"),
    "left": ("arrow_left", "a", "dpad_left", "lstick_left"),
    "right": ("arrow_right", "d", "dpad_right", "lstick_right"),
    "page_up": ("page_up", "ltrigger"),
    "page_down": ("page_down", "rtrigger"),
    "accept": ("enter", "space", "face_a"),
    "back": ("escape", "face_b"),
    "previous": ("q", "lshoulder"),  # tab of a page
    "next": ("e", "tab", "rshoulder"),
}
_MOVES = {key: move for move, keys in _KEYS.items() for key in keys}
_REPEATING = ("up", "down", "left", "right", "page_up", "page_down")


class Navigation:
    def __init__(self) -> None:
        self._latest: str | None = None  # the key that may repeat
        self._due_s = 0.0
        self._repeats: list[str] = []

    def poll(self, pressed: Sequence[str], held: Collection[str], now_s: float) -> None:
        self._repeats = []
        for key in pressed:
            self._latest = key if _MOVES.get(key) in _REPEATING else None
            self._due_s = now_s + FIRST_REPEAT_S
        if self._latest and self._latest in held and now_s >= self._due_s:
            self._repeats, self._due_s = [self._latest], now_s + REPEAT_S

    def moves(self, pressed: Sequence[str], *, typing: bool) -> list[Move]:
        """While the player is typing, letters and the space bar are only text."""
        keys = [key for key in (*pressed, *self._repeats) if key in _MOVES]
        return [_MOVES[key] for key in keys if not (typing and (len(key) == 1 or key == "space"))]
