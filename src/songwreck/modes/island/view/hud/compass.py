"""A ribbon of bearings, with the landmarks and the plane on it."""

import math
from collections.abc import Sequence

from songwreck.modes.island.view.hud import signs
from songwreck.modes.island.view.hud.signs import MARGIN, Sign
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.ui.widgets import GOLD, MUTED, PAPER
from songwreck.terrain.grid import Place

HALF_WIDTH, HEIGHT = 200.0, 30.0
HALF_SPAN = math.radians(100)
TICKS = 12


def draw(
    sprites: Sprites, bottom: float, here: Place, heading: float, marks: Sequence[tuple[Sign, Place]]
) -> None:
    """What lies behind waits, smaller, at the end that is the shorter turn. The first mark is on top."""
    y, scale = bottom - MARGIN - HEIGHT / 2, (HALF_WIDTH - 16) / HALF_SPAN
    sprites.panel(-HALF_WIDTH, y - HEIGHT / 2, 2 * HALF_WIDTH, HEIGHT, radius=HEIGHT / 2)
    sprites.panel(-1.5, y - HEIGHT / 2 - 5, 3, 10, PAPER)
    for tick in range(TICKS):
        turn = math.remainder(tick * math.tau / TICKS - heading, math.tau)
        if (fade := min(4 * (HALF_SPAN - abs(turn)), 1)) > 0:
            point, between = divmod(tick, TICKS // 4)
            if between:
                sprites.panel(turn * scale - 1, y - 4, 2, 8, MUTED, opacity=fade)
            else:
                letter = signs.POINTS_OF_COMPASS[point]
                sprites.icon(letter, PAPER if point else GOLD, turn * scale, y, 21, opacity=fade)
    for sign, (x, north) in reversed(marks):
        turn = math.remainder(math.atan2(x - here[0], north - here[1]) - heading, math.tau)
        size = 34 if abs(turn) < HALF_SPAN else 24
        sprites.icon(*sign, min(max(turn, -HALF_SPAN), HALF_SPAN) * scale, y, size)
