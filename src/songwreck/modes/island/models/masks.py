"""The hunters' masks, about the origin and facing +y. `detail` is 1 near, and 0 far off."""

import numpy as np

from songwreck.stage.colours import Colour
from songwreck.stage.models.bipeds import both_sides
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import egg, lathe, sheet, tube

BONE, GLOOM, VERDIGRIS = "#f4e8cc", "#1c1424", "#48c0b8"
LAMP = 3.0  # the glow of what shines in its copy's own light
MOUTH_M = -0.13


def _shell(outline: list[tuple[float, float]], colour: Colour, depth_m: float, detail: int) -> Mesh:
    """A carved face, from half widths and heights listed from the bottom up."""
    half, height = np.array(outline).T[:, :, None]
    across = np.linspace(1, -1, 5 if detail else 3)
    bulge = depth_m * (1 - np.abs(across) ** 1.6) * np.minimum(half / 0.2, 1)
    face = sheet(np.dstack([half * across, bulge, height + 0 * across]))
    return face.two_sided().painted(colour).given(facet=0.8)


def _eyes(place: tuple[float, float, float], radii: tuple[float, float], slant: float, light: Colour) -> Mesh:
    wide, high = radii
    socket = lathe([(1, -0.3), (0.9, 0.3), (0, 0.4)], 8).turned(x=-np.pi / 2).scaled((wide, 0.07, high))
    pupil = lathe([(0, -1), (1, 0), (0, 1)], 6).turned(x=-np.pi / 2).scaled((0.56 * wide, 0.02, 0.52 * high))
    eye = join([socket.painted(GLOOM), pupil.moved((0, 0.028, 0)).painted(light).given(glow=LAMP)])
    return both_sides(eye.turned(y=slant, z=-0.4).moved(place))


def _teeth(across: tuple[float, ...], front_m: float, length_m: float) -> Mesh:
    """They hang from the mouth, or with a negative length stand in it. The outer ones are fangs."""
    tooth = lathe([(0, -1), (0.034, 0)], 3).painted("#ffffff")
    return join(
        tooth.scaled((1, 1, length_m * (0.6 + 5 * abs(x)))).moved((x, front_m - 0.5 * abs(x), MOUTH_M))
        for x in across
    )


def jaw(colour: Colour, half_m: float, chin_m: float, detail: int) -> Mesh:
    chin = _shell(
        [(0.03, chin_m), (0.8 * half_m, chin_m + 0.1), (half_m, MOUTH_M - 0.07)], colour, 0.13, detail
    )
    teeth = [_teeth((-0.14, -0.04, 0.04, 0.14), 0.135, -0.075).moved((0, 0, -0.07))] if detail else []
    tongue = [egg((0, 0, MOUTH_M - 0.09), (0.1, 0.12, 0.035), 0).painted("#e8486c")] if detail else []
    return join([chin, *teeth, *tongue])


def antlered(colour: Colour, detail: int = 1, light: Colour = "#ffffff") -> Mesh:
    """Long and pale, with a scowl."""
    sides = 3 + 2 * detail
    antler = [
        tube([(0.15, 0, 0.28), (0.33, 0, 0.45), (0.36, 0, 0.85)], (0.06, 0.045, 0), sides),
        tube([(0.3, 0, 0.42), (0.49, 0, 0.47), (0.6, 0, 0.68)], (0.04, 0.032, 0), sides),
    ]
    parts = [
        _shell([(0.23, MOUTH_M), (0.3, 0.08), (0.25, 0.32), (0.04, 0.48)], BONE, 0.15, detail),
        _eyes((0.135, 0.115, 0.09), (0.11, 0.07), -0.45, light),
        both_sides(join(antler)).painted(colour),
    ]
    if detail:
        blaze = tube([(0, 0.14, -0.04), (0, 0.14, 0.26), (0, 0.05, 0.45)], (0.015, 0.05, 0.02), 4)
        cheek = tube([(0.09, 0.125, -0.04), (0.17, 0.08, -0.05), (0.26, 0.01, -0.02)], (0, 0.028, 0), 3)
        parts += [join([blaze, both_sides(cheek)]).painted(colour), _teeth((-0.1, 0, 0.1), 0.15, 0.09)]
    return join(parts)


def snouted(colour: Colour, detail: int) -> Mesh:
    """Small and sharp, with round eyes."""
    parts = [
        _shell([(0.17, MOUTH_M), (0.29, 0.04), (0.22, 0.2), (0.03, 0.27)], "#fff0d8", 0.13, detail),
        _eyes((0.13, 0.1, 0.07), (0.1, 0.1), 0, "#ffffff"),
        tube([(0, 0.1, -0.04), (0, 0.26, -0.06), (0, 0.44, -0.15)], (0.07, 0.055, 0), 4).painted(colour),
    ]
    return join([*parts, *([_teeth((-0.11, 0.11), 0.14, 0.12)] if detail else [])])


def drooping(colour: Colour, detail: int) -> Mesh:
    """Weathered, with heavy brows, a long nose and the horns of a ram."""
    turn = np.linspace(0, 5.2, 5 + 4 * detail)
    radius = 0.2 - 0.018 * turn
    curl = np.column_stack(
        [0.2 + 0.045 * turn, -0.12 + radius * np.cos(turn + 0.9), 0.16 + radius * np.sin(turn + 0.9)]
    )
    brow = tube([(0.03, 0.16, 0.2), (0.19, 0.13, 0.2), (0.36, 0.06, 0.04)], (0.02, 0.055, 0), 4)
    parts = [
        _shell([(0.26, MOUTH_M), (0.28, 0.08), (0.24, 0.26), (0.08, 0.36)], VERDIGRIS, 0.14, detail),
        _eyes((0.13, 0.11, 0.08), (0.09, 0.055), 0.35, "#ffffff"),
        both_sides(tube(curl, np.linspace(0.085, 0.015, len(turn)), 3 + 2 * detail)).painted(colour),
        both_sides(brow).painted("#ffffff"),
    ]
    if detail:
        parts += [
            egg((0, 0.17, -0.02), (0.05, 0.07, 0.11), 0).painted("#f0b030"),
            _teeth((-0.09,), 0.15, 0.11),
        ]
    return join(parts)
