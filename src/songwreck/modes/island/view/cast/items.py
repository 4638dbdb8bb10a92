"""What lies on the ground, and stones in the air."""

import math
from collections.abc import Callable, Iterable

from songwreck.modes.island.models import items
from songwreck.modes.island.view.cast.stagehand import UNLIT, Stagehand
from songwreck.modes.island.view.effects.puffs import ITEM_COLOURS
from songwreck.modes.island.view.frame import Frame
from songwreck.sim.contract import TICK_S
from songwreck.stage.cameras import Point
from songwreck.stage.models.ensemble import Layer, Role, Stance
from songwreck.stage.models.rigs import Rig
from songwreck.terrain.grid import Place
from songwreck.terrain.mission import Item

SIGHT_M, HALO_M, SURVEY_M = 90.0, 40.0, 6.0
FLOAT_M = 0.9
GROWTH_PER_M = 0.014  # far items are drawn larger than life
_LOOKS: dict[Item, tuple[Callable[[], Rig], float]] = {  # a model, and its size
    "flare_gun": (items.flare_gun, 1.6),
    "flares": (items.flares, 1.25),
    "fruit": (items.fruit, 1.15),
    "wood": (items.wood, 1.1),
    "stones": (items.stones, 1.0),
}


class Items:
    def __init__(self, stagehand: Stagehand) -> None:
        self._rules, self._marks = stagehand.rules, stagehand.marks
        self._sight_m, self._halo_m = stagehand.reach_m(SIGHT_M), stagehand.reach_m(HALO_M)
        self._roles = {item: (stagehand.role(model), size) for item, (model, size) in _LOOKS.items()}
        self._cache, self._campfire = stagehand.role(items.cache_mark), stagehand.role(items.campfire)
        self._stone = stagehand.role(items.stone)
        self._surveyed: object = None
        self._floating: list[tuple[Item, Point]] = []
        self._lying: list[tuple[Callable[[], Role], Stance]] = []

    def pose(self, frame: Frame) -> None:
        self._survey(frame.shot.eye)
        time_s = frame.time_s
        for item, place in self._floating:
            if (range_m := frame.range_m(*place)) < self._sight_m:
                self._float(item, place, range_m, frame)
        flutter: Layer = "flutter", 0.7 * time_s, 1
        for role, stance in self._lying:
            if frame.range_m(*stance[:3]) < self._sight_m:
                role().add(None, stance, UNLIT, *[flutter] * (role is self._cache))
        back_s = (1 - frame.between_ticks) * TICK_S
        for stone in () if self._rules.outcome else self._rules.supplies.stones:
            x, y = stone.x - stone.east_mps * back_s, stone.y - stone.north_mps * back_s
            tumbling = x, y, stone.z - stone.up_mps * back_s, 0, 14 * time_s, 5 * time_s, 0.9
            self._stone().add(None, tumbling, UNLIT)

    def _float(self, item: Item, place: Point, range_m: float, frame: Frame) -> None:
        (role, size), (x, y, z), time_s, pulse = self._roles[item], place, frame.time_s, frame.moment.pulse
        grown = 1 + GROWTH_PER_M * range_m
        z += FLOAT_M * grown + 0.1 * math.sin(2 * time_s + x)
        role().add(None, (x, y, z, 1.4 * time_s + y, 0.2, 0, size * grown * (1 + 0.14 * pulse)), UNLIT)
        if range_m < self._halo_m:
            opacity = 0.7 * min(3 - 3 * range_m / self._halo_m, 1)
            self._marks.ripple(x, y, 0.85 + 0.15 * pulse, 0.45, ITEM_COLOURS[item], opacity)

    def _survey(self, eye: Point) -> None:
        """List what is near, whenever the eye has moved far enough or anything has changed."""
        supplies, ground = self._rules.supplies, self._rules.ground
        counts = *map(len, supplies.items.values()), len(supplies.campfires), len(supplies.holes)
        if (key := (eye[0] // SURVEY_M, eye[1] // SURVEY_M, *counts)) == self._surveyed:
            return
        self._surveyed = key

        def near(places: Iterable[Place]) -> list[Point]:
            places = (place for place in places if math.dist(place, eye[:2]) < self._sight_m + 2 * SURVEY_M)
            return [(x, y, max(ground.height(x, y), 0)) for x, y in places]

        self._floating = [(item, place) for item, places in supplies.items.items() for place in near(places)]
        self._lying = []
        campfires = [(fire.x, fire.y) for fire in supplies.campfires]
        for role, places in ((self._cache, supplies.caches), (self._campfire, campfires)):
            for x, y, z in near(places):
                east, north = ground.slope(x, y)
                self._lying.append((role, (x, y, z, 0, math.atan(north), -math.atan(east), 1)))
