"""Patches as JSON files, with one line for each parameter and node."""

import graphlib
import heapq
import json
import os
from pathlib import Path
from typing import Literal

import msgspec

from songwreck.errors import FileError
from songwreck.storage import read_record, write_data
from songwreck.synth.errors import SynthError, unknown
from songwreck.synth.params import GLIDE_S, Param
from songwreck.synth.patches import GAP_S, MAX_NODES, Node, Patch

VERSION = 1


class _Param(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    min: float | None = None
    max: float | None = None
    default: float | str | None = None
    unit: str = ""
    glide: float = GLIDE_S
    choices: tuple[str, ...] = ()


class _File(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    version: Literal[1]
    name: str
    summary: str = ""
    continuous: bool = False
    radius: float = 1.0
    gap: float = GAP_S
    params: tuple[_Param, ...] = ()
    nodes: dict[str, object]  # each a list: a unit's name, then its inputs
    output: str | float


def save_patch(patch: Patch, path: str | os.PathLike[str]) -> None:
    """Write a patch, whole or not at all. Raises `FileError`."""
    fields = {
        name: _dumps(getattr(patch, name)) for name in ("name", "summary", "continuous", "radius", "gap")
    }
    params = [_dumps(msgspec.to_builtins(_written(each))) for each in patch.params]
    nodes = [f"{_dumps(node.name)}: {_dumps([node.unit, *node.inputs])}" for node in patch.nodes]
    fields |= {
        "params": _block("[]", params, 1),
        "nodes": _block("{}", nodes, 1),
        "output": _dumps(patch.output),
    }
    lines = [f'"version": {VERSION}', *(f'"{name}": {value}' for name, value in fields.items())]
    write_data(Path(path), f"{_block('{}', lines, 0)}\n".encode(errors="backslashreplace"))


def load_patch(path: str | os.PathLike[str]) -> Patch:
    """Read a patch, which `Engine` can then play. Raises `FileError`, naming the file and its fault."""
    from songwreck.synth.compiler.lowering import lower

    file = read_record(Path(path), _File, version=VERSION)
    try:
        params = tuple(_param(each) for each in file.params)
        nodes = _in_order([_node(name, words) for name, words in file.nodes.items()])
        patch = Patch(
            file.name, params, nodes, file.output, file.summary, file.continuous, file.radius, file.gap
        )
        lower(patch)  # so that what would not compile is blamed on the file
    except SynthError as error:
        raise FileError(path, str(error)) from error
    return patch


def _written(param: Param) -> _Param:
    if param.choices:
        return _Param(param.name, default=param.choices[int(param.default)], choices=param.choices)
    return _Param(param.name, param.min, param.max, param.default, param.unit, param.glide)


def _param(given: _Param) -> Param:
    name, low, high, default = given.name, given.min, given.max, given.default
    if given.choices:
        low, high = low or 0, len(given.choices) - 1 if high is None else high
        if isinstance(default, str) and default not in given.choices:
            raise unknown(f"a choice of {name}", default, given.choices)
        default = given.choices.index(default) if isinstance(default, str) else default or 0
    if low is None or high is None or not isinstance(default, int | float):
        raise SynthError(f"The parameter {name!r:.60} needs numbers for min, max and default, or choices.")
    return Param(name, low, high, default, given.unit, given.glide, given.choices)


def _node(name: str, words: object) -> Node:
    if not isinstance(words, list) or not words or not isinstance(words[0], str):
        raise SynthError(
            f'The node {name!r:.60} must be a list that begins with a unit, as ["sine", 440] is.'
        )
    for word in words:
        if type(word) not in (str, int, float):
            raise SynthError(f"In the node {name!r:.60}: {_dumps(word):.60} is neither a number nor a name.")
    return Node(name, words[0], tuple(word if isinstance(word, str) else float(word) for word in words[1:]))


def _in_order(nodes: list[Node]) -> tuple[Node, ...]:
    """Each after its inputs, and otherwise as written. JSON's objects have no order, and tools sort them."""
    if len(nodes) > MAX_NODES:
        return tuple(nodes)  # for `Patch` to refuse
    places = {node.name: place for place, node in enumerate(nodes)}
    sorter = graphlib.TopologicalSorter[int]()
    for place, node in enumerate(nodes):
        inputs = () if node.unit == "feedback" else node.inputs
        sorter.add(place, *(places[each] for each in inputs if isinstance(each, str) and each in places))
    try:
        sorter.prepare()
    except graphlib.CycleError as error:
        loop = " to ".join(repr(nodes[place].name) for place in error.args[1])
        raise SynthError(f"Only a feedback may close a loop, and there is none from {loop:.200}.") from None
    ready: list[int] = []
    ordered = []
    while sorter.is_active():
        for place in sorter.get_ready():
            heapq.heappush(ready, place)
        ordered.append(heapq.heappop(ready))
        sorter.done(ordered[-1])
    return tuple(nodes[place] for place in ordered)


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _block(brackets: str, lines: list[str], depth: int) -> str:
    margin = "\n" + "  " * depth
    return brackets[0] + ",".join(f"{margin}  {line}" for line in lines) + margin * bool(lines) + brackets[1]
