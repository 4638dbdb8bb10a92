"""The hunters together: where they start, whose turn it is to think, and what reaches their ears."""

import math
from collections.abc import Sequence
from random import Random

from songwreck.modes.island.air import EARS_M, Air
from songwreck.modes.island.cues import CUES
from songwreck.modes.island.difficulty import TERMS
from songwreck.modes.island.handiwork import Hole
from songwreck.modes.island.hunters import alarm, classic, legs, mind
from songwreck.modes.island.hunters.state import Hunter, HunterKind, Quarry
from songwreck.modes.island.level import Level
from songwreck.modes.island.rescue import Point
from songwreck.sim.contract import TICK_S, Difficulty, Event
from songwreck.sim.ground import Ground
from songwreck.sim.playback import Playback
from songwreck.terrain.grid import Place
from songwreck.terrain.island import places_of

TURNS = round(mind.THINK_S / TICK_S)
MOST = 60
CAMP_M = 8.0
SMOOTH_M = 90.0  # farther from the castaway, a hunter moves only when it thinks
TIMID = 0.5
TRAP_M, TRAPPED_S = 1.5, 16.0
NEWCOMER_M = (60.0, 130.0)  # from the castaway
SLIP_M, SLIP_MPS = 16.0, 5.5  # passing this near, this fast and unsuspected earns points
_KINDS: tuple[HunterKind, ...] = ("plain", "keen", "plain", "old")


