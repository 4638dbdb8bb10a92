"""Things that were built: the wreck, cairns, the summit beacon and the hunters' camps."""

import numpy as np

from songwreck.modes.island.models.characters import mask
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import lathe, lump, plank, sheet, tube

CAIRN_FLAME_M, BEACON_FLAME_M = 2.25, 3.75
_WOOD, _DARK_WOOD, _CANVAS, _RED, _TEAL = "#b4824e", "#6a4630", "#f6ead0", "#d8503c", "#2f8f9a"
_STONE, _IRON = "#a8a4a8", "#4a4450"


def _pole(start: tuple[float, float, float], end: tuple[float, float, float], radius: float) -> Mesh:
    path = np.array(start) + np.outer((0, 0.001, 0.999, 1), np.subtract(end, start))
    return tube(path, radius * np.array([0, 1, 0.8, 0]), 6).painted(_DARK_WOOD).given(facet=0.6)


def _flag(top: tuple[float, float, float], length: float, colour: str) -> Mesh:
    along = np.linspace(0, 1, 6)
    edges = [
        np.column_stack(
            [length * along, 0.08 * np.sin(7 * along), side * 0.2 * length * (1 - along) - 0.2 * length]
        )
        for side in (-1, 1)
    ]
    cloth = sheet(edges).two_sided().painted(colour)
    return cloth.given(leaf=1, flex=0.35 * cloth.positions[:, 0]).moved(top)


def wreck() -> Mesh:
    """A small sailing ship on her side, stove in amidships, with her cargo on the sand."""
    stations = np.linspace(-1, 1, 15)

    def hull(along: np.ndarray, up: float, side: int) -> np.ndarray:
        beam = 2.2 * (1 - np.abs(along) ** np.where(along > 0, 2.2, 5) * np.where(along > 0, 1, 0.55))
        height = up * (2.7 + 0.9 * along**2) + 0.7 * np.maximum(along, 0) ** 4 * (1 - up)
        return np.column_stack(
            [side * beam * np.sin(up * np.pi / 2) ** 0.7, along * (5.2 + 0.9 * up), height]
        )

    parts = []
    for side in (-1, 1):
        for strake in range(8):
            gap = (
                (5 + strake % 2, 8 + strake % 3) if 2 < strake < 7 or (strake == 7 and side > 0) else (15, 15)
            )
            colour = _CANVAS if strake == 7 else _TEAL if strake > 4 else _WOOD
            for run in (stations[: gap[0]], stations[gap[1] :]):
                if len(run):
                    rows = [
                        hull(run, max(strake - 0.3, 0) / 8, side) * (1.06, 1, 1),
                        hull(run, (strake + 1) / 8, side),
                    ]
                    board = sheet(rows).two_sided().painted(colour).shaded(0.8 + 0.2 * (strake % 2))
                    parts.append(board.given(facet=1))
        for along in stations[4:11]:
            rib = np.vstack(
                [hull(np.array([along]), up, side) * (0.95, 1, 1) for up in np.linspace(0, 1.06, 6)]
            )
            parts.append(tube(rib, np.full(6, 0.09), 4).painted(_DARK_WOOD).given(facet=1))
    transom = sheet(
        [np.vstack([hull(stations[:1], up, side) for side in (-1, 1)]) for up in np.linspace(0, 1, 6)]
    )
    parts.append(transom.two_sided().painted(_TEAL).given(facet=1))
    for run in (stations[:5], stations[10:]):
        for index in range(len(run) - 1):
            deck = sheet([hull(run[index : index + 2], 0.85, side) for side in (-1, 1)]).two_sided()
            parts.append(deck.painted(_WOOD).shaded(1.1 - 0.2 * (index % 2)).given(facet=1))

    across, down = np.meshgrid(np.linspace(-1, 1, 9), np.linspace(0, 1, 6))
    torn = down * (3.4 + 0.9 * np.sin(9 * across) * down - 0.8 * across)
    sail = sheet(
        np.dstack([2.3 * across, 1.5 + 0.9 * np.sin(2.6 * down) * (1.2 - across**2), 8.2 - torn])
    ).two_sided()
    sail = (
        sail.painted(_CANVAS)
        .painted(_RED, (np.abs(down - 0.5) < 0.15).ravel())
        .given(leaf=1, flex=0.35 * down.ravel())
    )
    parts += [
        sail,
        _pole((0, 1.3, 0.3), (0, 1.3, 9.8), 0.18),
        _pole((-2.6, 1.45, 8.2), (2.6, 1.45, 8.2), 0.1),
    ]
    parts += [
        _pole((0, 5.4, 3.2), (0, 8.3, 4.4), 0.12),
        _pole((0, -3.4, 2), (0, -3.5, 4.6), 0.16),
        _flag((0, 1.3, 9.8), 1.5, _RED),
    ]
    parts += [_pole((0, 1.3, 9.2), end, 0.025) for end in ((0, 8, 4.3), (1.5, -5, 3.4))]
    ship = join(parts).turned(x=0.08, y=-0.33).moved((0, 0, -0.5))

    barrel = (
        lathe([(0, 0), (0.33, 0), (0.42, 0.3), (0.42, 0.6), (0.33, 0.9), (0, 0.9)], 9)
        .painted(_WOOD)
        .given(facet=1)
    )
    cargo = [barrel.turned(x=1.5, z=0.7).moved((3.2, -2.4, 0.4)), barrel.turned(x=0.15).moved((3.0, 3.2, 0))]
    cargo += [plank((0.9, 0.9, 0.9)).painted(_WOOD).turned(x=0.15, z=0.5).moved((3.0, 1.9, 0.35))]
    cargo += [
        plank((0.25, 2.2, 0.1)).painted(colour).turned(z=turn).moved((4.6 + turn, 3 * turn - 2, 0.3))
        for turn, colour in ((0.3, _TEAL), (1.2, _WOOD))
    ]
    return join([ship, *cargo])


