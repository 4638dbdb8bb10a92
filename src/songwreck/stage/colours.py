"""Colours are written as sRGB text, such as "#ffaa00". Light is mixed in linear values."""

import functools
from collections.abc import Sequence

import numpy as np
from PIL import ImageColor

from songwreck.arrays import Bytes, Floats

Colour = str
GAMMA = 2.2


@functools.cache
def rgba(colour: Colour) -> tuple[float, float, float, float]:
    red, green, blue, alpha = (np.array(ImageColor.getcolor(colour, "RGBA")) / 255).tolist()
    return red, green, blue, alpha


def linear(colour: Colour) -> Floats:
    return np.array(rgba(colour)[:3], np.float32) ** GAMMA


def ramp(colours: Sequence[Colour], rows: int = 256) -> Bytes:
    """Rows of RGBA, through the colours at even steps."""
    stops = np.array([rgba(colour) for colour in colours])
    along = np.linspace(0, len(stops) - 1, rows)
    channels = [np.interp(along, np.arange(len(stops)), channel) for channel in stops.T]
    return np.asarray(np.rint(255 * np.column_stack(channels)), np.uint8)
