"""What the parts of the HUD share: colours, icons and keycaps."""

import functools
from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Floats
from songwreck.library.actions import Action
from songwreck.stage.colours import Colour
from songwreck.stage.hud.icons import Outline, arc, mirrored
from songwreck.stage.hud.sprites import Sprites, text_width
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.widgets import INK, PAPER

HALF_WIDTH = 630  # of each strip
CARD, WELL = "#141833", "#070818"
SKY, GREEN, VIOLET, RED = "#7fd4ff", "#6cf0a6", "#b79bff", "#ff5348"
SMALL = 18  # the least that can be read at 640 by 360
KEY_SIZE, KEY_HEIGHT = 17, 22
LOCK: Outline = (
    *mirrored(((0, 0.95), (0.8, 0.95), (0.8, -0.1), (0.58, -0.1), *arc(0.58, 90, 0, y=-0.42))),
    *mirrored(((0, -0.1), (0.26, -0.1), *arc(0.26, 90, 0, y=-0.42))),
)
_SOCKET: Outline = (
    (0, 0.12),
    (0.14, 0.12),
    (0.6, 0.2),
    (0.66, -0.38),
    (0.14, -0.12),
    (0.14, 0.12),
    (0, 0.12),
)
SKULL: Outline = mirrored(
    (*arc(0.95, 0, 125, y=-0.1), (0.52, 0.55), (0.52, 1), (0.26, 1), (0.2, 0.66), (0.12, 1), (0, 1), *_SOCKET)
)
_LUMA, _LEAST_LUMA = np.array([0.21, 0.72, 0.07]), 0.42
_LEVELS = 15  # so that only a few thousand colours are ever parsed


def legible(colours: Floats) -> Floats:
    """Pure blue is too dark for a thin line on a dark ground, so such colours are whitened."""
    luma = (colours @ _LUMA)[..., None]
    return np.asarray(
        colours + (1 - colours) * (_LEAST_LUMA - luma).clip(0) / (1 - luma.clip(max=_LEAST_LUMA))
    )


def colour_of(light: Sequence[float], opacity: float = 1) -> Colour:
    return "#" + "".join(f"{round(_LEVELS * each):x}" * 2 for each in (*light, opacity))


@functools.cache
def _faded(colour: Colour, level: int) -> Colour:
    return colour[:7] + f"{level:x}" * 2


def faded(colour: Colour, opacity: float) -> Colour:
    return _faded(colour, round(_LEVELS * min(max(opacity, 0), 1)))


def key_name(controls: Controls, action: Action) -> str:
    """Sprites have only ASCII, so a key of another script goes by its place on a US keyboard."""
    name = controls.key_name(action)
    return name if name.isascii() else controls.bindings[action][0].capitalize()


def key_width(name: str) -> float:
    return max(text_width(name, KEY_SIZE) + 10, KEY_HEIGHT)


def draw_key(sprites: Sprites, name: str, x: float, y: float, colour: Colour = PAPER) -> float:
    """With its left edge at `x`. Returns where words may follow."""
    width = key_width(name)
    sprites.panel(x, y - KEY_HEIGHT / 2, width, KEY_HEIGHT, colour, 5)
    sprites.text(name, x + width / 2, y, KEY_SIZE, INK, "centre")
    return x + width + 5
