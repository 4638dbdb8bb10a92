"""The island game: under the song's cover, fetch the flare gun and flares, and signal the plane."""

import math
from collections.abc import Mapping
from random import Random

import numpy as np

from songwreck.modes.island import climbing, hiding, script
from songwreck.modes.island.air import Air
from songwreck.modes.island.animals import Herd
from songwreck.modes.island.beacon import FLAME_M, FRIGHT_M, REACH_M, Beacon
from songwreck.modes.island.castaway import Castaway
from songwreck.modes.island.cues import CUES, LOUD_DB
from songwreck.modes.island.difficulty import TERMS
from songwreck.modes.island.footwork import Footwork
from songwreck.modes.island.hunters.pack import Pack
from songwreck.modes.island.hunters.state import Quarry
from songwreck.modes.island.level import Level
from songwreck.modes.island.observation import (
    ERRAND,
    FORECAST_S,
    FORECAST_STEP_S,
    KNOWN_M,
    LOOKOUT_M,
    Forecast,
    Glimpse,
    Observation,
    Use,
)
from songwreck.modes.island.options import COURSE
from songwreck.modes.island.rescue import Flare
from songwreck.modes.island.scoring import Tally
from songwreck.modes.island.signalling import RESCUE_S, Flights
from songwreck.modes.island.supplies import FIRELIT_M, WARM_M, Supplies
from songwreck.modes.island.weather import RAINFALL, Sky
from songwreck.sim.angles import heading_of
from songwreck.sim.body import stand_at
from songwreck.sim.contract import Command, Difficulty, Event, Outcome, Pace
from songwreck.sim.playback import Playback
from songwreck.terrain import mission
from songwreck.terrain.island import places_of

DYING_S = 2.5
REELING_S, FRIGHT_STAMINA = 1.0, 30.0  # after a bite: no other lands, and fear lends the strength to run
SOURCE_M = 0.6  # sounds leave from this far above their place, or every hummock would muffle them
LIGHTNING_M = (60.0, 250.0)
_PACES: tuple[Pace, ...] = ("creep", "walk", "run")


