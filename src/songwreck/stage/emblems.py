"""The square picture that a mode may show beside its results."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from songwreck.arrays import Bytes
from songwreck.stage.colours import Colour
from songwreck.stage.text.fonts import HOUSE_FILE
from songwreck.stage.ui.posters import rounded

SIDE = 1200  # pixels
_CORNER = 0.037  # of that


def blank(colour: Colour) -> Image.Image:
    return Image.new("RGB", (SIDE, SIDE), colour)


def typeface(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(HOUSE_FILE, size)


def inscribe(
    image: Image.Image, text: str, x: float, y: float, size: int, colour: Colour, anchor: str = "mm"
) -> None:
    """In pixels. `anchor` is Pillow's."""
    ImageDraw.Draw(image).text((x, y), text, colour, typeface(size), anchor)


def finished(image: Image.Image) -> Bytes:
    """For `Summary.picture`."""
    return np.asarray(rounded(image, _CORNER))
