"""What keys and a gamepad's buttons mean on a menu."""

import time
from typing import Literal

from songwreck.stage.controls import Controls

Intent = Literal[
    "up", "down", "left", "right", "page_up", "page_down", "home", "end", "accept", "back", "next", "previous"
]
REPEAT_AFTER_S, REPEAT_EVERY_S = 0.4, 0.06

_WAYS: tuple[Intent, ...] = ("up", "down", "left", "right")
_MOVES: dict[str, Intent] = {
    **{f"{source}_{way}": way for source in ("arrow", "dpad") for way in _WAYS},
    **dict.fromkeys(("page_up", "lshoulder"), "page_up"),
    **dict.fromkeys(("page_down", "rshoulder"), "page_down"),
}
_KEYS: dict[str, Intent] = {
    **_MOVES,
    **dict.fromkeys(("enter", "face_a"), "accept"),
    **dict.fromkeys(("escape", "face_b"), "back"),
    "home": "home",
    "end": "end",
    "tab": "next",
}
_LETTERS: dict[str, Intent] = {"w": "up", "s": "down", "a": "left", "d": "right", "space": "accept"}


class Intents:
    """A move that is held repeats, on a gamepad too."""

    def __init__(self) -> None:
        self._held, self._due = "", 0.0

    def read(self, controls: Controls, *, letters: bool) -> list[Intent]:
        """This frame's. With `letters`, there is nothing to type into, so W, A, S, D and Space count."""
        keys, now = list(controls.keys_pressed), time.monotonic()
        if keys:
            self._held, self._due = keys[-1], now + REPEAT_AFTER_S
        elif self._held in _MOVES and self._held in controls.keys_held and now >= self._due:
            keys, self._due = [self._held], now + REPEAT_EVERY_S
        meanings = _KEYS | _LETTERS if letters else dict(_KEYS)
        if any(shift in controls.keys_held or shift in keys for shift in ("lshift", "rshift")):
            meanings["tab"] = "previous"
        return [meanings[key] for key in keys if key in meanings]
