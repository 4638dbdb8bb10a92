"""Names the keys that no lesson does, and stops once the player has used them."""

from songwreck.library.settings import Action
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Hint

MOVE: Hint = (("forward", "left", "back", "right"), "Move")
RUN: Hint = (("run",), "Hold to run")
MAP: Hint = (("map",), "Map")
ALL_HINTS: tuple[Hint, ...] = (
    MOVE,
    RUN,
    (("creep",), "Hold to creep"),
    (("use",), "Doors and devices"),
    (("throw",), "Throw a bottle"),
    MAP,
    (("overlay",), "Who heard what"),
    (("pause",), "Pause"),
)
_OFFERS = ((MOVE, 0, 20), (MAP, 25, 31))  # each from one second of the game to another


class Coach:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._used: set[Action] = set()

    def hint(self, now_s: float, *, chased: bool) -> Hint | None:
        self._used.update(action for action in self._controls.bindings if self._controls.held(action))
        due = [RUN] * chased + [hint for hint, start_s, end_s in _OFFERS if start_s <= now_s < end_s]
        return next((hint for hint in due if self._used.isdisjoint(hint[0])), None)
