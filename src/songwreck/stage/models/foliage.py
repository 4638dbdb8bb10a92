"""Crowns and fronds, which trees and bushes share."""

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.stage.colours import Colour
from songwreck.stage.models.meshes import Mesh, join, unit
from songwreck.stage.models.shapes import ball, blade, egg

LEAVES_PER_M2 = 6.5  # of a puff's surface, for leaves of LEAF_M
LEAF_M = 0.27


def crown(
    puffs: ArrayLike,
    dark: Colour,
    light: Colour,
    detail: int,
    *,
    squash: float = 0.85,
    leaf_m: float = LEAF_M,
    inner: float = 1.0,
) -> Mesh:
    """Puffs of (x, y, z, radius), lit mostly as one round mass. Close up, leaves stand out from them.

    `inner` is the brightness of what shows between those leaves.
    """
    rows = np.asarray(puffs, float)
    centres, radii = rows[:, :3], rows[:, 3:] * (1, 1, squash)
    low, high = (centres - radii).min(axis=0), (centres + radii).max(axis=0)
    middle, extent = (low + high) / 2, (high - low) / 2
    if detail == 2:
        ways = ball(0).positions  # each corner goes to the puff that reaches farthest that way
        reached = centres + 1.1 * radii * ways[:, None]
        farthest = ((reached - middle) / extent * ways[:, None]).sum(axis=2).argmax(axis=1)
        mass = ball(0).moved(reached[np.arange(len(ways)), farthest] - ways)
        sparkle = _dapple(mass)
    else:
        fullness = 1.12 if detail else 0.86
        mass = join(
            egg(centre, radius * fullness, 1 - detail) for centre, radius in zip(centres, radii, strict=True)
        )
        sparkle = _dapple(mass) if detail else np.full(len(mass.positions), -0.2)
    core = len(mass.positions) if detail == 0 else 0
    if detail == 0 or (detail == 1 and extent.max() < 1.5):  # a bare bush would look like a gem
        leaves, shades = _leaves(centres, radii * (1 + 0.1 * detail), leaf_m * (1 + 1.3 * detail))
        mass, sparkle = join([mass, leaves]), np.concatenate([sparkle, shades])
    outward = (mass.positions - middle) / extent
    share = 0.42 + 0.4 * outward[:, 2] + 0.18 * mass.normals[:, 2] + sparkle
    mass = mass.painted(dark).painted(light, share).lit_as(unit(outward) + 0.6 * mass.normals)
    mass = mass.shaded(np.where(np.arange(len(mass.positions)) < core, inner, 1))
    return mass.given(leaf=1, facet=0.25 if detail else 0)


def _dapple(mass: Mesh) -> Floats:
    return np.random.default_rng(0).normal(0, 0.13, len(mass.positions))


def _leaves(centres: Floats, radii: Floats, leaf_m: float) -> tuple[Mesh, Floats]:
    random = np.random.default_rng(len(centres))
    counts = (LEAVES_PER_M2 * 4 * np.pi * radii[:, 0] * radii[:, 2] * (LEAF_M / leaf_m) ** 2).astype(int)
    owner = np.repeat(np.arange(len(centres)), counts)
    out = unit(random.normal(size=(len(owner), 3)))
    roots = centres[owner] + out * radii[owner] * random.uniform(0.86, 1.05, (len(owner), 1))
    exposed = np.linalg.norm((roots[:, None] - centres) / radii, axis=2).min(axis=1) > 0.85
    roots, out = roots[exposed], out[exposed]
    along = unit(0.35 * out + unit(np.cross(out, random.normal(size=out.shape))) - (0, 0, 0.45)) * leaf_m
    across = unit(np.cross(along, out + 0.3 * random.normal(size=out.shape))) * leaf_m * 0.52
    corners = np.stack([roots - 0.6 * along, roots + across, roots + 1.1 * along, roots - across], axis=1)
    faces = 4 * np.arange(len(roots))[:, None] + (0, 1, 2, 0, 2, 3)
    leaves = Mesh.of(corners, faces).lit_as(np.repeat(out, 4, axis=0))
    return leaves, np.repeat(random.normal(0.06, 0.11, len(roots)), 4)


def frond(
    length_m: float, width_m: float, lift: float, droop: float, detail: int, *, feathered: bool
) -> Mesh:
    """A leaf along +y, leaving at `lift` radians and bending down by `droop`. Its flex grows to 1."""
    joints = (15 if feathered else 7, 5, 3)[detail]
    along = np.linspace(0, 1, joints)
    angles = lift - droop * (along[:-1] + along[1:]) / 2
    steps = np.column_stack([0 * angles, np.cos(angles), np.sin(angles)]) * length_m / (joints - 1)
    spine = np.vstack([np.zeros(3), np.cumsum(steps, axis=0)])
    widths = width_m * np.sin(np.pi * (0.04 + 0.96 * along) ** 0.8)
    if feathered and detail == 0:
        leaflets = [
            (start, end, end + 0.4 * (end - start) + 1.35 * width * np.array([side, 0, -0.5]))[::-side]
            for start, end, width in zip(spine, spine[1:], widths + 0.1 * width_m, strict=False)
            for side in (-1, 1)
        ]
        leaf = Mesh.of(leaflets, np.arange(3 * len(leaflets))).two_sided()
    else:
        leaf = blade(spine, widths * (0.8 if feathered else 1), 0.45 if detail < 2 else 0)
    reach = np.linalg.norm(leaf.positions, axis=1) / length_m
    return leaf.lit_as(leaf.normals * 0.6 + (0, 0.3, 0.8)).given(leaf=1, flex=reach**2)


def rosette(leaf: Mesh, count: int, dark: Colour, light: Colour, *, start: float = 0) -> Mesh:
    """Copies of a leaf all round the origin, lighter toward their tips."""
    reach = np.linalg.norm(leaf.positions, axis=1)
    leaf = leaf.painted(dark).painted(light, reach / reach.max())
    wobbles = np.random.default_rng(count).normal(0, 0.13, (count, 2))
    return join(
        leaf.turned(x=tilt, z=start + 2 * np.pi * index / count + turn)
        for index, (tilt, turn) in enumerate(wobbles)
    )


def bending(mesh: Mesh, tip_m: float) -> Mesh:
    """Make a whole plant sway, its top by `tip_m`, on top of its leaves' own flutter."""
    height = np.maximum(mesh.positions[:, 2], 0) / mesh.positions[:, 2].max()
    return mesh.given(flex=tip_m * (height**2 + 0.5 * mesh.trait("flex")))


def berries(places: ArrayLike, radius_m: float, colour: Colour) -> Mesh:
    return join(ball(0).scaled(radius_m).moved(place) for place in np.asarray(places)).painted(colour)
