"""The island as `songwreck.hearing` has it: its hills, the song and the weather as noise, and the ears."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from songwreck.arrays import Floats
from songwreck.hearing import EarProfile, HeightMap, Listener, Percept, Sound, World
from songwreck.hearing.bands import THRESHOLD_DB, decibels
from songwreck.modes.island.cues import CUES, LOUD_DB, MARGIN_DB, levels_db
from songwreck.modes.island.hunters.state import Hunter, HunterKind
from songwreck.modes.island.level import Level
from songwreck.modes.island.rescue import Point
from songwreck.modes.island.weather import Sky
from songwreck.sim.playback import Playback
from songwreck.terrain import grid

EARS_M = 1.8
MOST_MARGIN_DB = 60.0  # that a profile may have
STILL_DB = -22.0  # wind and insects, against a loud passage
THUNDER_DB_PER_S = 7.0
SOFT_RAIN_DB = -7.0  # for snow and blown sand
SURF_HEIGHT_M, SURF_SWELL_DB = 2.0, 6.0
EARS: dict[HunterKind, tuple[tuple[float, float], float]] = {  # ages, and dB heard below a masker
    "plain": ((25, 45), MARGIN_DB),
    "keen": ((18, 22), MARGIN_DB + 2),
    "old": ((70, 85), MARGIN_DB - 3),
}


def warm_up() -> None:
    World().prepare()


class Air:
    def __init__(self, level: Level, seed: int, music: Playback, sky: Sky) -> None:
        self._level, self._music, self._sky = level, music, sky
        corner = -grid.WIDTH_M / 2
        hills = HeightMap(level.island.heights[::2, ::2], cell_m=2 * grid.CELL_M, origin=(corner, corner))
        self._world = World(seed=seed, terrain=hills)
        self._ears: list[Listener] = []
        self._surf: Sound | None = None
        self._keenest_db = 0.0

    def add_ears(self, kind: HunterKind, more_db: float, random: Random) -> None:
        """For the next hunter."""
        ages, margin_db = EARS[kind]
        margin_db = max(margin_db + more_db + random.uniform(-0.5, 0.5), 0)
        profile = EarProfile(age=random.uniform(*ages), masking_margin_db=margin_db)
        if own := self._level.ears.profiles.get(kind):
            own_db = more_db + (MARGIN_DB if own.masking_margin_db is None else own.masking_margin_db)
            profile = replace(own, masking_margin_db=min(max(own_db, -MOST_MARGIN_DB), MOST_MARGIN_DB))
        self._ears.append(self._world.add_listener((0, 0), profile=profile))
        self._keenest_db = max(self._keenest_db, margin_db - MARGIN_DB)

    def reaches_m(self, cues: Sequence[str], place: Point, ahead_s: Sequence[float] = (0,)) -> Floats:
        """How far a plain ear would hear each from there: a column for each of some seconds from now.

        Surf masks at the ear, so it is reckoned for one that far inland.
        """
        cover, sounds_db = self._everywhere(ahead_s), np.array([levels_db(cue) for cue in cues])[:, None]
        reaches = _reach_m(sounds_db, decibels(cover))
        if surf := self._breaker(place):
            inland_m = max(math.dist(surf[0], place), 1) + reaches[..., None]
            reaches = _reach_m(sounds_db, decibels(cover + 10 ** (surf[1] / 10) / inland_m**2))
        return reaches

    def carry(
        self, cue: str, place: Point, hunters: Sequence[Hunter], speaker: int | None = None
    ) -> list[tuple[int, Percept]]:
        """Make a sound. Returns the number of each hunter that hears it, and what it heard."""
        everywhere_db = decibels(self._everywhere((0,)))[0]
        farthest_m = float(reach_m(cue, everywhere_db)) * 10 ** (self._keenest_db / 20)
        near = any(math.hypot(one.x - place[0], one.y - place[1]) < farthest_m for one in hunters)
        if not (near or (hunters and self._level.ears.profiles)):  # custom ears may reach any distance
            return []
        world = self._world
        world.background_db = everywhere_db.tolist()
        world.move_listeners([(one.x, one.y, one.z + EARS_M) for one in hunters])
        if self._surf:
            self._surf.stop()
        surf = self._breaker(place)
        self._surf = world.emit(surf[0], surf[1].tolist(), noise=True) if surf else None
        emitter = None if speaker is None else self._ears[speaker]
        sound = world.emit(place, levels_db(cue).tolist(), kind=CUES[cue].kind, emitter=emitter)
        heard = world.update(self._music.time_s)
        sound.stop()
        return [(self._ears.index(percept.listener), percept) for percept in heard]

    def _everywhere(self, ahead_s: Sequence[float]) -> Floats:
        sky, now_s = self._sky, self._music.time_s
        song_db = self._music.cover_db(np.array(ahead_s))
        rolled_s = np.maximum(np.add(ahead_s, now_s - sky.struck_s), 0)[:, None]
        rain_db = levels_db("rain") + SOFT_RAIN_DB * (sky.climate in ("arctic", "arid"))
        power = 10 ** (song_db / 10) + 10 ** (np.add(LOUD_DB, STILL_DB) / 10)
        power += sky.rainfall**2 * (10 ** (rain_db / 10) + 10 ** (levels_db("squall") / 10))
        return np.asarray(power + 10 ** ((levels_db("thunder") - THUNDER_DB_PER_S * rolled_s) / 10))

    def _breaker(self, place: Point) -> tuple[Point, Floats] | None:
        """The nearest surf, and its level."""
        coast = self._level.surfaces.coast
        if not len(coast):
            return None
        x, y = coast[np.hypot(coast[:, 0] - place[0], coast[:, 1] - place[1]).argmin()].tolist()
        return (x, y, SURF_HEIGHT_M), levels_db("surf") + SURF_SWELL_DB * (self._sky.swell - 0.5)


def reach_m(cue: str, cover_db: Floats) -> Floats:
    """How far a plain ear hears it over open ground, for each row of cover."""
    return _reach_m(levels_db(cue), cover_db)


def _reach_m(sound_db: Floats, cover_db: Floats) -> Floats:
    excess_db = sound_db - np.maximum(cover_db - MARGIN_DB, THRESHOLD_DB)
    return np.asarray(10 ** (excess_db.max(axis=-1) / 20))
