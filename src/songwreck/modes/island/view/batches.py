"""Draws many copies of a few models from one table."""

import itertools
from collections.abc import Sequence

import numpy as np
from panda3d import core as p3d

from songwreck.arrays import Ints
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.nodes import Node


class Batches:
    """Draws that share one table, each reading a `run` of rows: its first and its length.

    With `roomy`, more copies may be drawn than a run has, and the shader drops them.
    """

    def __init__(self, nodes: Sequence[Node], *, roomy: bool = False) -> None:
        self._batches = [(number, node, p3d.PTA_float.empty_array(2)) for number, node in enumerate(nodes)]
        self._drawn, self._roomy = [0] * len(nodes), roomy
        for _, node, run in self._batches:
            node.set_shader_input("run", run)
            node.hide()

    def count(self, batches: Ints) -> list[int]:
        return list(np.bincount(batches, minlength=len(self._drawn)).tolist())

    def show(self, lengths: Sequence[int], counts: Sequence[int] | None = None) -> None:
        """Runs of these lengths follow each other in the table. `counts` can leave off the end of each."""
        firsts, counts = list(itertools.accumulate(lengths, initial=0)), counts or lengths
        for number, node, run in self._batches:
            if count := counts[number]:
                run[0], run[1] = firsts[number], count
            drawn = _with_room(count, self._drawn[number]) if self._roomy else count
            if drawn != self._drawn[number]:
                self._drawn[number] = drawn
                draw_copies(node, drawn)


def _with_room(count: int, drawn: int) -> int:
    """How many copies to draw so that `count` fit, when `drawn` were last.

    Each change of number makes new render states, which cost more than a few spare copies.
    """
    if not count:
        return 0
    return drawn if count <= drawn <= 1.5 * count + 4 else count + count // 4 + 2
