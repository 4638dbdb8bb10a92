"""The fortress as `songwreck.hearing` has it: walls, doors, noises and everyone's ears."""

import dataclasses
import itertools
from collections.abc import Iterator

import numpy as np

from songwreck.arrays import Floats, Mask
from songwreck.hearing import EarProfile, Listener, Sound, World, filters
from songwreck.hearing.bands import THRESHOLD_DB
from songwreck.modes.fortress.cues import NIGHT_DB, levels_db
from songwreck.modes.fortress.hearers import FRIEND_DB, usual_ears
from songwreck.modes.fortress.level import Level
from songwreck.modes.fortress.plan import CELL_M, WALL_M, WALLS, Place, Posting
from songwreck.modes.fortress.state import Device, Fittings, Guard, Intruder

EARS_M, DEVICE_M = 1.6, 1.0
MARGIN_DB = 4.0  # a band is heard down to this far below its masker
ROUTINE_DB = {"march": -100.0, "chat": -100.0, "snore": -100.0, "own door": -100.0}  # guards ignore these


class Air:
    def __init__(self, level: Level, seed: int) -> None:
        self.world = world = World(seed=seed, background_db=NIGHT_DB)
        for start, end in _outline(level.plan.mask(WALLS)):
            world.add_wall(start, end, height_m=WALL_M)
        self._doors = []
        for x, y, wide, deep in map(level.yards.door_box, level.plan.places("D")):
            east, north = (wide, 0.0) if wide > deep else (0.0, deep)
            self._doors.append(world.add_door((x - east, y - north), (x + east, y + north), height_m=WALL_M))
        self.player = world.add_listener((0, 0), name="you", attention=8)
        self.guards = [_ears(world, posting, level) for posting in level.plan.guards]
        self._noises: dict[Place, Sound] = {}
        world.prepare()

    def follow(self, player: Intruder, guards: list[Guard], fittings: Fittings, radio_db: Floats) -> None:
        self.world.move_listeners(
            [(*place, EARS_M) for place in (player.place, *(each.place for each in guards))]
        )
        for heard, door in zip(self._doors, fittings.doors, strict=True):
            heard.open = door.swing >= 0.5
        for device in fittings.devices:
            if device.kind in ("radio", "generator"):
                self._hum(device, radio_db if device.kind == "radio" else levels_db("generator"))

    def _hum(self, device: Device, noise_db: Floats) -> None:
        noise = self._noises.get(device.place)
        if noise and not device.on:
            self._noises.pop(device.place).stop()
        elif noise and device.kind == "radio":
            noise.levels_db = noise_db.tolist()
        elif device.on and not noise:
            self._noises[device.place] = self.world.emit(
                (*device.place, DEVICE_M), noise_db.tolist(), noise=True
            )


def _ears(world: World, posting: Posting, level: Level) -> Listener:
    if level.options.distance_only:  # one threshold for all, where the night would have put it
        audiogram_db = (np.subtract(NIGHT_DB, THRESHOLD_DB) - MARGIN_DB).tolist()
        chain = (
            filters.Distance(),
            filters.HearingLoss(audiogram_db=audiogram_db),
            filters.Relevance(ROUTINE_DB),
        )
        return world.add_listener((0, 0), name=posting.name, filters=chain)
    usual = usual_ears(posting.kind)
    own = level.ears.profiles.get(posting.kind, usual)
    friend_db = {posting.friend: FRIEND_DB} if posting.friend else {}
    profile = dataclasses.replace(
        own,
        relevance_db={**ROUTINE_DB, **(usual.relevance_db or {}), **(own.relevance_db or {})},
        relationships_db={**friend_db, **(own.relationships_db or {})},
        contexts={name: own.contexts.get(name, EarProfile()) for name in usual.contexts},
    )
    return world.add_listener((0, 0), name=posting.name, profile=profile)


def _outline(solid: Mask) -> Iterator[tuple[Place, Place]]:
    """The faces of the walls, each as long as it runs."""
    for turned in (False, True):
        cells = (solid.T if turned else solid).astype(int)
        for line, faces in enumerate(np.diff(cells, axis=0).tolist(), 1):
            start = 0
            for side, run in itertools.groupby(faces):
                end = start + len(list(run))
                if side:
                    near, far, across = start * CELL_M, end * CELL_M, line * CELL_M
                    yield ((across, near), (across, far)) if turned else ((near, across), (far, across))
                start = end
