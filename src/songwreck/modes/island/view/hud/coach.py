"""Names a key when it becomes useful, and teaches each trick in the moment that calls for it.

What the player has done, or had time to read if there is nothing to do, is not taught in later games.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from songwreck.library.settings import Settings
from songwreck.modes.island.castaway import HUNGRY
from songwreck.modes.island.observation import Glimpse, Use
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.hud.advice import Advice, is_chased
from songwreck.sim.contract import Event
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Hint
from songwreck.terrain import Flag

MOVE: Hint = (("forward", "left", "back", "right"), "Move")
ALL_HINTS: tuple[Hint, ...] = (
    MOVE,
    (("run",), "Hold to run"),
    (("creep",), "Hold to creep"),
    (("jump",), "Jump"),
    (("dash",), "Dash, silent on the beat"),
    (("use",), "Climb, dig up, fan or signal"),
    (("throw",), "Throw a stone"),
    (("dig",), "Dig a hole"),
    (("kindle",), "Light a campfire"),
    (("fire",), "Fire a flare"),
    (("map",), "Map"),
    (("camera",), "Change the camera"),
    (("pause",), "Pause"),
)
LINGER_S, REST_S = 2.5, 1.5  # a lesson outlasts its moment by the one, and the next waits for the other
NEAR_M, CLOSE_M, SUMMIT_M = 45.0, 26.0, 110.0
WOUNDED, SPARE_S = 70.0, 75.0


class Lesson(NamedTuple):
    name: str  # for `Settings.learnt`
    hint: Hint
    seconds: float = 7.0  # on screen, in all
    learnt_by: str = ""  # an event's kind, or a key that is held
    times: int = 1


WALK = Lesson("walk", MOVE, 30, "step", 5)
RUN = Lesson("run", (("run",), "Hold to run"), 8, "run")
COVER = Lesson("cover", ((), "The song is your cover: tall bars drown your steps"))
EARSHOT = Lesson("earshot", ((), "The blue circle is your noise. Keep hunters out of it"))
CREEP = Lesson("creep", (("creep",), "Too quiet here: hold to creep, or wait for cover"), 9, "creep", 12)
DASH = Lesson("dash", (("dash",), "Dash as a beat crosses the ring: silent and free"), 14, "dash", 2)
ESCAPE = Lesson("escape", (("run",), "Run! Get out of sight, then go quiet"), 6)
STONE = Lesson("stone", (("throw",), "Throw a stone to lure hunters away"), 7, "throw")
GRASS = Lesson("grass", (("creep",), "Creep or keep still in tall grass to hide"), 6)
HOLE = Lesson("hole", (("dig",), "Dig a hole to hide in, or to trap a hunter"), 7, "hole")
HEAL = Lesson("heal", (("kindle",), "Light a campfire to heal"), 8, "campfire")
BEACON = Lesson("beacon", (("kindle",), "By a campfire, your flare is seen from farther"), 7, "campfire")
CAIRN = Lesson("cairn", ((), "Time to spare? Light the cairns on the map for points"), 7, "cairn")
FOOD = Lesson("food", ((), "You are hungry: find fruit, on the ground or up a tree"))
TREE = Lesson("tree", (("use",), "Climb for fruit, a view and safety"), 12, "treetop")
MAP = Lesson("map", (("map",), "Map"), 5, "map")
JUMP = Lesson("jump", (("jump",), "Jump: higher on a bar's first beat"), 5, "spring")
CAMERA = Lesson("camera", (("camera",), "Change the camera"), 4, "camera")
CLIMB: Hint = (("use",), "Climb")
TURN_BACK: Hint = ((), "The current is too strong to swim farther")
_USES: dict[Use, Hint] = {
    "fire": (("use",), "Fire the flare!"),
    "dig": (("use",), "Dig up the supplies"),
    "fan": (("use",), "Fan the beacon as each beat crosses the ring"),
    "descend": (("use",), "Climb down"),
}
_ON_THE_WAY = ((WALK, 0), (RUN, 6), (COVER, 25), (DASH, 60), (MAP, 150), (JUMP, 260), (CAMERA, 380))  # metres


class Coach:
    def __init__(self, rules: IslandRules, controls: Controls, settings: Settings) -> None:
        self._rules, self._controls, self._settings = rules, controls, settings
        self._done: Counter[str] = Counter()
        self._shown_s: dict[Lesson, float] = {}
        self._lesson: Lesson | None = None
        self._time_s = self._due_s = self._free_s = rules.time_s

    def witness(self, event: Event) -> None:
        self._done[event.kind] += 1

    def watch_keys(self) -> None:
        """Each frame, since a tap is over in one."""
        for action in ("run", "creep", "map", "camera"):
            self._done[action] += self._controls.held(action)

    def hint(self, hunters: Sequence[Glimpse], advice: Advice) -> Hint | None:
        """`hunters` come nearest first."""
        rules, body, use = self._rules, self._rules.player, self._rules.use
        elapsed_s, self._time_s = min(rules.time_s - self._time_s, 1), rules.time_s
        if rules.signalled or not rules.you.health or rules.you.chore:
            return None
        if use in _USES:
            return _USES[use]
        if max(abs(body.x), abs(body.y)) > rules.ground.reach_m - 3:
            return TURN_BACK
        due = [lesson for lesson in self._moments(hunters, advice, use) if self._is_needed(lesson)]
        lesson = self._lesson
        if lesson in due:
            self._due_s = self._time_s
        if lesson and (not self._is_needed(lesson) or self._time_s > self._due_s + LINGER_S):
            lesson, self._free_s = None, self._time_s + REST_S
        if due and (due[0] is ESCAPE or (not lesson and self._time_s >= self._free_s)):
            lesson, self._due_s = due[0], self._time_s
        self._lesson = lesson
        if lesson:
            self._shown_s[lesson] = self._shown_s.get(lesson, 0) + elapsed_s
        return lesson.hint if lesson else CLIMB if use == "climb" and not body.speed_mps else None

    def _is_needed(self, lesson: Lesson) -> bool:
        if (name := f"island {lesson.name}") in self._settings.learnt:
            return False
        read = self._shown_s.get(lesson, 0) >= lesson.seconds
        learnt = self._done[lesson.learnt_by] >= lesson.times if lesson.learnt_by else read
        self._settings.learnt += (name,) * learnt
        return not (learnt or read)

    def _moments(self, hunters: Sequence[Glimpse], advice: Advice, use: Use | None) -> Iterator[Lesson]:
        """The lessons that would help now, the most pressing first."""
        rules, you, body = self._rules, self._rules.you, self._rules.player
        if is_chased(hunters, (body.x, body.y)):
            yield ESCAPE
            return
        apart_m = math.hypot(hunters[0].x - body.x, hunters[0].y - body.y) if hunters else math.inf
        stealth = rules.difficulty != "classic" and apart_m < NEAR_M  # classic hunters are deaf
        armed = you.pack["flare_gun"] and you.pack["flares"]
        spare_s = rules.flights.coming.arrives_s - rules.time_s
        by_summit = bool(armed) and rules.supplies.within(SUMMIT_M, rules.level.beacon)
        moments = (
            (CREEP, stealth and advice.verdict in ("creep", "freeze")),
            (COVER, stealth),
            (EARSHOT, stealth),
            (GRASS, stealth and rules.level.surfaces.has(Flag.TALL_GRASS, body.x, body.y)),
            (STONE, stealth and apart_m < CLOSE_M and you.pack["stones"]),
            (FOOD, you.food < HUNGRY),
            (HEAL, you.health < WOUNDED and you.pack["wood"] and apart_m > CLOSE_M),
            (BEACON, by_summit and you.pack["wood"]),
            (CAIRN, armed and rules.supplies.unlit_cairns and spare_s > SPARE_S),
            (TREE, use == "climb"),
            (HOLE, by_summit or (CLOSE_M < apart_m < NEAR_M and self._done["noticed"])),
            *((lesson, body.travelled_m >= from_m) for lesson, from_m in _ON_THE_WAY),
        )
        yield from (lesson for lesson, due in moments if due)
