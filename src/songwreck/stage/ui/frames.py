"""A picture on the canvas that may come late, or change."""

from PIL import Image

from songwreck.stage.nodes import Node
from songwreck.stage.ui import widgets
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.glyphs import Glyph, glyph
from songwreck.stage.ui.posters import rounded
from songwreck.stage.ui.widgets import MUTED, Panel

CORNER = 12


class Frame:
    """A picture with round corners, and a faint symbol while there is none."""

    def __init__(self, parent: Node, box: Box, symbol: Glyph) -> None:
        self._width = box.width
        Panel(parent, *box, "#ffffff12", CORNER)
        self._symbol = widgets.picture(parent, glyph(symbol, MUTED), *box.middle, 0.4 * box.height)
        self._symbol.set_alpha_scale(0.35)
        self._picture = widgets.picture(parent, glyph(symbol, MUTED), *box.middle, 1)
        self._picture.set_scale(box.width / 2, 1, box.height / 2)
        self._picture.hide()
        self._image: Image.Image | None = None

    def show(self, image: Image.Image | None) -> None:
        if image is not self._image:
            self._image = image
            widgets.show(self._picture, image is not None)
            if image:
                self._picture.set_texture(widgets.texture_of(rounded(image, CORNER / self._width)))
