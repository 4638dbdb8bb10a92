"""A guard's behaviour tree. Every action listens, and what is heard or seen builds suspicion."""

import math
from collections.abc import Callable
from random import Random
from typing import Protocol

from py_trees.common import Status
from py_trees.composites import Selector

from songwreck.hearing import Listener, Percept
from songwreck.hearing.cognition import Action
from songwreck.modes.fortress.level import Level
from songwreck.modes.fortress.lines import Occasion
from songwreck.modes.fortress.plan import Place
from songwreck.modes.fortress.state import Activity, Device, Fittings, Guard
from songwreck.modes.fortress.walking import CHARGE_MPS, HASTE_MPS, STROLL_MPS
from songwreck.sim.angles import heading_of

THINK_S = 0.1
WONDERS, INVESTIGATES, ALARMED, HEARSAY = 0.25, 0.6, 0.85, 0.95  # suspicions; at 1 a guard gives chase
PER_SOUND, PER_DB, MOST_PER_SOUND = 0.1, 0.02, 0.4
FAR_SIGHT_PER_S, NEAR_SIGHT_PER_S = 0.35, 3.0
CLOSE_M = 4.0  # a sound that seems this near is as good as a sighting
CALMING_PER_S, CALM_AFTER_S = 0.12, 2.0
LOSING_S, SEARCH_S, SEARCH_M, TENDING_S = 4.0, 9.0, 5.0, 4.0
NEAR_M = 1.0
CHAT_S = (14.0, 30.0)
BREATH_S = 3.0  # after any line, before one that nobody needs to hear


class Watch(Protocol):
    """The rest of the game, as a guard deals with it."""

    level: Level
    fittings: Fittings
    random: Random
    keenness: float
    now_s: float

    def say(self, guard: Guard, occasion: Occasion) -> None: ...

    def lead_of(self, name: str) -> Place | None:
        """The place that a guard is calling about."""

    def count_noticed(self) -> None: ...


class _Branch(Action):
    """Fails unless its test is true. A sequence of a condition and an action takes three times as long."""

    def __init__(
        self,
        test: Callable[[], object],
        ears: Listener,
        act: Callable[[], None],
        hear: Callable[[Percept], Status | None],
    ) -> None:
        super().__init__(act.__name__, ears, act=act, hear=hear)
        self._test = test

    def update(self) -> Status:
        return super().update() if self._test() else Status.FAILURE


