"""Tiling patterns: a tilt in red and green, the distance to a joint in blue, and a tone in alpha."""

import functools

import numpy as np
from scipy import ndimage

from songwreck.arrays import Bytes, Floats
from songwreck.stage.drawing.textures import to_bytes

SIZE_PX = 512


def _noise(seed: int, blur_px: float | tuple[float, float]) -> Floats:
    white = np.fft.rfft2(np.random.default_rng(seed).random((SIZE_PX, SIZE_PX), np.float32) - 0.5)
    noise = np.fft.irfft2(ndimage.fourier_gaussian(white, blur_px, SIZE_PX))
    return np.asarray(noise / noise.std())


def _pack(height_px: Floats, face: Floats, tone: Floats) -> Bytes:
    east, north = ((np.roll(height_px, 1, axis) - np.roll(height_px, -1, axis)) / 4 + 0.5 for axis in (1, 0))
    return to_bytes(np.dstack([east, north, face, tone]))


def _blocks(rows: int, in_a_row: int, rounding_px: float) -> tuple[Floats, Floats]:
    """Courses of uneven blocks: the pixels to each one's edge, and its tone."""
    random, axis, high = np.random.default_rng(rows), np.arange(SIZE_PX) + 0.5, SIZE_PX // rows
    insets, tones = [], []
    for row in range(rows):
        joints = (np.arange(in_a_row) + row / 2 + random.uniform(-0.22, 0.22, in_a_row)) * SIZE_PX / in_a_row
        past = (axis[:, None] - joints) % SIZE_PX
        across = np.minimum(past, SIZE_PX - past).min(axis=1)
        up = np.minimum(axis[:high], high - axis[:high])[:, None]
        corner = np.hypot(np.maximum(rounding_px - across, 0), np.maximum(rounding_px - up, 0))
        insets.append(rounding_px - corner)
        tones.append(np.tile(random.random(in_a_row)[past.argmin(axis=1)], (high, 1)))
    return np.vstack(insets), np.vstack(tones)


@functools.cache
def courses() -> Bytes:
    inset, tone = _blocks(8, 4, 9)
    inset = inset + 0.6 * _noise(1, 6)
    relief = 2.2 * np.sqrt(inset.clip(0, 7)) + 1.1 * _noise(2, 9)
    return _pack(relief, (inset / 3.2).clip(0.15, 1), 0.12 + 0.76 * tone + 0.04 * _noise(3, 3))


@functools.cache
def boards() -> Bytes:
    inset, tone = _blocks(16, 2, 4)
    grain = _noise(4, (0.9, 26))
    return _pack(
        inset.clip(0, 3) + 0.12 * grain, (inset / 2 - 0.4).clip(0, 1), 0.2 + 0.6 * tone + 0.1 * grain
    )


@functools.cache
def tread_plate() -> Bytes:
    """One riveted plate, with raised lugs that lie each way in turn."""
    y, x = np.indices((SIZE_PX, SIZE_PX)) + 0.5
    inset = np.minimum(np.minimum(x, SIZE_PX - x), np.minimum(y, SIZE_PX - y))
    across, up = x % 64 - 32, (y % 64 - 32) * np.where((x // 64 + y // 64) % 2, 1, -1)
    lugs = (1 - np.hypot((across + up) / 36, (across - up) / 11)).clip(0, 0.5) * 2 * (inset > 64)
    rivets = (
        1 - np.hypot(inset - 32, np.where(np.minimum(x, SIZE_PX - x) > inset, x, y) % 64 - 32) / 13
    ).clip(0, 0.6)
    raised = lugs + 2 * rivets
    return _pack(
        4 * raised + inset.clip(0, 6),
        (inset / 5 - 0.3).clip(0, 1),
        0.3 + 0.55 * raised + 0.06 * _noise(5, 14),
    )


@functools.cache
def flagstones() -> Bytes:
    inset, tone = _blocks(4, 4, 14)
    inset = inset + 0.8 * _noise(6, 8)
    relief = 2 * np.sqrt(inset.clip(0, 8)) + 1.2 * _noise(7, 12)
    return _pack(relief, (inset / 3 - 0.3).clip(0, 1), 0.15 + 0.7 * tone + 0.05 * _noise(8, 2))
