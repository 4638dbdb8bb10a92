"""Sprite sheets and a cube map, all painted by code."""

import numpy as np
from panda3d import core as p3d

from songwreck.arrays import Floats
from songwreck.stage.drawing.textures import from_array, to_bytes
from songwreck.stage.models.meshes import unit

FRAME_PX, FACE_PX = 64, 96
TWINKLE_FRAMES = 16


def twinkle_sheet() -> p3d.Texture:
    """Frames in a row: a four-pointed glint that opens, turns, and breaks into a ring of beads."""
    frames, place = [], _frame()
    for age in (np.arange(TWINKLE_FRAMES) + 0.5) / TWINKLE_FRAMES:
        turned = place * np.exp(0.8j * age)
        size = np.sin(np.pi * min(age / 0.8, 1)) ** 0.7 * 0.95
        glint = (size**0.6 - np.abs(turned.real) ** 0.6 - np.abs(turned.imag) ** 0.6) * 14
        bead = np.abs(place) * np.exp(1j * ((np.angle(place) % (np.pi / 4)) - np.pi / 8)) - 0.85 * age**0.5
        beads = (0.4 * (age - 0.25) * (1 - age) ** 0.7 - np.abs(bead)) * 30
        frames.append(np.maximum(glint, beads))
    return _sheet(frames)


def flare_sheet() -> p3d.Texture:
    """Frames in a row: a soft glow, the hexagon of an iris, and a halo."""
    place = _frame()
    away = np.abs(place)
    hexagon = away * np.cos(np.angle(place) % (np.pi / 3) - np.pi / 6)
    iris = ((0.8 - hexagon) * 18).clip(0, 1) * (0.45 + 0.8 * hexagon**3)
    return _sheet([(1 - away).clip(0) ** 2.5, iris, np.exp(-(((away - 0.82) / 0.06) ** 2))])


def nebula_cube() -> p3d.Texture:
    """Two unrelated clouds in red and green, and in blue some bright strips for shiny things to mirror."""
    axis = np.linspace(-1, 1, FACE_PX, dtype=np.float32)  # the edges are shared, so that no seam shows
    (s, t), one = np.meshgrid(axis, axis), np.ones((FACE_PX, FACE_PX), np.float32)
    faces = [(one, -t, -s), (-one, -t, s), (s, one, t), (s, -one, -t), (s, -t, one), (-s, -t, -one)]
    ways = unit(np.moveaxis(np.array(faces), 1, -1))
    random, warped, clouds = (
        np.random.default_rng(4),
        ways * np.array([1, 1, 2.2], np.float32),
        np.zeros_like(ways),
    )
    for octave in range(7):
        turn = np.linalg.qr(random.normal(size=(3, 3)))[0].astype(np.float32)
        wave = np.sin(warped @ turn * (2.4 * 1.6**octave) + octave)
        warped, clouds = warped + wave * (0.3 / 1.6**octave), clouds + wave / 1.45**octave
    strips = (np.sin(7 * ways[..., 2] + 3 * ways[..., 0]) * np.sin(4 * ways[..., 1]) - 0.45) * 5
    pixels = np.stack([strips, 0.5 + 0.2 * clouds[..., 1], 0.5 + 0.2 * clouds[..., 0], strips], axis=-1)
    texture = p3d.Texture()
    texture.setup_cube_map(FACE_PX, texture.T_unsigned_byte, texture.F_rgba8)
    texture.set_ram_image(to_bytes(pixels).tobytes())
    texture.minfilter = texture.magfilter = p3d.SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = texture.wrap_w = p3d.SamplerState.WM_clamp
    return texture


def _frame() -> np.ndarray:
    """Each texel's place as a complex number, from -1 to 1 both ways."""
    axis = np.linspace(-1, 1, FRAME_PX)
    return axis + 1j * axis[:, None]


def _sheet(frames: list[Floats]) -> p3d.Texture:
    return from_array(to_bytes(np.hstack(frames)[..., None].repeat(4, axis=2)))
