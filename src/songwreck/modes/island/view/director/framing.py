"""Ways to place a camera, always clear of the ground."""

import math

from songwreck.sim.angles import turn_between
from songwreck.sim.ground import Ground
from songwreck.stage.cameras import Point, Shot, floor_m, looking_at, overlooking


def toward(place: Point, heading: float, metres: float, up_m: float = 0) -> Point:
    return place[0] + metres * math.sin(heading), place[1] + metres * math.cos(heading), place[2] + up_m


def between(start: Point, end: Point, share: float) -> Point:
    x, y, z = (first + (last - first) * share for first, last in zip(start, end, strict=True))
    return x, y, z


def watching(ground: Ground, eye: Point, target: Point, height_degrees: float, near_m: float = 0.2) -> Shot:
    return looking_at(overlooking(ground, eye, target), target, height_degrees, near_m)


def blend(ground: Ground, start: Shot, end: Shot, share: float) -> Shot:
    """It eases out of one and into the other."""
    share = min(max(share, 0), 1)
    share *= share * (3 - 2 * share)
    x, y, z = between(start.eye, end.eye, share)
    return Shot(
        (x, y, max(z, floor_m(ground, x, y))),
        start.heading + turn_between(start.heading, end.heading) * share,
        start.pitch + (end.pitch - start.pitch) * share,
        start.height_degrees + (end.height_degrees - start.height_degrees) * share,
    )
