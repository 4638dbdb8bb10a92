"""A bot's guess, for each cell and each moment ahead, of whether it would be seen or heard there."""

import math

import numpy as np

from songwreck.arrays import Floats, Mask
from songwreck.modes.fortress import sight
from songwreck.modes.fortress.cues import NIGHT_DB, levels_db
from songwreck.modes.fortress.lights import SQUARE_M
from songwreck.modes.fortress.observation import Observation
from songwreck.modes.fortress.plan import FLOORS, Place, cell_of, middle
from songwreck.modes.fortress.rounds import Round
from songwreck.modes.fortress.yards import Yards
from songwreck.sim.contract import Pace

PACES: tuple[Pace, ...] = ("creep", "walk")
MARGIN_M, MARGIN_RADIANS, MARGIN_DB = 1.3, 0.3, 7.0
WALL_DB, ASLEEP_DB = 20.0, 7.0
UNSEEN = 0.12  # the weight of a guard who could be anywhere: it is better to go and look
DOUBT_STEPS = 3  # a guard may be this early or late


class Risks:
    def __init__(self, yards: Yards) -> None:
        self._yards = yards
        self.cells = np.flatnonzero(yards.open)
        self._places = yards.middles[self.cells]
        self._bushes = yards.plan.mask("h").flat[self.cells]
        floors = [floor for floor in FLOORS.values() if floor != "water"]
        self._floors = np.array([floors.index(floor) for floor in yards.plan.floors.flat[self.cells]])
        self._steps_db = np.array([[levels_db(f"{pace} {floor}") for floor in floors] for pace in PACES])
        self._views: dict[tuple[object, ...], Mask] = {}

    def light(self, seen: Observation) -> Floats:
        """The brightest corner of each cell."""
        x, y = (self._places / SQUARE_M).astype(int).T
        brightness = seen.lights.brightness(seen.generators)
        return np.asarray(
            np.max([brightness[y - north, x - east] for north in (0, 1) for east in (0, 1)], axis=0)
        )

    def of(self, round_: Round, seen: Observation, steps: int) -> Floats:
        """Indexed [step, still or each of `PACES`, cell]."""
        poses = round_.ahead(seen.seconds, steps + DOUBT_STEPS)
        if poses is None:
            return np.asarray(self._at(round_.poses[::4], round_, seen).mean(axis=0, keepdims=True) * UNSEEN)
        risks = self._at(poses[:: DOUBT_STEPS - 1], round_, seen)
        padded = np.concatenate([risks[:1], risks, risks[-1:]])
        widest = np.maximum(np.maximum(padded[:-2], padded[2:]), risks)
        return np.repeat(widest, DOUBT_STEPS - 1, axis=0)[:steps]

    def _at(self, poses: Floats, round_: Round, seen: Observation) -> Floats:
        east, north = np.moveaxis(self._places - poses[:, None, :2], 2, 0)
        apart_m = np.hypot(east, north)
        views = np.array([self._view(middle(*cell_of((x, y))), seen.shut) for x, y, _ in poses.tolist()])
        astray = round_.is_astray(seen.seconds)
        asleep = round_.posting.kind == "sleeper" and not astray
        ahead = east * np.sin(poses[:, 2:]) + north * np.cos(poses[:, 2:])
        faced = astray | (ahead > apart_m * math.cos(sight.HALF_VIEW_RADIANS + MARGIN_RADIANS))
        light, risks = self.light(seen), np.zeros((len(poses), 3, len(self.cells)), np.float32)
        for index, crouched in enumerate((True, True, False)):
            range_m = np.where(self._bushes, sight.HIDDEN_M, sight.range_m(light, crouched=crouched))
            range_m = range_m * sight.EYES[round_.posting.kind] + MARGIN_M
            plain = (faced & views[:, int(crouched)] & (not asleep)) * (1 - apart_m / range_m)
            risks[:, index] = (plain > 0) * (0.3 + plain)
        risks += 2 * ((apart_m < sight.FELT_M + MARGIN_M - asleep) & views[:, 0])[:, None]
        covers_db = self._cover_db(poses, seen) - MARGIN_DB + ASLEEP_DB * asleep
        over_db = (self._steps_db - covers_db[:, None, None]).max(axis=3)[:, :, self._floors]
        over_db -= (20 * np.log10(np.maximum(apart_m, 1)) + WALL_DB * ~views[:, 0])[:, None]
        risks[:, 1:] += (over_db > 0) * (0.25 + over_db / 12)
        return risks

    def _view(self, eye: Place, shut: tuple[Place, ...]) -> Mask:
        """Of someone standing, and crouching."""
        if (eye, shut) not in self._views:
            near = np.hypot(*(self._places - eye).T) < sight.TORCHLIT_M + 4
            view = self._views[eye, shut] = np.zeros((2, len(self.cells)), bool)
            view[:, near] = [
                self._yards.in_sight(eye, self._places[near], shut, low=low) for low in (False, True)
            ]
        return self._views[eye, shut]

    def _cover_db(self, poses: Floats, seen: Observation) -> Floats:
        """Counting on the song only at its quietest, and only on noises in the same yard."""
        power = np.tile(10 ** (np.array(NIGHT_DB) / 10), (len(poses), 1))
        radio_db = np.min(seen.radio_db, axis=0)
        noises = [(each, radio_db) for each in seen.radios] + [
            (each, levels_db("generator")) for each in seen.generators
        ]
        for place, noise_db in noises:
            squares = np.maximum(np.square(poses[:, :2] - place).sum(axis=1), 1)
            if squares.min() < 30**2:
                power += (self._yards.in_sight(place, poses[:, :2], seen.shut) / squares)[:, None] * 10 ** (
                    noise_db / 10
                )
        return np.asarray(10 * np.log10(power))
