"""The guards together: where they start, how they move and speak, and whether one has caught the player."""

import math
from collections.abc import Callable
from random import Random

from songwreck.modes.fortress import fittings as workings
from songwreck.modes.fortress import sight
from songwreck.modes.fortress.air import EARS_M, Air
from songwreck.modes.fortress.fittings import Made
from songwreck.modes.fortress.level import Level
from songwreck.modes.fortress.lines import Occasion, line
from songwreck.modes.fortress.mind import Mind
from songwreck.modes.fortress.plan import Place, Posting, cell_of
from songwreck.modes.fortress.state import Device, Fittings, Guard, Intruder
from songwreck.modes.fortress.walking import ELBOW_ROOM_M, HASTE_MPS, make_room, move_guard

CATCH_M, LUNGE_M = 1.1, 2.0  # the second is over whatever blocks the way
MOST_DAWDLING_S = 8.0  # at the start, so that no two games have the same timing
_WAYS: dict[Occasion, str] = {"chase": "alarm", "investigate": "call"}


class Garrison:
    """It is each mind's `Watch`. A new one takes over after a catch."""

    def __init__(
        self,
        level: Level,
        air: Air,
        fittings: Fittings,
        random: Random,
        keenness: float,
        now_s: float,
        start: Place,
        sound: Callable[[Made, int, str], None],
    ) -> None:
        """`start` is the player's. `sound` takes what was made, the guard's number, and any words."""
        self.level, self.fittings, self.random, self.keenness, self.now_s = (
            level,
            fittings,
            random,
            keenness,
            now_s,
        )
        self.noticed, self._sound = 0, sound
        self.minds: list[Mind] = []
        self._stopped: list[Device] = []
        draws: dict[str | None, tuple[float, float]] = {}
        for posting, ears in zip(level.plan.guards, air.guards, strict=True):
            draw = draws[posting.name] = draws.get(posting.friend) or self._draw(posting, start)
            number = int(draw[0] * len(posting.posts))
            facing = math.radians(posting.posts[number].facing)
            guard = Guard(posting, *level.plan.place_of(posting.posts[number].at), facing, gaze=facing)
            guard.activity = "sleep" if posting.kind == "sleeper" else "patrol"
            ears.poll()
            self.minds.append(Mind(guard, ears, self, number, draw[1] * MOST_DAWDLING_S))
        self.guards = [mind.guard for mind in self.minds]

    def move(self, player: Intruder) -> None:
        """One tick."""
        shut, places = self.fittings.shut, [guard.place for guard in self.guards]
        for number, guard in enumerate(self.guards):
            for other in places[:number] if guard.goal else ():
                if math.dist(other, places[number]) < ELBOW_ROOM_M:
                    make_room(guard, other, self.level.yards, shut)
            if make_room(player, guard.place, self.level.yards, shut):
                self.minds[number].feel(player.place)
            if move_guard(guard, self.level.yards, shut):
                gait = "charge" if guard.hurry_mps > HASTE_MPS else "march"
                self._sound(
                    Made(f"{gait} {self.level.plan.floor_at(guard.place)}", guard.x, guard.y, 0.1), number, ""
                )

    def think(self, player: Intruder, light: float, now_s: float, turn: int, turns: int) -> None:
        """The guards take turns, so that no tick is much slower than the rest."""
        self.now_s, shut, yards = now_s, self.fittings.shut, self.level.yards
        self._stopped = [each for each in self._stopped if not each.on]
        for generator in self._stopped:
            self._send_to(generator)
        for number in range(turn, len(self.minds), turns):
            mind, guard = self.minds[number], self.guards[number]
            mind.think(
                0 if self.level.options.no_sight else sight.plainness(guard, player, light, yards, shut),
                player.place,
            )
            for door in self.fittings.doors if guard.goal else ():
                near = not door.wanted_open and math.dist(door.place, guard.place) < 1.6
                if near and cell_of(door.place) in (
                    cell_of(guard.place),
                    cell_of(yards.next_stop(guard.place, guard.goal or guard.place)),
                ):
                    self._sound(workings.swing(door, softly=False), number, "")

    def catcher(self, player: Intruder) -> int | None:
        for number, guard in enumerate(self.guards):
            blocked = guard.activity == "chase" and guard.sees and guard.speed_mps < 0.5
            near = math.dist(guard.place, player.place) < (LUNGE_M if blocked else CATCH_M)
            hunts = guard.activity == "chase" or (self.level.options.no_sight and guard.activity != "sleep")
            if near and hunts and self.level.yards.in_sight(guard.place, player.place, self.fittings.shut)[0]:
                return number
        return None

    def miss(self, generator: Device) -> None:
        """The nearest who is awake goes to start it again, as soon as he is free."""
        self._stopped.append(generator)

    def say(self, guard: Guard, occasion: Occasion) -> None:
        made = Made(f"{_WAYS.get(occasion, 'chat')} {guard.posting.kind}", guard.x, guard.y, EARS_M)
        self._sound(
            made, self.level.plan.guards.index(guard.posting), line(guard.posting, occasion, self.random)
        )

    def lead_of(self, name: str) -> Place | None:
        return next((mind.lead for mind in self.minds if mind.guard.posting.name == name), None)

    def count_noticed(self) -> None:
        self.noticed += 1

    def _draw(self, posting: Posting, start: Place) -> tuple[float, float]:
        """How far through its round and its dawdling a guard begins. It is not beside the player."""
        places = [self.level.plan.place_of(post.at) for post in posting.posts]
        share = self.random.random()
        place = places[int(share * len(places))]
        if math.dist(place, start) < sight.TORCHLIT_M and self.level.yards.in_sight(start, place)[0]:
            share = (places.index(max(places, key=lambda each: math.dist(each, start))) + 0.5) / len(places)
        return share, self.random.random()

    def _send_to(self, generator: Device) -> None:
        awake = [mind for mind in self.minds if mind.guard.activity != "sleep"]
        mind = min(awake, key=lambda each: math.dist(each.guard.place, generator.place), default=None)
        if mind and mind.guard.activity == "patrol" and all(each.errand is not generator for each in awake):
            mind.see_to(generator)
