"""Lays a patch out as a graph that flows downwards."""

import itertools
from dataclasses import dataclass, field
from operator import attrgetter
from statistics import fmean
from typing import Literal

from songwreck.synth import Patch
from songwreck.synth.graph import UNITS
from songwreck.synth.patches import Node
from songwreck.synth.units import maths

SWEEPS = 6
WIDEST_RANK = 7  # blocks; more go on to further rows
_ROW = attrgetter("row")


@dataclass(eq=False)
class Block:
    title: str
    kind: Literal["param", "unit", "sum", "output"]
    nodes: list[Node] = field(default_factory=list)  # several, if they are of one unit and are fed alike
    sources: list["Block"] = field(default_factory=list, repr=False)
    direct: list["Block"] = field(default_factory=list, repr=False)  # those that reach it in no longer way
    row: int = 0
    column: float = 0  # 0 is the middle

    def describe(self) -> str:
        if not self.nodes:
            return self.title
        name, unit, inputs = self.nodes[0]
        words = [each if isinstance(each, str) else f"{each:.4g}" for each in inputs]
        named = zip(UNITS[unit].signature.parameters, words, strict=False)
        words = [f"{role} = {word}" for role, word in named] + words[len(UNITS[unit].signature.parameters) :]
        more = f", and {len(self.nodes) - 1} more like it" * (len(self.nodes) > 1)
        return f"{name}: {unit}({', '.join(words)}){more}"


def lay_out(patch: Patch, *, folded: bool) -> list[Block]:
    """If `folded`, arithmetic is left out, and units of one kind with the same sources are one block."""
    blocks = _connect(patch, folded)
    feeds: dict[Block, list[Block]] = {block: [] for block in blocks}
    above: dict[Block, set[Block]] = {}
    for block in blocks:
        forward = [source for source in block.sources if source in above]
        beyond = set[Block]().union(*(above[source] for source in forward))
        above[block] = beyond.union(forward)
        block.direct = [source for source in block.sources if not (folded and source in beyond)]
        block.row = max((source.row + 1 for source in forward), default=0)
        for source in forward:
            feeds[source].append(block)
    blocks[-1].row = max((block.row + 1 for block in blocks[:-1]), default=0)
    for block in reversed(blocks):  # what no parameter reaches stands just over its first use
        if feeds[block] and not any(each.kind == "param" for each in (block, *above[block])):
            block.row = min(each.row for each in feeds[block]) - 1
    ranks = [list(rank) for _, rank in itertools.groupby(sorted(blocks, key=_ROW), _ROW)]
    parts = [-(-len(rank) // WIDEST_RANK) if folded else 1 for rank in ranks]
    rows = [rank[part::count] for rank, count in zip(ranks, parts, strict=True) for part in range(count)]
    for sweep in range(SWEEPS):
        for number, row in list(enumerate(rows))[:: -1 if sweep % 2 else 1]:
            pulls = {
                each: [b for b in feeds[each] if each in b.direct] if sweep % 2 else each.direct
                for each in row
            }
            wanted = {each: fmean(b.column for b in near or [each]) for each, near in pulls.items()}
            for place, block in enumerate(sorted(row, key=wanted.__getitem__)):
                block.row, block.column = number, place - (len(row) - 1) / 2
    return blocks


def _connect(patch: Patch, folded: bool) -> list[Block]:
    blocks = [Block(each.name, "param") for each in patch.params]
    behind: dict[str | float, list[Block]] = {block.title: [block] for block in blocks}
    alike: dict[tuple[str, frozenset[Block]], Block] = {}

    def sources_of(inputs: tuple[str | float, ...]) -> list[Block]:
        return list(dict.fromkeys(block for each in inputs for block in behind.get(each, ())))

    for node in patch.nodes:
        sources, plain = sources_of(node.inputs), UNITS[node.unit].is_arithmetic or hasattr(maths, node.unit)
        if folded and plain and node.unit not in ("feedback", "song"):
            behind[node.name] = sources
            continue
        key = node.unit, frozenset(sources)
        if not folded or key not in alike:
            alike[key] = Block(node.unit, "sum" if plain else "unit", sources=sources)
            blocks.append(alike[key])
        alike[key].nodes.append(node)
        behind[node.name] = [alike[key]]
    for block in blocks:
        if block.nodes and block.title == "feedback":  # its input comes later
            block.sources = sources_of(tuple(each for node in block.nodes for each in node.inputs))
    return [*blocks, Block("out", "output", sources=sources_of((patch.output,)))]
