"""Many panels, icons and words in one draw call, for a tenth of what a widget each would cost."""

import functools
import math
import struct
from collections.abc import Iterable

import numpy as np
from panda3d import core as p3d

from songwreck.stage.colours import Colour, rgba
from songwreck.stage.drawing.shaders import STAGE_GLSL, shader
from songwreck.stage.drawing.textures import Table
from songwreck.stage.hud.icons import Outline
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import DECK, deck
from songwreck.stage.nodes import Node, view_of
from songwreck.stage.text.lettering import SHEET_PER_EM, Letter, lettering
from songwreck.stage.ui.widgets import CAP_HEIGHT, GLASS, ICON_PX, PAPER, Align, icon

MOST_OUTLINES = 64
_COLUMNS = 12
_PANEL, _LETTER = -1, -2  # in place of a page
_ROW = struct.Struct(f"{_COLUMNS}f")
_pack = _ROW.pack
_LEADS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}  # the share of a text before its place


class Atlas:
    """A page for each outline. One that is not given at first costs the frame of its first use 5 ms."""

    def __init__(self, outlines: Iterable[Outline] = ()) -> None:
        self.texture = p3d.Texture()
        self.texture.setup_2d_texture_array(
            ICON_PX, ICON_PX, MOST_OUTLINES, p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgba8
        )
        self.texture.wrap_u = self.texture.wrap_v = p3d.SamplerState.WM_clamp
        self.texture.minfilter = p3d.SamplerState.FT_linear_mipmap_linear
        self.texture.make_ram_image()
        self._pages: dict[Outline, int] = {}
        self.pages_by_id: dict[int, int] = {}  # an outline is slow to hash
        self._unfinished = True
        for outline in outlines:
            self.page_of(outline)

    def page_of(self, outline: Outline) -> int:
        if outline not in self._pages:
            page = self._pages[outline] = self.pages_by_id[id(outline)] = len(self._pages)
            pages = view_of(self.texture.modify_ram_image(), np.uint8).reshape(MOST_OUTLINES, -1)
            pages[page] = view_of(icon(outline, "#ffffff").get_ram_image(), np.uint8)
            self._unfinished = True
        return self._pages[outline]

    def finish(self) -> None:
        """Make the mipmaps, over which a software renderer would take 40 ms."""
        if self._unfinished:
            self._unfinished = False
            self.texture.generate_ram_mipmap_images()


class Sprites:
    """Add each, back to front, and then show them. They stay until the next `show`.

    Places are units right of and below the parent, as for any widget.
    """

    def __init__(self, parent: Node, most: int = 256, atlas: Atlas | None = None) -> None:
        self._most, self._table, self._atlas = most, Table(most + DECK, _COLUMNS), atlas or Atlas()
        self._rows: list[bytes] = []
        self._drawn, self._lettered = 0, False
        self.node = parent.attach_new_node("sprites")
        self._deck = deck().attach(self.node)
        self._deck.set_shader(shader(STAGE_GLSL / "sprites.glsl"))
        self._deck.set_shader_inputs(sprites=self._table.texture, atlas=self._atlas.texture)
        self._deck.hide()

    def panel(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour = GLASS,
        radius: float = 14,
        *,
        opacity: float = 1,
    ) -> None:
        """A rounded rectangle, placed by its top left corner."""
        wide, high, (red, green, blue, alpha) = width / 2, height / 2, rgba(colour)
        self._rows.append(
            _pack(x + wide, y + high, wide, high, red, green, blue, alpha, 0, radius, _PANEL, opacity)
        )

    def line(self, x: float, y: float, to_x: float, to_y: float, width: float, colour: Colour) -> None:
        """With round ends."""
        middle, turn = ((x + to_x) / 2, (y + to_y) / 2), math.atan2(to_y - y, to_x - x)
        half = (math.hypot(to_x - x, to_y - y) + width) / 2, width / 2
        self._rows.append(_pack(*middle, *half, *rgba(colour), turn, width, _PANEL, 1))

    def icon(
        self,
        outline: Outline,
        colour: Colour,
        x: float,
        y: float,
        size: float,
        *,
        turn: float = 0,
        opacity: float = 1,
    ) -> None:
        """A shape with an inked edge, centred on a place and turned by radians clockwise."""
        page = self._atlas.pages_by_id.get(id(outline))
        page = self._atlas.page_of(outline) if page is None else page
        half, (red, green, blue, alpha) = size / 2, rgba(colour)
        self._rows.append(_pack(x, y, half, half, red, green, blue, alpha, turn, 0, page, opacity))

    def text(
        self, text: str, x: float, y: float, size: float, colour: Colour = PAPER, align: Align = "left"
    ) -> None:
        """One line of ASCII, centred on `y`. Other scripts need a `Label`."""
        if not self._lettered:
            self._lettered = True
            self._deck.set_shader(shader(STAGE_GLSL / "sprites.glsl", "LETTERS"))
            self._deck.set_shader_input("sheet", lettering().sheet)
        self._rows.append(_line(text, x, y, size, colour, align))

    def show(self) -> None:
        self._atlas.finish()
        rows = b"".join(self._rows)[: self._most * _ROW.size]
        self._rows.clear()
        drawn = math.ceil(len(rows) / _ROW.size / DECK)
        if drawn:
            self._table.write_packed(
                rows.ljust(drawn * DECK * _ROW.size, b"\0")
            )  # the spare ones have no size
        if drawn != self._drawn:
            self._drawn = drawn
            draw_copies(self._deck, drawn)


def text_width(text: str, size: float) -> float:
    return _laid_out(text)[1] * size


@functools.lru_cache(maxsize=256)
def _laid_out(text: str) -> tuple[list[Letter], float]:
    return lettering().lay_out(text)


@functools.lru_cache(maxsize=256)
def _line(text: str, x: float, y: float, size: float, colour: Colour, align: Align) -> bytes:
    (letters, width), tint, scale = _laid_out(text), rgba(colour), SHEET_PER_EM / size
    x, y = x - _LEADS[align] * width * size, y + size * CAP_HEIGHT / 2
    return b"".join(
        _pack(x + right * size, y - up * size, wide * size, high * size, *tint, u, v, _LETTER, scale)
        for right, up, wide, high, u, v in letters
    )
