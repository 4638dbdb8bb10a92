"""Draws any number of each model, in one call for each that is in sight."""

import struct
from collections import defaultdict

from songwreck.modes.evolve.models import all_models
from songwreck.modes.evolve.models.flotsam import WRECKS
from songwreck.modes.evolve.view.scene import GLSL, Light, Order, Scene
from songwreck.stage.drawing.shaders import Uniforms, shader
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.rigs import draw_copies

MOST_COPIES = 512
_COLUMNS = 16
_pack = struct.Struct(f"{_COLUMNS - 1}f4x").pack


class Copies:
    """Add each, and then show them."""

    def __init__(self, scene: Scene) -> None:
        self._table, root = Table(MOST_COPIES, _COLUMNS), scene.root.attach_new_node("models")
        root.set_shader(shader(GLSL / "models.glsl"))
        root.set_shader_input("copies", self._table.texture)
        self._nodes = {name: mesh.attach(root) for name, mesh in all_models().items()}
        self._firsts = {name: Uniforms(node, first=1) for name, node in self._nodes.items()}
        for name, node in self._nodes.items():
            node.set_bin("fixed", Order.WRECKS if name in (*WRECKS, "crag") else Order.MODELS)
            node.hide()
        self._rows: dict[str, list[bytes]] = defaultdict(list)
        self.counts: dict[str, int] = {}  # of those last shown

    def add(
        self,
        name: str,
        x: float,
        y: float,
        size: float,
        *,
        depth: float = 0,
        roll: float = 0,
        yaw: float = 0,
        turn: float = 0,
        hit: float = 0,
        age: float = 0,
        wind: float = 0,
        seed: float = 0,
        haze: float = 0,
        tint: Light = (1, 1, 1),
    ) -> None:
        """`turn` is anticlockwise on the screen. `hit` whitens it, and `haze` makes it part of the sky."""
        self._rows[name].append(_pack(x, depth, y, size, roll, yaw, turn, hit, age, wind, seed, haze, *tint))

    def show(self) -> None:
        packed, counts = list[bytes](), dict[str, int]()
        for name, rows in self._rows.items():
            self._firsts[name].set(first=len(packed))
            counts[name] = min(len(rows), MOST_COPIES - len(packed))
            packed += rows[: counts[name]]
        self._table.write_packed(b"".join(packed))
        for name, _ in counts.items() ^ self.counts.items():
            draw_copies(self._nodes[name], counts.get(name, 0))
        self.counts = counts
        self._rows.clear()
