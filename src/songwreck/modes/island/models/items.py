"""What the castaway picks up, and the plane that picks up the castaway."""

import numpy as np

from songwreck.stage.meshes import Mesh, join
from songwreck.stage.rigs import Bone, Rig
from songwreck.stage.shapes import blade, egg, lathe, tube


def _rigid(*parts: Mesh) -> Rig:
    return Rig(Bone("body", None, (0, 0, 0), parts))


def fruit() -> Rig:
    flesh = egg((0, 0, 0), (0.19, 0.19, 0.21), 2).painted("#ff5c38")
    leaf = (
        blade([(0, 0, 0.2), (0, 0.1, 0.31), (0, 0.26, 0.31)], (0.01, 0.07, 0))
        .painted("#58c040")
        .given(leaf=1)
    )
    return _rigid(
        flesh.painted("#ffd040", 0.5 - 0.7 * flesh.normals[:, 2]).given(glow=0.45), leaf, leaf.turned(z=2.6)
    )


def flare_gun() -> Rig:
    barrel = lathe(
        [(0, -0.2), (0.085, -0.2), (0.085, 0.26), (0.11, 0.27), (0.11, 0.36), (0.07, 0.36), (0, 0.1)], 10
    )
    grip = tube(
        [(0, -0.1, 0), (0, -0.17, -0.14), (0, -0.22, -0.32), (0, -0.22, -0.33)], (0.06, 0.06, 0.075, 0), 7
    )
    arc = np.linspace(0, np.pi, 6)
    guard = tube(
        np.column_stack([0 * arc, 0.1 * np.cos(arc) - 0.03, -0.07 - 0.11 * np.sin(arc)]), np.full(6, 0.014), 4
    )
    return _rigid(
        barrel.turned(x=-np.pi / 2).painted("#ff6420").given(glow=0.3, facet=0.6),
        join([grip, guard]).painted("#40343c"),
    )


def plane() -> Rig:
    """A floatplane, with a bone for its propeller."""
    yellow, red = "#ffc838", "#e04838"
    body = lathe([(0, -4.6), (0.25, -4.4), (0.85, -0.5), (0.95, 1.4), (0.8, 3), (0.3, 3.4), (0, 3.7)], 12)
    body = body.turned(x=-np.pi / 2).painted(yellow)
    wing = egg((0, 0.9, 1.05), (6.4, 1.05, 0.15), 2).painted("#fff4e0")
    right = [
        egg((1.5, 0.9, -1.9), (0.38, 2.7, 0.34)).painted(red),
        tube([(1.5, 0.9, -1.8), (0.6, 0.9, -0.3), (3.2, 0.9, 1.0)], np.full(3, 0.06), 4).painted("#504858"),
    ]
    parts = [
        body.painted(red, body.positions[:, 1] > 2.9),
        wing.painted(red, np.abs(wing.positions[:, 0]) > 4.8),
        egg((0, 1.5, 0.6), (0.75, 1, 0.5)).painted("#48a8d0"),
        egg((0, -3.9, 0.2), (2, 0.55, 0.08)).painted(red),
        egg((0, -4, 0.8), (0.08, 0.6, 1)).painted(red),
        *right,
        join(right).scaled((-1, 1, 1)),
    ]
    propeller = egg((0, 3.5, 0), (1.5, 0.04, 0.13)).painted("#40343c")
    return Rig(Bone("body", None, (0, 0, 0), parts), Bone("propeller", "body", (0, 3.5, 0), [propeller]))
