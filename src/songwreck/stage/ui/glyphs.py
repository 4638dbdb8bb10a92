"""The symbols on buttons and in lists."""

import functools
from typing import Literal

from panda3d import core as p3d
from PIL import Image, ImageDraw

from songwreck.stage.ui.widgets import texture_of

Glyph = Literal[
    "play", "pause", "next", "previous", "search", "close", "volume", "folder", "file", "up", "back",
    "keyboard", "plus", "note", "list", "queue", "shuffle", "warning", "tick", "star", "sort",
    "down", "peak", "flask", "sliders",
]  # fmt: skip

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
    "folder": (((2.5, 3.8), (6, 3.8), (7.5, 5.5), (13.5, 5.5), (13.5, 12.2), (2.5, 12.2)),),
    "file": (((4.5, 2.8), (8.8, 2.8), (11.5, 5.5), (11.5, 13.2), (4.5, 13.2)),),
    "up": (((8, 13), (8, 3)), ((4, 7), (8, 3)), ((12, 7), (8, 3))),
    "back": (((13, 8), (3, 8)), ((7, 4), (3, 8)), ((7, 12), (3, 8))),
    "keyboard": (
        *(((x, y), (x + 0.3, y)) for x in (3, 6.2, 9.4, 12.6) for y in (4.5, 8)),
        ((4.5, 11.5), (11.5, 11.5)),
    ),
    "plus": (((8, 3.5), (8, 12.5)), ((3.5, 8), (12.5, 8))),
    "note": (
        ((8.5, 11.5), (8.5, 3)),
        ((8.5, 3), (12, 4.6), (8.5, 5)),
        ((8.5, 11.3), (7.6, 12.8), (5.8, 13.1), (4.9, 11.9), (5.8, 10.5), (7.5, 10.2)),
    ),
    "list": tuple(((start, y), (end, y)) for y in (4, 8, 12) for start, end in ((3, 3.1), (6, 13))),
    "queue": (((3, 4), (13, 4)), ((3, 8), (7, 8)), ((3, 12), (7, 12)), ((10.3, 8), (13.3, 10), (10.3, 12))),
    "shuffle": (
        *(((2.5, y), (4.5, y)) for y in (4.5, 11.5)),
        *(((4.5, y), (10, 16 - y)) for y in (4.5, 11.5)),
        *(((10, y), (12, y)) for y in (4.5, 11.5)),
        *(((12.2, y - 1.1), (13.6, y), (12.2, y + 1.1)) for y in (4.5, 11.5)),
    ),
    "warning": (((8, 3), (8, 9)), ((7.4, 3), (8.6, 3), (8, 9)), ((7.8, 12.8), (8.2, 12.8))),
    "tick": (((3.5, 8.5), (6.5, 11.5)), ((6.5, 11.5), (12.5, 4.5))),
    "star": (
        (
            (8, 2.8),
            (9.4, 6.5),
            (13.3, 6.7),
            (10.3, 9.2),
            (11.3, 13),
            (8, 10.9),
            (4.7, 13),
            (5.7, 9.2),
            (2.7, 6.7),
            (6.6, 6.5),
        ),
    ),
    "down": (((8, 13), (8, 3)), ((4, 9), (8, 13)), ((12, 9), (8, 13))),
    "peak": (((2, 12), (5, 7), (7, 9), (10, 3.8), (14, 12)),),
    "flask": (((6.8, 3), (9.2, 3), (9.2, 7), (12.6, 13), (3.4, 13), (6.8, 7)), ((5.5, 2.7), (10.5, 2.7))),
    "sliders": (
        *(((2.5, y), (13.5, y)) for y in (5, 11)),
        *(((x, y - 1.5), (x + 1, y - 1.5), (x + 1, y + 1.5), (x, y + 1.5)) for x, y in ((5, 5), (10, 11))),
    ),
    "sort": tuple(((3, y), (end, y)) for y, end in ((4, 13), (8, 10), (12, 6.5))),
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
