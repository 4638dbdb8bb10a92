"""What lies about the island, what is buried in it, and the castaway's work with both."""

import math
import typing

from songwreck.modes.island import handiwork
from songwreck.modes.island.castaway import FULL, Castaway, Chore
from songwreck.modes.island.handiwork import Campfire, Hole, Stone
from songwreck.modes.island.level import Level
from songwreck.sim.contract import TICK_S, Command, Event
from songwreck.sim.ground import Ground
from songwreck.terrain.grid import Place
from songwreck.terrain.island import places_of
from songwreck.terrain.mission import Item, Kind

PICK_UP_M, CAIRN_M, CACHE_M, WARM_M, FIRELIT_M = 2.0, 4.5, 3.0, 5.0, 20.0
CHORE_S: dict[Chore, float] = {"dig": 1.6, "kindle": 1.2}
NEARBY_M, SURVEY_M = 35.0, 4.0
ROLLS_M = 12
STROKE_S = 0.45
TREE_FRUIT = 2
BANDAGE = 40.0


class Supplies:
    """An event's text names its cue, if hunters may hear it; a refusal's gives the reason."""

    def __init__(self, you: Castaway, level: Level, ground: Ground) -> None:
        self._you, self._level, self._ground = you, level, ground
        self.items: dict[Item, list[Place]] = {item: [] for item in typing.get_args(Item)}
        for item in self.items:
            for place in self._places(item):
                self.drop(item, place)
        self.camps, self.cairns = self._places("camp"), self._places("cairn")
        self.caches = self._places("cache")
        self.unlit_cairns = list(self.cairns)
        self.picked: set[int] = set()
        self.holes: list[Hole] = []
        self.campfires: list[Campfire] = []
        self.stones: list[Stone] = []
        self.site: Place | None = None  # of the chore in hand
        self.flares_lay: Place | None = None
        self._nearby: list[tuple[Item, Place]] = []
        self._surveyed: object = None

    def drop(self, item: Item, place: Place) -> None:
        """It rolls clear of whatever stands there."""
        spots = ((place[0] + out * math.sin(out), place[1] + out * math.cos(out)) for out in range(ROLLS_M))
        free = (at for at in spots if self._ground.push_out(*at, self._ground.height(*at), 0) == at)
        self.items[item].append(next(free, place))

    def near_fire(self, reach_m: float, time_s: float) -> bool:
        return any(
            fire.strength(time_s) and self.within(reach_m, (fire.x, fire.y)) for fire in self.campfires
        )

    def within(self, reach_m: float, place: Place) -> bool:
        return math.hypot(place[0] - self._you.body.x, place[1] - self._you.body.y) < reach_m

    def nearby(self) -> list[tuple[Item, Place]]:
        """What lies within about `NEARBY_M`."""
        body = self._you.body
        key = body.x // SURVEY_M, body.y // SURVEY_M, sum(map(len, self.items.values()))
        if key != self._surveyed:
            lying = ((item, place) for item, places in self.items.items() for place in places)
            self._surveyed, self._nearby = key, [each for each in lying if self.within(NEARBY_M, each[1])]
        return self._nearby

    def cache_at_hand(self) -> Place | None:
        return next((cache for cache in self.caches if self.within(CACHE_M, cache)), None)

    def gather(self) -> list[Event]:
        you, events = self._you, []
        for item, place in self.nearby():
            if self.within(PICK_UP_M, place) and you.take(item):
                self.items[item].remove(place)
                self._surveyed = None
                self.flares_lay = place if item == "flares" else self.flares_lay
                events.append(self._event(item, place))
        for cairn in [cairn for cairn in self.unlit_cairns if self.within(CAIRN_M, cairn)]:
            self.unlit_cairns.remove(cairn)
            events.append(self._event("cairn", cairn))
        tree = you.perch.tree if you.perch and you.perch.at_top else None
        ripe = tree is not None and self._level.fruiting[tree] and tree not in self.picked
        if tree is not None and ripe and you.take("fruit", TREE_FRUIT):
            self.picked.add(tree)
            events += [Event("fruit", you.body.x, you.body.y, you.body.z)] * TREE_FRUIT
        return events

    def begin(self, chore: Chore) -> list[Event]:
        you, body = self._you, self._you.body
        cache = self.cache_at_hand() if chore == "dig" else None
        site = cache or handiwork.site_ahead(body, self._ground)
        taken = [hole.place for hole in self.holes] + [(fire.x, fire.y) for fire in self.campfires]
        if chore == "kindle" and not you.pack["wood"]:
            return [self.refusal("You need wood for a campfire")]
        if site is None or body.gait in ("air", "swim", "climb"):
            return [self.refusal("That needs dry, open ground")]
        if not cache and any(math.dist(site, place) < handiwork.HOLE_GAP_M for place in taken):
            return [self.refusal("There is no room here")]
        you.chore, you.chore_s, self.site = chore, 0.0, site
        body.heading = math.atan2(site[0] - body.x, site[1] - body.y)
        return []

    def work(self, time_s: float) -> list[Event]:
        """One tick of the chore in hand, and of the stones in the air."""
        you, events = self._you, []
        for stone in list(self.stones):
            if landing := handiwork.fly(stone, self._ground):
                self.stones.remove(stone)
                events.append(Event("decoy", *landing, "stone" if landing[2] > 0 else "plop"))
        if not (you.chore and self.site):
            return events
        you.chore_s += TICK_S
        if you.chore_s % STROKE_S < TICK_S:
            events.append(self._event("toil", self.site, you.chore))
        if you.chore_s >= CHORE_S[you.chore]:
            events += self._dig(self.site) if you.chore == "dig" else self._kindle(self.site, time_s)
            you.chore = None
        return events

    def throw(self, command: Command) -> Event:
        you, body = self._you, self._you.body
        if not you.pack["stones"]:
            return self.refusal("You have no stones")
        you.pack["stones"] -= 1
        heading = body.heading if command.heading is None else command.heading
        self.stones.append(handiwork.throw(body, heading, command.pitch))
        return Event("throw", body.x, body.y, body.z)

    def restock(self) -> list[Event]:
        """Flares never run out for good: more turn up where the last were found."""
        if self._you.pack["flares"] or self.items["flares"] or self.flares_lay is None:
            return []
        self.items["flares"].append(self.flares_lay)
        return [self._event("restocked", self.flares_lay)]

    def refusal(self, reason: str) -> Event:
        return Event("refused", self._you.body.x, self._you.body.y, self._you.body.z, reason)

    def state(self) -> object:
        made = self.holes, self.campfires, self.stones, self.site
        return self.items, self.caches, self.unlit_cairns, sorted(self.picked), made

    def _dig(self, site: Place) -> list[Event]:
        you = self._you
        self.holes.append(handiwork.dig(site, self._ground))
        found = [cache for cache in self.caches if math.dist(cache, site) < CACHE_M]
        for cache in found:
            self.caches.remove(cache)
            you.health = min(you.health + BANDAGE, FULL)
            for item in ("fruit", "wood", "stones"):
                you.take(item)
        return [self._event("hole", site), *(self._event("cache", cache) for cache in found)]

    def _kindle(self, site: Place, time_s: float) -> list[Event]:
        self._you.pack["wood"] -= 1
        self.campfires.append(Campfire(*site, time_s))
        return [self._event("campfire", site)]

    def _places(self, kind: Kind) -> list[Place]:
        return [(x, y) for x, y in places_of(self._level.island, kind).tolist()]

    def _event(self, kind: str, place: Place, text: str = "") -> Event:
        return Event(kind, *place, max(self._ground.height(*place), 0), text)
