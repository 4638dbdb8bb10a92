"""Loads GLSL files, and holds the values that change every frame."""

import functools
import re
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core as p3d

from songwreck.stage.nodes import Node, view_of

STAGE_GLSL = Path(__file__).with_name("glsl")
_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)


@functools.cache
def shader(path: Path, *flags: str) -> p3d.Shader:
    """One file holds both stages, under `#ifdef VERTEX` and `#ifdef FRAGMENT`. Each flag is defined.

    `#include "name.glsl"` looks beside the file, then among the stage's own.
    """

    def expand(file: Path) -> str:
        def included(line: re.Match[str]) -> str:
            beside = path.with_name(line[1])
            return expand(beside if beside.exists() else STAGE_GLSL / line[1])

        return _INCLUDE.sub(included, file.read_text(encoding="utf-8"))

    source = "".join(f"#define {flag}\n" for flag in flags) + expand(path)
    vertex = f"#version 330 core\n#define VERTEX\n#define varying out\n{source}"
    fragment = f"#version 330 core\n#define FRAGMENT\n#define varying in\n{source}"
    return p3d.Shader.make(p3d.Shader.SL_GLSL, vertex, fragment)


class Uniforms:
    """Floats and vectors that shaders read in place, so that changing one costs no render state."""

    def __init__(self, *nodes: Node, **sizes: int) -> None:
        self._arrays = {name: p3d.PTA_float.empty_array(size) for name, size in sizes.items()}
        self._views = {name: view_of(array, np.float32) for name, array in self._arrays.items()}
        for node in nodes:
            self.share_with(node)

    def share_with(self, node: Node) -> None:
        for name, array in self._arrays.items():
            node.set_shader_input(name, array)

    def set(self, **values: ArrayLike) -> None:
        for name, value in values.items():
            self._views[name][:] = value
