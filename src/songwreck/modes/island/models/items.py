"""What lies about for the castaway to pick up, dig up or light."""

import functools

import numpy as np

from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.rigs import Bone, Rig
from songwreck.stage.models.shapes import blade, egg, lathe, lump, plank, tube

_WOOD, _BARK, _RED, _CREAM, _STONE = "#e8c088", "#8a5632", "#e83c50", "#fff4e0", "#8c94a8"


def _rigid(*parts: Mesh) -> Rig:
    return Rig(Bone("body", None, (0, 0, 0), parts))


@functools.cache
def _log() -> Mesh:
    """A metre long, along z, with pale ends."""
    bark = lathe([(0.1, -0.5), (0.1, 0.5)], 6).painted(_BARK)
    end = lathe([(0.1, 0.5), (0, 0.51)], 6).painted(_WOOD)
    return join([bark, end, end.scaled((1, 1, -1))]).given(facet=1)


@functools.cache
def _pebble() -> Mesh:
    return lump((0.17, 0.14, 0.12), 0.15, 3, 0).painted(_STONE).given(facet=1)


@functools.cache
def fruit() -> Rig:
    flesh = egg((0, 0, 0), (0.19, 0.19, 0.21)).painted("#ff5c38")
    leaf = (
        blade([(0, 0, 0.2), (0, 0.1, 0.31), (0, 0.26, 0.31)], (0.01, 0.07, 0))
        .painted("#58c040")
        .given(leaf=1)
    )
    return _rigid(
        flesh.painted("#ffd040", 0.5 - 0.7 * flesh.normals[:, 2]).given(glow=0.45), leaf, leaf.turned(z=2.6)
    )


@functools.cache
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


def flares() -> Rig:
    """An open crate of them."""
    flare = join(
        [
            lathe([(0.06, 0), (0.06, 0.36)], 5).painted(_RED),
            lathe([(0.068, 0.36), (0.068, 0.45), (0, 0.5)], 5).painted(_CREAM),
        ]
    )
    parts = [plank((0.72, 0.46, 0.36)).painted(_WOOD), plank((0.74, 0.48, 0.12)).painted(_RED)]
    parts += [plank((0.72, 0.04, 0.42)).painted(_BARK).turned(x=0.4).moved((0, -0.31, 0.37))]
    parts += [flare.turned(y=x).moved((x, 0, 0.05)) for x in (-0.2, 0, 0.2)]
    return _rigid(join(parts).given(glow=0.3).moved((0, 0, -0.1)))


def wood() -> Rig:
    logs = [_log().moved((x, y, 0)) for x, y in ((0.1, 0.06), (0.1, -0.13), (-0.08, -0.035))]
    cord = lathe([(0.215, -0.04), (0.215, 0.04)], 6).moved((0.04, -0.035, 0)).painted(_CREAM)
    return _rigid(join([*logs, cord]).scaled(0.85).turned(y=1.35).given(glow=0.3))


def stone() -> Rig:
    return _rigid(_pebble().given(glow=0.25))


def stones() -> Rig:
    heap = [_pebble().moved((0.17, 0, -0.08)).turned(z=2.1 * index) for index in range(3)]
    return _rigid(join([*heap, _pebble().moved((0, 0, 0.1))]).scaled(1.15).given(glow=0.25))


def cache_mark() -> Rig:
    """A cross on a mound, and a pennant that shows over grass."""
    mound = lathe([(1.25, -0.35), (0.8, 0.1), (0, 0.2)], 9).painted("#9a7048").given(facet=1)
    cross = [plank((1.4, 0.2, 0.06)).painted(_RED).turned(z=turn).moved((0, 0, 0.2)) for turn in (0.8, -0.8)]
    pole = lathe([(0.035, 0), (0.025, 2.1)], 4).painted(_CREAM)
    pennant = (
        Mesh.of([(0, 0, 2.1), (0, 0, 1.6), (0.8, 0, 1.85)], (0, 1, 2)).two_sided().painted(_RED).given(leaf=1)
    )
    flag = Bone("flag", "body", (0, 0.6, 0), [join([pole, pennant]).given(glow=0.35).moved((0, 0.6, 0))])
    return Rig(Bone("body", None, (0, 0, 0), [mound, join(cross).given(glow=0.35)]), flag)


def campfire() -> Rig:
    log = _log().scaled((0.7, 0.7, 0.8))
    log = log.painted("#241c20", 0.5 + 1.3 * log.positions[:, 2]).turned(y=-0.85).moved((0.26, 0, 0.2))
    ring = [_pebble().moved((0.66, 0, 0.04)).turned(z=0.79 * index).shaded(0.8) for index in range(8)]
    ash = lathe([(0.7, -0.2), (0.55, 0.04), (0, 0.07)], 8).painted("#30282c")
    return _rigid(ash, *ring, *(log.turned(z=1.26 * index) for index in range(5)))


def parachute() -> Rig:
    """A flare's, above the origin."""
    canopy = lathe([(0.9, 1.7), (0.7, 2.15), (0, 2.4)], 8).two_sided().painted(_CREAM)
    canopy = canopy.painted(_RED, np.arange(len(canopy.positions)) % 2).given(glow=0.6, facet=1)
    cord = tube([(0, 0, 0), (0.88, 0, 1.7)], (0.012, 0.012), 3).given(glow=0.6)
    return _rigid(canopy, *(cord.turned(z=turn * np.pi / 2) for turn in range(4)))
