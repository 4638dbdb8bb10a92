"""Health, stamina and food, the pack, and the red edge of pain."""

import math

import numpy as np

from songwreck.modes.island.castaway import FULL, HUNGRY, Castaway
from songwreck.modes.island.view.hud import signs
from songwreck.modes.island.view.hud.signs import MARGIN, RED, Sign
from songwreck.stage.cameras import ease
from songwreck.stage.colours import rgba
from songwreck.stage.drawing.textures import from_array, to_bytes
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.nodes import Node
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.widgets import MUTED, PAPER, TRACK, picture, show
from songwreck.terrain.mission import Item

WIDTH, HEIGHT, BAR, SLOT = 232, 92, 172, 58
WEAK = 30.0  # health
PAIN_S, ACHE = 0.9, 0.45  # how long a bite shows, and the strength of any lesser harm
_PACK: dict[Item, Sign] = {
    "stones": signs.STONE,
    "fruit": signs.FRUIT,
    "wood": signs.WOOD,
    "flares": signs.FLARES,
    "flare_gun": signs.GUN,
}


def draw_panel(sprites: Sprites, you: Castaway, left: float, bottom: float) -> None:
    """Above the bars, a chip for each kind of thing that is carried."""
    x, y = left + MARGIN, bottom - MARGIN - HEIGHT
    sprites.panel(x, y, WIDTH, HEIGHT, radius=20)
    bars = (
        (signs.HEART, you.health, you.health < WEAK),
        (signs.BOLT, you.stamina, you.winded),
        (signs.FRUIT, you.food, you.food < HUNGRY),
    )
    for row, (sign, amount, low) in enumerate(bars):
        middle = y + 20 + 26 * row
        sprites.icon(*sign, x + 24, middle, 27)
        sprites.panel(x + 44, middle - 6, BAR, 12, TRACK)
        colour = MUTED if low and sign is signs.BOLT else sign.colour
        sprites.panel(x + 44, middle - 6, BAR * amount / FULL, 12, colour)
        if low:
            sprites.icon(signs.BANG, PAPER, x + 30 + BAR, middle, 26)

    for slot, item in enumerate(item for item in _PACK if you.pack[item]):
        wide = 36 if item == "flare_gun" else SLOT - 4
        sprites.panel(x + SLOT * slot, y - 42, wide + 0.5, 36, radius=14)
        sprites.icon(*_PACK[item], x + SLOT * slot + 18, y - 24, 28)
        if item != "flare_gun":
            sprites.text(str(you.pack[item]), x + SLOT * slot + 35, y - 24, 20)


class Pain:
    """It swells and fades too slowly to count as a flash."""

    def __init__(self, layer: Node, canvas: Canvas, you: Castaway) -> None:
        self._canvas, self._you, self._strength = canvas, you, 0.0
        edge = np.abs(np.linspace(-1, 1, 48)) ** 6
        pixels = np.tile(rgba(RED), (len(edge), len(edge), 1)) * (0.8, 0.35, 0.35, 1)
        pixels[..., 3] = 0.75 * (1 - np.outer(1 - edge, 1 - edge))
        self._node = picture(layer, from_array(to_bytes(pixels)), 0, 0, 1)
        self._node.hide()

    def update(self, time_s: float, elapsed_s: float) -> None:
        you = self._you
        fresh = math.exp(-max(time_s - you.harmed_s, 0) / PAIN_S) * (1 if you.harm == "bitten" else ACHE)
        self._strength = ease(self._strength, max(fresh, ACHE * (you.health < WEAK)), elapsed_s, 0.06)
        show(self._node, self._strength > 0.03)
        if self._strength > 0.03:
            self._node.set_scale(self._canvas.half_width, 1, self._canvas.half_height)
            self._node.set_alpha_scale(round(self._strength, 2))
