"""What the screen shows a player."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.evolve.bullets import Bullets
from songwreck.modes.evolve.horde import Horde
from songwreck.modes.evolve.pickups import Pickup
from songwreck.modes.evolve.ship import Ship

_BEAM_POINTS = slice(0, 12, 3)  # a few, near the head


@dataclass(frozen=True)
class Observation:
    """Rows begin with x, y and their speeds."""

    time_s: float
    ship: tuple[float, float]
    hull: float
    can_flourish: bool
    foes: Floats  # then the radius, and 1 if it can be shot
    shots: Floats
    pickups: Floats  # then 1 for a repair
    warnings: Floats  # x, y and the way of each charge that is about to come
    beam: Floats  # x and y of the upper beam's lit points, from where each was fired


def observe(
    time_s: float, ship: Ship, horde: Horde, bullets: Bullets, pickups: Sequence[Pickup]
) -> Observation:
    upper = bullets.all[(bullets.all["side"] > 0) & (bullets.all["note"] >= 0)]
    seen = [foe for foe in horde.foes if foe.on_field]
    return Observation(
        time_s,
        (ship.x, ship.y),
        ship.hull,
        ship.charge >= 1,
        np.reshape([(f.x, f.y, f.vx, f.vy, f.radius, f.kind != "boulder") for f in seen], (-1, 6)),
        horde.shots.copy(),
        np.reshape([(p.x, p.y, p.vx, p.vy, p.kind == "repair") for p in pickups], (-1, 5)),
        np.reshape([(foe.x, foe.y, *foe.aim) for foe in horde.foes if foe.aim], (-1, 4)),
        (upper["path"][:, _BEAM_POINTS] - upper["origin"][:, None]).reshape(-1, 2),
    )
