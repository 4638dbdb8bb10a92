"""The fortress game: pick the lock of the keep's door before dawn. Being caught sends you back."""

import math
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from songwreck.arrays import Floats
from songwreck.hearing import Sound
from songwreck.modes.fortress import fittings as workings
from songwreck.modes.fortress.air import DEVICE_M, Air
from songwreck.modes.fortress.cues import CUES, levels_db
from songwreck.modes.fortress.difficulty import PRESSURES
from songwreck.modes.fortress.fittings import Made
from songwreck.modes.fortress.garrison import Garrison
from songwreck.modes.fortress.lessons import Lessons
from songwreck.modes.fortress.level import RADIO_DB, Level
from songwreck.modes.fortress.mind import THINK_S
from songwreck.modes.fortress.observation import FORECAST_S, Glimpse, Observation
from songwreck.modes.fortress.options import course_of
from songwreck.modes.fortress.plan import Lesson
from songwreck.modes.fortress.reports import Reports
from songwreck.modes.fortress.scoring import Rank, points_for, rank_for
from songwreck.modes.fortress.state import Door, Guard, Hearing, Intruder, Meter, Overheard
from songwreck.modes.fortress.walking import move_player, tread
from songwreck.sim.angles import heading_of
from songwreck.sim.contract import TICK_HZ, TICK_S, Command, Difficulty, Event, Heard, Outcome
from songwreck.sim.cover import LOWEST_DB, SWING_DB

THINK_TICKS = round(THINK_S * TICK_HZ)
CAUGHT_TICKS = 3 * TICK_HZ // 2
UNLOCK_S, UNLOCK_M, LOCK_CLICK_TICKS = 3.0, 1.3, 45
CHECKPOINT_M = 2.5
GLIMPSE_M = 32.0


