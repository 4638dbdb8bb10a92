"""The symbols on a music player's buttons."""

import functools
from typing import Literal

from panda3d import core as p3d
from PIL import Image, ImageDraw

from songwreck.stage.widgets import texture_of

Glyph = Literal["play", "pause", "next", "previous", "search", "close", "volume"]

_GRID, _DRAWN_PX, _STROKE = 16, 256, 1.5
# Each stroke is rounded, and filled if it has three corners or more.
_STROKES: dict[Glyph, tuple[tuple[tuple[float, float], ...], ...]] = {
    "play": (((5, 3.5), (12.5, 8), (5, 12.5)),),
    "pause": tuple(((x, 3.5), (x + 1.5, 3.5), (x + 1.5, 12.5), (x, 12.5)) for x in (4.5, 10)),
    "next": (((3.5, 4), (10, 8), (3.5, 12)), ((12.5, 4), (12.5, 12))),
    "previous": (((12.5, 4), (6, 8), (12.5, 12)), ((3.5, 4), (3.5, 12))),
    "search": (((10, 10), (13.5, 13.5)),),
    "close": (((4.5, 4.5), (11.5, 11.5)), ((11.5, 4.5), (4.5, 11.5))),
    "volume": (
        ((2, 6.5), (4.5, 6.5), (8, 3.5), (8, 12.5), (4.5, 9.5), (2, 9.5)),
        ((11, 6.5), (11, 9.5)),
        ((13.8, 4.5), (13.8, 11.5)),
    ),
}
_LENS = (1.5, 1.5, 11.5, 11.5)


@functools.cache
def glyph(shape: Glyph, colour: str) -> p3d.Texture:
    image, unit = Image.new("RGBA", (_DRAWN_PX, _DRAWN_PX), colour + "00"), _DRAWN_PX / _GRID
    draw, width = ImageDraw.Draw(image), round(_STROKE * unit)
    for stroke in _STROKES[shape]:
        corners = [(x * unit, y * unit) for x, y in stroke]
        draw.line([*corners, corners[0]], colour, width)
        draw.polygon(corners, colour)
        for x, y in corners:
            draw.ellipse((x - width / 2, y - width / 2, x + width / 2, y + width / 2), colour)
    if shape == "search":
        draw.ellipse([edge * unit for edge in _LENS], outline=colour, width=width)
    return texture_of(image.reduce(4))
