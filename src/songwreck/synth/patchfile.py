"""Patches as JSON files, with one line for each parameter and node."""

import dataclasses
import json
import os
from pathlib import Path
from typing import Literal

import msgspec

from songwreck.errors import FileError
from songwreck.storage import read_record, write_atomically
from songwreck.synth.errors import SynthError
from songwreck.synth.params import GLIDE_S, Param
from songwreck.synth.patches import GAP_S, Node, Patch

VERSION = 1


class _Param(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    min: float
    max: float
    default: float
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
    nodes: dict[str, tuple[str | float, ...]]  # a unit's name, then its inputs
    output: str | float


def save_patch(patch: Patch, path: str | os.PathLike[str]) -> None:
    """Write a patch, whole or not at all. Raises `FileError`."""
    fields = {
        name: _dumps(getattr(patch, name)) for name in ("name", "summary", "continuous", "radius", "gap")
    }
    params = [_dumps(msgspec.to_builtins(_Param(**dataclasses.asdict(each)))) for each in patch.params]
    nodes = [f"{_dumps(node.name)}: {_dumps([node.unit, *node.inputs])}" for node in patch.nodes]
    fields |= {
        "params": _block("[]", params, 1),
        "nodes": _block("{}", nodes, 1),
        "output": _dumps(patch.output),
    }
    lines = [f'"version": {VERSION}', *(f'"{name}": {value}' for name, value in fields.items())]
    write_atomically(Path(path), f"{_block('{}', lines, 0)}\n".encode(errors="backslashreplace"))


def load_patch(path: str | os.PathLike[str]) -> Patch:
    """Read a patch, which `Engine` can then play. Raises `FileError`, naming the file and its fault."""
    from songwreck.synth.compiler.lowering import lower

    file = read_record(Path(path), _File, version=VERSION)
    try:
        params = tuple(Param(**msgspec.structs.asdict(each)) for each in file.params)
        nodes = tuple(_node(name, words) for name, words in file.nodes.items())
        patch = Patch(
            file.name, params, nodes, file.output, file.summary, file.continuous, file.radius, file.gap
        )
        lower(patch)  # so that what would not compile is blamed on the file
    except SynthError as error:
        raise FileError(path, str(error)) from error
    return patch


def _node(name: str, words: tuple[str | float, ...]) -> Node:
    if not words or not isinstance(words[0], str):
        raise SynthError(f"The node {name!r:.60} must begin with the name of a unit.")
    return Node(name, words[0], words[1:])


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _block(brackets: str, lines: list[str], depth: int) -> str:
    margin = "\n" + "  " * depth
    return brackets[0] + ",".join(f"{margin}  {line}" for line in lines) + margin * bool(lines) + brackets[1]
