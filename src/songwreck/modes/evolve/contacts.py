"""What touches what: beams and foes, and the ship and all that can harm it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats, Mask
from songwreck.modes.evolve.arena import SHIP_RADIUS
from songwreck.modes.evolve.bullets import Bullets
from songwreck.modes.evolve.foes import Foe, Point
from songwreck.modes.evolve.ship import Ship
from songwreck.modes.evolve.volleys import SHOT_RADIUS

_CORE = 0.9  # the share of a foe's radius that harms the ship


class Strike(NamedTuple):
    foe: Foe
    place: Point
    phase: int  # the foe's, before it


def strikes(bullets: Bullets, foes: Sequence[Foe]) -> Iterator[Strike]:
    """Each spends a bullet's power on a foe's hull. A boulder takes all of it, but only from the head."""
    targets, each = [foe for foe in foes if foe.on_field], bullets.all
    if not (targets and len(each)):
        return
    touching = bullets.touching(np.array([(foe.x, foe.y, foe.radius) for foe in targets]))
    for bullet, point, target in np.argwhere(touching).tolist():
        foe, power = targets[target], float(each["power"][bullet])
        solid = foe.kind == "boulder"
        if power <= 0 or foe.hull <= 0 or (solid and point):
            continue
        phase, harm = 0 if solid else foe.phase, min(power, foe.hull)
        each["power"][bullet], foe.hull, foe.hurt_s = power - harm, foe.hull - harm, foe.age_s
        each["hit"][bullet] |= not solid
        yield Strike(foe, bullets.place(bullet, point), phase)


def rammed(ship: Ship, foes: Sequence[Foe]) -> Foe | None:
    for foe in foes:
        if math.hypot(foe.x - ship.x, foe.y - ship.y) < _CORE * foe.radius + SHIP_RADIUS:
            return foe
    return None


def struck_by(ship: Ship, shots: Floats) -> Mask:
    return np.asarray(np.hypot(shots[:, 0] - ship.x, shots[:, 1] - ship.y) < SHOT_RADIUS + SHIP_RADIUS)
