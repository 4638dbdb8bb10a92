"""Outlines for `widgets.icon`."""

import math

import numpy as np

Outline = tuple[tuple[float, float], ...]
DOT: Outline = tuple((math.sin(turn), math.cos(turn)) for turn in np.arange(16) * math.tau / 16)
PEAK: Outline = ((0, -1), (1, 0.8), (-1, 0.8))
DIAMOND: Outline = ((0, -1), (0.8, 0), (0, 1), (-0.8, 0))
FANGS: Outline = ((-0.9, -0.7), (0.9, -0.7), (0.55, 0.9), (0, -0.05), (-0.55, 0.9))
FLAME: Outline = ((0.1, -1), (0.7, 0.1), (0.6, 0.7), (0, 1), (-0.6, 0.7), (-0.7, 0), (-0.3, -0.2))
ARROW: Outline = ((0, -1), (0.8, 0.9), (0, 0.45), (-0.8, 0.9))
