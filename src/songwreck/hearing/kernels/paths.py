"""Traces a path from a sound to an ear, and remembers it while it holds."""

import math
from typing import Any

from songwreck.arrays import Floats
from songwreck.hearing.checks import Point
from songwreck.hearing.kernels.compiling import entry, inner, shared
from songwreck.hearing.kernels.hills import pass_terrain
from songwreck.hearing.kernels.lanes import (
    LANES,
    Eight,
    equal,
    exp,
    lowest_bit,
    prefetch,
    store,
    times,
)
from songwreck.hearing.kernels.sums import (
    AIR_PER_M,
    greater,
    hypot,
    spread_of,
    square_m2,
)
from songwreck.hearing.kernels.walls import pass_walls
from songwreck.hearing.layout import (
    CLEARANCE_M,
    PATHS_PER_EAR,
    Recall,
    Records,
    Scenery,
)


@shared
def _trace(scenery: Scenery, path: Any, air: float, walls: float, terrain: float) -> None:
    """Fill in the share of each band that the air, walls and terrain let by, between a path's ends."""
    start, end = (path.x, path.y, path.z), (path.end_x, path.end_y, path.end_z)
    span, path.longest = hypot(end[0] - start[0], end[1] - start[1]), 0.0
    gain = exp(times(AIR_PER_M, -air * math.sqrt(square_m2(start, end))))
    if terrain > 0 and scenery.heights.shape[0] > 0:
        gain = times(gain, pass_terrain(scenery, start, end, span))
    if walls > 0 and scenery.walls.shape[0] > 0:
        passed, path.longest = pass_walls(scenery, start, end, span)
        gain = times(gain, passed)
    store(path.gain, gain)


@inner
def _still_holds(path: Any, start: Point, end: Point, recall: Recall) -> bool:
    """Neither end has moved far, and no door has swung within reach of the ways that were tried."""
    slack = recall.tolerance * recall.tolerance * square_m2(start, end)
    moved = greater(
        square_m2(start, (path.x, path.y, path.z)), square_m2(end, (path.end_x, path.end_y, path.end_z))
    )
    if moved > slack or path.epoch < recall.epoch - 1:
        return False
    for index in range(recall.swung.shape[0] if path.epoch < recall.epoch else 0):
        door = recall.swung[index]
        via = hypot(door.x - path.x, door.y - path.y) + hypot(door.x - path.end_x, door.y - path.end_y)
        if via <= path.longest + 2 * (door.length + CLEARANCE_M):
            return False
    return True


@inner
def travel(ear: Any, row: int, place: Point, sound: Any, scenery: Scenery, recall: Recall) -> Eight:
    """The sound's power at the ear, by a remembered path if one will do."""
    source, tags, known = (sound.x, sound.y, sound.z), recall.tags[row], 0
    for first in range(0, PATHS_PER_EAR, LANES):
        known |= equal(tags.serial[first:], sound.serial) << first
    slot = lowest_bit(known)
    if not known:
        slot, oldest = PATHS_PER_EAR - 1, recall.turn  # the last takes what this turn has no room for
        for other in range(PATHS_PER_EAR):
            slot, oldest = (other, tags.turn[other]) if tags.turn[other] < oldest else (slot, oldest)
    path = recall.paths[row, slot]
    if not (known and _still_holds(path, source, place, recall)):
        path.x, path.y, path.z = source
        path.end_x, path.end_y, path.end_z = place
        _trace(scenery, path, ear.air, ear.walls, ear.terrain)
    tags.serial[slot], tags.turn[slot], path.epoch = sound.serial, recall.turn, recall.epoch
    return times(times(sound.power, path.gain), spread_of(square_m2(source, place), ear.exponent))


@inner
def warm(recall: Recall, row: int) -> None:
    """Fetch the paths that an ear used last turn ahead of need: a crowd's do not fit the nearer caches."""
    used, turns = 0, recall.tags[row].turn
    for first in range(0, PATHS_PER_EAR, LANES):
        used |= equal(turns[first:], recall.turn - 1) << first
    while used:
        prefetch(recall.paths[row, lowest_bit(used)])
        used &= used - 1


@entry
def transfer(
    scenery: Scenery, starts: Floats, ends: Floats, spreading: bool, room: Records, gains: Floats
) -> None:
    """Fill `gains` with the share of each band that gets from each start to each end."""
    path = room[0]
    for one in range(starts.shape[0]):
        for other in range(ends.shape[0]):
            path.x, path.y, path.z = start = starts[one, 0], starts[one, 1], starts[one, 2]
            path.end_x, path.end_y, path.end_z = end = ends[other, 0], ends[other, 1], ends[other, 2]
            _trace(scenery, path, 1.0 if spreading else 0.0, 1.0, 1.0)
            store(
                gains[one, other],
                times(path.gain, spread_of(square_m2(start, end), 2.0 if spreading else 0.0)),
            )
