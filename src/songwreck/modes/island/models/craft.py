"""The ship that brings the castaway, and the plane that takes them home."""

import numpy as np

from songwreck.modes.island.models.masks import LAMP
from songwreck.stage.models.bipeds import both_sides
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.rigs import Bone, Rig
from songwreck.stage.models.shapes import egg, lathe, lump, sheet, tube

DECK_M, BOW_M = 1.5, 6.0
_WOOD, _SPAR, _CANVAS, _RED, _TEAL = "#b4824e", "#6a4630", "#f6ead0", "#d8503c", "#2f8f9a"


def _spar(start: tuple[float, float, float], end: tuple[float, float, float], radius: float) -> Mesh:
    return tube([start, end], (radius, 0.7 * radius), 5).painted(_SPAR)


def ship() -> Rig:
    """Under sail, with her waterline at 0 and a bone for the mast."""
    along = np.linspace(-1, 1, 13)
    beam = 2.2 * (1 - np.where(along > 0, np.abs(along) ** 2.2, 0.55 * np.abs(along) ** 5))

    def line(up: float, side: int) -> np.ndarray:
        width = side * beam * np.sin(up * np.pi / 2) ** 0.7
        return np.column_stack([width, along * (5.2 + 0.9 * up), up * (2.7 + 0.9 * along**2) - 0.8])

    hull = [sheet([line(0.84, -1), line(0.84, 1)]).painted(_WOOD)]
    for strake, colour in enumerate([_WOOD] * 5 + [_TEAL] * 2 + [_CANVAS]):
        low, high = (strake / 8, (strake + 1) / 8)
        edges = [np.vstack([line(up, 1), line(up, -1)[::-1]]) for up in (low, high)]
        hull.append(sheet(edges, closed=True).painted(colour).shaded(0.8 + 0.2 * (strake % 2)))
    across, down = np.meshgrid(np.linspace(-1, 1, 7), np.linspace(0, 1, 8))
    belly = 1.5 + 1.3 * np.sin(2.7 * down) * (1.2 - across**2)
    sail = sheet(np.dstack([(2.4 + 0.4 * down) * across, belly, 8 - 4.4 * down])).painted(_CANVAS)
    sail = sail.painted(_RED, (np.abs(down - 0.5) < 0.1).ravel())
    jib = Mesh.of([(0, 1.6, 8.8), (0, 8, 3.8), (0.9, 4, 3.2)], (0, 1, 2)).painted(_CANVAS)
    flag = Mesh.of([(0, 1.3, 9.7), (0, 1.3, 9.1), (0.3, 2.9, 9.4)], (0, 1, 2)).painted(_RED)
    rigging = [_spar((0, 1.3, 1), (0, 1.3, 9.7), 0.18), _spar((-2.7, 1.45, 8), (2.7, 1.45, 8), 0.1)]
    return Rig(
        Bone(
            "body",
            None,
            (0, 0, 0),
            [join(hull).two_sided().given(facet=1), _spar((0, 5.4, 2.5), (0, 8.3, 3.8), 0.12)],
        ),
        Bone(
            "mast",
            "body",
            (0, 1.3, DECK_M),
            [*rigging, join([sail, jib, flag]).two_sided().given(leaf=1, glow=0.15)],
        ),
    )


def reef() -> Rig:
    crags = [((0, 0, 0), 1.5), ((2.1, 0.8, -0.4), 1.2), ((-1.9, 1, -0.6), 1.0), ((-3.6, 0, -0.5), 0.6)]
    parts = [
        lump((size, size, 1.6 * size), 0.3, seed).moved(place).painted("#5c5868").given(facet=1)
        for seed, (place, size) in enumerate(crags)
    ]
    return Rig(Bone("body", None, (0, 0, 0), parts))


def plane() -> Rig:
    """A floatplane with lamps, and a bone for its propeller."""
    yellow, red, cream, iron = "#ffc838", "#e04838", "#fff4e0", "#40343c"
    hull = lathe([(0, -4.6), (0.25, -4.4), (0.8, -0.8), (0.95, 0.6), (0.92, 1.8), (0.82, 2.6)], 12)
    cowl = lathe([(0.86, 2.6), (0.82, 3.15), (0.55, 3.35), (0.22, 3.35), (0.18, 3.65), (0, 3.85)], 12)

    def wing(spans: list[float], chords: list[float], colour: str) -> Mesh:
        rings = lathe(np.column_stack([chords, spans]), 8).turned(y=np.pi / 2).scaled((1, 1, 0.15))
        return rings.moved(np.outer(rings.positions[:, 0], (0, 0, 0.04))).painted(colour)

    right = [
        wing([0, 4.7], [1.1, 1.0], cream).moved((0, 0.9, 1.05)),
        wing([4.7, 5.8, 6.25, 6.4], [1.0, 0.9, 0.55, 0], red).moved((0, 0.9, 1.05)),
        wing([0, 1.7, 2.1], [0.65, 0.45, 0], red).moved((0, -3.9, 0.15)),
        egg((1.5, 0.9, -1.9), (0.38, 2.7, 0.34)).painted(cream),
        *(
            tube([(1.5, y, -1.8), (0.6, y, -0.3), (3.2, 0.9, 1.1)], np.full(3, 0.05), 4).painted(iron)
            for y in (0.1, 1.7)
        ),
        *(egg((0.8, y, 0.3), (0.13, 0.28, 0.24)).painted("#285878") for y in (-0.3, 0.5)),
    ]
    lamps = (
        ((6.4, 0.9, 1.3), "#30ff60"),
        ((-6.4, 0.9, 1.3), "#ff2820"),
        ((0, -4.1, 1.85), "#ffffff"),
        ((0, 2.6, -0.9), "#fff0c0"),
    )
    parts = [
        join([hull.painted(yellow), cowl.painted(red)]).turned(x=-np.pi / 2),
        egg((0, 1.6, 0.6), (0.72, 0.9, 0.5)).painted("#48a8d0"),
        wing([0, 1.3, 1.8], [0.8, 0.5, 0], red).turned(y=-np.pi / 2).moved((0, -4, 0)),
        both_sides(join(right)),
        *(egg(place, np.full(3, 0.16), 0).painted(colour).given(glow=LAMP) for place, colour in lamps),
    ]
    propeller = egg((0, 3.5, 0), (1.5, 0.04, 0.13), 0).painted(iron)
    body = join(parts)
    body = body.given(glow=np.maximum(body.trait("glow"), 0.28))  # it mostly comes against a sunset
    return Rig(Bone("body", None, (0, 0, 0), [body]), Bone("propeller", "body", (0, 3.5, 0), [propeller]))
