"""What the castaway's feet and arms make of the ground and the water."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.level import Level
from songwreck.sim.body import Body, Gait
from songwreck.sim.contract import Event
from songwreck.synth import Engine
from songwreck.terrain import Flag, grid
from songwreck.terrain.mission import Climate
from songwreck.terrain.shore import sand_line_m

ROCK_GRADE = 0.9  # where `cover.glsl` bares the rock
WADING_M, LITTER_CELLS = 0.05, 2
WEIGHT_KG, LANDING_KG = 70, 150
_SOIL: dict[Climate, str] = {"temperate": "grass", "tropical": "grass", "arid": "sand", "arctic": "snow"}
# The game's speeds are heroic. These are those of a real person at the same gait.
_REAL_MPS: dict[Gait, float] = {"creep": 0.6, "walk": 1.8, "run": 4.5, "climb": 1.1, "air": 2.5, "swim": 1}


class Footing:
    def __init__(self, level: Level, out_to_sea_m: Floats, engine: Engine) -> None:
        self._level, self._engine = level, engine
        self._sand_line_m = sand_line_m(out_to_sea_m)

    def answer(self, event: Event, body: Body) -> None:
        if event.kind == "splash":
            self._engine.play(
                "splash", volume=0.7, size=0.5, speed=min(1 + 0.5 * body.speed_mps - body.up_mps, 8)
            )
        elif event.kind in ("step", "land") and body.gait == "swim":
            self._engine.play("splash", size=0.2, speed=0.7 + 0.25 * min(body.speed_mps, 4))
        elif event.kind in ("step", "jump", "land"):
            grade = self._level.ground.grade(body.x, body.y, math.sin(body.heading), math.cos(body.heading))
            self._engine.play(
                "step",
                surface=self.surface(event.x, event.y, event.z),
                speed=_REAL_MPS["run" if event.kind == "land" else body.gait],
                weight=LANDING_KG if event.kind == "land" else WEIGHT_KG,
                slope=min(max(math.degrees(math.atan(grade)), -40), 40),
                footwear="trainer",
            )

    def surface(self, x: float, y: float, z: float) -> str:
        """As the picture shows it."""
        island, ground = self._level.island, self._level.ground
        row, column = map(int, grid.cell_at(x, y))
        if z < -WADING_M:
            return "water"
        if z > ground.height(x, y) + 0.1:  # on a boulder
            return "stone"
        if island.flags[row, column] & Flag.TRAIL:
            return "gravel"
        if math.hypot(*ground.slope(x, y)) > ROCK_GRADE:
            return "stone"
        if z < (line_m := self._sand_line_m[row, column]):
            return "sand" if line_m > 1 else "mud"
        near = [slice(max(cell - LITTER_CELLS, 0), cell + LITTER_CELLS + 1) for cell in (row, column)]
        soil = _SOIL[island.mission.climate]
        return "leaves" if soil == "grass" and np.any(island.flags[tuple(near)] & Flag.TREE.value) else soil
