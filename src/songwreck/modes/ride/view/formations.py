"""The figures that the corridor's boxes stand in. Each lays out one ring of them from the ring's number."""

import math
import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.music import Analysis

PER_RING, RING_M = 20, 9.0
_EACH = np.arange(PER_RING)
_SIDE, _RANK = _EACH % 2 * 2 - 1, _EACH // 2  # left or right, and which of the ten on that side


class Ring(NamedTuple):
    """Each is one number, or one for each box. A box grows from its foot, by the level of its band."""

    right_m: ArrayLike
    ahead_m: ArrayLike
    up_m: ArrayLike
    lean: ArrayLike  # radians clockwise from upright
    width_m: ArrayLike
    length_m: ArrayLike
    height_m: ArrayLike  # in silence
    growth_m: ArrayLike
    band: ArrayLike  # from 0 to 1, low to high
    hue: ArrayLike  # from 0 to 1, warm to cool
    glow: ArrayLike  # from 0 to 1


def _skyline(number: int, luck: Floats) -> Ring:
    right = _SIDE * (4.5 + 6.8 * _RANK + luck[0])
    height = 22 + _RANK**1.45 * (0.3 + 1.7 * luck[1] ** 3)
    growth = 4 + 1.5 * _RANK
    return Ring(right, 3 * luck[2], -36, 0, 4.4, 5, height, growth, _RANK / 9, _SIDE > 0, luck[3] > 0.9)


def _sunbursts(number: int, luck: Floats) -> Ring:
    gate, part = divmod(number, 3)
    turn = (3 * _EACH + part) / (3 * PER_RING)
    angle, band = math.tau * turn + math.pi, np.abs(2 * ((2 * turn) % 1) - 1)
    ahead = RING_M * (1 - part)
    right, up = 19 * np.sin(angle), 5 + 19 * np.cos(angle)
    return Ring(right, ahead, up, angle, 1.25, 2.2, 0.8, 9, band, gate % 2, _EACH % 5 + part == 0)


def _helix(number: int, luck: Floats) -> Ring:
    arm, step = _EACH % 4, _EACH // 4 / 5
    angle = math.tau * arm / 4 + 0.17 * (number + step)
    right, up, band = 18 * np.sin(angle), 4 + 18 * np.cos(angle), np.abs((number + step) / 4 % 2 - 1)
    return Ring(right, RING_M * step, up, angle, 1.3, 1.2, 2, 10, band, arm % 2, step == 0)


def _waves(number: int, luck: Floats) -> Ring:
    right = _SIDE * (10 + 4.6 * _RANK)
    up = -9 + 0.26 * _RANK**2 + (1 + 0.6 * _RANK) * np.sin(0.33 * number - 0.55 * _RANK)
    lean = -_SIDE * 0.1 * _RANK
    return Ring(right, 0, up, lean, 3.2, 6.6, 0.5, 3.5, _RANK / 9, _RANK / 9, (number + _RANK) % 9 == 0)


def _diamonds(number: int, luck: Floats) -> Ring:
    frame, half = divmod(number, 2)
    angle = math.tau * (_EACH % 4 / 4 + 0.125) + 0.5 * math.sin(0.2 * frame)
    along = (_EACH // 4 * 2 + half - 4.5) * 4.1
    sin, cos = np.sin(angle), np.cos(angle)
    right, up, band = 20 * sin + along * cos, 4 + 20 * cos - along * sin, np.abs(along) / 19
    return Ring(right, -RING_M * half, up, angle, 3.4, 1.4, 0.6, 3.2, band, frame % 2, frame % 4 == 0)


def _shoal(number: int, luck: Floats) -> Ring:
    angle, away = math.tau * (_EACH + luck[0]) / PER_RING, 19 + 62 * luck[1]
    size = away * (0.04 + 0.13 * luck[2] ** 2)
    right, up = 1.25 * away * np.sin(angle), away * np.cos(angle)
    lean = math.tau * luck[3]
    return Ring(
        right, RING_M * luck[2], up, lean, size, size, 0.6 * size, size, luck[0], luck[1], luck[3] > 0.7
    )


# Neighbours take turns within a section, so each open figure is followed by one that closes overhead.
FORMATIONS: tuple[Callable[[int, Floats], Ring], ...] = (
    _skyline,
    _sunbursts,
    _waves,
    _helix,
    _shoal,
    _diamonds,
)


def first_figure(song: Analysis) -> int:
    """Which of the open ones a song starts with, so that songs differ."""
    return 2 * zlib.crc32(song.title.encode()) % len(FORMATIONS)
