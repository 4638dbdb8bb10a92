"""Many panels and icons in one draw call, for a tenth of what a widget each would cost."""

import itertools

import numpy as np
from panda3d import core as p3d

from songwreck.stage.colours import Colour, rgba
from songwreck.stage.icons import Outline
from songwreck.stage.nodes import Node, view_of
from songwreck.stage.rigs import draw_copies
from songwreck.stage.shaders import STAGE_GLSL, shader
from songwreck.stage.shapes import card
from songwreck.stage.textures import Table
from songwreck.stage.widgets import GLASS, ICON_PX, icon

MOST_OUTLINES = 64
_COLUMNS = 12
_NO_OUTLINE = -1


class Sprites:
    """Add each, back to front, and then show them. They stay until the next `show`.

    Places are units right of and below the parent, as for any widget.
    """

    def __init__(self, parent: Node, most: int = 256) -> None:
        self._most, self._table = most, Table(most, _COLUMNS)
        self._rows: list[tuple[float, ...]] = []
        self._pages: dict[Outline, int] = {}
        self._atlas = p3d.Texture()
        self._atlas.setup_2d_texture_array(
            ICON_PX, ICON_PX, MOST_OUTLINES, p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgba8
        )
        self._atlas.wrap_u = self._atlas.wrap_v = p3d.SamplerState.WM_clamp
        self._atlas.minfilter = p3d.SamplerState.FT_linear_mipmap_linear
        self._atlas.make_ram_image()
        self.node = parent.attach_new_node("sprites")
        self._card = card().attach(self.node)
        self._card.set_shader(shader(STAGE_GLSL / "sprites.glsl"))
        self._card.set_shader_inputs(sprites=self._table.texture, atlas=self._atlas)
        self.show()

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
        wide, high = width / 2, height / 2
        self._rows.append((x + wide, y + high, wide, high, *rgba(colour), 0, radius, _NO_OUTLINE, opacity))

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
        page = self._pages.get(outline)
        page = self._add_page(outline) if page is None else page
        self._rows.append((x, y, size / 2, size / 2, *rgba(colour), turn, 0, page, opacity))

    def show(self) -> None:
        if not self._atlas.has_all_ram_mipmap_images():  # a software renderer would take 40 ms to make them
            self._atlas.generate_ram_mipmap_images()
        rows, self._rows = self._rows[: self._most], []
        if rows:
            self._table.write(np.fromiter(itertools.chain.from_iterable(rows), np.float32))
        draw_copies(self._card, len(rows))

    def _add_page(self, outline: Outline) -> int:
        page = self._pages[outline] = len(self._pages)
        pages = view_of(self._atlas.modify_ram_image(), np.uint8).reshape(MOST_OUTLINES, -1)
        pages[page] = view_of(icon(outline, "#ffffff").get_ram_image(), np.uint8)
        return page
