"""The look of everything on the canvas. Places are units right of and below the parent."""

import functools
import math
import textwrap
from typing import Literal

import numpy as np
from panda3d import core as p3d
from PIL import Image, ImageDraw

from songwreck.arrays import Floats
from songwreck.stage.colours import Colour, rgba
from songwreck.stage.drawing.shaders import STAGE_GLSL, Uniforms, shader
from songwreck.stage.drawing.textures import from_array
from songwreck.stage.models.shapes import card
from songwreck.stage.nodes import Node
from songwreck.stage.text.typesetting import write

INK, PAPER, MUTED, GOLD, CORAL = "#1d2140", "#fff7e6", "#b9bfdc", "#ffcf5c", "#ff7a59"
GLASS, SOLID, TRACK = "#1d2140b8", "#1d2140f0", "#ffffff2e"

Align = Literal["left", "centre", "right"]
_ALIGNS: dict[Align, Literal[0, 1, 2]] = {
    "left": p3d.TextNode.A_left,
    "centre": p3d.TextNode.A_center,
    "right": p3d.TextNode.A_right,
}
CAP_HEIGHT = 0.72  # of a font's size
ICON_PX = 64
_LONGEST_TEXT = 200


def _style(node: Node, kind: str) -> Node:
    node.set_shader(shader(STAGE_GLSL / "widgets.glsl", kind))
    return node


@functools.cache
def _first_card() -> Node:
    return card().attach(Node("cards"))


def _card(parent: Node, kind: str) -> Node:
    """All share one mesh, so that the driver need not change buffers between them."""
    return _style(_first_card().copy_to(parent), kind)


def show(node: Node, visible: bool) -> None:
    """Asking first is much cheaper, since any call makes the engine go over the node's ancestors again."""
    if node.node().is_overall_hidden() == visible:
        (node.show if visible else node.hide)()


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


class Label:
    """One line of text, centred on `y`. Text wider than `most` is cut short with dots."""

    def __init__(
        self,
        parent: Node,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        colour: Colour = PAPER,
        align: Align = "left",
        most: float = 1200,
    ) -> None:
        self._text_node = p3d.TextNode("label")
        self._text_node.align = _ALIGNS[align]
        self._size, self._most, self._text, self._colour = size, most, "", ""
        self.node = _style(parent.attach_new_node(self._text_node), "TEXT")
        self.node.set_pos(x, 0, -y - size * CAP_HEIGHT / 2)
        self.node.set_scale(size)
        self.tint(colour)
        self.set(text)

    @property
    def width(self) -> float:
        return self._text_node.get_width() * self._size if self._text else 0.0

    def set(self, text: str) -> None:
        if text == self._text:
            return
        self._text = text
        letters = min(len(text), _LONGEST_TEXT)
        write(self._text_node, text[:letters])
        while self.width > self._most and letters:
            letters = max(min(int(letters * self._most / max(self.width, 1)), letters - 1), 0)
            write(self._text_node, text[:letters].rstrip() + "...")

    def limit(self, most: float) -> None:
        if most != self._most:
            text, self._text, self._most = self._text, "", most
            self.set(text)

    def tint(self, colour: Colour) -> None:
        if colour != self._colour:
            self._colour = colour
            self.node.set_color_scale(rgba(colour))


class Panel:
    """A rounded rectangle, placed by its top left corner."""

    def __init__(
        self,
        parent: Node,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour = GLASS,
        radius: float = 14,
    ) -> None:
        self._radius, self._box, self._colour = radius, (0.0, 0.0, -1.0, -1.0), ""
        self.node = _card(parent, "PANEL")
        self._uniforms = Uniforms(self.node, shape=3)
        self.tint(colour)
        self.place(x, y, width, height)

    def place(self, x: float, y: float, width: float, height: float) -> None:
        if (x, y, width, height) != self._box:
            self._box = x, y, width, height
            half = max(width / 2, 0.01), max(height / 2, 0.01)
            self.node.set_pos_hpr_scale(x + half[0], 0, -y - half[1], 0, 0, 0, half[0], 1, half[1])
            self._uniforms.set(shape=(*half, min(self._radius, *half)))

    def tint(self, colour: Colour) -> None:
        if colour != self._colour:
            self._colour = colour
            self.node.set_color_scale(rgba(colour))


