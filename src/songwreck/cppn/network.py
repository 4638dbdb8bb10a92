"""Runs a genome on many points at once."""

import math

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats, Ints
from songwreck.cppn.errors import CppnError
from songwreck.cppn.genome import ACTIVATIONS, Genome, check_genome
from songwreck.native import kernel

_BLOCK = 128  # points, whose values stay in the nearest cache
_SIGMOID, _TANH, _SINE, _COSINE, _BIPOLAR_SIGMOID, _GAUSSIAN, _RAMP, _STEP, _SPIKE = range(9)


class Network:
    """Making one compiles nothing: every network runs on the same kernel."""

    def __init__(self, genome: Genome) -> None:
        check_genome(genome)
        self.genome, order = genome, genome.order()
        rows = {each: row for row, each in enumerate([*range(genome.bias + 1), *order])}
        links = sorted(
            (rows[each.target], rows[each.source], each.weight) for each in genome.connections if each.enabled
        )
        targets, sources, weights = zip(*links, strict=True) if links else ((), (), ())
        activations = {node.id: ACTIVATIONS.index(node.activation) for node in genome.nodes}
        self._program = (
            np.array([activations[each] for each in order]),
            np.searchsorted(targets, np.arange(genome.bias + 1, len(rows) + 1)),
            np.array(sources, np.int64),
            np.array(weights, np.float64),
            np.array([rows[node.id] for node in genome.nodes[: len(genome.outputs)]]),
        )
        self._still = np.zeros((len(genome.outputs), genome.bias)), np.zeros(genome.bias)

    def __call__(self, points: ArrayLike) -> Floats:
        """From shape (..., inputs) to shape (..., outputs). Finite points give -1 to 1."""
        return np.asarray(self._run(points, *self._still, 1)[0])

    def flow(self, points: ArrayLike, *, gains: ArrayLike, drift: ArrayLike, steps: int) -> Floats:
        """The outputs, of shape (steps, ..., outputs), for points that the network itself moves.

        After each step a point gains `outputs @ gains + drift`.
        """
        gains, drift = np.ascontiguousarray(gains, np.float64), np.ascontiguousarray(drift, np.float64)
        shapes = self._still[0].shape, self._still[1].shape
        if (gains.shape, drift.shape) != shapes or steps < 0:
            raise CppnError(f"flow needs gains of shape {shapes[0]}, drift of {shapes[1]}, and steps from 0")
        return self._run(points, gains, drift, steps)

    def _run(self, points: ArrayLike, gains: Floats, drift: Floats, steps: int) -> Floats:
        points, inputs = np.ascontiguousarray(points, np.float64), self.genome.inputs
        if points.shape[-1] != len(inputs):
            raise CppnError(f"each point needs {len(inputs)} values ({', '.join(inputs)})")
        count = math.prod(points.shape[:-1])
        outputs = np.empty((steps, count, len(self.genome.outputs)))
        _evaluate(*self._program, points.reshape(count, len(inputs)), gains, drift, outputs)
        return outputs.reshape(steps, *points.shape[:-1], outputs.shape[-1])


@kernel
def _evaluate(
    activations: Ints,
    firsts: Ints,
    sources: Ints,
    weights: Floats,
    results: Ints,
    points: Floats,
    gains: Floats,
    drift: Floats,
    outputs: Floats,
) -> None:
    """A row of `values` for each node, with the points as the inner loop so that it is vectorised.

    The C library's sine and exponential would undo that, so these are series, good to 1e-9.
    """

    def sine(turns: float) -> float:
        turns -= float(np.floor(turns + 0.5))
        x = math.tau * min(max(turns, -0.5 - turns), 0.5 - turns)
        y = x * x
        tail = 1 - y * (1 / 72) * (1 - y * (1 / 110) * (1 - y * (1 / 156) * (1 - y * (1 / 210))))
        return x * (1 - y * (1 / 6) * (1 - y * (1 / 20) * (1 - y * (1 / 42) * tail)))

    def exp(power: float) -> float:
        x = min(max(power, -40.0), 40.0) * (1 / 512)
        tail = 1 + x * (1 / 4) * (1 + x * (1 / 5) * (1 + x * (1 / 6)))
        root = 1 + x * (1 + x * (1 / 2) * (1 + x * (1 / 3) * tail))
        for _ in range(9):
            root *= root
        return root

    inputs = points.shape[1]
    values = np.ones((inputs + 1 + len(activations), min(_BLOCK, len(points))))
    sums = np.empty(values.shape[1])
    for start in range(0, len(points), _BLOCK):
        count = min(_BLOCK, len(points) - start)
        for row in range(inputs):
            for at in range(count):
                values[row, at] = points[start + at, row]
        for step in range(len(outputs)):
            for node in range(len(activations)):
                for at in range(count):
                    sums[at] = 0
                for link in range(firsts[node], firsts[node + 1]):
                    source, weight = sources[link], weights[link]
                    for at in range(count):
                        sums[at] += weight * values[source, at]
                activation, row = activations[node], inputs + 1 + node
                if activation in (_SINE, _COSINE):
                    lead = 0.25 * (activation == _COSINE)
                    for at in range(count):
                        values[row, at] = sine(sums[at] * (1 / math.tau) + lead)
                elif activation == _GAUSSIAN:
                    for at in range(count):
                        values[row, at] = exp(-sums[at] * sums[at])
                elif activation == _RAMP:
                    for at in range(count):
                        values[row, at] = sums[at] - 2 * np.floor(0.5 * sums[at] + 0.5)
                elif activation == _STEP:
                    for at in range(count):
                        values[row, at] = 1.0 if sums[at] > 0 else -1.0
                elif activation == _SPIKE:
                    for at in range(count):
                        values[row, at] = 1 - 2 * abs(sums[at] - 2 * np.floor(0.5 * sums[at] + 0.5))
                else:  # three scalings of one curve
                    slope = -2.0 if activation == _TANH else -1.0
                    height = 1.0 if activation == _SIGMOID else 2.0
                    for at in range(count):
                        values[row, at] = np.divide(height, 1 + exp(slope * sums[at])) + 1 - height
            for output in range(len(results)):
                for at in range(count):
                    outputs[step, start + at, output] = values[results[output], at]
            for row in range(inputs if step + 1 < len(outputs) else 0):
                for at in range(count):
                    values[row, at] += drift[row]
                    for output in range(len(results)):
                        values[row, at] += gains[output, row] * values[results[output], at]