class Mind:
    def __init__(self, guard: Guard, ears: Listener, watch: Watch, post: int, wait_s: float) -> None:
        self.guard, self._ears, self._watch = guard, ears, watch
        self.lead: Place | None = None
        self.errand: Device | None = None
        self._after_player = self._counted = False
        self._post, self._wait_s = post, wait_s
        self._sensed_s, self._spoke_s, self._left_s = -math.inf, -math.inf, 0.0
        self._chat_s = watch.now_s + watch.random.uniform(2, CHAT_S[1])

        def when(test: Callable[[], object], act: Callable[[], None]) -> Action:
            return _Branch(test, ears, act, self._hear)

        branches = [
            when(lambda: guard.suspicion >= 1 or guard.activity == "chase", self._chase),
            when(lambda: self.errand, self._tend),
            when(lambda: guard.suspicion >= INVESTIGATES and self.lead, self._investigate),
            when(lambda: guard.activity == "search", self._search),
            when(lambda: guard.activity == "sleep", self._sleep),
            when(lambda: guard.suspicion >= WONDERS and self.lead, self._wonder),
            Action("patrol", ears, act=self._patrol, hear=self._hear),
        ]
        self._tree = Selector(guard.posting.name, memory=False, children=branches)

    def think(self, plainness: float, player: Place) -> None:
        """Every `THINK_S`, with how well the player shows, from 0 to 1."""
        guard = self.guard
        guard.sees = plainness > 0
        if guard.sees:
            self._suspect(
                player, (FAR_SIGHT_PER_S + (NEAR_SIGHT_PER_S - FAR_SIGHT_PER_S) * plainness**2) * THINK_S, 1
            )
        elif self._watch.now_s > self._sensed_s + CALM_AFTER_S and guard.activity in (
            "sleep",
            "patrol",
            "wonder",
        ):
            guard.suspicion = max(guard.suspicion - CALMING_PER_S * THINK_S, 0)
        self._tree.tick_once()
        if self._ears.profile.contexts:
            self._ears.context = {"sleep": "asleep", "patrol": "patrolling", "tend": "patrolling"}.get(
                guard.activity, "alert"
            )

    def feel(self, player: Place) -> None:
        """A bump wakes anyone."""
        self._suspect(player, 1, 1)

    def see_to(self, device: Device) -> None:
        if self.errand is None and self.guard.suspicion < INVESTIGATES:
            self.errand, self._left_s = device, TENDING_S
            self._say("dark" if device.kind == "generator" else "bell")

    def state(self) -> object:
        return self.guard, self.lead, self.errand, self._post, self._wait_s, self._left_s, self._sensed_s

    def _hear(self, percept: Percept) -> Status | None:
        """A sound that calls for another action stops this one, which was chosen before it was heard."""
        before = self._urges()
        self._take_in(percept)
        return None if self._urges() == before else Status.RUNNING

    def _urges(self) -> object:
        return self.guard.suspicion >= 1, self.guard.suspicion >= INVESTIGATES, self.errand

    def _take_in(self, percept: Percept) -> None:
        watch, sound, place = self._watch, percept.sound, percept.position[:2]
        if sound.kind in ("step", "door", "switch"):
            sure = watch.level.options.no_sight or math.dist(place, self.guard.place) < CLOSE_M
            if not self.guard.sees:
                self._suspect(
                    place,
                    min(PER_SOUND + PER_DB * percept.saliency_db, MOST_PER_SOUND)
                    * (1 + (sound.kind == "door")),
                    1 if sure else HEARSAY,
                )
        elif sound.kind == "bell":
            self.see_to(
                min(watch.fittings.devices, key=lambda each: math.dist(each.place, sound.position[:2]))
            )
        elif self.guard.activity != "chase" and not self.guard.sees:
            told = watch.lead_of(sound.emitter.name) if sound.emitter and sound.kind != "crash" else None
            self.lead, self._sensed_s = watch.level.yards.standing_room(told or place), watch.now_s
            after_player = self._after_player and self.guard.suspicion >= INVESTIGATES
            self._after_player, self.errand = after_player or sound.kind == "alarm", None
            self.guard.suspicion = max(
                self.guard.suspicion, ALARMED if sound.kind == "alarm" else INVESTIGATES
            )

    def _suspect(self, place: Place, amount: float, most: float) -> None:
        guard = self.guard
        self.lead, self._sensed_s = self._watch.level.yards.standing_room(place), self._watch.now_s
        guard.suspicion = max(guard.suspicion, min(guard.suspicion + amount * self._watch.keenness, most))
        self._after_player = True
        if guard.suspicion >= INVESTIGATES:
            self.errand = None

    def _say(self, occasion: Occasion) -> None:
        if occasion in ("investigate", "chase") or self._watch.now_s >= self._spoke_s + BREATH_S:
            self._spoke_s = self._watch.now_s
            self._watch.say(self.guard, occasion)

    def _begin(self, activity: Activity, occasion: Occasion | None = None) -> bool:
        """Returns whether that is a change."""
        if activity in ("investigate", "chase") and self._after_player and not self._counted:
            self._counted = True
            self._watch.count_noticed()
        before, self.guard.activity = self.guard.activity, activity
        if before != activity and occasion and (activity == "chase" or before not in ("search", "chase")):
            self._say(occasion)
        return before != activity

    def _go(self, place: Place, speed_mps: float) -> bool:
        """Returns whether the guard is there."""
        self.guard.goal, self.guard.hurry_mps = place, speed_mps
        return math.dist(place, self.guard.place) < NEAR_M

    def _face(self, place: Place) -> None:
        self.guard.goal, self.guard.gaze = None, heading_of(place[0] - self.guard.x, place[1] - self.guard.y)

    def _chase(self) -> None:
        self._begin("chase", "chase")
        self.errand = None
        there = self._go(self.lead or self.guard.place, CHARGE_MPS)
        if self._watch.now_s > self._sensed_s + (1 if there else 3) * LOSING_S:
            self._start_search()
        elif there and not self.guard.sees and self.guard.speed_mps == 0:
            self.guard.gaze += 3 * THINK_S

    def _investigate(self) -> None:
        self._begin("investigate", "investigate")
        speed_mps = CHARGE_MPS * 0.7 if self.guard.suspicion >= ALARMED else HASTE_MPS
        there = self._go(self.lead or self.guard.place, speed_mps)
        if there and not self.guard.sees:  # a search would calm one who is looking right at the player
            self._start_search()

    def _start_search(self) -> None:
        self._begin("search")
        self.guard.goal, self.guard.suspicion, self._left_s = None, INVESTIGATES - 0.1, SEARCH_S

    def _search(self) -> None:
        guard, watch = self.guard, self._watch
        self._left_s -= THINK_S
        if self._left_s <= 0:
            guard.suspicion, guard.goal, self.lead = WONDERS - 0.05, None, None
            guard.activity = "patrol"
            self._say("give up")
        elif guard.goal is None and watch.random.random() < 0.6 * THINK_S:
            x, y = (each + watch.random.uniform(-SEARCH_M, SEARCH_M) for each in self.lead or guard.place)
            place = watch.level.yards.standing_room((x, y))
            if watch.level.yards.in_sight(guard.place, place, watch.fittings.shut)[0]:
                self._go(place, STROLL_MPS)
        elif guard.goal is None:
            guard.gaze += 1.2 * THINK_S

    def _tend(self) -> None:
        guard, device = self.guard, self.errand
        assert device is not None
        self._begin("tend")
        if math.dist(guard.place, device.place) > 2.4:
            self._go(self._watch.level.yards.standing_room(device.place), HASTE_MPS)
            return
        self._face(device.place)
        self._left_s -= THINK_S
        if device.kind != "generator" or self._left_s <= 0:
            device.on, device.switch_s = device.kind == "generator", None
        if self._left_s <= 0:
            self.errand, guard.activity = None, "patrol"

    def _wonder(self) -> None:
        self._begin("wonder", "wonder")
        self._face(self.lead or self.guard.place)

    def _sleep(self) -> None:
        self.guard.goal = None

    def _patrol(self) -> None:
        guard, watch = self.guard, self._watch
        self._begin("patrol")
        self._counted, self._after_player = False, self._after_player and guard.suspicion > 0
        post = guard.posting.posts[self._post]
        place = watch.level.plan.place_of(post.at)
        if watch.now_s > self._chat_s:
            self._chat_s = watch.now_s + watch.random.uniform(*CHAT_S)
            self._say("chat")
        if guard.goal is not None or math.dist(place, guard.place) > NEAR_M:
            self._go(place, STROLL_MPS)
            return
        guard.gaze = math.radians(post.facing)
        self._wait_s -= THINK_S
        if guard.posting.kind == "sleeper":
            guard.activity = "sleep"
        elif self._wait_s <= 0:
            self._post = (self._post + 1) % len(guard.posting.posts)
            self._wait_s = guard.posting.posts[self._post].wait
