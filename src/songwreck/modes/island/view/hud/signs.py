"""The HUD's shapes and colours. Each thing has one sign, wherever it is shown."""

import math
from typing import NamedTuple

from songwreck.stage.colours import Colour
from songwreck.stage.hud import icons
from songwreck.stage.hud.icons import Outline, arc, mirrored, stroke
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.ui.widgets import CORAL, GOLD, PAPER

MARGIN = 16
GREEN, RED, PINK, SKY, TAN, GREY = "#7ce0a0", "#f0506a", "#ff8fc0", "#8fd8ff", "#d9a066", "#c9cbd8"


class Sign(NamedTuple):
    outline: Outline
    colour: Colour


def _star(points: int, inner: float) -> Outline:
    turns = [(corner * math.pi / points, inner if corner % 2 else 1.1) for corner in range(2 * points)]
    return tuple((out * math.sin(turn), -out * math.cos(turn)) for turn, out in turns)


_CROSS = ((0, -0.38), (0.57, -0.95), (0.95, -0.57), (0.38, 0), (0.95, 0.57), (0.57, 0.95), (0, 0.38))
_PLANE = ((0.14, -1), (0.2, -0.5), (1.1, -0.35), (1.1, 0), (0.16, 0.1), (0.12, 0.6), (0.5, 0.7), (0.5, 1))
_GUN = ((-0.75, -0.7), (1, -0.7), (1, -0.05), (0.1, -0.05), (-0.05, 0.25), (-0.25, 0.25), (-0.4, 0.9))
_NOTE = ((0.1, -0.45), (0.8, -0.15), (0.85, -0.6), (0.1, -1), (-0.15, -1))
_MASK = ((0, -0.5), (0.35, -0.5), (1, -1.1), (0.8, -0.1), (0.62, 0.1), (0.62, 0.95), (0.3, 0.55), (0, 1))

YOU = Sign(icons.ARROW, PAPER)
GUN = Sign((*_GUN, (-1, 0.9), (-0.7, -0.1)), CORAL)
FLARES = Sign(mirrored(((0, -1.05), (0.4, -0.5), (0.4, 0.35), (0.75, 1), (0, 0.75))), PINK)
SUMMIT = Sign(((-0.15, -0.9), (0.3, -0.05), (0.5, -0.3), (1.05, 0.8), (-1.05, 0.8)), GOLD)
PLANE = Sign(mirrored(_PLANE), SKY)
HUNTER = Sign(mirrored(_MASK), "#ff6a3d")
CAMP = Sign(mirrored(((0.25, -1), (0.15, -0.6), (1, 0.85), (0.3, 0.85), (0, 0.1))), RED)
CAIRN = Sign(mirrored(((0.25, -1), (0.3, -0.4), (0.5, -0.35), (0.55, 0.25), (0.8, 0.3), (0.8, 1))), PAPER)
FIRE = Sign(icons.FLAME, "#ffa63d")
CACHE = Sign(mirrored(_CROSS), TAN)
HEART = Sign(mirrored((*arc(0.52, -70, 125, 0.48, -0.35), (0, 0.95))), RED)
BOLT = Sign(((0.35, -1.05), (0.15, -0.2), (0.75, -0.2), (-0.35, 1.05), (-0.15, 0.2), (-0.75, 0.2)), GOLD)
FRUIT = Sign(mirrored(((0.12, -1.05), (0.05, -0.5), *arc(0.72, -5, 185, 0.22, 0.17))), GREEN)
STONE = Sign(((-0.4, -0.7), (0.45, -0.6), (0.95, 0.15), (0.65, 0.7), (-0.6, 0.7), (-0.95, 0.05)), GREY)
WOOD = Sign(
    ((-1, 0.5), (-0.3, -0.05), (-0.35, -0.75), (0, -0.75), (0.08, -0.33), (0.65, -0.8), (1, -0.3), (-0.6, 1)),
    TAN,
)
NOTE = Sign((*_NOTE, *arc(0.48, 30, -270, -0.38, 0.52)), GOLD)
STAR = Sign(_star(5, 0.52), GOLD)
BURST = Sign(_star(8, 0.55), PINK)
GRAVE = Sign(mirrored((*arc(0.62, 0, 90, 0, -0.4), (0.62, 0.6), (0.95, 0.6), (0.95, 1))), GREY)

CHEVRON: Outline = ((-0.7, -1), (0, -1), (0.7, 0), (0, 1), (-0.7, 1), (0, 0))
# The dots of these two hang by a thread too fine to see.
_SPECK: Outline = ((0, 0.62), *arc(0.22, 0, 360, 0, 0.84), (0, 0.62))
_HOOK = stroke((*arc(0.43, -80, 140, 0, -0.45), (0, 0.12), (0, 0.34)), 0.36)
QUESTION: Outline = (*_HOOK[:11], (0, 0.34), *_SPECK, (0, 0.34), *_HOOK[11:])
BANG: Outline = ((-0.28, -1), (0.28, -1), (0.16, 0.34), (0, 0.34), *_SPECK, (0, 0.34), (-0.16, 0.34))
POINTS_OF_COMPASS: tuple[Outline, ...] = tuple(
    stroke(path, 0.38)
    for path in (
        ((-0.55, 0.9), (-0.55, -0.65), (0.55, 0.65), (0.55, -0.9)),
        ((0.6, -0.72), (-0.45, -0.72), (-0.45, 0), (0.3, 0), (-0.45, 0.01), (-0.45, 0.72), (0.6, 0.72)),
        (*arc(0.4, 70, -170, 0, -0.38), *arc(0.4, 10, 250, 0, 0.38)[1:]),
        ((-0.85, -0.85), (-0.45, 0.65), (0, -0.3), (0.45, 0.65), (0.85, -0.85)),
    )
)
_SIGNS = (
    YOU,
    GUN,
    FLARES,
    SUMMIT,
    PLANE,
    HUNTER,
    CAIRN,
    FIRE,
    CACHE,
    HEART,
    BOLT,
    FRUIT,
    STONE,
    WOOD,
    NOTE,
    STAR,
)
IN_PLAY = (*(sign.outline for sign in _SIGNS), CHEVRON, QUESTION, BANG, *POINTS_OF_COMPASS)


def disc(sprites: Sprites, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
    sprites.panel(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius, opacity=opacity)
