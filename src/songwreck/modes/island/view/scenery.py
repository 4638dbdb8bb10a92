"""Draws everything that stands still, thousands of copies of a few models, coarser with distance."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.view.land import Footings
from songwreck.modes.island.view.scene import Scene
from songwreck.stage.cameras import Shot
from songwreck.stage.meshes import Mesh
from songwreck.stage.nodes import Node
from songwreck.stage.rigs import draw_copies
from songwreck.stage.shaders import Uniforms
from songwreck.stage.textures import Table

DETAILS = 3
# A copy drops to the next model, and at last out of sight, at so many times its own radius away.
_LIMITS = np.array([15.0, 52.0, 420.0])
SHADOWING_M = 44.0  # nearer copies are kept when out of view, for their shadows


@dataclass(frozen=True, eq=False)
class Stand:
    """All the copies of one thing."""

    models: Sequence[Mesh]  # DETAILS of them, the finest first
    copies: Floats  # rows of x, y, z, size, heading, tint, height, maturity


class Scenery:
    def __init__(self, scene: Scene, stands: Sequence[Stand], order: int) -> None:
        stands = [stand for stand in stands if len(stand.copies)]
        self._copies = np.vstack([np.zeros((0, 8)), *(stand.copies for stand in stands)]).astype(np.float32)
        counts = [len(stand.copies) for stand in stands]
        self._first_batch = np.repeat(np.arange(len(stands)) * DETAILS, counts)
        radii = [np.linalg.norm(np.ptp(stand.models[-1].positions, axis=0)) / 2.6 for stand in stands]
        self._radii = np.repeat(radii, counts).astype(np.float32) * self._copies[:, 3]
        self._centres = self._copies[:, :3] + np.outer(self._radii, np.array([0, 0, 1], np.float32))
        self._footings = Footings(scene, self._copies[:, :2])
        self._limits = _LIMITS * scene.quality.reach ** np.array([1, 1.2, 1.7])
        self._shadowing_m = SHADOWING_M if scene.live_casters else 0

        self._table = Table(len(self._copies), 8)
        layers = [scene.layer("things.glsl", order, "SEE_THROUGH"), scene.layer("things.glsl", order + 1)]
        casters = scene.caster_layers(scene.live_casters)
        self._batches: list[tuple[list[Node], Uniforms]] = []
        for stand in stands:
            for detail, model in enumerate(stand.models):
                parents = [layers[detail > 0], *(casters if detail < DETAILS - 1 else [])]
                nodes = [model.attach(parent) for parent in parents]
                self._batches.append((nodes, Uniforms(*nodes, first_copy=1)))
        for layer in layers + casters:
            layer.set_shader_input("copies", self._table.texture)
        self._counts = np.full(len(self._batches), -1)
        self._cast_still_shadows(scene, stands)

    def update(self, shot: Shot, aspect: float) -> None:
        line = self._centres - np.array(shot.eye, np.float32)
        distance = np.sqrt(np.einsum("ij,ij->i", line, line))
        # From the air every tree is far away, and still has to show.
        detail = np.searchsorted(
            self._limits * (1, 1, 1 + shot.near_m / 2), distance / np.maximum(self._radii, 1.6)
        )
        in_view = shot.sees(self._centres, 1.5 * self._radii, aspect) | (distance < self._shadowing_m)
        shown = np.flatnonzero(in_view & (detail < DETAILS))
        batch = self._first_batch[shown] + detail[shown]
        shown = shown[np.lexsort((distance[shown], batch))]
        rows = self._copies[shown]
        rows[:, 2] = self._footings.at(shown, distance[shown])
        self._table.write(rows)
        counts = np.bincount(batch, minlength=len(self._batches))
        firsts = np.cumsum(counts) - counts
        for index in np.flatnonzero(counts | self._counts).tolist():
            nodes, uniforms = self._batches[index]
            uniforms.set(first_copy=firsts[index])
            if counts[index] != self._counts[index]:
                for node in nodes:
                    draw_copies(node, int(counts[index]))
        self._counts = counts

    def _cast_still_shadows(self, scene: Scene, stands: Sequence[Stand]) -> None:
        [layer] = scene.caster_layers([scene.still_casters])
        table = Table(len(self._copies), 8)
        table.write(self._copies)
        layer.set_shader_input("copies", table.texture)
        first = 0.0
        for stand in stands:
            node = stand.models[1 if scene.live_casters else 2].attach(layer)
            node.set_shader_input("first_copy", first)
            draw_copies(node, len(stand.copies))
            first += len(stand.copies)
