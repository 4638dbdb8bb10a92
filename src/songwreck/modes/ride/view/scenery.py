"""Draws a scene graph: a group is culled as one, and all things of one mesh are one draw."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.modes.ride.scenes.graph import Group, Scene, Shape, Thing
from songwreck.modes.ride.track import Track
from songwreck.modes.ride.view.culling import Test, passing
from songwreck.modes.ride.view.graph import SWELL, Graph
from songwreck.modes.ride.view.layers import Layers
from songwreck.modes.ride.view.models import shape
from songwreck.stage.cameras import Shot
from songwreck.stage.colours import linear
from songwreck.stage.drawing.pipeline import FAR_M
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.rigs import draw_copies

AHEAD_M, BEHIND_M = 1500.0, 400.0  # of track, along which groups stand
MOST_DRAWN = 10_000  # the nearest copies come first
RESTAND_M = 50.0
_COLUMNS = 20
_WITH_SHIP = np.eye(3, 4)


class _Copies(NamedTuple):
    """A row for each thing in each copy of its outermost group, in order of batch."""

    nodes: Ints
    parents: Ints
    batches: Ints
    stands: Floats  # 3 by 4, in the world
    fixed: Floats  # 1 by the track, and 0 for what travels with the ship
    radii: Floats  # of the thing's own group
    materials: Floats


class Scenery:
    def __init__(self, layers: Layers, scene: Scene, track: Track, duration_s: float) -> None:
        self._scene, self._track, self._graph = scene, track, Graph(scene)
        self._ends_m = track.at([0, duration_s])[:, 4].tolist()
        self._table = Table(_most_copies(scene, self._graph), _COLUMNS)
        meshes = {each.id: (each.shape, each.detail) for each in scene.meshes}
        materials = {each.id: each for each in scene.materials}
        nodes, kinds = self._graph.nodes, dict[tuple[Shape, int, bool], int]()
        self._batch_of, self._materials = np.zeros(len(nodes), int), np.zeros((len(nodes), 8))
        for number, node in enumerate(nodes):
            if isinstance(node, Thing):
                look = materials[node.material]
                self._batch_of[number] = kinds.setdefault((*meshes[node.mesh], look.opacity < 1), len(kinds))
                self._materials[number, :7] = (
                    *linear(look.colour),
                    look.glow,
                    look.shine,
                    look.opacity,
                    SWELL * node.pulse,
                )
        self._batches = [
            layers.add(shape(name, detail), "things", glass=glass, things=self._table.texture)
            for name, detail, glass in kinds
        ]
        self._firsts = [Uniforms(node, first=1) for node in self._batches]
        self._stands: dict[float, Floats] = {}
        self._stretch, self._copies = -1, self._stand(0)
        self._counts: list[int] = []
        self.drawn = 0

    @property
    def total(self) -> int:
        return len(self._copies.nodes)

    def update(
        self, time_s: float, origin: Floats, flown_m: float, shot: Shot, aspect: float, test: Test
    ) -> None:
        if (stretch := int(flown_m / RESTAND_M)) != self._stretch:
            self._stretch, self._copies = stretch, self._stand(stretch * RESTAND_M)
        copies, poses = self._copies, self._graph.pose(time_s)
        stands = copies.stands.copy()
        stands[..., 3] -= copies.fixed[:, None] * origin
        centres = (stands @ poses[copies.parents, :, 3:])[..., 0]
        seen = passing(test, shot, aspect, centres, copies.radii, np.where(copies.fixed, AHEAD_M, FAR_M))
        matrices = (stands @ poses[copies.nodes]).reshape(-1, 12)
        self._table.write(np.concatenate([matrices, copies.materials], axis=1)[seen])
        counts = np.bincount(copies.batches[seen], minlength=len(self._batches)).tolist()
        if counts != self._counts:
            self._counts, self.drawn = counts, 0
            for node, first, count in zip(self._batches, self._firsts, counts, strict=True):
                first.set(first=self.drawn)
                draw_copies(node, count)
                self.drawn += count

    def _stand(self, flown_m: float) -> _Copies:
        """The groups that are near that point of the track."""
        placed = [
            (at_m, things)
            for group, things in zip(self._scene.groups, self._graph.things, strict=True)
            for at_m in self._stations_m(group, flown_m)
        ]
        placed.sort(key=lambda each: 0 if each[0] is None else abs(each[0] - flown_m))
        known, self._stands = self._stands, {}
        numbers: list[int] = []
        stands: list[Floats] = []
        fixed: list[bool] = []
        for at_m, things in placed:
            if len(numbers) + len(things) <= MOST_DRAWN:
                if at_m is not None:
                    self._stands[at_m] = known[at_m] if at_m in known else self._stand_at(at_m)
                numbers += things
                stands += [_WITH_SHIP if at_m is None else self._stands[at_m]] * len(things)
                fixed += [at_m is not None] * len(things)
        order = np.argsort(self._batch_of[numbers], kind="stable")
        nodes, by_track = np.array(numbers, int)[order], np.array(fixed, float)[order]
        parents, materials = np.array(self._graph.parents, int)[nodes], self._materials[nodes]
        materials[:, 7] = by_track * (AHEAD_M - 2 * RESTAND_M)
        matrices, radii = np.reshape(stands, (-1, 3, 4))[order], np.array(self._graph.radii)[parents]
        return _Copies(nodes, parents, self._batch_of[nodes], matrices, by_track, radii, materials)

    def _stations_m(self, group: Group, flown_m: float) -> Sequence[float | None]:
        if group.along is None and group.every is None:
            return [None]
        first_m = self._ends_m[0] + (group.along or 0) * (self._ends_m[1] - self._ends_m[0])
        near_m, far_m = flown_m - BEHIND_M, flown_m + AHEAD_M
        if group.every is None:
            return [first_m] * (near_m <= first_m <= far_m)
        low, high = (math.ceil((each - first_m) / group.every) for each in (near_m, far_m))
        return [first_m + copy * group.every for copy in range(max(low, 0), high)]

    def _stand_at(self, at_m: float) -> Floats:
        place, axes, _ = self._track.stance(self._track.time_at(at_m))
        return np.column_stack([axes.T, place])


def _most_copies(scene: Scene, graph: Graph) -> int:
    spans = [1 + int((AHEAD_M + BEHIND_M) / (group.every or math.inf)) for group in scene.groups]
    return min(sum(span * len(things) for span, things in zip(spans, graph.things, strict=True)), MOST_DRAWN)
