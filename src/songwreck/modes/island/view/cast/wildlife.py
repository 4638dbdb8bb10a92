"""The animals, and the flock that beats its wings in time."""

import math
from functools import partial

from songwreck.modes.island.animals import BOLT_MPS, flock_place
from songwreck.modes.island.models import animals
from songwreck.modes.island.view.cast.stagehand import UNLIT, Stagehand, Tweens
from songwreck.modes.island.view.frame import Frame
from songwreck.stage.cameras import ease
from songwreck.stage.models.ensemble import Layer

SIGHT_M, FLOCK_SIGHT_M = 100.0, 300.0
GRAZE_S = 9.0
BIRDS, BIRD_SIZE, FLOCK_M, FLOCK_HEIGHT_M = 11, 1.4, 22.0, 20.0


class Wildlife:
    def __init__(self, stagehand: Stagehand) -> None:
        self._stagehand, self._rules, climate = stagehand, stagehand.rules, stagehand.scene.mission.climate
        self.tweens = Tweens(self._rules.animals)
        self._sight_m, self._flock_sight_m = stagehand.reach_m(SIGHT_M), stagehand.reach_m(FLOCK_SIGHT_M)
        self._species = [
            (stagehand.role(partial(animals.grazer, build), near=True), build.size)
            for build in (animals.LARGE[climate], animals.SMALL[climate])
        ]
        self._bird = stagehand.role(partial(animals.bird, climate))
        self._flock_z: float | None = None

    def pose(self, frame: Frame) -> None:
        self._pose_animals(frame)
        self._pose_birds(frame)

    def _pose_animals(self, frame: Frame) -> None:
        ground, (eye_x, eye_y, _) = self._rules.ground, frame.shot.eye
        for number, animal in enumerate(self._rules.animals):
            apart_m = math.hypot(animal.x - eye_x, animal.y - eye_y)
            if apart_m > self._sight_m or self._stagehand.stands_in(("animal", number), apart_m):
                continue
            z = ground.height(animal.x, animal.y)
            if (range_m := frame.range_m(animal.x, animal.y, z)) > self._sight_m:
                continue
            x, y, heading, strides = self.tweens.at(number, frame.between_ticks)
            role, size = self._species[number % 3 == 2]
            layer: Layer = "graze", frame.time_s / GRAZE_S + 0.37 * number, 1
            if animal.speed_mps and not self._rules.outcome:
                layer = "bolt" if animal.speed_mps == BOLT_MPS else "amble", strides / min(size, 1), 1
            tilt = math.atan(ground.grade(x, y, math.sin(heading), math.cos(heading)))
            role().add(("animal", number), (x, y, z, heading, 0.8 * tilt, 0, size), UNLIT, layer)
            if range_m < self._stagehand.blob_m:
                self._stagehand.marks.shadow(x, y, 0.75 * size)

    def _pose_birds(self, frame: Frame) -> None:
        x, y = flock_place(frame.moment.lap)
        height, time_s = self._rules.ground.height, frame.time_s
        clear_z = FLOCK_HEIGHT_M + max(
            height(x + east, y + north) for east in (-FLOCK_M, FLOCK_M) for north in (-FLOCK_M, FLOCK_M)
        )
        self._flock_z = z = ease(
            clear_z if self._flock_z is None else self._flock_z, clear_z, frame.elapsed_s, 2
        )
        if frame.range_m(x, y, z, FLOCK_M) > self._flock_sight_m:
            return
        for rank in range(BIRDS):
            turn, out_m = 0.44 * time_s + 2.3 * rank, 11 + 1.3 * rank
            place = (
                x + out_m * math.sin(turn),
                y + out_m * math.cos(turn),
                z + 3 * math.sin(1.7 * rank + 0.4 * time_s),
            )
            stance = *place, turn + math.pi / 2, 0, 0.3, BIRD_SIZE
            self._bird().add(None, stance, UNLIT, ("flap", frame.moment.beats + 0.06 * rank, 1))
