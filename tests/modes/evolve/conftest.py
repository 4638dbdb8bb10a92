import pytest

from songwreck.modes.evolve.backing import Backing
from songwreck.modes.evolve.level import make_level
from songwreck.modes.evolve.options import Options
from songwreck.modes.evolve.rules import EvolveRules


@pytest.fixture
def empty_field():
    """Makes a game in which nothing comes before the boss, and whose ship is firing."""

    def make(soundtrack=None, seed=0, **options):
        rules = EvolveRules(make_level(soundtrack or Backing(), Options(**options)), seed, "normal")
        rules.horde._coming.clear()
        rules.ship.firing = True
        return rules

    return make