class Banner:
    """A sentence or two on a panel that fits them, centred under a place."""

    def __init__(self, parent: Node, y: float, size: float, most: float, colour: Colour = GLASS) -> None:
        self.node = parent.attach_new_node("banner")
        self._y, self._size, self._letters = y, size, round(2 * most / size)
        self._text: str | None = None
        self.width, self.height = 0.0, 0.0
        self._back = Panel(self.node, 0, 0, 1, 1, colour)
        self._lines = [
            Label(self.node, "", 0, y + size * (1 + 1.3 * row), size, align="centre", most=1.2 * most)
            for row in range(3)
        ]

    def set(self, text: str) -> None:
        if text == self._text:
            return
        self._text = text
        rows = textwrap.wrap(text, self._letters, max_lines=len(self._lines), placeholder="...")
        for index, label in enumerate(self._lines):
            label.set(rows[index] if index < len(rows) else "")
        self.width = max(label.width for label in self._lines) + 2 * self._size
        self.height = self._size * (0.7 + 1.3 * len(rows))
        self._back.place(-self.width / 2, self._y, self.width, self.height)


class Bar:
    """A track, filled from the left."""

    def __init__(self, parent: Node, x: float, y: float, width: float, height: float = 8) -> None:
        self._box = x, y - height / 2, width, height
        Panel(parent, *self._box, TRACK)
        self.fill = Panel(parent, *self._box, GOLD)

    def set(self, share: float) -> None:
        x, y, width, height = self._box
        self.fill.place(x, y, max(round(width * share), height), height)


class Outline:
    """A row of bars, such as a song's loudness, which fill with gold from the left."""

    def __init__(self, parent: Node, x: float, y: float, width: float, height: float) -> None:
        self._size = width, height
        self._node = _card(parent, "OUTLINE")
        self._node.set_pos_hpr_scale(x + width / 2, 0, -y - height / 2, 0, 0, 0, width / 2, 1, height / 2)
        self._node.set_color_scale(rgba(GOLD))
        self._uniforms = Uniforms(self._node, filled=1)

    def set_heights(self, shares: Floats) -> None:
        (width, height), scale = self._size, 3
        image = Image.new("RGBA", (round(width * scale), round(height * scale)), "#ffffff00")
        draw, pitch = ImageDraw.Draw(image), image.width / len(shares)
        for index, share in enumerate(shares.tolist()):
            top = (image.height - pitch) * (1 - share)
            draw.rounded_rectangle(
                (index * pitch, top, (index + 0.6) * pitch, image.height - 1), pitch, "white"
            )
        self._node.set_texture(texture_of(image))

    def fill(self, share: float) -> None:
        self._uniforms.set(filled=share)


def keycap(parent: Node, name: str, x: float, y: float) -> float:
    """Draw a key with its left edge at `x`, and return its width."""
    cap = parent.attach_new_node("key")
    base, face = Panel(cap, 0, 0, 1, 1, MUTED, 7), Panel(cap, 0, 0, 1, 1, PAPER, 7)
    label = Label(cap, name, 0, y - 1.5, 16, colour=INK, align="centre")
    width = max(label.width + 16, 28)
    base.place(x, y - 12, width, 27)
    face.place(x, y - 15, width, 27)
    label.node.set_x(x + width / 2)
    return width


def picture(parent: Node, texture: p3d.Texture, x: float, y: float, size: float) -> Node:
    """A square picture, centred on a place."""
    node = _card(parent, "PICTURE")
    node.set_texture(texture)
    node.set_pos(x, 0, -y)
    node.set_scale(size / 2)
    return node


def texture_of(image: Image.Image) -> p3d.Texture:
    return from_array(np.asarray(image.convert("RGBA"))[::-1], mipmaps=True)


@functools.cache
def icon(outline: tuple[tuple[float, float], ...], colour: Colour) -> p3d.Texture:
    """A shape with an inked edge. Its corners run from -1 to 1, with y down."""
    size = 4 * ICON_PX
    image = Image.new("RGBA", (size, size), INK + "00")
    corners = [(size * (0.5 + 0.38 * x), size * (0.5 + 0.38 * y)) for x, y in outline]
    draw = ImageDraw.Draw(image)
    draw.line([*corners, *corners[:2]], INK, size // 5, joint="curve")
    draw.polygon(corners, colour)
    return texture_of(image.reduce(4))
