"""The array of values that the island's shaders share. `glsl/state.glsl` names them."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core as p3d

from songwreck.stage.nodes import Node, view_of

GLSL = Path(__file__).with_name("glsl")
_ENTRY = re.compile(r"^#define (\w+) state\[(\d+)\]\.([xyzw]+)", re.MULTILINE)


class State:
    def __init__(self, *roots: Node) -> None:
        self._slots = {}
        for name, row, axes in _ENTRY.findall((GLSL / "state.glsl").read_text(encoding="utf-8")):
            first = 4 * int(row) + "xyzw".index(axes[0])
            self._slots[name] = slice(first, first + len(axes))
        array = p3d.PTA_float.empty_array(max(slot.stop for slot in self._slots.values()))
        self._values = view_of(array, np.float32)
        for root in roots:
            root.set_shader_input("state", array)

    def set(self, **values: ArrayLike) -> None:
        for name, value in values.items():
            self._values[self._slots[name]] = value
