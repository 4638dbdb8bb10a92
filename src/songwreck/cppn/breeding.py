"""NEAT's operators (Stanley and Miikkulainen, 2002): a minimal start, crossover and mutation."""

import dataclasses
import itertools
import numbers
import operator
import random
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from songwreck.cppn.errors import CppnError
from songwreck.cppn.genome import (
    ACTIVATIONS,
    HEAVIEST,
    MOST_CONNECTIONS,
    MOST_NODES,
    Activation,
    Connection,
    Genome,
    Node,
    check_genome,
    names_of,
    number_of,
)

_STAYS_DISABLED = 0.75  # the chance for a gene that either parent has disabled
_WEIGHT_DIGITS = 4  # more would only lengthen files
_CHANCES = ("add_node", "add_connection", "change_activation", "mutate_weights", "disable")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Down to `weight_limit`, the defaults are those of AudioInSpace (Hoover and others, 2015)."""

    population: int = 50
    rated: int = 10  # offers in a generation
    add_node: float = 0.3  # a chance for each child, as are the next three
    add_connection: float = 0.15
    change_activation: float = 0.2
    disable: float = 0.01
    mutate_weights: float = 0.9  # a chance for each weight
    weight_limit: float = 3.0
    weight_step: float = 0.5  # the most that a mutation moves a weight
    tournament: int = 5
    most_connections: int = 160  # growth stops here
    near: float = 0.2  # an offer's traits are at least this far from those of the last
    activations: tuple[Activation, ...] = ACTIVATIONS

    def __post_init__(self) -> None:
        ranges: dict[str, tuple[float, float]] = dict.fromkeys(_CHANCES, (0, 1)) | {
            "population": (2, 10_000),
            "rated": (1, self.population),
            "tournament": (1, 10_000),
            "most_connections": (1, MOST_CONNECTIONS),
        }
        for field in dataclasses.fields(self)[:-1]:
            least, most = ranges.get(field.name, (0, HEAVIEST))
            value, whole = getattr(self, field.name), field.type is int
            if not least <= value <= most or (whole and not isinstance(value, numbers.Integral)):
                raise CppnError(
                    f"{field.name} must be {'a whole number ' * whole}from {least:,.0f} to {most:,.0f}"
                )
        if not self.activations or not set(self.activations) <= set(ACTIVATIONS):
            raise CppnError(f"activations must be some of {', '.join(ACTIVATIONS)}")


def dice_of(seed: int | None) -> random.Random:
    """NumPy's integers will do too."""
    return random.Random(None if seed is None else operator.index(seed))


class Breeder:
    """All its chance comes from its own seed."""

    def __init__(self, *, seed: int | None = None, settings: Settings | None = None) -> None:
        self.settings, self._dice = settings or Settings(), dice_of(seed)

    def minimal(self, inputs: Sequence[str], outputs: Sequence[str]) -> Genome:
        """No hidden nodes: each input and the bias feed each output."""
        inputs, outputs = names_of(inputs), names_of(outputs)
        sources = range(len(inputs) + 1)
        nodes = [Node(len(sources) + index, self._activation()) for index in range(len(outputs))]
        links = [Connection(source, node.id, self._weight()) for node in nodes for source in sources]
        return Genome(inputs, outputs, tuple(nodes), tuple(links))

    def cross(self, fitter: Genome, other: Genome) -> Genome:
        """Genes with the same innovation number come from either parent, and the rest from the fitter."""
        check_genome(fitter)
        check_genome(other)
        if (fitter.inputs, fitter.outputs) != (other.inputs, other.outputs):
            raise CppnError("only genomes with the same inputs and outputs can be crossed")
        toss = self._dice.random
        their_nodes = {node.id: node for node in other.nodes}
        nodes = [their_nodes.get(node.id, node) if toss() < 0.5 else node for node in fitter.nodes]
        theirs, links = {each.innovation: each for each in other.connections}, []
        for ours in fitter.connections:
            match = theirs.get(ours.innovation, ours)
            weight = match.weight if toss() < 0.5 else ours.weight
            enabled = ours.enabled if ours.enabled == match.enabled else toss() > _STAYS_DISABLED
            links.append(Connection(ours.source, ours.target, weight, enabled))
        return replace(fitter, nodes=tuple(nodes), connections=tuple(links))

    def mutate(self, genome: Genome) -> Genome:
        check_genome(genome)
        settings, dice = self.settings, self._dice
        nodes = list(genome.nodes)
        links = [
            self._nudged(each) if dice.random() < settings.mutate_weights else each
            for each in genome.connections
        ]
        roomy = len(links) + 2 <= settings.most_connections and genome.bias + len(nodes) < MOST_NODES
        if dice.random() < settings.add_node and roomy:
            self._split(nodes, links)
        if dice.random() < settings.add_connection and len(links) < settings.most_connections:
            self._join(genome, nodes, links)
        if dice.random() < settings.change_activation:
            index = dice.randrange(len(nodes))
            nodes[index] = Node(nodes[index].id, self._activation())
        if dice.random() < settings.disable:
            self._disable(links)
        return replace(genome, nodes=tuple(nodes), connections=tuple(links))

    def _split(self, nodes: list[Node], links: list[Connection]) -> None:
        if old := self._disable(links):
            taken = {node.id for node in nodes}  # a connection can be enabled and split again
            ids = (number_of(f"split {turn} of {old.innovation}") for turn in itertools.count())
            node = Node(next(each for each in ids if each not in taken), self._activation())
            nodes.append(node)
            way_in = Connection(old.source, node.id, min(1.0, self.settings.weight_limit))
            links += [way_in, Connection(node.id, old.target, old.weight)]

    def _join(self, genome: Genome, nodes: list[Node], links: list[Connection]) -> None:
        """Outputs feed nothing, and no connection closes a cycle."""
        sources = [*range(genome.bias + 1), *(node.id for node in nodes[len(genome.outputs) :])]
        for target in self._dice.sample([node.id for node in nodes], len(nodes)):
            barred = _downstream(target, links) | {each.source for each in links if each.target == target}
            if free := [source for source in sources if source not in barred]:
                links.append(Connection(self._dice.choice(free), target, self._weight()))
                return

    def _disable(self, links: list[Connection]) -> Connection | None:
        enabled = [index for index, each in enumerate(links) if each.enabled]
        if not enabled:
            return None
        index = self._dice.choice(enabled)
        links[index] = replace(links[index], enabled=False)
        return links[index]

    def _nudged(self, link: Connection) -> Connection:
        step = self.settings.weight_step
        weight = self._bounded(link.weight + self._dice.uniform(-step, step))
        return Connection(link.source, link.target, weight, link.enabled)

    def _weight(self) -> float:
        return self._bounded(self._dice.uniform(-1, 1) * self.settings.weight_limit)

    def _bounded(self, weight: float) -> float:
        limit = float(self.settings.weight_limit)
        return min(max(round(weight, _WEIGHT_DIGITS), -limit), limit)

    def _activation(self) -> Activation:
        return self._dice.choice(self.settings.activations)


def _downstream(node: int, links: Sequence[Connection]) -> set[int]:
    """The node, and all that it feeds however indirectly."""
    found, edge = {node}, {node}
    while edge := {each.target for each in links if each.source in edge} - found:
        found |= edge
    return found
