"""Ways to draw many things in few calls."""

from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Ints
from songwreck.stage.meshes import Mesh
from songwreck.stage.nodes import Node
from songwreck.stage.rigs import draw_copies
from songwreck.stage.shaders import Uniforms
from songwreck.stage.shapes import card

DECK = 64  # as in `world.glsl`


class Batches:
    """Draws that share one table, each reading a run of rows from `first_copy`. None is never drawn."""

    def __init__(self, nodes: Sequence[Node | None]) -> None:
        self._batches = {
            number: (node, Uniforms(node, first_copy=1)) for number, node in enumerate(nodes) if node
        }
        self._counts = [0] * len(nodes)
        for node, _ in self._batches.values():
            node.hide()

    def count(self, batches: Ints) -> Ints:
        return np.bincount(batches, minlength=len(self._counts))

    def show(self, lengths: Ints, drawn: Ints | None = None) -> None:
        """Runs of these lengths follow each other in the table. `drawn` can leave off the end of each."""
        firsts, counts = (
            (np.cumsum(lengths) - lengths).tolist(),
            (lengths if drawn is None else drawn).tolist(),
        )
        for number, (node, uniforms) in self._batches.items():
            if counts[number]:
                uniforms.set(first_copy=firsts[number])
            if counts[number] != self._counts[number]:
                draw_copies(node, counts[number])
        self._counts = counts


def deck() -> Mesh:
    """`DECK` cards, numbered by `bone`. In software, each copy of a mesh has a cost of its own."""
    one = card()
    faces = one.triangles + 4 * np.arange(DECK)[:, None, None]
    return Mesh.of(np.tile(one.positions, (DECK, 1)), faces).given(bone=np.arange(DECK).repeat(4))
