"""What this frame's keys and buttons ask of a form."""

from typing import Literal

from songwreck.stage.input.controls import Controls
from songwreck.stage.input.navigation import Move

Intent = Move | Literal["home", "end"]


def intents(controls: Controls, *, typing: bool) -> list[Intent]:
    """Only Tab is "next" or "previous", which leaves the shoulder buttons to a page's own tabs."""
    keys, before = controls.keys_pressed, controls.typing
    controls.typing = before or typing
    moves: list[Intent] = [move for move in controls.moves if move not in ("next", "previous")]
    controls.typing = before
    shifted = not controls.keys_held.union(keys).isdisjoint(("lshift", "rshift"))
    others: dict[str, Intent] = {"home": "home", "end": "end", "tab": "previous" if shifted else "next"}
    return [others[key] for key in keys if key in others] + moves
