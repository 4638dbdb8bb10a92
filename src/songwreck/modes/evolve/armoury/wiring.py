"""The selected one's network. A node can be picked out, to follow its links through a tangle."""

import functools
import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.cppn import ACTIVATIONS, Connection, Genome, Member, Network, Node
from songwreck.cppn.genome import Activation
from songwreck.modes.evolve.armoury.graph import Graph
from songwreck.modes.evolve.armoury.panes import CARD, NIGHT, SLATE, Pane, grown
from songwreck.stage.benches.pen import SMALL, THINNEST_PX, width_of
from songwreck.stage.input.intents import Intent
from songwreck.stage.ui.forms import Box, Pointer
from songwreck.stage.ui.widgets import GOLD, MUTED, PAPER

LEFT, RIGHT, TOP, BOTTOM = 76, 100, 26, 60  # around the nodes' middles
HEAVY, THICKENING, DASH = 3.0, 3.0, 6.0
# By sign: usual, picked out, and put in the shade.
_COLOURS = {True: ("#3f8fb8", "#7fe0ff", "#263454"), False: ("#b8664f", "#ffa080", "#372f4a")}
_TITLES = {"bipolar_sigmoid": "Bipolar"}


class Wiring(Pane):
    most_sprites = 12_000
    _laid_out: tuple[Member, Graph] | None = None
    _picked: int | None = None

    @property
    def _graph(self) -> Graph:
        member = self.collection.selected
        if self._laid_out is None or self._laid_out[0] is not member:
            graph = Graph(member.genome, self.width - LEFT - RIGHT, self.height - TOP - BOTTOM)
            self._laid_out, self._picked = (member, graph), None
        return self._laid_out[1]

    def look(self) -> object:
        return self.collection.selected, self._picked

    def point(self, pointer: Pointer) -> None:
        graph = self._graph
        far, node = min(
            (math.dist(place, (pointer.x - LEFT, pointer.y - TOP)), node)
            for node, place in graph.places.items()
        )
        self._picked = node if far < graph.radius + 8 else None

    def obey(self, intent: Intent) -> bool:
        """Left and right go through the nodes."""
        places = self._graph.places
        order = [None, *sorted(places, key=places.__getitem__)]
        if intent not in ("left", "right") or (intent == "left" and self._picked is None):
            return False
        self._picked = order[(order.index(self._picked) + (1 if intent == "right" else -1)) % len(order)]
        return True

    def paint(self, *, focused: bool) -> list[tuple[Box, Member]]:
        graph, whole = self._graph, Box(0, 0, self.width, self.height)
        self._picked = self._picked if focused else None
        if focused:
            self.pen.panel(grown(whole, 2), GOLD, 14)
        self.pen.panel(whole, CARD, 12)
        for link in sorted(graph.links, key=self._touches):
            self._paint_link(link)
        self._paint_nodes(self.collection.selected.genome)
        self._paint_key(self.collection.selected.genome)
        return []

    def _touches(self, link: Connection) -> bool:
        return self._picked in (link.source, link.target)

    def _paint_link(self, link: Connection) -> None:
        graph = self._graph
        colour = _COLOURS[link.weight >= 0][0 if self._picked is None else 1 if self._touches(link) else 2]
        crowding = min(math.sqrt(40 / len(graph.links)), 1)
        width = (
            THINNEST_PX * self.pen.units_per_px
            + THICKENING * crowding * min(abs(link.weight) / HEAVY, 1) ** 1.5
        )
        length = math.dist(graph.places[link.source], graph.places[link.target])
        if link.weight >= 0:
            self.pen.path(np.add(graph.curve(link, 20), (LEFT, TOP)).tolist(), colour, width)
            return
        dashes = min(max(round(length / (2 * DASH + width)), 2), 48)
        for dash in np.add(graph.curve(link, 2 * dashes), (LEFT, TOP)).reshape(-1, 2, 2).tolist():
            self.pen.path(dash, colour, width)

    def _paint_nodes(self, genome: Genome) -> None:
        pen, graph = self.pen, self._graph
        for node, name in enumerate((*genome.inputs, "bias")):
            x, y = np.add(graph.places[node], (LEFT, TOP)).tolist()
            pen.dot(x, y, 8, GOLD if node == self._picked else PAPER)
            pen.dot(x, y, 4.5, NIGHT)
            pen.text(name, x - 16, y, size=16, align="right")
        for index, each in enumerate(genome.nodes):
            x, y = np.add(graph.places[each.id], (LEFT, TOP)).tolist()
            output = index < len(genome.outputs)
            rim = GOLD if each.id == self._picked else PAPER if output else MUTED
            self._paint_glyph(each.activation, x, y, graph.radius, rim)
            if output:
                pen.text(genome.outputs[index], x + graph.radius + 8, y, size=16)

    def _paint_glyph(self, activation: Activation, x: float, y: float, radius: float, rim: str) -> None:
        self.pen.dot(x, y, radius, rim)
        self.pen.dot(x, y, radius - 1.5, NIGHT)
        if radius > 6:
            self.pen.path([(x - 0.7 * radius, y), (x + 0.7 * radius, y)], SLATE, 1)
            self.pen.path((_curve(activation) * radius + (x, y)).tolist(), GOLD, 1.6)

    def _paint_key(self, genome: Genome) -> None:
        """The activations that it uses, or else what the picked node does."""
        pen, x, y = self.pen, 16.0, self.height - 21
        if self._picked is not None:
            pen.text(self._describe(genome, self._picked), x, y, size=SMALL, most=self.width - 2 * x)
            return
        used = {node.activation for node in genome.nodes}
        for activation in filter(used.__contains__, ACTIVATIONS):
            title = _TITLES.get(activation, activation.capitalize())
            self._paint_glyph(activation, x + 10, y, 11, SLATE)
            pen.text(title, x + 24, y, MUTED, size=14)
            x += 32 + width_of(title, 14)

    def _describe(self, genome: Genome, picked: int) -> str:
        names = dict(enumerate((*genome.inputs, "bias")))
        if picked in names:
            count = sum(link.source == picked for link in genome.connections if link.enabled)
            return f"{names[picked]} feeds {count} of the nodes"
        kinds = {node.id: node.activation.replace("_", " ") for node in genome.nodes}
        links = [link for link in self._graph.links[::-1] if link.target == picked]
        terms = " ".join(
            f"{'-' if link.weight < 0 else '+'} {abs(link.weight):.1f} {(kinds | names)[link.source]}"
            for link in links
        )
        return f"{kinds[picked]} ( {terms.removeprefix('+ ') or 0} )"


@functools.cache
def _curve(activation: Activation) -> Floats:
    """The function itself, within a circle of radius 1, with y down."""
    reach, shares = 1.95 if activation in ("ramp", "spike") else 3.3, np.linspace(-1, 1, 21)
    network = Network(Genome(("x",), ("y",), (Node(2, activation),), (Connection(0, 2, reach),)))
    return np.column_stack([0.6 * shares, -0.45 * network(shares[:, None])[:, 0]])
