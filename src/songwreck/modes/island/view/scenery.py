"""Draws everything that stands still, thousands of copies of a few models, coarser with distance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.modes.island.view.batches import Batches
from songwreck.modes.island.view.land import Footings
from songwreck.modes.island.view.lookout import Lookout
from songwreck.modes.island.view.scene import Scene
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.meshes import Mesh

NOT_A_TREE = -1
# A copy drops to the next model, and at last out of sight, at so many times its own radius away.
_LIMITS = np.array([20.0, 52.0, 420.0])
FINE_M = 100.0  # at full reach, the farthest that even a big tree keeps its finest model
SMALLEST_M = 1.6  # smaller things keep their detail as far as this does
SHADOWING_M = 44.0  # nearer copies are kept when out of view, for their shadows
UNDERMINED_M = 2.5  # from a hole's middle


@dataclass(frozen=True, eq=False)
class Stand:
    """All the copies of one thing."""

    model: Callable[[int], Mesh]  # from a level of detail, 0 being the finest and 2 the coarsest
    copies: Floats  # rows as `things.glsl` reads them
    trees: Ints  # each one's number among the level's trees, or NOT_A_TREE

    def prepare(self) -> None:
        """Make the models that every preset uses, for a `model` that remembers them."""
        for detail in (0, 1) if len(self.copies) else ():
            self.model(detail)


class Scenery:
    def __init__(self, scene: Scene, stands: Sequence[Stand], order: int) -> None:
        self._rules, reach = scene.rules, scene.quality.reach
        stands = [stand for stand in stands if len(stand.copies)]
        self._copies = np.vstack([np.zeros((0, 8)), *(stand.copies for stand in stands)]).astype(np.float32)
        self._trees = np.concatenate([np.zeros(0, int), *(stand.trees for stand in stands)])
        self._picked = self._holes = 0
        # At full reach the coarsest models are not needed, which also saves their draws.
        self._limits = np.delete(_LIMITS * reach ** np.array([1.35, 1.2, 1.7]), [1] if reach >= 1 else [])
        self._fine_m = FINE_M * reach**1.7
        details = range(len(self._limits))
        models = [[stand.model(detail) for detail in details] for stand in stands]
        counts = np.array([len(stand.copies) for stand in stands], int)
        self._first_batch = np.repeat(np.arange(len(stands)) * len(details), counts)
        spans = np.repeat(np.reshape([_span(model[1]) for model in models], (-1, 3)), counts, axis=0)
        self._wide_m, self._high_m, self._size_m = (spans * self._copies[:, 3:4]).T.astype(
            np.float32, order="C"
        )
        self._size_m = np.maximum(self._size_m, SMALLEST_M)
        self._bounds_m = np.hypot(self._wide_m, self._high_m)
        self._centres = self._copies[:, :3].T.copy()
        self._centres[2] += self._high_m
        self._footings = Footings(scene, self._copies[:, :2])
        self._shadowing_m = SHADOWING_M if scene.live_casters else 0

        self._table = Table(len(self._copies), 8)
        layers = [scene.layer("things.glsl", order, "SEE_THROUGH"), scene.layer("things.glsl", order + 1)]
        casters = scene.caster_layers(scene.live_casters)
        for layer in layers + casters:
            layer.set_shader_input("copies", self._table.texture)
        nodes = [model[n].attach(layers[n > 0]) for model in models for n in details]
        self._batches = Batches(nodes, roomy=bool(casters))  # in software, even a dropped copy costs
        self._details = len(details)
        self._casters = [Batches([model[1].attach(at) for model in models], roomy=True) for at in casters]
        [layer] = scene.caster_layers([scene.still_casters])
        table = Table(len(self._copies), 8)
        table.write(self._copies)
        layer.set_shader_input("copies", table.texture)
        Batches([model[1 if casters else 2].attach(layer) for model in models]).show(counts.tolist())

    def update(self, lookout: Lookout, near_m: float) -> None:
        changed = self._follow_rules() or lookout.moved(1)
        if changed:
            self._choose(lookout, near_m)
        if lookout.turned or changed:
            in_view = lookout.in_view(self._lines, self._radii)
            kept = (in_view | self._shadowing).nonzero()[0]
            self._table.write(self._rows.take(kept, 0))
            lengths, seen = self._batches.count(self._batch[kept]), self._batches.count(self._batch[in_view])
            self._batches.show(lengths, [some and length for some, length in zip(seen, lengths, strict=True)])
            for casters in self._casters:
                casters.show(*self._shadow_runs(lengths))

    def _shadow_runs(self, lengths: list[int]) -> tuple[list[int], list[int]]:
        """A stand's two finest runs lie together, so one draw of the coarser model casts both."""
        firsts, cast = range(0, len(lengths), self._details), self._cast
        counts = [lengths[at] + cast[at + 1] if cast[at + 1] else cast[at] for at in firsts]
        return [sum(lengths[at : at + self._details]) for at in firsts], counts

    def _choose(self, lookout: Lookout, near_m: float) -> None:
        """Those that are near enough, and not behind a hill, by batch and then by distance."""
        lines = self._centres - lookout.eye[:, None]
        distance = np.sqrt(np.add.reduce(lines * lines))
        ratio = distance / self._size_m
        # From the air every tree is far away, and still has to show.
        chosen = (ratio < float(self._limits[-1]) * (1 + near_m / 2)).nonzero()[0]
        unhidden = lookout.over_hills(lines.take(chosen, 1), self._wide_m[chosen], self._high_m[chosen])
        chosen = chosen[unhidden | (distance[chosen] < self._shadowing_m)]
        detail = np.maximum(self._limits[:-1].searchsorted(ratio[chosen]), distance[chosen] > self._fine_m)
        batch = self._first_batch[chosen] + detail
        order = (batch * 512 + np.minimum(distance[chosen], 511)).astype(np.uint16).argsort(kind="stable")
        chosen, self._batch = chosen[order], batch[order]
        self._rows, self._lines, distance = (
            self._copies.take(chosen, 0),
            lines.take(chosen, 1),
            distance[chosen],
        )
        self._rows[:, 2] = self._footings.at(chosen, distance)
        self._radii, self._shadowing = self._bounds_m[chosen], distance < self._shadowing_m
        self._cast = self._batches.count(self._batch[self._shadowing])

    def _follow_rules(self) -> bool:
        """Strip picked trees, and let bushes and stones down into new holes."""
        rules = self._rules
        if (len(rules.picked), len(rules.holes)) == (self._picked, self._holes):
            return False
        picked = np.isin(self._trees, list(rules.picked))
        self._copies[picked, 7] = np.abs(self._copies[picked, 7])
        for hole in rules.holes[self._holes :]:
            near = np.hypot(*(self._copies[:, :2] - (hole.x, hole.y)).T) < UNDERMINED_M
            for index in np.flatnonzero(near & (self._trees == NOT_A_TREE)).tolist():
                self._footings.lower(index, rules.ground.height(*self._copies[index, :2].tolist()))
        self._picked, self._holes = len(rules.picked), len(rules.holes)
        return True


def _span(model: Mesh) -> tuple[float, float, float]:
    """Its radius with room to sway, half its height, and a size by which to judge its detail."""
    x, y, z = model.positions.T
    size = np.linalg.norm(np.ptp(model.positions, axis=0)) / 2.7
    return 1.15 * np.hypot(x, y).max() + model.trait("flex").max(), z.max() / 2, float(size)
