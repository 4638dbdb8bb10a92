"""Colours are written as sRGB text, such as "#ffaa00". Light is mixed in linear values."""

import functools

import numpy as np
from PIL import ImageColor

from songwreck.arrays import Floats

Colour = str
GAMMA = 2.2


@functools.cache
def rgba(colour: Colour) -> tuple[float, float, float, float]:
    red, green, blue, alpha = (np.array(ImageColor.getcolor(colour, "RGBA")) / 255).tolist()
    return red, green, blue, alpha


def linear(colour: Colour) -> Floats:
    return np.array(rgba(colour)[:3], np.float32) ** GAMMA
