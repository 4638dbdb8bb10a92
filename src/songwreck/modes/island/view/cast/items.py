"""What lies on the ground, and stones in the air."""

import math
from collections.abc import Iterable, Iterator

from songwreck.modes.island.models import items
from songwreck.modes.island.view.cast.stagehand import UNLIT, Stagehand
from songwreck.modes.island.view.effects.puffs import ITEM_COLOURS
from songwreck.modes.island.view.frame import Frame
from songwreck.sim.contract import TICK_S
from songwreck.terrain.grid import Place
from songwreck.terrain.mission import Item

SIGHT_M, HALO_M = 110.0, 40.0
FLOAT_M = 0.9
GROWTH_PER_M = 0.014  # far items are drawn larger than life
_LOOKS = {  # a model, and its size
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
        self._roles = {item: (stagehand.role(model()), size) for item, (model, size) in _LOOKS.items()}
        self._cache, self._campfire = stagehand.role(items.cache_mark()), stagehand.role(items.campfire())
        self._stone = stagehand.role(items.stone())

    def pose(self, frame: Frame) -> None:
        supplies, time_s = self._rules.supplies, frame.time_s
        for item, places in supplies.items.items():
            self._float(item, places, frame)
        for x, y, z, _ in self._seen(supplies.caches, frame):
            self._cache.add(None, self._lying(x, y, z), UNLIT, ("flutter", 0.7 * time_s, 1))
        for x, y, z, _ in self._seen(((fire.x, fire.y) for fire in supplies.campfires), frame):
            self._campfire.add(None, self._lying(x, y, z), UNLIT)
        back_s = (1 - frame.between_ticks) * TICK_S
        for stone in () if self._rules.outcome else supplies.stones:
            x, y = stone.x - stone.east_mps * back_s, stone.y - stone.north_mps * back_s
            self._stone.add(
                None, (x, y, stone.z - stone.up_mps * back_s, 0, 14 * time_s, 5 * time_s, 0.9), UNLIT
            )

    def _float(self, item: Item, places: Iterable[Place], frame: Frame) -> None:
        (role, size), time_s, pulse = self._roles[item], frame.time_s, frame.moment.pulse
        for x, y, z, range_m in self._seen(places, frame):
            grown = 1 + GROWTH_PER_M * range_m
            z += FLOAT_M * grown + 0.1 * math.sin(2 * time_s + x)
            role.add(None, (x, y, z, 1.4 * time_s + y, 0.2, 0, size * grown * (1 + 0.14 * pulse)), UNLIT)
            if range_m < self._halo_m:
                opacity = 0.7 * min(3 - 3 * range_m / self._halo_m, 1)
                self._marks.ripple(x, y, 0.85 + 0.15 * pulse, 0.45, ITEM_COLOURS[item], opacity)

    def _lying(self, x: float, y: float, z: float) -> tuple[float, float, float, float, float, float, float]:
        east, north = self._rules.ground.slope(x, y)
        return x, y, z, 0, math.atan(north), -math.atan(east), 1

    def _seen(self, places: Iterable[Place], frame: Frame) -> Iterator[tuple[float, float, float, float]]:
        """The x, y, z and range of each."""
        (eye_x, eye_y, _), sight_m = frame.shot.eye, self._sight_m
        for x, y in places:
            if -sight_m < x - eye_x < sight_m and -sight_m < y - eye_y < sight_m:
                z = max(self._rules.ground.height(x, y), 0)
                if (range_m := frame.range_m(x, y, z)) < sight_m:
                    yield x, y, z, range_m
