"""Outlines for `widgets.icon`."""

import itertools
import math

import numpy as np

Outline = tuple[tuple[float, float], ...]
DOT: Outline = tuple((math.sin(turn), math.cos(turn)) for turn in np.arange(16) * math.tau / 16)
PEAK: Outline = ((0, -1), (1, 0.8), (-1, 0.8))
DIAMOND: Outline = ((0, -1), (0.8, 0), (0, 1), (-0.8, 0))
FANGS: Outline = ((-0.9, -0.7), (0.9, -0.7), (0.55, 0.9), (0, -0.05), (-0.55, 0.9))
FLAME: Outline = ((0.1, -1), (0.7, 0.1), (0.6, 0.7), (0, 1), (-0.6, 0.7), (-0.7, 0), (-0.3, -0.2))
ARROW: Outline = ((0, -1), (0.8, 0.9), (0, 0.45), (-0.8, 0.9))


def arc(radius: float, start: float, end: float, x: float = 0, y: float = 0) -> Outline:
    """Part of a circle, between two bearings in degrees clockwise from the top."""
    turns = [math.radians(start + (end - start) * step / 8) for step in range(9)]
    return tuple((x + radius * math.sin(turn), y - radius * math.cos(turn)) for turn in turns)


def mirrored(right: Outline) -> Outline:
    """A whole shape from its right half."""
    return (*right, *((-x, y) for x, y in reversed(right)))


def stroke(path: Outline, width: float) -> Outline:
    """The outline of a thick line."""
    ways = [math.atan2(y1 - y0, x1 - x0) for (x0, y0), (x1, y1) in itertools.pairwise(path)]
    left, right = [], []
    for (x, y), before, after in zip(path, [ways[0], *ways], [*ways, ways[-1]], strict=True):
        bend = math.remainder(after - before, math.tau) / 2
        out = width / 2 / max(math.cos(bend), 0.6)  # or a sharp corner would grow a spike
        across, down = out * math.sin(before + bend), -out * math.cos(before + bend)
        left.append((x + across, y + down))
        right.append((x - across, y - down))
    return (*left, *reversed(right))
