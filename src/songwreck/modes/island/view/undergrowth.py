"""Grass, flowers and pebbles round the camera. Their shader decides where each one grows."""

import math

import numpy as np

from songwreck.modes.island.view.scene import Scene
from songwreck.stage.colours import linear
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import lathe, lump
from songwreck.terrain.mission import Climate

_PETALS: dict[Climate, tuple[str, str, str]] = {
    "temperate": ("#fffaf0", "#ffd447", "#a98cf0"),
    "tropical": ("#ff5d73", "#ffd23f", "#fff4f8"),
    "arid": ("#ff7a3d", "#ffe066", "#e86aa8"),
    "arctic": ("#8fa6ff", "#e8564c", "#ffffff"),
}


def grow(scene: Scene, order: int) -> None:
    reach = scene.quality.reach
    petals = [tuple(linear(colour).tolist()) for colour in _PETALS[scene.mission.climate]]
    # Kind, model, metres between them, how far they reach, and size.
    fields = [
        ("GRASS", _tuft(5 if reach > 0.5 else 4), 0.3 / reach**0.8, 19 * reach**0.55, 1.0),
        ("FLOWERS", _flower(), 0.8 / reach**0.7, 24 * reach**0.7, 1.0),
        ("PEBBLES", lump((0.09, 0.07, 0.05), 0.2, 1, detail=0), 1.1 / reach**0.5, 18 * reach**0.7, 1.0),
    ]
    if reach > 0.5:
        fields.append(("GRASS", _tuft(4).scaled((1.7, 1.7, 1)), 0.7 / reach, 50 * reach, 1.1))
    for kind, model, spacing_m, reach_m, size in fields:
        across = math.ceil(1.45 * reach_m / spacing_m)
        layer = scene.layer("undergrowth.glsl", order, kind)
        layer.set_shader_inputs(field=(spacing_m, across, reach_m, size), petal_colours=petals)
        layer.set_two_sided(kind != "PEBBLES")
        join(model.given(bone=column) for column in range(across)).attach(layer).set_instance_count(across)


def _tuft(blades: int) -> Mesh:
    """Its colour multiplies the soil's: the same at the root, and lighter at the tip."""
    random = np.random.default_rng(blades)
    parts = []
    for turn, reach, height in zip(
        np.arange(blades) * 2.4, *random.uniform(0.6, 1.1, (2, blades)), strict=True
    ):
        corners = [(-0.028, 0.11 * reach, 0), (0.028, 0.11 * reach, 0), (0.03, 0.22 * reach, 0.3 * height)]
        parts.append(Mesh.of(corners, (0, 1, 2)).shaded((0.86, 0.86, 1.42)).turned(z=turn))
    return join(parts)


def _flower() -> Mesh:
    stem = Mesh.of([(-0.01, 0, 0), (0.01, 0, 0), (0, 0, 0.33)], (0, 1, 2)).painted("#4e8f3a")
    petal = Mesh.of([(0, -0.01, 0), (0.036, 0.068, 0.02), (-0.036, 0.068, 0.02)], (0, 1, 2)).given(leaf=1)
    heart = lathe([(0.022, 0.012), (0, 0.025)], 3).painted("#f0a830")
    head = join([heart, *(petal.turned(z=turn * math.tau / 5) for turn in range(5))])
    return join([stem, head.turned(x=0.6).moved((0, 0, 0.33))])
