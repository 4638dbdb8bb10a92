"""The hunters, placed so that they can be tracked by ear. Each keeps its own voice."""

import math
from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from songwreck.modes.island.air import EARS_M
from songwreck.modes.island.cues import VOICES
from songwreck.modes.island.hunters.state import HUNTING, Hunter
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.sound import cues
from songwreck.sim.contract import Event
from songwreck.synth import Engine

SOUNDS = ("step", "impact", "mutter", "growl", "shout", "bark")
EARSHOT_M, VOICE_M, STEP_M = 55.0, 9.0, 6.0  # the last two are where each begins to fade
FOLLOWED = 4  # the nearest, whose steps are heard
RUNNING_MPS, WALK_GAIN, RUN_GAIN, WEIGHT_KG = 3.8, 2.4, 0.7, 120
RATTLE_VOLUME = 1.5
MOST_AT_ONCE, VOICE_GAP_S = 2, 0.35
CHATTER_GAP_S = (1.5, 4.0)


class Call(NamedTuple):
    sound: str
    volume: float
    params: Mapping[str, Any]
    raised: float = 0  # semitones
    urgent: bool = False  # it cuts in on the hunter's last


CALLS = {
    "heard": Call("mutter", 0.7, {"duration": 0.4, "effort": 0.4}),
    "curious": Call("shout", 1.5, {"vowel": "u", "duration": 0.25, "effort": 0.5}, 4, urgent=True),
    "lured": Call("shout", 0.8, {"vowel": "o", "duration": 0.3, "effort": 0.4}, 2),
    "noticed": Call("growl", 1.0, {"duration": 0.7, "effort": 0.7}, urgent=True),
    "gave_up": Call("mutter", 0.9, {"duration": 1.6, "effort": 0.5}, -3),
    "lunge": Call("growl", 1.2, {"duration": 0.4, "effort": 1}, urgent=True),
    "snap": Call("impact", 1.6, {"material": "wood", "size": 0.12, "speed": 6}, urgent=True),
    "bite": Call("impact", 1.2, {"material": "wood", "size": 0.17, "speed": 6}, urgent=True),
    "startled": Call("bark", 0.7, {"size": 0.45, "barks": 1}),
    "angered": Call("growl", 0.9, {"duration": 1.1, "effort": 0.9}),
    "trapped": Call("bark", 1.0, {"size": 0.5, "barks": 3, "effort": 0.9}, urgent=True),
}
_MUTTER = Call("mutter", 0.8, {"duration": 1.4, "effort": 0.45})
_CHANT = Call("shout", 0.9, {"vowel": "o", "duration": 0.25, "effort": 0.45}, -2)
_PROWL = Call("growl", 0.7, {"duration": 1.0, "effort": 0.4})
_WHINE = Call("bark", 0.5, {"size": 0.4, "barks": 2, "effort": 0.3})


class Hunters:
    def __init__(self, rules: IslandRules, engine: Engine, random: Random) -> None:
        self._rules, self._engine, self._random = rules, engine, random
        self._footfalls: dict[int, int] = {}  # of those that are followed, by number
        self._spoke_s: dict[int, float] = {}
        self._chatter_s = 0.0

    def answer(self, events: list[Event]) -> None:
        """One tick's. When a whole camp cries out, only the nearest are voiced."""
        rules, voiced = self._rules, 0
        for event in sorted(events, key=lambda event: (event.kind != "chase", self._apart_m(event))):
            number = int(event.text)
            if self._apart_m(event) > EARSHOT_M or voiced == MOST_AT_ONCE:
                continue
            if event.kind == "chase":
                hunter, self._spoke_s[number] = rules.hunters[number], rules.time_s
                cues.play(self._engine, f"shout {hunter.kind}", (hunter.x, hunter.y, hunter.z + EARS_M))
                voiced += 1
            else:
                voiced += self._call(number, CALLS[event.kind])

    def survey(self) -> None:
        """Choose whom to follow, and let one of them speak now and then."""
        hunters, now_s = self._rules.hunters, self._rules.time_s
        apart = sorted((self._apart_m(one), number) for number, one in enumerate(hunters))
        near = [number for apart_m, number in apart[:FOLLOWED] if apart_m < EARSHOT_M]
        self._footfalls = {n: self._footfalls.get(n, int(2 * hunters[n].strides)) for n in near}
        if near and now_s > self._chatter_s:
            number = self._random.choice([near[0], *near])
            self._chatter_s = now_s + self._random.uniform(*CHATTER_GAP_S)
            if call := _chatter(hunters[number]):
                self._call(number, call)

    def follow_steps(self) -> None:
        """Their bone charms rattle with each stride, which tells their steps from the castaway's."""
        for number, before in self._footfalls.items():
            one = self._rules.hunters[number]
            if (footfall := int(2 * one.strides)) == before:
                continue
            self._footfalls[number], place = footfall, (one.x, one.y, one.z)
            pace, gain = ("run", RUN_GAIN) if one.speed_mps > RUNNING_MPS else ("walk", WALK_GAIN)
            cue = f"{pace} {self._rules.level.surfaces.at(*place)}"
            cues.play(self._engine, cue, place, gain, radius=STEP_M, weight=WEIGHT_KG)
            if footfall % 2:
                size = 0.05 + 0.008 * (number % 5)
                self._engine.play(
                    "impact", position=place, radius=STEP_M, volume=RATTLE_VOLUME, material="wood", size=size
                )
            return  # the others can wait a frame

    def _call(self, number: int, call: Call) -> bool:
        one, now_s = self._rules.hunters[number], self._rules.time_s
        if not call.urgent and now_s < self._spoke_s.get(number, -math.inf) + VOICE_GAP_S:
            return False
        self._spoke_s[number] = now_s
        size, pitch = VOICES[one.kind]
        own: dict[str, Any] = {"size": size}
        if call.sound in ("shout", "mutter"):
            own["pitch"] = pitch + call.raised + number % 3 - 1
        place = one.x, one.y, one.z + EARS_M
        self._engine.play(
            call.sound, position=place, radius=VOICE_M, volume=call.volume, **{**own, **call.params}
        )
        return True

    def _apart_m(self, thing: Event | Hunter) -> float:
        return math.hypot(thing.x - self._rules.player.x, thing.y - self._rules.player.y)


def _chatter(hunter: Hunter) -> Call | None:
    if hunter.activity in HUNTING:
        return _PROWL
    return {"dance": _CHANT, "trapped": _WHINE, "wander": _MUTTER, "look": _MUTTER}.get(hunter.activity)