class Pack:
    def __init__(
        self, level: Level, ground: Ground, air: Air, difficulty: Difficulty, random: Random, quarry: Quarry
    ) -> None:
        self._level, self._air, self._classic = level, air, difficulty == "classic"
        self.alarm = alarm.Alarm(TERMS[difficulty].alarms)
        self.setting = mind.Setting(ground, TERMS[difficulty], random, quarry, self.alarm)
        self.hunters: list[Hunter] = []
        self._camps = [(x, y) for x, y in places_of(level.island, "camp").tolist()]
        self._turn, owed = 0, 0.5
        for x, y in places_of(level.island, "hunter").tolist():
            owed += self.setting.terms.hunters
            for extra in range(int(owed)):
                self.add(self.setting.land_near((x, y), mind.HAUNT_M) if extra else (x, y))
            owed %= 1

    def add(self, place: Place) -> None:
        if len(self.hunters) == MOST:
            return
        random, kind = self.setting.random, _KINDS[len(self.hunters) % len(_KINDS)]
        fire = next((camp for camp in self._camps if math.dist(camp, place) < CAMP_M), None)
        z, heading = self.setting.ground.height(*place), random.uniform(0, math.tau)
        hunter = Hunter(*place, z, heading, kind, random.random() < TIMID, place, fire, course=heading)
        if self._classic:
            classic.roam(hunter, self.setting)
        else:
            hunter.begin(
                "dance" if fire else "look", self.setting.now_s, random.uniform(1, 30 if fire else 6)
            )
        if fire:
            legs.face(hunter, *fire)
            hunter.heading = hunter.course
        self.hunters.append(hunter)
        self._air.add_ears(kind, self.setting.terms.ears_db, random)

    def reinforce(self) -> None:
        """More come, out of sight, around the castaway and the summit."""
        setting = self.setting
        for number in range(setting.terms.newcomers):
            centre = self._level.beacon if number % 2 else setting.quarry.place
            places = (setting.land_near(centre, NEWCOMER_M[1]) for _ in range(20))
            if place := next(
                (at for at in places if math.dist(at, setting.quarry.place) > NEWCOMER_M[0]), None
            ):
                self.add(place)

    def gather(self, *, by_plane: bool) -> None:
        """The alarm and the plane's sound draw the nearest to the summit, which they then haunt."""
        beacon, setting = self._level.beacon, self.setting
        free = [one for one in self.hunters if one.activity in ("dance", "wander", "look")]
        drawn = setting.terms.drawn * by_plane + alarm.DRAWN * self.alarm.level
        for hunter in sorted(free, key=lambda one: math.dist(one.place, beacon))[:drawn]:
            hunter.home, hunter.fire = setting.land_near(beacon, mind.HAUNT_M), None
            hunter.begin("wander", setting.now_s)
            setting.send(hunter, hunter.home, mind.INVESTIGATE_MPS)

    def scatter(self, within_m: float = SMOOTH_M) -> None:
        """From the beacon's blaze, or from the plane once it has seen a flare."""
        for hunter in self.hunters:
            if hunter.activity != "trapped" and math.dist(hunter.place, self.setting.quarry.place) < within_m:
                mind.flee(hunter, self.setting, self.setting.quarry.place)

    def sound(self, cue: str, place: Point, speaker: int | None = None) -> None:
        for number, percept in () if self._classic else self._air.carry(cue, place, self.hunters, speaker):
            mind.hear(self.hunters[number], self.setting, percept, CUES[cue].title)

    def step(self, music: Playback, quarry: Quarry, holes: Sequence[Hole]) -> list[Event]:
        """One tick. An event's text is the hunter's number."""
        setting, self._turn = self.setting, (self._turn + 1) % TURNS
        setting.quarry, setting.now_s = quarry, music.time_s
        setting.drive, setting.intensity = music.drive, music.now.intensity
        x, y, jolt = quarry.x, quarry.y, music.hit.jolt and not self._classic
        for number, hunter in enumerate(self.hunters):
            apart_m = math.hypot(hunter.x - x, hunter.y - y)
            if jolt:
                mind.jolt(hunter, setting)
            thinks = number % TURNS == self._turn
            if thinks:
                self._think(hunter, holes)
                slips = apart_m < SLIP_M and quarry.speed_mps > SLIP_MPS and not hunter.suspicion
                if slips and not hunter.passed and not self._classic:
                    hunter.passed = True
                    setting.news.append(("slipped", hunter))
            stirring = hunter.pace_mps or hunter.speed_mps or hunter.heading != hunter.course
            if stirring and (apart_m < SMOOTH_M or thinks):
                legs.walk(hunter, setting.ground, TICK_S if apart_m < SMOOTH_M else mind.THINK_S)
        events = self._report()
        if not self._turn and self.alarm.level:
            calmed = self.alarm.settle(setting.now_s, hunted=any(one.on_trail for one in self.hunters))
            events += [Event("calm", x, y, quarry.z)] * calmed
        return events

    def _think(self, hunter: Hunter, holes: Sequence[Hole]) -> None:
        setting = self.setting
        for hole in holes if hunter.speed_mps else ():
            if not hole.sprung and math.dist(hole.place, hunter.place) < TRAP_M:
                hole.sprung, (hunter.x, hunter.y) = True, hole.place
                hunter.z = setting.ground.height(*hole.place)
                mind.trap(hunter, setting, TRAPPED_S)
        (classic if self._classic else mind).think(hunter, setting)
        if hunter.goal:
            legs.face(hunter, *self._level.paths.next_stop(hunter.place, hunter.goal))
            for other in self.hunters if hunter.on_trail else ():
                if other is not hunter and abs(other.x - hunter.x) < legs.ELBOW_ROOM_M:
                    legs.give_way(hunter, other)

    def _report(self) -> list[Event]:
        events = []
        while self.setting.news:
            kind, hunter = self.setting.news.pop(0)
            number = next(number for number, each in enumerate(self.hunters) if each is hunter)
            events.append(Event(kind, hunter.x, hunter.y, hunter.z, str(number)))
            if kind == "noticed" and self.alarm.rouse(self.setting.now_s):
                self.gather(by_plane=False)
                events.append(Event("alarm", hunter.x, hunter.y, hunter.z, str(number)))
            if kind == "chase":
                self.sound(f"shout {hunter.kind}", (hunter.x, hunter.y, hunter.z + EARS_M), number)
        return events