def _brazier(height: float, radius: float) -> Mesh:
    bowl = lathe(np.array([(0, -0.5), (0.6, -0.4), (1, 0.1), (0.85, 0.1), (0, -0.1)]) * radius, 8)
    return bowl.painted(_IRON).given(facet=1).moved((0, 0, height))


def cairn() -> Mesh:
    """A stack of stones with a fire bowl on top."""
    stones = [
        lump((radius, 0.9 * radius, 0.32), 0.2, index)
        .turned(z=index)
        .moved((0.05 * (-1) ** index, 0, 0.1 + 0.44 * index))
        for index, radius in enumerate((0.9, 0.72, 0.58, 0.46, 0.34))
    ]
    stones = [
        stone.painted(_RED if index == 3 else _STONE).shaded(0.8 + 0.25 * (index % 2)).given(facet=1)
        for index, stone in enumerate(stones)
    ]
    return join([*stones, _brazier(CAIRN_FLAME_M - 0.05, 0.42)])


def beacon() -> Mesh:
    """A banded tower, with a flag that shows from the beach."""
    parts = [
        lathe([(1.5, -0.8), (1.4, 0.35), (0, 0.35)], 8).painted(_STONE),
        _brazier(BEACON_FLAME_M - 0.05, 0.95),
    ]
    for band in range(4):
        profile = [(1.1 - 0.11 * level, 0.35 + 0.75 * level) for level in (band, band + 1)]
        parts.append(lathe(profile, 8).painted(_RED if band % 2 else _CANVAS))
    return join(
        [
            join(parts).given(facet=1),
            _pole((1.1, 0, 0), (1.1, 0, 8), 0.08),
            _flag((1.1, 0, 8), 2.8, "#ffc83c"),
        ]
    )


def camp() -> Mesh:
    """A fire pit, with masks on poles round it."""
    parts = []
    for index in range(9):
        stone = lump((0.27, 0.22, 0.2), 0.2, index, 0).painted(_STONE).given(facet=1)
        parts.append(stone.moved((0.9, 0, 0.06)).turned(z=0.7 * index))
    parts += [_pole((0.6, 0, 0), (-0.1, 0, 0.75), 0.08).turned(z=1.26 * index) for index in range(5)]
    for index, colour in enumerate((_RED, _TEAL, "#f0a830")):
        totem = [
            _pole((0, 0, -1.5), (0, 0, 4.4), 0.15),
            mask(colour).scaled(1.25).moved((0, 0.15, 3.0)),
            _flag((0, 0, 4.5), 1.1, colour),
        ]
        parts.append(join(totem).moved((0, -6.3, 0)).turned(z=2.1 * index))
    return join(parts)
