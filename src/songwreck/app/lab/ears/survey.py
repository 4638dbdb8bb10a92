"""What the listener in a yard hears of each source and why, and what it would hear all over a map."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from songwreck.app.lab.ears.yard import Piece, Yard, sound_of
from songwreck.arrays import Floats
from songwreck.hearing import EarProfile, Explanation, World
from songwreck.hearing.bands import THRESHOLD_DB, age_loss_db, decibels
from songwreck.library.ears import Hearers

EARS_M, SOURCE_M = 1.6, 1.0  # above the ground
DB_PER_PERCENT = 1.2
SHORTEST_WALL_M = 0.05
UNHEARD_DB = -99.0


class Findings(NamedTuple):
    explanations: Mapping[int, Explanation]  # by the source's number in the yard
    blurs_m: Mapping[int, float]  # of those that hold the attention
    arriving_db: Mapping[int, Floats]  # at the ear, by band
    threshold_db: Floats
    masking_db: Floats  # less the margin


class Survey:
    def __init__(self, yard: Yard, hearers: Hearers, ears: Mapping[str, Any]) -> None:
        """`ears` holds every field of a profile."""
        self._yard, self._hearers, self._ears = yard, hearers, ears
        self._background_db = np.add(hearers.background_db, yard.background_db)
        self._world = World(background_db=self._background_db.tolist())
        for wall in yard.of_kind("wall").values():
            if math.dist(*wall.points) > SHORTEST_WALL_M:
                self._world.add_wall(*wall.points, height_m=wall.height_m, loss_db=wall.loss_db)
        self._ear = np.array([(*yard.pieces[0].points[0], EARS_M)])
        losses_db = np.add(ears["audiogram_db"], age_loss_db(ears["age"], ears["sex"]))
        self._threshold_db = THRESHOLD_DB + losses_db + DB_PER_PERCENT * ears["loss_percent"]

    def findings(self) -> Findings:
        """From a real listener, with all the sources sounding at once."""
        world, sounds, arriving_db = self._world, {}, {}
        listener = world.add_listener(self._ear[0].tolist(), profile=EarProfile(**self._ears))
        for number, piece in (self._yard.of_kind("source") | self._yard.of_kind("noise")).items():
            kind, levels_db = sound_of(piece, self._hearers)[1]
            place = _place(piece)[0].tolist()
            sound = world.emit(place, list(levels_db), kind=kind, noise=piece.kind == "noise", duration=1)
            if piece.kind == "source":
                sounds[number], arriving_db[number] = (
                    sound,
                    self._arriving_db(piece, _place(piece), self._ear)[0],
                )
        blurs_m = {percept.sound: percept.blur_m for percept in world.update(0)}
        return Findings(
            {number: listener.explain(sound) for number, sound in sounds.items()},
            {number: blurs_m[sound] for number, sound in sounds.items() if sound in blurs_m},
            arriving_db,
            self._threshold_db,
            self._masking_db(self._ear)[0],
        )

    def saliency_db(self, source: Piece, places: Floats, *, of_listener: bool) -> Floats:
        """For each place east and north, were the listener there, or else were the source."""
        points = np.column_stack([places, np.full(len(places), EARS_M if of_listener else SOURCE_M)])
        starts, ears = (_place(source), points) if of_listener else (points, self._ear)
        floor_db = np.maximum(self._threshold_db, self._masking_db(ears))
        kind = sound_of(source, self._hearers)[1].kind
        interest_db = self._ears["alertness_db"] + self._ears["relevance_db"].get(kind, 0)
        excess_db = (self._arriving_db(source, starts, ears) - floor_db).max(axis=1)
        return np.asarray(np.maximum(excess_db + interest_db, UNHEARD_DB))

    def _arriving_db(self, piece: Piece, starts: Floats, ears: Floats) -> Floats:
        """One of the two has a single row."""
        loss_db = self._world.loss_db(starts, ears).reshape(max(len(starts), len(ears)), -1)
        within = np.linalg.norm(starts - ears, axis=1)[:, None] <= self._ears["range_m"]
        return np.where(within, sound_of(piece, self._hearers)[1].levels_db - loss_db, -np.inf)

    def _masking_db(self, ears: Floats) -> Floats:
        power = np.tile(10 ** (self._background_db / 10), (len(ears), 1))
        for noise in self._yard.of_kind("noise").values():
            power += 10 ** (self._arriving_db(noise, _place(noise), ears) / 10)
        return np.asarray(decibels(power) - self._ears["masking_margin_db"])


def _place(piece: Piece) -> Floats:
    return np.array([(*piece.points[0], SOURCE_M)])
