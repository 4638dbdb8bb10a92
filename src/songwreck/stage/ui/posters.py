"""Small flat pictures, painted by code."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from songwreck.stage.colours import Colour, ramp

WIDTH, HEIGHT = 160, 100  # units, with y down
_PX_PER_UNIT = 6
Place = tuple[float, float]


class Poster:
    """Each stroke covers those before it. Whatever is painted before `glow` shines."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH * _PX_PER_UNIT, HEIGHT * _PX_PER_UNIT))
        self._draw = ImageDraw.Draw(self._image, "RGBA")

    def wash(self, colours: Sequence[Colour], top: float = 0, bottom: float = HEIGHT) -> None:
        """A band from side to side, shading evenly through the colours."""
        rows = round((bottom - top) * _PX_PER_UNIT)
        self._image.paste(
            gradient(colours, rows).resize((self._image.width, rows)), (0, round(top * _PX_PER_UNIT))
        )

    def shape(self, corners: Sequence[Place], colour: Colour) -> None:
        self._draw.polygon(_pixels(corners), colour)

    def line(self, places: Sequence[Place], colour: Colour, width: float = 0.5) -> None:
        self._draw.line(_pixels(places), colour, max(round(width * _PX_PER_UNIT), 1), "curve")

    def box(self, x: float, y: float, width: float, height: float, colour: Colour, radius: float = 0) -> None:
        self._draw.rounded_rectangle(
            _pixels([(x, y), (x + width, y + height)]), radius * _PX_PER_UNIT, colour
        )

    def disc(self, x: float, y: float, radius: float, colour: Colour, squash: float = 1) -> None:
        self._draw.ellipse(_around(x, y, radius, squash), colour)

    def ring(
        self, x: float, y: float, radius: float, colour: Colour, width: float = 0.6, squash: float = 1
    ) -> None:
        self._draw.ellipse(_around(x, y, radius, squash), outline=colour, width=round(width * _PX_PER_UNIT))

    def stars(self, count: int, bottom: float) -> None:
        for x, y, size in np.random.default_rng(count).random((count, 3)).tolist():
            self.disc(x * WIDTH, y * bottom, 0.15 + 0.4 * size**3, "#ffffffc8")

    def glow(self, radius: float = 3) -> None:
        bright = self._image.reduce(4).point(lambda level: max(level - 130, 0))
        halo = bright.filter(ImageFilter.GaussianBlur(radius * _PX_PER_UNIT / 4))
        self._image.paste(
            ImageChops.screen(self._image, halo.resize(self._image.size, Image.Resampling.BILINEAR))
        )

    def finish(self) -> Image.Image:
        return self._image.reduce(2)


def gradient(colours: Sequence[Colour], rows: int) -> Image.Image:
    """One pixel wide, from the top down."""
    return Image.fromarray(ramp(colours, rows)[:, None])


def rounded(image: Image.Image, radius: float) -> Image.Image:
    """With clear corners. The radius is a share of its width."""
    mask = Image.new("L", (2 * image.width, 2 * image.height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * mask.width, 255)
    image = image.convert("RGBA")
    image.putalpha(mask.reduce(2))
    return image


def _pixels(places: Sequence[Place]) -> list[Place]:
    return [(x * _PX_PER_UNIT, y * _PX_PER_UNIT) for x, y in places]


def _around(x: float, y: float, radius: float, squash: float) -> list[Place]:
    return _pixels([(x - radius, y - radius * squash), (x + radius, y + radius * squash)])
