"""The shortest way to the keep, as the HUD tells it: the next doorway, and how far there is to go."""

import itertools
import math
from typing import NamedTuple

from songwreck.modes.fortress.plan import Place, cell_of, middle
from songwreck.modes.fortress.yards import Yards


class Leg(NamedTuple):
    doorway: Place | None  # None in the last yard
    metres: float  # to the keep's door


class Way:
    def __init__(self, yards: Yards) -> None:
        self._yards, self._doorways = yards, yards.plan.doorways
        self._legs: dict[tuple[int, int], Leg] = {}

    def ahead(self, place: Place) -> Leg:
        """From inside a doorway, the next is the one after it."""
        cell = self._yards.open_cell(place)
        if cell not in self._legs:
            stops, goal = [middle(*cell)], self._yards.plan.doorstep
            while stops[-1] != goal:
                stops.append(self._yards.next_stop(stops[-1], goal))
            doorway = next((stop for stop in stops[1:] if self._doorways[cell_of(stop)]), None)
            self._legs[cell] = Leg(doorway, sum(itertools.starmap(math.dist, itertools.pairwise(stops))))
        return self._legs[cell]
