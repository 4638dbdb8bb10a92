"""Turns levels into pictures."""

from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Bytes, Floats
from songwreck.stage.colours import Colour, rgba

SKY, MINT, LILAC = "#7cc4ff", "#7fe3b4", "#b9a0ff"
HEAT = ("#12142b", "#3a2a78", "#b03c78", "#ff7a59", "#ffcf5c", "#fff7e6")


def as_levels(shares: Floats) -> Bytes:
    """From 0 to 1, as rows of a `ramp`."""
    return np.asarray(shares.clip(0, 1) * 255, np.uint8)


def waveform(layers: Sequence[tuple[Floats, Colour]], rows: int) -> Bytes:
    """A column for each height, from 0 to 1, mirrored about the middle. Later layers lie on top."""
    away = np.abs(np.linspace(-1, 1, rows))[:, None]
    pixels = np.zeros((rows, len(layers[0][0]), 4), np.uint8)
    pixels[..., :3] = np.multiply(rgba(layers[0][1])[:3], 255)  # or the edges would be filtered with black
    for heights, colour in layers:
        pixels[away <= np.maximum(heights, 2.5 / rows)] = np.multiply(rgba(colour), 255)
    return pixels