class FortressRules:
    def __init__(self, level: Level, seed: int, difficulty: Difficulty) -> None:
        self.level, self.seed, self._pressure = level, seed, PRESSURES[difficulty]
        self.outcome: Outcome | None = None
        self.ticks_left = round(level.plan.seconds * self._pressure.time * TICK_HZ)
        self.now_s = self.unlocking = 0.0
        self.caught_by: int | None = None
        self.heard: Heard | None = None  # while listening
        self.air = Air(level, seed % 2**63)
        self._random, self._reports = Random(seed), Reports(level, self.air)
        self._ticks = self._held_ticks = self._caught = self._noticed_before = 0
        self._song_s = self._light = 0.0
        self.checkpoints = tuple(level.plan.places("C")) if self._pressure.checkpoints else ()
        self._lessons, self._unreached = Lessons(level), list(self.checkpoints)
        [self._start], self._doorstep = level.plan.places("S"), level.plan.doorstep
        self._events: list[Event] = []
        self._made: list[tuple[Sound, str]] = []
        self._meter: Meter | None = None
        self._glimpses: tuple[Glimpse, ...] | None = None
        self._begin()

    @property
    def guards(self) -> Sequence[Guard]:
        return self._garrison.guards

    @property
    def lesson(self) -> Lesson | None:
        return self._lessons.showing

    @property
    def meter(self) -> Meter:
        self._meter = self._meter or self._reports.meter(self.player, self._light)
        return self._meter

    @property
    def hearings(self) -> Sequence[Hearing]:
        return self._reports.hearings()

    @property
    def overheard(self) -> Sequence[Overheard]:
        return self._reports.overheard

    @property
    def prompt(self) -> str | None:
        thing = workings.at_hand(self.fittings, self.player)
        return workings.prompt_for(thing, softly=self.player.pace == "creep") if thing else None

    @property
    def course(self) -> str | None:
        if self.level.ears.profiles or len(self.level.soundtrack.songs) > 1:
            return None
        return course_of(self.level.options) + " listening" * (self.heard is not None)

    @property
    def score(self) -> int:
        if self.outcome != "won":
            return 0
        return points_for(seconds_left=self.ticks_left // TICK_HZ, noticed=self.noticed, caught=self._caught)

    @property
    def rank(self) -> Rank:
        """That a win would have now."""
        within_par = self.now_s <= self.level.plan.par_seconds
        return rank_for(within_par=within_par, noticed=self.noticed, caught=self._caught)

    @property
    def noticed(self) -> int:
        return self._noticed_before + self._garrison.noticed

    def step(self, command: Command, song_s: float) -> list[Event]:
        if self.outcome:
            return []
        self._ticks, self.ticks_left, self._events = self._ticks + 1, self.ticks_left - 1, []
        self.now_s, self._song_s = self._ticks * TICK_S, song_s
        self.heard = command.heard
        if self.caught_by is None:
            self._act(command)
            self._garrison.move(self.player)
            for made in workings.run(self.fittings, self.level.plan, self.now_s):
                self._sound(made)
            if turn := self._ticks % THINK_TICKS:
                self._garrison.think(self.player, self._light, self.now_s, turn - 1, THINK_TICKS - 1)
            else:
                self._take_stock()
            self._pick_the_lock()
        elif (held := self._held_ticks - 1) > 0:
            self._held_ticks = held
        else:
            self._noticed_before += self._garrison.noticed
            self._begin()
            self._tell("restart")
        if self.ticks_left <= 0 and not self.outcome:
            self.outcome = "lost"
        return self._events

    def observe(self) -> Observation:
        """It changes only as often as the guards think, except for the player's own place and hands."""
        if self._glimpses is None:
            near = [
                (n, each)
                for n, each in enumerate(self.guards)
                if math.dist(each.place, self.player.place) < GLIMPSE_M
            ]
            seen = self.level.yards.in_sight(
                self.player.place, [each.place for _, each in near], self.fittings.shut
            )
            self._glimpses = tuple(
                Glimpse(n, *each.place, each.heading, each.activity)
                for (n, each), clear in zip(near, seen, strict=True)
                if clear
            )
            self._forecast = tuple(self._radio_db(ahead_s) for ahead_s in range(FORECAST_S + 1))
        return Observation(
            yards=self.level.yards,
            lights=self.level.lights,
            seconds=self.now_s,
            place=self.player.place,
            guards=self._glimpses,
            shut=tuple(self.fittings.shut),
            radios=tuple(each.place for each in self.fittings.devices if each.kind == "radio" and each.on),
            generators=tuple(self.fittings.generators_running),
            radio_db=self._forecast,
            prompt=self.prompt,
            caught=self.caught_by is not None,
        )

    def stats(self) -> Mapping[str, int]:
        return {"noticed": self.noticed, "caught": self._caught, "seconds": self._ticks // TICK_HZ}

    def state(self) -> object:
        minds = [mind.state() for mind in self._garrison.minds]
        clocks = self._ticks, self._held_ticks, self.unlocking, self._random.getstate()
        return self.player, minds, self.fittings, self._start, clocks, self.stats()

    def _begin(self) -> None:
        """Everything as it was, but for the clock."""
        level = self.level
        self.player, self.fittings = Intruder(*self._start), workings.fit_out(level.plan)
        x, y = level.yards.outlook(self._start, self._doorstep)
        self.player.heading = heading_of(x - self.player.x, y - self.player.y)
        self.caught_by, self.unlocking = None, 0.0
        for sound in self.air.world.sounds:
            if not sound.noise:
                sound.stop()
        self._reports.forget()
        keenness = self._pressure.keenness
        self._garrison = Garrison(
            level, self.air, self.fittings, self._random, keenness, self.now_s, self._start, self._sound
        )
        self._follow()

    def _act(self, command: Command) -> None:
        player, fittings = self.player, self.fittings
        if move_player(player, command, self.level.yards, fittings.shut):
            self._sound(Made(f"{tread(player)} {self.level.plan.floor_at(player.place)}", *player.place, 0.1))
        thing = workings.at_hand(fittings, player) if command.use else None
        if isinstance(thing, Door):
            self._sound(workings.swing(thing, softly=player.pace == "creep"))
        elif thing:
            if thing.kind == "telephone" and not thing.on:
                self._tell("dialled")
            self._sound(workings.switch(fittings, thing, self.now_s))
            if thing.kind == "generator" and not thing.on:
                self._garrison.miss(thing)
        if command.throw and player.bottles:
            workings.throw(fittings, player, command.pitch)
            self._tell("throw")

    def _take_stock(self) -> None:
        """Once for each round of the guards' thinking."""
        for made in workings.pick_up(self.fittings, self.player):
            self._sound(made)
        for device in self.fittings.devices if self._ticks % TICK_HZ == 0 else ():
            if device.on and device.kind in ("telephone", "alarm_clock"):
                self._emit(Made(device.kind, *device.place, DEVICE_M), None, "", duration_s=1)
        for number, guard in enumerate(self.guards):
            if guard.activity == "sleep" and self._ticks % (3 * TICK_HZ) == 0:
                self._emit(Made("snore", *guard.place), number, "")
        self._follow()
        self._reports.note(self.now_s, self._made, self.air.world.update(self.now_s))
        self._made = []
        self._reach_checkpoints()
        self._lessons.update(self.player.place, self.now_s)
        if (catcher := self._garrison.catcher(self.player)) is not None:
            self.caught_by, self._held_ticks, self._caught = catcher, CAUGHT_TICKS, self._caught + 1
            self.player.east_mps = self.player.north_mps = 0.0
            self._lessons.take_back()
            guard = self.guards[catcher]
            guard.heading, guard.speed_mps = heading_of(self.player.x - guard.x, self.player.y - guard.y), 0.0
            self._tell("caught")

    def _follow(self) -> None:
        self.air.follow(self.player, self._garrison.guards, self.fittings, self._radio_db(0))
        self._light = self.level.lights.at(self.player.place, self.fittings.generators_running)
        self._meter = self._glimpses = None

    def _radio_db(self, ahead_s: float) -> Floats:
        if self.heard is None:
            return self.level.radio.at(self._song_s + ahead_s)
        below_db = SWING_DB * (1 - self.heard.intensity) if self.heard.input == "working" else -LOWEST_DB
        return np.subtract(RADIO_DB, below_db)

    def _reach_checkpoints(self) -> None:
        """Each counts once, so that fleeing past an old one loses nothing."""
        for place in self._unreached:
            if math.dist(place, self.player.place) < CHECKPOINT_M:
                self._unreached.remove(place)
                self._start = place
                self._tell("checkpoint")
                return

    def _pick_the_lock(self) -> None:
        if math.dist(self.player.place, self._doorstep) > UNLOCK_M or self._hunted():
            self.unlocking = 0.0
            return
        self.unlocking = min(self.unlocking + TICK_S / UNLOCK_S, 1)
        if self._ticks % LOCK_CLICK_TICKS == 0:
            self._sound(Made("lock", *self._doorstep))
        if self.unlocking == 1:
            self.outcome = "won"
            self._tell("unlocked")

    def _hunted(self) -> bool:
        return self.caught_by is not None or any(
            each.activity == "chase" and each.sees for each in self.guards
        )

    def _sound(self, made: Made, guard: int | None = None, words: str = "") -> None:
        """One sound for both audiences. With no guard, it is the player's doing."""
        self._events.append(Event("sound", made.x, made.y, made.z, made.cue))
        self._emit(made, guard, words)

    def _emit(self, made: Made, guard: int | None, words: str, duration_s: float = 0.0) -> None:
        cue, ears = CUES[made.cue], self.air.player if guard is None else self.air.guards[guard]
        kind = "own door" if guard is not None and cue.kind == "door" else cue.kind
        sound = self.air.world.emit(
            made[1:],
            levels_db(made.cue).tolist(),
            kind=kind,
            transcript=words,
            duration=0.6 if words else duration_s,
            emitter=ears,
        )
        if guard is None:
            self._made.append((sound, cue.title))

    def _tell(self, kind: str) -> None:
        self._events.append(Event(kind, self.player.x, self.player.y, 0))
