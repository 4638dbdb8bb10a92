"""Two older ways to model hearing (Millington and Funge), each of which is a whole chain by itself."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats, Ints
from songwreck.hearing import checks
from songwreck.hearing.bands import LOUDEST_DB, SILENCE_DB
from songwreck.hearing.errors import HearingError
from songwreck.hearing.pairs import Pairs

_MOST_NODES = 1000


@dataclass(frozen=True, eq=False)
class Regions:
    """The region sense manager: `spheres` of (radius in metres, loss in dB) round the emitter.

    A sound is heard inside the largest sphere if its loudest band, less the loss, exceeds `threshold_db`.
    """

    name: ClassVar[str] = "regions"
    spheres: Sequence[tuple[float, float]]
    _: KW_ONLY
    threshold_db: float = 0.0
    _radii_m: Floats = field(init=False, repr=False)
    _losses_db: Floats = field(init=False, repr=False)

    def __post_init__(self) -> None:
        checks.within("threshold_db", self.threshold_db, SILENCE_DB, LOUDEST_DB)
        spheres = checks.array("spheres", self.spheres)
        if spheres.shape[1:] != (2,) or not (spheres >= 0).all():
            raise HearingError("spheres must be pairs of a radius and a loss, and neither may be negative.")
        radii_m, losses_db = spheres[spheres[:, 0].argsort()].T
        vars(self).update(_radii_m=radii_m, _losses_db=np.append(losses_db, math.inf))

    def __call__(self, pairs: Pairs) -> None:
        pairs.levels_db -= self._losses_db[self._radii_m.searchsorted(pairs.distance_m), None]
        pairs.floor_db[:] = self.threshold_db


@dataclass(frozen=True, eq=False)
class Graph:
    """The finite element sense manager: `nodes` are places, and `edges` are (node, node, loss in dB).

    Everything belongs to its nearest node. A sound spreads both ways along the edges, and is heard if its
    loudest band, less the least total loss, exceeds `threshold_db`.
    """

    name: ClassVar[str] = "graph"
    nodes: ArrayLike
    edges: Sequence[tuple[int, int, float]]
    _: KW_ONLY
    threshold_db: float = 0.0
    _places: Floats = field(init=False, repr=False)
    _losses_db: Floats = field(init=False, repr=False)

    def __post_init__(self) -> None:
        checks.within("threshold_db", self.threshold_db, SILENCE_DB, LOUDEST_DB)
        places = checks.points("nodes", self.nodes)
        if places.ndim != 2 or not 1 <= len(places) <= _MOST_NODES:
            raise HearingError(f"nodes must be from 1 to {_MOST_NODES} places.")
        losses_db = np.where(np.eye(len(places)), 0, math.inf)
        for edge in self.edges:
            if not isinstance(edge, Sequence) or len(edge) != 3:
                raise HearingError(f"An edge must be (node, node, loss in dB), not {edge!r:.60}.")
            one, other = (checks.whole("An edge's node", end, 0, len(places) - 1) for end in edge[:2])
            loss_db = min(checks.within("An edge's loss", edge[2], 0, math.inf), losses_db[one, other])
            losses_db[one, other] = losses_db[other, one] = loss_db
        for via in range(len(places)):
            np.minimum(losses_db, losses_db[via, :, None] + losses_db[via], out=losses_db)
        vars(self).update(_places=places, _losses_db=losses_db)

    def __call__(self, pairs: Pairs) -> None:
        starts, ends = self._nearest(pairs.sound_positions), self._nearest(pairs.listener_positions)
        pairs.levels_db -= self._losses_db[starts, ends, None]
        pairs.floor_db[:] = self.threshold_db

    def _nearest(self, places: Floats) -> Ints:
        distinct, rows = np.unique(places, axis=0, return_inverse=True)
        nodes: Ints = np.square(distinct[:, None] - self._places).sum(axis=2).argmin(axis=1)
        return nodes[rows.ravel()]
