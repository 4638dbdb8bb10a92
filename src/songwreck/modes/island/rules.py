"""The island game: find the flare gun and fire it from the summit before time runs out."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from songwreck.modes.island.dwellers import Dweller, graze, keep_watch, notice_range_m
from songwreck.modes.island.level import Level
from songwreck.modes.island.weather import Sky
from songwreck.sim.angles import heading_of
from songwreck.sim.body import move, stand_at
from songwreck.sim.contract import TICK_HZ, TICK_S, Command, Difficulty, Event, Heard, Outcome
from songwreck.terrain import Island, mission
from songwreck.terrain.grid import Place
from songwreck.terrain.island import places_of

TIME_ALLOWED: dict[Difficulty, float] = {"easy": 1.5, "normal": 1.0, "hard": 0.7}
KEENNESS: dict[Difficulty, float] = {"easy": 0.7, "normal": 1.0, "hard": 1.3}
PICK_UP_M, CAIRN_M, BEACON_M = 2.0, 4.5, 7.0
RESCUE_TICKS = 7 * TICK_HZ  # from the flare to the plane overhead
POINTS = {"fruit": 50, "cairn": 250, "flare_gun": 500, "flare": 1000, "noticed": -50}
POINTS_PER_SECOND_LEFT = 2


@dataclass(frozen=True)
class Observation:
    """What the screen shows: the map with its marks, the clock, and the prompt to fire."""

    chart: Island
    x: float
    y: float
    seconds_left: float
    unlit_cairns: tuple[Place, ...]
    flare_guns: tuple[Place, ...]
    beacons: tuple[Place, ...]
    has_gun: bool
    can_fire: bool
    fired: bool


class IslandRules:
    course = None

    def __init__(self, level: Level, seed: int, difficulty: Difficulty) -> None:
        self.level, self.seed = level, seed
        plan = level.island.mission
        self._random = Random(seed)
        self._keenness = KEENNESS[difficulty]
        self._waiting = list(plan.events)
        self._counts = dict.fromkeys(POINTS, 0)
        self.ticks_left = round(plan.game_length * TIME_ALLOWED[difficulty] * TICK_HZ)
        self.ticks_since_flare: int | None = None
        self.outcome: Outcome | None = None
        self._sky = Sky(plan.weather)
        self.heard: Heard | None = None
        self._heard_counts = {"beats_heard": 0, "onsets_heard": 0}
        self.player = stand_at(level.ground, plan.start.x, plan.start.y, math.radians(plan.start.heading))
        self.cairns, self._camps = self._places("cairn"), self._places("camp")
        self.unlit_cairns = list(self.cairns)
        self.fruit: list[Place] = []
        self.flare_guns: list[Place] = []
        self.animals: list[Dweller] = []
        self.hunters: list[Dweller] = []
        for kind in ("fruit", "flare_gun", "animal", "hunter"):
            for place in self._places(kind):
                self._spawn(kind, place)

    @property
    def weather(self) -> mission.Weather:
        return self._sky.weather

    @property
    def has_gun(self) -> bool:
        return self._counts["flare_gun"] > 0

    @property
    def can_fire(self) -> bool:
        ready = self.has_gun and self.ticks_since_flare is None
        return ready and any(self._within(BEACON_M, beacon) for beacon in self.level.beacons)

    @property
    def score(self) -> int:
        points = sum(POINTS[kind] * count for kind, count in self._counts.items())
        spare = self.ticks_left // TICK_HZ if self.outcome == "won" else 0
        return max(points + POINTS_PER_SECOND_LEFT * spare, 0)

    def step(self, command: Command, song_s: float) -> list[Event]:
        if self.outcome:
            return []
        if command.heard:
            self._listen(command.heard)
        events = move(self.player, command, self.level.ground)
        events += self._reach("fruit", self.fruit, PICK_UP_M)
        events += self._reach("flare_gun", self.flare_guns, PICK_UP_M)
        events += self._reach("cairn", self.unlit_cairns, CAIRN_M)
        events += self._stir_dwellers()
        events += self._run_mission(song_s)
        if self._sky.strikes(song_s, self.level.soundtrack, command.heard):
            events.append(self._event("lightning", (self.player.x, self.player.y)))
        if command.use and self.can_fire:
            self.ticks_since_flare = 0
            events.append(self._count("flare", (self.player.x, self.player.y)))
        if self.ticks_since_flare is None:
            self.ticks_left -= 1
            self.outcome = "lost" if self.ticks_left <= 0 else None
        else:
            self.ticks_since_flare += 1
            self.outcome = "won" if self.ticks_since_flare >= RESCUE_TICKS else None
        return events

    def observe(self) -> Observation:
        return Observation(
            chart=self.level.island,
            x=self.player.x,
            y=self.player.y,
            seconds_left=self.ticks_left * TICK_S,
            unlit_cairns=tuple(self.unlit_cairns),
            flare_guns=tuple(self.flare_guns),
            beacons=self.level.beacons,
            has_gun=self.has_gun,
            can_fire=self.can_fire,
            fired=self.ticks_since_flare is not None,
        )

    def stats(self) -> Mapping[str, int]:
        return {
            "cairns": self._counts["cairn"],
            "fruit": self._counts["fruit"],
            "noticed": self._counts["noticed"],
            "metres": round(self.player.travelled_m),
            **(self._heard_counts if self.heard else {}),
        }

    def state(self) -> object:
        things = (self.fruit, self.flare_guns, self.unlit_cairns, self.animals, self.hunters, self._waiting)
        clocks = (self.ticks_left, self.ticks_since_flare, self._random.getstate())
        return self.player, self._sky, self._counts, things, clocks, self.heard, self._heard_counts

    def _listen(self, heard: Heard) -> None:
        self._heard_counts["beats_heard"] += int(heard.beats) - int((self.heard or heard).beats)
        self._heard_counts["onsets_heard"] += heard.onset > 0
        self._sky.follow(heard)
        self.heard = heard

    def _places(self, kind: mission.Kind) -> list[Place]:
        return [(x, y) for x, y in places_of(self.level.island, kind).tolist()]

    def _spawn(self, kind: mission.Kind, place: Place) -> None:
        if kind in ("fruit", "flare_gun"):
            (self.fruit if kind == "fruit" else self.flare_guns).append(place)
        elif kind == "animal":
            heading = self._random.uniform(0, math.tau)
            self.animals.append(Dweller(*place, heading, heading))
        else:
            fire = min(self._camps, key=lambda camp: math.dist(camp, place), default=(0, 0))
            heading = heading_of(fire[0] - place[0], fire[1] - place[1])
            self.hunters.append(Dweller(*place, heading, heading))

    def _within(self, reach_m: float, place: Place) -> bool:
        return math.hypot(place[0] - self.player.x, place[1] - self.player.y) < reach_m

    def _event(self, kind: str, place: Place, text: str = "") -> Event:
        return Event(kind, *place, max(self.level.ground.height(*place), 0), text)

    def _count(self, kind: str, place: Place) -> Event:
        self._counts[kind] += 1
        return self._event(kind, place)

    def _reach(self, kind: str, places: list[Place], reach_m: float) -> list[Event]:
        reached = [place for place in places if self._within(reach_m, place)]
        for place in reached:
            places.remove(place)
        return [self._count(kind, place) for place in reached]

    def _stir_dwellers(self) -> list[Event]:
        range_m = notice_range_m(self.player) * self._keenness
        for animal in self.animals:
            graze(animal, self.player, range_m, self.level.ground, self._random)
        alerted = [hunter for hunter in self.hunters if keep_watch(hunter, self.player, range_m)]
        return [self._count("noticed", (hunter.x, hunter.y)) for hunter in alerted]

    def _run_mission(self, song_s: float) -> list[Event]:
        events = []
        for event in [event for event in self._waiting if self._is_due(event, song_s)]:
            self._waiting.remove(event)
            if event.weather and (event.at is None or not self.heard):  # times belong to the unplayed song
                self._sky.usual = event.weather
            if event.spawn:
                self._spawn(event.spawn.kind, (event.spawn.x, event.spawn.y))
            if event.message:
                events.append(self._event("message", (self.player.x, self.player.y), event.message))
        return events

    def _is_due(self, event: mission.Event, song_s: float) -> bool:
        in_time = event.at is None or song_s >= event.at
        return in_time and (
            event.near is None or self._within(event.near.radius, (event.near.x, event.near.y))
        )
