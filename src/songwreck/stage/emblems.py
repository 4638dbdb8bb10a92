"""Writing on the square picture that a mode may show beside its results."""

import font_fredoka_one
from PIL import Image, ImageDraw, ImageFont

from songwreck.stage.colours import Colour


def inscribe(
    image: Image.Image, text: str, x: float, y: float, size: int, colour: Colour, anchor: str = "mm"
) -> None:
    """In pixels. `anchor` is Pillow's."""
    font = ImageFont.truetype(font_fredoka_one.font_files["FredokaOne"], size)
    ImageDraw.Draw(image).text((x, y), text, colour, font, anchor)
