"""Draws a frame's shapes, words and pictures. What is not drawn again in the next frame is gone."""

import functools
import itertools
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from panda3d import core as p3d

from songwreck.arrays import Bytes
from songwreck.stage.colours import Colour
from songwreck.stage.drawing.textures import from_array
from songwreck.stage.hud.sprites import Sprites, text_width
from songwreck.stage.nodes import Node, unculled
from songwreck.stage.ui.forms import Box, Part
from songwreck.stage.ui.widgets import INK, MUTED, PAPER, Align, Label, Panel, picture, show

TEXT, SMALL = 17, 15
THINNEST_PX = 1.6  # a finer line would come and go as it moved
_LONGEST_TEXT = 240
_USUAL_WIDTH = 0.6  # of a letter that is not ASCII, in ems
_Part = TypeVar("_Part", bound=Part)


class Pen:
    """From the bottom up: cards, pictures, parts, and then shapes and words in the order drawn."""

    def __init__(self, parent: Node, most: int = 4096) -> None:
        self.node = parent.attach_new_node("pen")
        self._table = self.node.attach_new_node("cards")
        self._gallery = self.node.attach_new_node("pictures")
        self._shelf = self.node.attach_new_node("parts")
        self.sprites = Sprites(holder := unculled("sprites"), most)  # clipping would cull them by their mesh
        holder.reparent_to(self.node)
        self.units_per_px = 1.0
        self._pictures: dict[str, tuple[Node, Hashable]] = {}
        self._cards: dict[tuple[Box, Colour, float], Panel] = {}
        self._labels: dict[tuple[object, ...], Label] = {}
        self._parts: dict[Hashable, tuple[Any, Box]] = {}
        self._used: set[object] = set()
        self._clip: Box | None = None

    def clip(self, box: Box) -> None:
        if box != self._clip:
            self._clip = x, y, width, height = box
            self.node.set_scissor(p3d.LPoint3(x, 0, -y), p3d.LPoint3(x + width, 0, -y - height))

    def card(self, box: Box, colour: Colour, radius: float = 14) -> None:
        """For a large panel that stays put. Its plainer shader is much quicker in software."""
        if (key := (box, colour, radius)) not in self._cards:
            self._cards[key] = Panel(self._table, *box, colour, radius)
        self._used.add(key)

    def part(self, key: Hashable, box: Box, make: Callable[[Node, Box], _Part]) -> _Part:
        """A form's part, which is made again only if the key or the size changes."""
        self._used.add(key := (key, box.width, box.height))
        kept: tuple[_Part, Box] = self._parts.get(key) or (make(self._shelf, box), box)
        if kept[1] != box:
            kept[0].node.set_pos(box.x, 0, -box.y)
        self._parts[key] = kept[0], box
        return kept[0]

    def panel(self, box: Box, colour: Colour, radius: float = 10) -> None:
        self.sprites.panel(*box, colour, radius)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.sprites.panel(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius)

    def path(self, points: Sequence[Sequence[float]], colour: Colour, width: float = 2) -> None:
        width = max(width, THINNEST_PX * self.units_per_px)
        for (x, y), (to_x, to_y) in itertools.pairwise(points):
            self.sprites.line(x, y, to_x, to_y, width, colour)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: Colour = PAPER,
        *,
        size: float = TEXT,
        align: Align = "left",
        most: float = 2000,
    ) -> None:
        """One line in any script, centred on `y`, and cut short with dots if it is wider than `most`."""
        if text.isascii():
            self.sprites.text(_fitted(text, size, most), x, y, size, colour, align)
            return
        key = text, x, y, size, align, most
        if key not in self._labels:
            self._labels[key] = Label(self.node, text, x, y, size, align=align, most=most)
        self._labels[key].tint(colour)
        self._used.add(key)

    def tag(self, text: str, x: float, y: float, colour: Colour = MUTED, align: Align = "left") -> None:
        """Small words on a dark ground, to be read over a picture."""
        width = width_of(text, SMALL) + 14
        box = Box(x - {"left": 0, "centre": 0.5, "right": 1}[align] * width, y - 10, width, 20)
        self.panel(box, INK + "d8", 8)
        self.text(text, *box.middle, colour, size=SMALL, align="centre")

    def paragraph(self, text: str, box: Box, colour: Colour = PAPER, align: Align = "left") -> None:
        """As many lines as fit."""
        lines, pitch = wrapped(text, SMALL, box.width), line_pitch(SMALL)
        count, x = max(int(box.height // pitch), 1), box.middle[0] if align == "centre" else box.x
        for row, line in enumerate([*lines[: count - 1], " ".join(lines[count - 1 :])]):
            self.text(line, x, box.y + pitch * (row + 0.5), colour, size=SMALL, align=align, most=box.width)

    def picture(self, name: str, box: Box, key: Hashable, paint: Callable[[], Bytes]) -> None:
        """`paint` gives RGBA with the top row first, and is called only when the `key` has changed."""
        node, painted = self._pictures.get(name, (None, None))
        if node is None or painted != key:
            texture = from_array(paint()[::-1])
            node = node or picture(self._gallery, texture, 0, 0, 1)
            node.set_texture(texture)
            self._pictures[name] = node, key
        x, y = box.middle
        node.set_pos_hpr_scale(x, 0, -y, 0, 0, 0, max(box.width, 1) / 2, 1, max(box.height, 1) / 2)
        self._used.add(name)

    def show(self) -> None:
        self.sprites.show()
        for title, (node, _) in self._pictures.items():
            show(node, title in self._used)
        for key in self._labels.keys() - self._used:
            self._labels.pop(key).node.detach_node()
        for card in self._cards.keys() - self._used:
            self._cards.pop(card).node.detach_node()
        for name in self._parts.keys() - self._used:
            self._parts.pop(name)[0].node.detach_node()
        self._used.clear()


def line_pitch(size: float) -> float:
    return round(1.3 * size)


def width_of(text: str, size: float) -> float:
    foreign = sum(not character.isascii() for character in text)
    return text_width(text.encode("ascii", "ignore").decode(), size) + foreign * size * _USUAL_WIDTH


@functools.lru_cache(maxsize=64)
def wrapped(text: str, size: float, most: float) -> list[str]:
    """A word that is wider than a line, such as a path, is broken."""
    lines = [""]
    for word in text.split():
        if width_of(joined := f"{lines[-1]} {word}".lstrip(), size) <= most:
            lines[-1] = joined
            continue
        lines += [""] * bool(lines[-1])
        for character in word:
            lines += [""] * (width_of(lines[-1] + character, size) > most)
            lines[-1] += character
    return lines


@functools.lru_cache(maxsize=1024)
def _fitted(text: str, size: float, most: float) -> str:
    if (width := text_width(text := text[:_LONGEST_TEXT], size)) <= most:
        return text
    text = text[: int(len(text) * most / width) + 2]
    while text and text_width(f"{text}...", size) > most:
        text = text[:-1].rstrip()
    return f"{text}..."
