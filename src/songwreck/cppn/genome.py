"""A network's genes. A `Genome` cannot be made unsound, and never changes.

Innovation numbers are hashes of the structure that they mark. The same innovation thus has the same
number in every population, with no counter to share, and strangers' genomes can be crossed.
"""

import graphlib
import hashlib
import re
import typing
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from songwreck.cppn.errors import CppnError

Activation = Literal[
    "sigmoid", "tanh", "sine", "cosine", "bipolar_sigmoid", "gaussian", "ramp", "step", "spike"
]
ACTIVATIONS: tuple[Activation, ...] = typing.get_args(Activation)
MOST_NODES, MOST_CONNECTIONS, HEAVIEST = 1000, 10_000, 1e6
_NUMBER_BYTES = 6  # which any reader of JSON holds exactly
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")


def number_of(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=_NUMBER_BYTES).digest())


class Node(Struct, frozen=True, forbid_unknown_fields=True):
    """An output or a hidden node."""

    id: int
    activation: Activation


class Connection(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    source: int
    target: int
    weight: float
    enabled: bool = True

    @property
    def innovation(self) -> int:
        return number_of(f"{self.source} to {self.target}")


class Genome(Struct, frozen=True, forbid_unknown_fields=True):
    """The inputs have the ids from 0, and a bias of 1 has the next. `nodes` begins with the outputs."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    nodes: tuple[Node, ...]
    connections: tuple[Connection, ...]

    def __post_init__(self) -> None:
        if not 0 < len(self.outputs) <= len(self.nodes):
            raise CppnError("a genome needs an output, and a node for each of its outputs")
        if len(self.inputs) + len(self.nodes) > MOST_NODES or len(self.connections) > MOST_CONNECTIONS:
            raise CppnError(f"a genome is limited to {MOST_NODES} nodes and {MOST_CONNECTIONS} connections")
        if any(
            _HALF_CHARACTER.search(name) for name in (*self.inputs, *self.outputs) if isinstance(name, str)
        ):
            raise CppnError("the name of an input or output is not valid Unicode")
        self._check_nodes()
        self._check_connections()
        self.order()

    @property
    def bias(self) -> int:
        """The id of the node that is always 1."""
        return len(self.inputs)

    @property
    def hidden(self) -> tuple[Node, ...]:
        return self.nodes[len(self.outputs) :]

    def order(self) -> list[int]:
        """The ids of `nodes`, each after all that feed it."""
        feeders: dict[int, list[int]] = {node.id: [] for node in self.nodes}
        for connection in self.connections:  # disabled ones too, as a child may have them enabled
            if connection.source in feeders:
                feeders[connection.target].append(connection.source)
        try:
            return list(graphlib.TopologicalSorter(feeders).static_order())
        except graphlib.CycleError as error:
            loop = " -> ".join(map(str, error.args[1][:8]))
            raise CppnError(f"the connections form a cycle: {loop}") from None

    def _check_nodes(self) -> None:
        taken = set(range(self.bias + 1))
        for node in self.nodes:
            if node.id in taken:
                raise CppnError(f"the id {node.id} belongs to two nodes")
            if node.activation not in ACTIVATIONS:
                raise CppnError(f"{node.activation!r} is not an activation: use {', '.join(ACTIVATIONS)}")
            taken.add(node.id)

    def _check_connections(self) -> None:
        ids, seen = {node.id for node in self.nodes}, set()
        for each in self.connections:
            if each.target not in ids:
                fault = "does not end at an output or a hidden node"
            elif each.source not in ids and not 0 <= each.source <= self.bias:
                fault = "starts at a node that does not exist"
            elif (each.source, each.target) in seen:
                fault = "is given twice"
            elif not abs(each.weight) <= HEAVIEST:
                fault = f"needs a weight within {HEAVIEST:,.0f} of zero"
            else:
                seen.add((each.source, each.target))
                continue
            raise CppnError(f"the connection from {each.source} to {each.target} {fault}")


def check_genome(genome: object) -> None:
    """A member is easily given in its place."""
    if not isinstance(genome, Genome):
        raise CppnError(f"a Genome is needed, such as a member's `genome`, and not a {type(genome).__name__}")


def names_of(names: Iterable[str]) -> tuple[str, ...]:
    """Of inputs or outputs. One string would otherwise be taken for a name to each letter."""
    listed = tuple(names) if isinstance(names, Iterable) and not isinstance(names, str) else (None,)
    if not all(isinstance(name, str) for name in listed):
        raise CppnError(f'inputs and outputs are lists of names, such as ["x", "y"], and not {names!r}')
    return tuple(map(str, listed))
