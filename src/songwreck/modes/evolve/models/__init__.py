"""Every model of the shooter. They are seen from -y with z up, and a foe's hit circle has a radius of 1."""

import functools

from songwreck.modes.evolve.models import bosses, fleet, flotsam, rocks, ship
from songwreck.stage.models.meshes import Mesh


@functools.cache
def all_models() -> dict[str, Mesh]:
    """A foe's is named by its kind."""
    makers = ship.MODELS | rocks.MODELS | fleet.MODELS | bosses.MODELS | flotsam.MODELS
    return {name: make().faceted() for name, make in makers.items()}