class IslandRules:
    def __init__(self, level: Level, seed: int, difficulty: Difficulty) -> None:
        self.level, self.seed, self.difficulty = level, seed, difficulty
        plan, terms = level.island.mission, TERMS[difficulty]
        self._random, self._waiting = Random(seed), list(plan.events)
        self.outcome: Outcome | None = None
        self.ground = ground = level.ground.fresh()
        self.music = Playback(level.soundtrack, LOUD_DB)
        self.sky = Sky(plan.weather, plan.climate, plan.wind, rainfall=RAINFALL[plan.weather])
        self.player = stand_at(ground, plan.start.x, plan.start.y, math.radians(plan.start.heading))
        self.you = Castaway(self.player)
        self.footwork = Footwork(self.you, level, ground, self.music, self.sky)
        self.supplies = Supplies(self.you, level, ground)
        self.holes, self.picked = self.supplies.holes, self.supplies.picked
        self.flights = Flights(level, terms.circling_s)
        self.flare: Flare | None = None  # the last
        self.beacon = Beacon(level.beacon)
        self.air = Air(level, seed, self.music, self.sky)
        self.pack = Pack(level, ground, self.air, difficulty, self._random, self._quarry())
        self.herd = Herd(ground, self._random)
        self.hunters, self.animals = self.pack.hunters, self.herd.animals
        self.tally = Tally((plan.start.x, plan.start.y))
        self._forecast: Forecast | None = None
        self._heard_counts = {"beats_heard": 0, "onsets_heard": 0}
        for x, y in places_of(level.island, "animal").tolist():
            self.herd.add((x, y))

    @property
    def time_s(self) -> float:
        return self.music.time_s

    @property
    def course(self) -> str | None:
        if (
            self.music.changed
            or self.music.heard
            or self.level.edited
            or self.level.ears.profiles
            or len(self.level.soundtrack.songs) > 1
        ):
            return None
        return COURSE

    @property
    def score(self) -> int:
        return self.tally.points(self.you.health, rescued=self.outcome == "won")

    @property
    def signalled(self) -> bool:
        """Whether the plane has seen a flare. The game is then as good as won."""
        return self.flights.seen_s is not None

    @property
    def firelit(self) -> bool:
        return self._near_fire(FIRELIT_M)

    @property
    def in_range(self) -> bool:
        body = self.player
        return self.flights.in_range((body.x, body.y, body.z), self.time_s, firelit=self.firelit)

    @property
    def can_fan(self) -> bool:
        return not self.signalled and self.beacon.wants_fanning(self.music)

    @property
    def use(self) -> Use | None:
        you = self.you
        if you.pack["flare_gun"] and you.pack["flares"] and self.in_range:
            return "fire"
        if you.perch:
            return "descend" if you.perch.rising else "climb"
        if self.supplies.cache_at_hand():
            return "dig"
        if self.supplies.within(REACH_M, self.beacon.place) and self.can_fan:
            return "fan"
        return "climb" if climbing.tree_at_hand(self.level, self.player, self.time_s) else None

    def fires(self) -> list[tuple[float, float, float, float]]:
        """The x, y, z and strength of all that burn."""
        supplies = self.supplies
        fires = [(camp, 0.4, 1.0) for camp in supplies.camps]
        fires += [(cairn, 2.4, 0.6) for cairn in supplies.cairns if cairn not in supplies.unlit_cairns]
        fires += [((fire.x, fire.y), 0.3, 0.8 * fire.strength(self.time_s)) for fire in supplies.campfires]
        fires += [(self.beacon.place, FLAME_M, max(self.beacon.size, self.signalled))]
        return [(*at, self.ground.height(*at) + up_m, strength) for at, up_m, strength in fires if strength]

    def forecast(self) -> Forecast:
        """It is made afresh once in each of its steps."""
        start_s, body = self.time_s // FORECAST_STEP_S * FORECAST_STEP_S, self.player
        if self._forecast is None or self._forecast.start_s != start_s:
            ahead_s = np.arange(0, FORECAST_S + 2 * FORECAST_STEP_S, FORECAST_STEP_S) + start_s - self.time_s
            steps = [self.footwork.step_cue(pace) for pace in _PACES]
            reaches = self.air.reaches_m(steps, (body.x, body.y, body.z), ahead_s.tolist())
            self._forecast = Forecast(start_s, dict(zip(_PACES, reaches.tolist(), strict=True)))
        return self._forecast

    def glimpses(self) -> list[Glimpse]:
        setting, perch = self.pack.setting, self.you.perch
        known_m = LOOKOUT_M if perch and perch.at_top else KNOWN_M
        return [
            Glimpse(
                *(number, one.x, one.y, one.z, one.heading, one.kind, one.activity, one.suspicion),
                setting.sight_m(one) * setting.quarry.exposure,
            )
            for number, one in enumerate(self.hunters)
            if self.supplies.within(known_m, one.place)
        ]

    def step(self, command: Command, song_s: float) -> list[Event]:
        if self.outcome:
            return []
        you, body = self.you, self.player
        if heard := command.heard:
            self._heard_counts["beats_heard"] += int(heard.beats) - int((self.music.heard or heard).beats)
            self._heard_counts["onsets_heard"] += heard.onset > 0
        self.music.follow(command, song_s)
        self._forecast = None if command.tune else self._forecast
        events = self._run_world()
        events += self._act(command if you.health else Command())
        for event in events:
            if event.kind != "message" and event.text in CUES and not self.signalled:
                self.pack.sound(event.text, (event.x, event.y, event.z + SOURCE_M))
        events += self.pack.step(self.music, self._quarry(), self.holes)
        events += self.herd.step(body, song_s, drum=self.music.hit.drum)
        if you.health and not self.signalled:
            events += self._suffer(sum(event.kind == "bite" for event in events))
        self.tally.follow(events, (body.x, body.y))
        if self.flights.seen_s is not None and song_s >= self.flights.seen_s + RESCUE_S:
            self.outcome = "won"
        elif not you.health and song_s >= you.harmed_s + DYING_S:
            self.outcome = "lost"
        return events

    def observe(self) -> Observation:
        you, supplies = self.you, self.supplies
        return Observation(
            chart=self.level.island,
            time_s=self.time_s,
            x=self.player.x,
            y=self.player.y,
            health=you.health,
            stamina=you.stamina,
            food=you.food,
            pack=dict(you.pack),
            smoke={item: tuple(supplies.items[item]) for item in ERRAND},
            nearby=supplies.nearby(),
            unlit_cairns=tuple(supplies.unlit_cairns),
            beacon=self.beacon.place,
            can_fan=self.supplies.within(KNOWN_M, self.beacon.place) and self.can_fan,
            hunters=self.glimpses(),
            forecast=self.forecast(),
            beat_in_s=next(iter(self.music.beats_ahead(1)), None),
            can_dash=self.footwork.can_dash,
            dashes=int(you.dashes),
            plane_in_s=self.flights.coming.arrives_s - self.time_s,
            use=self.use,
            signalled=self.signalled,
        )

    def stats(self) -> Mapping[str, int]:
        heard = self._heard_counts if self.music.heard else {}
        return {**self.tally.stats(), "metres": round(self.player.travelled_m), **heard}

    def state(self) -> object:
        world: tuple[object, ...] = (
            self.sky,
            self.music.state(),
            self.flights.coming,
            self.flare,
            self._waiting,
        )
        world += self.beacon, self.pack.alarm
        counts = sorted(self.tally.counts.items()), self._heard_counts, self._random.getstate()
        return self.you, self.supplies.state(), self.hunters, self.animals, world, counts

    def _run_world(self) -> list[Event]:
        first, body, events = self.flights.first, self.player, []
        nightfall_s = math.inf if self.signalled and self.flights.coming.number == 1 else first.leaves_s
        if self.sky.follow(self.music, max(first.arrives_s, 1), nightfall_s):
            angle, out_m = self._random.uniform(0, math.tau), self._random.uniform(*LIGHTNING_M)
            x, y = body.x + out_m * math.sin(angle), body.y + out_m * math.cos(angle)
            events.append(Event("lightning", x, y, max(self.ground.height(x, y), 0)))
        if news := self.flights.follow(self.time_s):
            events.append(self._here(news))
        if news == "plane_heard":
            self.pack.gather(by_plane=True)
        elif news == "plane_missed":
            self.pack.reinforce()
        for due in script.take_due(self._waiting, self.time_s, (body.x, body.y)):
            if due.weather and (due.at is None or not self.music.heard):  # times belong to the unplayed song
                self.sky.usual = due.weather
            if due.spawn:
                self._spawn(due.spawn)
            events += [self._here("message", due.message)] if due.message else []
        return events

    def _spawn(self, thing: mission.Placed) -> None:
        if thing.kind in ("hunter", "animal"):
            (self.pack if thing.kind == "hunter" else self.herd).add((thing.x, thing.y))
        for item in self.supplies.items:
            if item == thing.kind:
                self.supplies.drop(item, (thing.x, thing.y))

    def _act(self, command: Command) -> list[Event]:
        you, supplies, use, events = self.you, self.supplies, self.use if command.use else None, []
        if command.dash or command.jump:
            you.chore = None
        if command.fire or use == "fire":
            events += self._fire(command)
        elif use == "fan":
            events += self._fan()
        elif use in ("climb", "descend") and you.perch:
            you.perch.rising = use == "climb"
        elif use == "climb" and not you.chore:
            you.perch = climbing.tree_at_hand(self.level, self.player, self.time_s)
        elif command.use and use is None and climbing.sapling_at_hand(self.level, self.player):
            events.append(supplies.refusal("This tree is too young to climb"))
        elif (command.dig or command.kindle or use == "dig") and not you.chore:
            events += supplies.begin("kindle" if command.kindle else "dig")
        events += [supplies.throw(command)] if command.throw else []
        events += self.footwork.step(Command(pace="creep") if you.chore else command)
        events += supplies.work(self.time_s) + supplies.gather()
        you.hidden = hiding.is_hidden(you, self.holes, self.level.surfaces)
        return events

    def _fire(self, command: Command) -> list[Event]:
        you, body = self.you, self.player
        if self.signalled:
            return []
        if not (you.pack["flare_gun"] and you.pack["flares"]):
            return [
                self.supplies.refusal("You have no flares" if you.pack["flare_gun"] else "You have no gun")
            ]
        you.pack["flares"] -= 1
        heading = body.heading if command.heading is None else command.heading
        self.flare = Flare(self.time_s, (body.x, body.y, body.z), heading)
        if not self.in_range:
            return [self._here("flare", "shot"), self._here("unseen"), *self.supplies.restock()]
        self.flights.see_flare(self.time_s)
        self.pack.scatter()
        return [self._here("flare", "shot"), self._here("signalled")]

    def _fan(self) -> list[Event]:
        kinds, (x, y) = self.beacon.fan(self.music), self.beacon.place
        self.player.heading = heading_of(x - self.player.x, y - self.player.y)
        if "blaze" in kinds:
            self.pack.scatter(FRIGHT_M)
        return [Event(kind, x, y, self.ground.height(x, y), kind * (kind in CUES)) for kind in kinds]

    def _near_fire(self, reach_m: float) -> bool:
        by_beacon = self.beacon.ablaze and self.supplies.within(reach_m, self.beacon.place)
        return by_beacon or self.supplies.near_fire(reach_m, self.time_s)

    def _suffer(self, bites: int) -> list[Event]:
        you = self.you
        if bites:
            you.hurt("bitten", bites * TERMS[self.difficulty].bite, self.time_s)
            you.tire(-FRIGHT_STAMINA)
            you.chore = None
        warm = bool(you.health) and self._near_fire(WARM_M)
        ate = you.live(self.time_s, warm=warm, hurrying=self.footwork.pace == "run")
        return [self._here("eat")] * ate + [self._here("died")] * (not you.health)

    def _quarry(self) -> Quarry:
        you, body = self.you, self.player
        exposure = hiding.exposure(you, self.sky.darkness * (not self.firelit))
        reeling = you.harm == "bitten" and self.time_s < you.harmed_s + REELING_S
        safe = self.footwork.dashing or reeling or self.signalled or not you.health
        return Quarry(body.x, body.y, body.z, exposure, safe, body.speed_mps)

    def _here(self, kind: str, text: str = "") -> Event:
        return Event(kind, self.player.x, self.player.y, self.player.z, text)
