"""A hunter that looks and listens. It knows only what its own eyes and ears tell it."""

import math
from dataclasses import dataclass, field
from random import Random

from songwreck.hearing import Percept
from songwreck.modes.island.difficulty import Terms
from songwreck.modes.island.hunters import legs, sight
from songwreck.modes.island.hunters.alarm import Alarm
from songwreck.modes.island.hunters.state import GLOAT_S, HUNTING, WIND_UP_S, Hunter, Quarry
from songwreck.sim.ground import Ground
from songwreck.terrain.grid import Place

THINK_S = 0.1
WANDER_MPS, INVESTIGATE_MPS, CHASE_MPS = (1.1, 1.9), (2.4, 3.6), (5.1, 6.6)  # for the least and most drive
ANGRY_HASTE = 1.12
LUNGE_MPS = 1.5  # by which it gains on its quarry in the wind-up
HAUNT_M, DANCE_M, ARRIVED_M = 26.0, 3.8, 1.5
DANCE_INTENSITY = 0.45
CURIOUS = 0.3  # suspicion at which it stops to listen
SEEING_PER_S = (0.45, 2.2)  # suspicion, at the edge of sight and at arm's length
HEARING = (0.16, 0.02)  # for each sound, and for each of its dB above what could just be heard
AGGRESSION = 0.6  # suspicion grows this much faster at the most drive
CALMING_PER_S, CALM_AFTER_S = 0.22, 1.5
LOST_S = 1.2  # of a chase with no sight or sound
SEARCH_S = (4.0, 8.0)
STARTLED_S, ANGRY_S, FLEE_S = 2.2, 6.0, 7.0
SHOT_FRIGHT_M = 22.0


@dataclass
class Setting:
    """What all hunters share. `news` gathers (kind, hunter) for the pack to report."""

    ground: Ground
    terms: Terms
    random: Random
    quarry: Quarry
    alarm: Alarm
    now_s: float = 0.0
    drive: float = 0.0
    intensity: float = 0.0
    news: list[tuple[str, Hunter]] = field(default_factory=list)

    def by_drive(self, span: tuple[float, float]) -> float:
        return span[0] + (span[1] - span[0]) * self.drive * (0.5 + 0.5 * self.intensity)

    def sight_m(self, hunter: Hunter) -> float:
        calm_m = self.terms.sight_m * self.alarm.keenness
        return sight.range_m(hunter, calm_m, self.drive * self.intensity, self.now_s)

    def send(self, hunter: Hunter, goal: Place, span_mps: tuple[float, float]) -> None:
        """It gives up on a place that takes it too long."""
        haste = (
            self.terms.haste * self.alarm.keenness * (ANGRY_HASTE if self.now_s < hunter.angry_until_s else 1)
        )
        hunter.goal, hunter.pace_mps = goal, haste * self.by_drive(span_mps)
        hunter.until_s = self.now_s + 2 + 2.2 * math.dist(hunter.place, goal) / hunter.pace_mps

    def land_near(self, centre: Place, radius_m: float) -> Place:
        """Dry and gentle, if there is any."""
        for _ in range(12):
            angle, out_m = self.random.uniform(0, math.tau), radius_m * math.sqrt(self.random.random())
            x, y = centre[0] + out_m * math.sin(angle), centre[1] + out_m * math.cos(angle)
            if self.ground.height(x, y) > 0.3 and math.hypot(*self.ground.slope(x, y)) < 0.8:
                return x, y
        return centre

    def is_there(self, hunter: Hunter) -> bool:
        near = hunter.goal is not None and math.dist(hunter.place, hunter.goal) < ARRIVED_M
        return near or self.now_s >= hunter.until_s

    def notice(self, hunter: Hunter) -> None:
        if not hunter.on_trail:
            hunter.on_trail = True
            self.news.append(("noticed", hunter))


def think(hunter: Hunter, setting: Setting) -> None:
    now_s, quarry = setting.now_s, setting.quarry
    if hunter.activity in ("startled", "trapped", "flee"):
        if setting.is_there(hunter):
            hunter.begin("look", now_s, 1)
        return
    plainness = sight.plainness(hunter, quarry, setting.sight_m(hunter), setting.ground)
    hunter.sees = plainness > 0
    if hunter.sees:
        rate = SEEING_PER_S[0] + (SEEING_PER_S[1] - SEEING_PER_S[0]) * plainness
        _suspect(hunter, setting, rate * THINK_S, quarry.place, "")
    elif hunter.suspicion and hunter.activity not in HUNTING and now_s > hunter.clue_s + CALM_AFTER_S:
        hunter.suspicion = max(hunter.suspicion - CALMING_PER_S * THINK_S, 0)

    match hunter.activity:
        case "chase" if hunter.sees and quarry.within_bite(hunter):
            hunter.begin("bite", now_s, WIND_UP_S)
            _lunge(hunter, setting)
            setting.news.append(("lunge", hunter))
        case "bite" if now_s < hunter.until_s:
            _lunge(hunter, setting)
        case "bite":
            setting.news.append(
                ("bite" if quarry.within_bite(hunter) and not quarry.safe else "snap", hunter)
            )
            hunter.begin("gloat", now_s, GLOAT_S * (1.3 - 0.6 * setting.drive))
        case "gloat" | "chase" if now_s >= (
            hunter.until_s if hunter.goal is None else hunter.clue_s + LOST_S
        ):
            _investigate(hunter, setting)
        case "investigate" if setting.is_there(hunter):
            hunter.begin("search", now_s, setting.by_drive(SEARCH_S))
        case "search" if now_s >= hunter.until_s:
            setting.news += [("gave_up", hunter)] * hunter.on_trail
            hunter.suspicion, hunter.on_trail = min(hunter.suspicion, 0.6 * CURIOUS), False
            _idle(hunter, setting)
        case "search" | "look" if now_s < hunter.until_s:
            if setting.random.random() < THINK_S / (1.0 if hunter.activity == "search" else 2.5):
                hunter.course = hunter.heading + setting.random.uniform(-2, 2)
        case "listen" if hunter.suspicion < 0.6 * CURIOUS:
            _idle(hunter, setting)
        case "wander" if setting.is_there(hunter):
            if hunter.fire and math.dist(hunter.place, hunter.fire) < DANCE_M + ARRIVED_M:
                hunter.begin("dance", now_s, setting.random.uniform(12, 30))
                legs.face(hunter, *hunter.fire)
            else:
                hunter.begin("look", now_s, setting.random.uniform(2, 6))
        case "look" | "dance" if now_s >= hunter.until_s:
            _idle(hunter, setting)


