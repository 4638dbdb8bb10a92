"""Birds sing from the trees nearby, more as the music swells, and gulls cry from the flock."""

from random import Random

import numpy as np

from songwreck.modes.island.animals import flock_place
from songwreck.modes.island.level import luck
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.weather import RAINFALL
from songwreck.stage.soundscape import AMBIENCE
from songwreck.synth import Engine
from songwreck.terrain.mission import Climate

SHY_M, EARSHOT_M = 7.0, 40.0
SONG_GAP_S, CRY_GAP_S = (1.2, 6.0), (2.0, 9.0)
VOLUME = 2.0
PERCH_M, FLOCK_M = 5.0, 24.0
_SINGERS: dict[Climate, tuple[str, ...]] = {
    "temperate": ("blackbird", "blackbird", "robin", "chaffinch", "wren", "great_tit", "dove"),
    "tropical": ("blackbird", "robin", "robin", "wren", "dove", "dove"),
    "arid": ("crow", "dove", "wren"),
    "arctic": ("crow", "owl", "great_tit", "robin"),
}


class Birds:
    def __init__(self, rules: IslandRules, engine: Engine, random: Random) -> None:
        self._rules, self._engine, self._random = rules, engine, random
        self._kinds = luck(rules.level.trees, 5)  # so that each tree keeps its own bird
        self._song_in_s, self._cry_in_s = random.uniform(0.5, 2), random.uniform(*CRY_GAP_S)

    def update(self, ears: tuple[float, float, float], song_s: float, elapsed_s: float) -> None:
        awake_s = elapsed_s * (1 - RAINFALL[self._rules.sky.weather])
        self._song_in_s, self._cry_in_s = self._song_in_s - awake_s, self._cry_in_s - awake_s
        if min(self._song_in_s, self._cry_in_s) > 0:
            return
        level = self._rules.level
        moment = level.soundtrack.moment(song_s)
        excitement = min(max(moment.intensity, 0), 1)
        if self._song_in_s <= 0:
            self._song_in_s = self._random.uniform(*SONG_GAP_S) * (1.3 - 0.6 * excitement)
            apart_m = np.hypot(*(level.trees[:, :2] - ears[:2]).T)
            if perches := np.flatnonzero((apart_m > SHY_M) & (apart_m < EARSHOT_M)).tolist():
                perch, singers = self._random.choice(perches), _SINGERS[level.island.mission.climate]
                x, y, z, _ = level.trees[perch].tolist()
                self._call(
                    singers[int(self._kinds[perch] * len(singers))], (x, y, z + PERCH_M), 5, excitement
                )
        if self._cry_in_s <= 0:
            self._cry_in_s = self._random.uniform(*CRY_GAP_S)
            x, y = flock_place(moment.lap)
            self._call("gull", (x, y, level.ground.height(x, y) + FLOCK_M), 15, excitement)

    def _call(
        self, species: str, place: tuple[float, float, float], radius_m: float, excitement: float
    ) -> None:
        self._engine.play(
            "bird",
            position=place,
            radius=radius_m,
            volume=VOLUME,
            bus=AMBIENCE,
            species=species,
            excitement=excitement,
        )
