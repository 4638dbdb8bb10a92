"""Textures from arrays, and the two patterns that stand in for painted ones."""

import itertools
import struct
from collections.abc import Sequence

import numpy as np
from panda3d import core as p3d

from songwreck.arrays import Floats
from songwreck.stage.nodes import view_of

_PATTERN_PX = 256


def from_array(pixels: np.ndarray, *, tiled: bool = False, mipmaps: bool = False) -> p3d.Texture:
    """`pixels` is (rows from the bottom, columns, RGBA), as bytes or floats."""
    texture = p3d.Texture()
    exact = pixels.dtype != np.uint8
    rows, columns = pixels.shape[:2]
    if exact:
        texture.setup_2d_texture(columns, rows, texture.T_float, texture.F_rgba32)
    else:
        texture.setup_2d_texture(columns, rows, texture.T_unsigned_byte, texture.F_rgba8)
    texture.set_ram_image(
        pixels.take((2, 1, 0, 3), 2).astype(np.float32 if exact else np.uint8, copy=False).tobytes()
    )
    sampler = p3d.SamplerState
    texture.wrap_u = texture.wrap_v = sampler.WM_repeat if tiled else sampler.WM_clamp
    texture.magfilter = sampler.FT_linear
    texture.minfilter = sampler.FT_linear_mipmap_linear if mipmaps else sampler.FT_linear
    return texture


def to_bytes(pixels: Floats) -> np.ndarray:
    return np.asarray(np.rint(pixels.clip(0, 1) * 255), np.uint8)


class Table:
    """Rows of floats that a shader reads as a `samplerBuffer`, four to a texel."""

    def __init__(self, rows: int, columns: int) -> None:
        self.texture = p3d.Texture()
        texels = max(rows, 1) * columns // 4
        self.texture.setup_buffer_texture(
            texels, p3d.Texture.T_float, p3d.Texture.F_rgba32, p3d.Geom.UH_dynamic
        )
        image = self.texture.make_ram_image()
        self._floats = view_of(image, np.float32)
        self._bytes = self._floats.data.cast("B")

    def write(self, rows: Floats, first: int = 0) -> None:
        start = first and first * rows[:1].size
        self._floats[start : start + rows.size] = rows.ravel()
        self.texture.modify_ram_image()  # which has it sent again

    def write_floats(self, floats: Sequence[float]) -> None:
        """Several times quicker than making an array of them."""
        self.write_packed(struct.pack(f"{len(floats)}f", *floats))

    def write_packed(self, floats: bytes) -> None:
        self._bytes[: len(floats)] = floats
        self.texture.modify_ram_image()


def clouds_pattern() -> p3d.Texture:
    """Four unrelated tiling noises around 0.5: red and green broad, blue and alpha finer."""
    frequency = np.hypot(np.fft.fftfreq(_PATTERN_PX)[:, None], np.fft.rfftfreq(_PATTERN_PX)) * _PATTERN_PX
    channels = []
    for seed, lowest in enumerate((3, 4, 9, 18)):
        white = np.fft.rfft2(np.random.default_rng(seed).random((_PATTERN_PX, _PATTERN_PX)))
        noise = np.fft.irfft2(white * (frequency >= lowest) / np.maximum(frequency, 1) ** 2.3)
        channels.append(0.5 + 0.16 * noise / noise.std())
    return from_array(to_bytes(np.dstack(channels)), tiled=True, mipmaps=True)


def cells_pattern(across: int = 8) -> p3d.Texture:
    """Tiling stones: a tilt for each in red and green, the distance to its edge in blue, a tone in alpha."""
    traits = np.random.default_rng(9).random((across**2, 5), np.float32).T
    axis = np.arange(_PATTERN_PX, dtype=np.float32) * across / _PATTERN_PX
    nearest, second = np.full((2, _PATTERN_PX, _PATTERN_PX), np.inf, np.float32)
    owner = np.zeros((_PATTERN_PX, _PATTERN_PX), np.uint16)
    cells = np.arange(across**2, dtype=np.uint16).reshape(across, across)
    for north, east in itertools.product((-1, 0, 1), repeat=2):
        rival = (
            np.roll(cells, (-north, -east), (0, 1))
            .repeat(_PATTERN_PX // across, 0)
            .repeat(_PATTERN_PX // across, 1)
        )
        x, y = east + traits[3].take(rival) - axis % 1, north + traits[4].take(rival) - axis[:, None] % 1
        distance = np.sqrt(x * x + y * y)
        np.copyto(owner, rival, where=distance < nearest)
        nearest, second = np.minimum(nearest, distance), np.minimum(second, np.maximum(nearest, distance))
    red, green, tone = traits[:3].take(owner, 1)
    return from_array(to_bytes(np.dstack([red, green, second - nearest, tone])), tiled=True, mipmaps=True)
