"""Chooses each hunter's clips, and the colour of its eyes."""

import math
import typing
from functools import partial

from songwreck.modes.island.hunters.state import WIND_UP_S, Activity, Hunter, HunterKind
from songwreck.modes.island.models import hunters as models
from songwreck.modes.island.view.cast.stagehand import Stagehand, Tweens
from songwreck.modes.island.view.frame import Frame
from songwreck.modes.island.view.poses.beasts import BEARINGS
from songwreck.modes.island.view.poses.hunters import CLIPS
from songwreck.sim.angles import heading_of, turn_between
from songwreck.stage.cameras import Point
from songwreck.stage.models.clips import once
from songwreck.stage.models.ensemble import Layer

SIZES: dict[HunterKind, float] = {"plain": 1.2, "keen": 1.05, "old": 1.25}
SIGHT_M, DETAIL_M = 190.0, 26.0
TOO_NEAR_M = 1.1  # the camera would be inside it
ARMS_LENGTH_M, REVEL_M, REVEL_S = 1.15, 3.0, 1.2  # from the castaway, alive and dead
GOLDEN_ANGLE = 2.4
SNAP_S, LAUGH_S, TANTRUM_S = 0.28, 0.24, 0.3
_STRIDING: tuple[Activity, ...] = ("wander", "investigate", "chase", "flee")
_BUSY: tuple[Activity, ...] = ("bite", "gloat", "startled", "trapped", "flee", "listen")
_LOOP_S: dict[Activity, float] = {"look": 5.0, "listen": 2.0, "search": 2.6, "trapped": 1.1, "gloat": LAUGH_S}


def layers(hunter: Hunter, strides: float, beats: float, time_s: float) -> tuple[Layer, ...]:
    activity, since_s = hunter.activity, time_s - hunter.since_s
    if activity in _STRIDING:
        layer: Layer = (activity, strides, 1) if hunter.speed_mps else ("look", since_s / _LOOP_S["look"], 1)
    elif activity == "dance":
        layer = "dance", beats / 2, 1
    elif activity == "bite":
        layer = "bite", once(since_s / WIND_UP_S), 1
    elif activity == "startled":
        layer = "startled", once(since_s / (hunter.until_s - hunter.since_s)), 1
    elif activity == "gloat" and since_s < SNAP_S:
        layer = "snap", 0, 1
    else:
        layer = activity, since_s / _LOOP_S[activity], 1
    if time_s < hunter.angry_until_s and activity not in _BUSY:
        return layer, ("anger", time_s / TANTRUM_S, 1)
    return (layer,)


def eyes(hunter: Hunter, time_s: float) -> Point:
    """From pale green through amber to red, and brighter, as suspicion grows. Fright turns them blue."""
    if hunter.activity in ("startled", "trapped", "flee"):
        return 0.4, 0.8, 1.6
    alarm = 1 if time_s < hunter.angry_until_s else hunter.suspicion
    brightness = 2 if hunter.activity == "bite" else 1
    return brightness * (0.7 + 1.5 * alarm), 1.3 * (1 - alarm) ** 1.5, 0.25 * (1 - alarm) ** 4


class Hunters:
    def __init__(self, stagehand: Stagehand) -> None:
        self._stagehand, self._rules = stagehand, stagehand.rules
        self.tweens = Tweens(self._rules.hunters)
        self._sight_m, self._detail_m = stagehand.reach_m(SIGHT_M), stagehand.reach_m(DETAIL_M)
        self._roles = {
            kind: [
                stagehand.role(partial(models.hunter, kind, near), CLIPS, BEARINGS[kind], near=bool(near))
                for near in (0, 1)
            ]
            for kind in typing.get_args(HunterKind)
        }
        stagehand.rehearse(self._roles["plain"][0], CLIPS)

    def pose(self, frame: Frame, feet: Point) -> None:
        rules, time_s, beats = self._rules, frame.time_s, frame.moment.beats
        sight_m = self._sight_m * (1 + bool(rules.you.perch))
        for number, hunter in enumerate(rules.hunters):
            range_m = frame.range_m(hunter.x, hunter.y, hunter.z + 1.4)
            if not TOO_NEAR_M < range_m < sight_m or self._stagehand.stands_in(number, range_m):
                continue
            x, y, heading, strides = self.tweens.at(number, frame.between_ticks)
            if abs(x - feet[0]) < REVEL_M > abs(y - feet[1]) and hunter.activity != "trapped":
                x, y, heading = self._stand_back(number, (x, y, heading), feet, time_s)
            stance = x, y, rules.ground.height(x, y), heading, 0, 0, SIZES[hunter.kind]
            clips = layers(hunter, strides, beats, time_s)
            if (rules.outcome or not rules.you.health) and hunter.activity != "trapped":
                clips = (("look", time_s / 5, 1) if rules.you.health else ("dance", beats / 2, 1),)
            self._roles[hunter.kind][range_m < self._detail_m]().add(
                number, stance, eyes(hunter, time_s), *clips
            )
            if range_m < self._stagehand.blob_m:
                self._stagehand.marks.shadow(x, y, 0.9)

    def _stand_back(self, number: int, stance: Point, feet: Point, time_s: float) -> Point:
        """Its x, y and heading, drawn clear of the castaway, and in a ring round the dead."""
        (x, y, heading), you = stance, self._rules.you
        apart_m, bearing = math.hypot(x - feet[0], y - feet[1]), heading_of(x - feet[0], y - feet[1])
        room_m = ARMS_LENGTH_M * (not you.perch)
        if not you.health:
            ringed = once((time_s - you.harmed_s) / REVEL_S)
            room_m += (REVEL_M - room_m) * ringed
            bearing += turn_between(bearing, GOLDEN_ANGLE * number) * ringed
            heading += turn_between(heading, bearing + math.pi) * ringed
        apart_m = max(apart_m, room_m)
        return feet[0] + apart_m * math.sin(bearing), feet[1] + apart_m * math.cos(bearing), heading
