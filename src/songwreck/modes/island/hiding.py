"""How plainly the castaway shows."""

import math
from collections.abc import Sequence

from songwreck.modes.island.castaway import MOVING_MPS, Castaway
from songwreck.modes.island.handiwork import Hole
from songwreck.modes.island.surfaces import Surfaces
from songwreck.sim.body import Body
from songwreck.terrain import Flag

HOLE_HIDES_M = 1.0
LOW_EXPOSURE, HIDDEN_EXPOSURE, NIGHT_EXPOSURE = 0.6, 0.16, 0.65


def is_hidden(you: Castaway, holes: Sequence[Hole], surfaces: Surfaces) -> bool:
    body = you.body
    if you.perch or body.gait in ("air", "swim") or not _is_low(body):
        return bool(you.perch and you.perch.at_top)
    in_hole = any(math.dist(hole.place, (body.x, body.y)) < HOLE_HIDES_M for hole in holes)
    return in_hole or surfaces.has(Flag.TALL_GRASS, body.x, body.y)


def exposure(you: Castaway, darkness: float) -> float:
    """Times the distance at which someone upright is seen by day."""
    if you.hidden and you.perch:
        return 0
    posture = HIDDEN_EXPOSURE if you.hidden else LOW_EXPOSURE if _is_low(you.body) else 1
    return posture * (1 - (1 - NIGHT_EXPOSURE) * darkness)


def _is_low(body: Body) -> bool:
    return body.gait in ("creep", "swim") or body.speed_mps < MOVING_MPS