def hear(hunter: Hunter, setting: Setting, percept: Percept, title: str) -> None:
    if hunter.activity in ("startled", "trapped", "flee"):
        return
    place, kind = percept.position[:2], percept.sound.kind
    if kind == "shot" and math.dist(place, hunter.place) < SHOT_FRIGHT_M:
        flee(hunter, setting, place)
    elif kind == "decoy":
        if not hunter.sees and hunter.activity not in ("bite", "gloat"):
            hunter.clue, hunter.clue_s, hunter.clue_was = place, setting.now_s, title
            _investigate(hunter, setting)
            setting.news.append(("lured", hunter))
    elif kind != "shout" or not hunter.on_trail:
        alarm = HEARING[0] + HEARING[1] * percept.saliency_db
        _suspect(hunter, setting, alarm * (1 if kind == "step" else 2.5), place, title)
        setting.news.append(("heard", hunter))


def jolt(hunter: Hunter, setting: Setting) -> None:
    """A sudden loud onset."""
    if hunter.activity in ("trapped", "flee"):
        return
    if hunter.timid:
        _forget(hunter)
        hunter.begin("startled", setting.now_s, STARTLED_S)
    else:
        hunter.angry_until_s = setting.now_s + ANGRY_S
    setting.news.append(("startled" if hunter.timid else "angered", hunter))


def flee(hunter: Hunter, setting: Setting, danger: Place) -> None:
    _forget(hunter)
    away = 40 / max(math.dist(hunter.place, danger), 0.1)
    refuge = hunter.x + away * (hunter.x - danger[0]), hunter.y + away * (hunter.y - danger[1])
    hunter.begin("flee", setting.now_s)
    setting.send(hunter, refuge, CHASE_MPS)
    hunter.until_s = setting.now_s + FLEE_S


def trap(hunter: Hunter, setting: Setting, seconds: float) -> None:
    _forget(hunter)
    hunter.begin("trapped", setting.now_s, seconds)
    setting.news.append(("trapped", hunter))


def _lunge(hunter: Hunter, setting: Setting) -> None:
    """It keeps up with anyone slower than itself, so that only a run or a dash gets clear."""
    until_s = hunter.until_s
    setting.send(hunter, setting.quarry.place, CHASE_MPS)
    hunter.pace_mps, hunter.until_s = min(hunter.pace_mps, setting.quarry.speed_mps + LUNGE_MPS), until_s


def _forget(hunter: Hunter) -> None:
    hunter.suspicion, hunter.sees, hunter.on_trail = 0, False, False


def _suspect(hunter: Hunter, setting: Setting, more: float, place: Place, title: str) -> None:
    now_s = setting.now_s
    eagerness = 1 + AGGRESSION * (setting.drive + (now_s < hunter.angry_until_s))
    hunter.suspicion = min(hunter.suspicion + more * eagerness, 1)
    if title and hunter.sees:
        return  # its eyes know better where
    hunter.clue, hunter.clue_s, hunter.clue_was = place, now_s, title
    if hunter.activity in ("bite", "gloat"):
        legs.face(hunter, *place)
    elif hunter.suspicion >= 1:
        tracking = hunter.on_trail and setting.alarm.has_spread(now_s)
        setting.notice(hunter)
        if hunter.sees or hunter.activity == "chase":
            if hunter.activity != "chase":
                hunter.begin("chase", now_s)
                setting.news.append(("chase", hunter))
            setting.send(hunter, place, CHASE_MPS)
        else:
            _investigate(hunter, setting, CHASE_MPS if tracking else INVESTIGATE_MPS)
    elif hunter.suspicion >= CURIOUS:
        if hunter.activity != "listen":
            hunter.begin("listen", now_s)
            setting.news.append(("curious", hunter))
        legs.face(hunter, *place)


def _investigate(hunter: Hunter, setting: Setting, span_mps: tuple[float, float] = INVESTIGATE_MPS) -> None:
    if hunter.activity != "investigate":
        hunter.begin("investigate", setting.now_s)
    setting.send(hunter, hunter.clue or hunter.place, span_mps)


def _idle(hunter: Hunter, setting: Setting) -> None:
    """Loud music draws it back to its fire."""
    dances = hunter.fire is not None and setting.intensity > DANCE_INTENSITY and hunter.activity != "dance"
    hunter.begin("wander", setting.now_s)
    setting.send(hunter, hunter.home if dances else setting.land_near(hunter.home, HAUNT_M), WANDER_MPS)
