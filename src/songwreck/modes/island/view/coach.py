"""Names a key when it becomes useful, and stops once the player has used it."""

import math

from songwreck.library.settings import Action
from songwreck.modes.island.animals import SHY_M
from songwreck.modes.island.rules import IslandRules
from songwreck.stage.controls import Controls
from songwreck.stage.view import Hint

MOVE: Hint = (("forward", "left", "back", "right"), "Move")
RUN: Hint = (("run",), "Hold to run")
CREEP: Hint = (("creep",), "Hold to creep")
JUMP: Hint = (("jump",), "Jump")
FIRE: Hint = (("use",), "Fire the flare")
MAP: Hint = (("map",), "Map")
CAMERA: Hint = (("camera",), "First or third person")
PAUSE: Hint = (("pause",), "Pause")
TURN_BACK: Hint = ((), "The current is too strong to swim farther")
ALL_HINTS = (MOVE, RUN, CREEP, JUMP, FIRE, MAP, CAMERA, PAUSE)

# Each is offered over a stretch of the distance walked, in metres.
_LESSONS = ((MOVE, 0, 8), (RUN, 8, 60), (JUMP, 70, 110), (MAP, 130, 190), (CAMERA, 230, 270))


class Coach:
    def __init__(self, rules: IslandRules, controls: Controls) -> None:
        self._rules, self._controls = rules, controls
        self._used: set[Action] = set()

    def hint(self) -> Hint | None:
        rules, body = self._rules, self._rules.player
        self._used.update(action for action in self._controls.bindings if self._controls.held(action))
        if rules.use == "fire":
            return FIRE
        if rules.signalled or body.gait == "climb":
            return None
        if max(abs(body.x), abs(body.y)) > rules.level.ground.reach_m - 3:
            return TURN_BACK
        near = any(math.hypot(one.x - body.x, one.y - body.y) < 1.4 * SHY_M["run"] for one in rules.hunters)
        due = [CREEP] if near else []
        due += [hint for hint, start_m, end_m in _LESSONS if start_m <= body.travelled_m < end_m]
        return next((hint for hint in due if self._used.isdisjoint(hint[0])), None)
