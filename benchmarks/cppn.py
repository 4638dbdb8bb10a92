"""5,000 bullets through a 20-node network, beside neat-python running the same network."""

import argparse
import json
import math
import statistics
import time
from collections.abc import Callable

import numpy as np
from neat.aggregations import sum_aggregation
from neat.nn import FeedForwardNetwork

from songwreck.cppn import Breeder, Genome, Network, Settings

BULLETS, NODES = 5000, 20  # outputs and hidden nodes
INPUTS, OUTPUTS = ("dx", "dy", "age", "pitch"), ("x", "y", "red", "green", "blue")
# Bare, and so quicker than neat-python's own, which scale and clamp.
FUNCTIONS = {
    "sigmoid": lambda x: 1 / (1 + math.exp(-x)),
    "tanh": math.tanh,
    "sine": math.sin,
    "cosine": math.cos,
    "bipolar_sigmoid": lambda x: math.tanh(x / 2),
    "gaussian": lambda x: math.exp(-x * x),
    "ramp": lambda x: (x + 1) % 2 - 1,
    "step": lambda x: 1.0 if x > 0 else -1.0,
    "spike": lambda x: 1 - 2 * abs((x + 1) % 2 - 1),
}


def grown(seed: int, nodes: int = NODES) -> Genome:
    breeder = Breeder(seed=seed, settings=Settings())
    genome = breeder.minimal(INPUTS, OUTPUTS)
    while len(genome.nodes) < nodes:
        genome = breeder.mutate(genome)
    return genome


def in_neat_python(genome: Genome) -> FeedForwardNetwork:
    activations = {node.id: FUNCTIONS[node.activation] for node in genome.nodes}
    nodes = []
    for node in genome.order():
        links = {
            each.source: each.weight for each in genome.connections if each.enabled and each.target == node
        }
        bias = links.pop(genome.bias, 0.0)
        nodes.append((node, activations[node], sum_aggregation, bias, 1.0, list(links.items())))
    outputs = [node.id for node in genome.nodes[: len(genome.outputs)]]
    return FeedForwardNetwork(list(range(genome.bias)), outputs, nodes)


def timed(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def race(genome: Genome, turns: int) -> tuple[float, float, float]:
    """Our milliseconds, theirs, and the largest difference between the outputs."""
    points = np.random.default_rng(0).uniform(-1, 1, (BULLETS, len(INPUTS)))
    ours, theirs, rows = Network(genome), in_neat_python(genome), points.tolist()
    error = np.abs(ours(points) - [theirs.activate(row) for row in rows]).max()
    pairs = [
        (timed(lambda: ours(points)), timed(lambda: [theirs.activate(row) for row in rows]))
        for _ in range(turns)
    ]
    our_ms, their_ms = map(statistics.median, zip(*pairs, strict=True))
    return our_ms, their_ms, float(error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--networks", type=int, default=9)
    parser.add_argument("--turns", type=int, default=5)
    arguments = parser.parse_args()
    ours, theirs, errors = np.array(
        [race(grown(seed), arguments.turns) for seed in range(arguments.networks)]
    ).T
    figures = {
        "ms": round(np.median(ours), 3),
        "neat_python_ms": round(np.median(theirs), 1),
        "ratio_to_neat_python": round(np.median(theirs / ours), 1),
        "worst_ratio": round((theirs / ours).min(), 1),
        "largest_difference": errors.max(),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
