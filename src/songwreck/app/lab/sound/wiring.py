"""Lays a patch out as a graph that flows from left to right."""

import itertools
from dataclasses import dataclass, field
from typing import Literal

from songwreck.synth import Patch
from songwreck.synth.graph import UNITS
from songwreck.synth.patches import Node

SWEEPS = 6


@dataclass(eq=False)
class Block:
    title: str
    kind: Literal["param", "unit", "sum", "output"]
    nodes: list[Node] = field(default_factory=list)  # several, if they are of one unit and are fed alike
    sources: list["Block"] = field(default_factory=list, repr=False)
    column: int = 0
    row: float = 0  # 0 is the middle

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
    order = {block: number for number, block in enumerate(blocks)}
    feeds: dict[Block, list[Block]] = {block: [] for block in blocks}
    for block in blocks:
        forward = [source for source in block.sources if order[source] < order[block]]
        block.column = max((source.column + 1 for source in forward), default=0)
        for source in forward:
            feeds[source].append(block)
    blocks[-1].column = max((block.column + 1 for block in blocks[:-1]), default=0)
    for block in reversed(blocks):  # what has no source stands just before its first use
        if block.kind != "param" and not block.sources and feeds[block]:
            block.column = min(each.column for each in feeds[block]) - 1
    by_column = sorted(blocks, key=lambda block: block.column)
    columns = [list(group) for _, group in itertools.groupby(by_column, lambda block: block.column)]
    for sweep in range(SWEEPS):
        for column in reversed(columns) if sweep % 2 else columns:
            pulls = {block: feeds[block] if sweep % 2 else block.sources for block in column}
            wanted = {b: sum(e.row for e in near) / len(near) if near else b.row for b, near in pulls.items()}
            for place, block in enumerate(sorted(column, key=wanted.__getitem__)):
                block.row = place - (len(column) - 1) / 2
    return blocks


def _connect(patch: Patch, folded: bool) -> list[Block]:
    blocks = [Block(each.name, "param") for each in patch.params]
    behind: dict[str | float, list[Block]] = {block.title: [block] for block in blocks}
    alike: dict[tuple[str, frozenset[Block]], Block] = {}

    def sources_of(inputs: tuple[str | float, ...]) -> list[Block]:
        return list(dict.fromkeys(block for each in inputs for block in behind.get(each, ())))

    for node in patch.nodes:
        sources, plain = sources_of(node.inputs), UNITS[node.unit].is_arithmetic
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
