"""The game's typeface on one sheet, so that words can be drawn as sprites. It has only ASCII."""

import functools
from typing import NamedTuple

from panda3d import core as p3d

from songwreck.stage.text.fonts import PX_PER_EM, house_font

SHEET_PX = 1024
SHEET_PER_EM = PX_PER_EM / SHEET_PX
_LETTERS = [chr(code) for code in range(ord("!"), ord("~") + 1)]


class Letter(NamedTuple):
    """Its middle, right of and above the start of the baseline, and half its size, all in ems."""

    x: float
    y: float
    wide: float
    high: float
    u: float  # its middle on the sheet
    v: float


class Lettering:
    def __init__(self) -> None:
        self._font = font = house_font(SHEET_PX)
        self._glyphs: dict[str, tuple[Letter | None, float]] = {" ": (None, font.space_advance)}
        box, place = p3d.LVecBase4(), p3d.LVecBase4()
        for character in _LETTERS:
            glyph = font.get_glyph(ord(character))
            glyph.get_quad(box, place)
            (left, bottom, right, top), (west, south, east, north) = box, place
            middle, half = ((left + right) / 2, (bottom + top) / 2), ((right - left) / 2, (top - bottom) / 2)
            letter = Letter(*middle, *half, (west + east) / 2, (south + north) / 2)
            self._glyphs[character] = letter, glyph.advance
        self.sheet = font.get_page(0)
        self.sheet.wrap_u = self.sheet.wrap_v = p3d.SamplerState.WM_clamp
        self.sheet.generate_ram_mipmap_images()

    def lay_out(self, text: str) -> tuple[list[Letter], float]:
        """One line's letters, and its width in ems. What the sheet lacks becomes "?"."""
        letters, width = [], 0.0
        for character in text:
            letter, advance = self._glyphs.get(character, self._glyphs["?"])
            if letter:
                letters.append(Letter(letter.x + width, *letter[1:]))
            width += advance
        return letters, width


@functools.cache
def lettering() -> Lettering:
    return Lettering()
