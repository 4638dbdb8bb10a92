"""Switches, sliders and choices: parts of a `Form` that show a value and change it."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from songwreck.stage.colours import Colour
from songwreck.stage.input.intents import Intent
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import RESTING, Box, Part, Pointer, backing
from songwreck.stage.ui.glyphs import glyph
from songwreck.stage.ui.ranges import Range
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER, TRACK, Label, Panel, picture, show

_Value = TypeVar("_Value")
_DARK_TRACK = "#1d214038"
_WAYS: dict[Intent, int] = {"left": -1, "right": 1}


class Bound(NamedTuple, Generic[_Value]):
    """Where a row's value is kept."""

    read: Callable[[], _Value]
    write: Callable[[_Value], None]


class Look(NamedTuple):
    size: float = 19  # of the words, which all else follows
    room: float = 0  # for the control, at the right end; 0 is the whole row
    resting: Colour = RESTING


class Row(Part, Generic[_Value]):
    """A title, and a control. It reads its value in every frame, so others may change that too."""

    def __init__(self, parent: Node, box: Box, title: str, value: Bound[_Value], look: Look) -> None:
        super().__init__(parent, box, title)
        self._value, self._look, self._padding = value, look, round(0.36 * box.height)
        self._right, self._middle = box.width - self._padding, box.height / 2
        self._left = self._right - look.room if look.room else self._padding
        self._back = backing(self.node, box)
        self._title = Label(self.node, title, self._padding, self._middle, look.size)
        self._drawn: object = None

    def draw(self, *, focused: bool) -> None:
        if (state := (focused, self._value.read(), self._words())) != self._drawn:
            self._drawn = state
            self._back.tint(GOLD if focused else self._look.resting)
            self._title.tint(INK if focused else PAPER)
            self._show(INK if focused else GOLD, _DARK_TRACK if focused else TRACK)

    def _set(self, value: _Value) -> None:
        if value != self._value.read():
            self._value.write(value)

    def _words(self) -> str:
        return ""

    def _show(self, accent: Colour, track: Colour) -> None:
        raise NotImplementedError


class Switch(Row[bool]):
    def __init__(self, parent: Node, box: Box, title: str, value: Bound[bool], look: Look) -> None:
        super().__init__(parent, box, title, value, look)
        height = 0.55 * box.height
        self._slot_box = slot = Box(
            self._right - 1.9 * height, self._middle - height / 2, 1.9 * height, height
        )
        self._slot, self._knob = Panel(self.node, *slot, radius=height), Panel(self.node, 0, 0, 1, 1)
        self._word = Label(self.node, "", slot.x - 14, self._middle, 0.9 * look.size, align="right")
        self._title.limit(slot.x - self._padding - 4)

    def obey(self, intent: Intent) -> bool:
        if used := intent in ("accept", *_WAYS):
            self._set(not self._value.read())
        return used

    def _words(self) -> str:
        return ("On" if self._value.read() else "Off") if self._look.room else ""

    def _show(self, accent: Colour, track: Colour) -> None:
        on, focused, slot = self._value.read(), accent == INK, self._slot_box
        rim, x = slot.height / 8, slot.x + (slot.width - slot.height) * on
        self._slot.tint(accent if on else track)
        self._knob.place(x + rim, slot.y + rim, 6 * rim, 6 * rim)
        self._knob.tint((GOLD if focused else INK) if on else INK if focused else MUTED)
        self._word.set(self._words())
        self._word.tint(accent if on or focused else MUTED)


class Slider(Row[float]):
    """Given the whole row, its track runs under its words."""

    def __init__(
        self,
        parent: Node,
        box: Box,
        title: str,
        value: Bound[float],
        look: Look,
        *,
        span: Range,
        in_words: Callable[[float], str],
    ) -> None:
        super().__init__(parent, box, title, value, look)
        self._span, self._in_words, self._missed = span, in_words, False
        length, y, words_y = self._right - self._left, self._middle, self._middle
        if look.room:
            length, self._knob_size = length - 4.5 * look.size, look.size
        else:
            y, words_y, self._knob_size = box.height - 6, self._middle - 3, 9
            self._title.node.set_z(self._title.node.get_z() + 3)
        self._line = Box(self._left, y - self._knob_size / 6, length, self._knob_size / 3)
        self._track = Panel(self.node, *self._line)
        self._fill, self._knob = Panel(self.node, 0, 0, 1, 1), Panel(self.node, 0, 0, 1, 1)
        self._word = Label(self.node, "", self._right, words_y, 0.9 * look.size, align="right")

    def point(self, pointer: Pointer) -> None:
        along, reach = pointer.x - self._line.x, self._look.size
        if pointer.clicked:
            self._missed = not -reach < along < self._line.width + reach
        if pointer.dragging and not self._missed:
            self._set(self._span.at(along / self._line.width))
        elif pointer.wheel:
            self._set(self._span.stepped(self._value.read(), -pointer.wheel))

    def obey(self, intent: Intent) -> bool:
        if intent in _WAYS:
            self._set(self._span.stepped(self._value.read(), _WAYS[intent]))
        return intent in _WAYS

    def _words(self) -> str:
        return self._in_words(self._value.read())

    def _show(self, accent: Colour, track: Colour) -> None:
        line, size = self._line, self._knob_size
        zero, x = (line.x + line.width * self._span.share_of(each) for each in (0, self._value.read()))
        self._track.tint(track)
        self._fill.place(min(zero, x), line.y, abs(x - zero), line.height)
        self._knob.place(x - size / 2, line.middle[1] - size / 2, size, size)
        self._word.set(self._words())
        self._title.limit(self._right - self._word.width - self._padding - 6)
        for each in (self._fill, self._knob, self._word):
            each.tint(accent)


class Choice(Row[_Value]):
    """One of a few values. A click on the left arrow steps back, and anywhere else steps on."""

    def __init__(
        self,
        parent: Node,
        box: Box,
        title: str,
        value: Bound[_Value],
        look: Look,
        *,
        options: Callable[[], Mapping[_Value, str]],
    ) -> None:
        """`options` gives the words for each value, the present one among them."""
        super().__init__(parent, box, title, value, look)
        self._options, size = options, look.size
        self._arrows = [
            picture(self.node, glyph("play", PAPER), x, self._middle, size)
            for x in (self._left + 0.3 * size, self._right - 0.3 * size)
        ]
        self._arrows[0].set_r(180)
        middle, most = (self._left + self._right) / 2, self._right - self._left - 1.8 * size
        self._word = Label(self.node, "", middle, self._middle, size, align="centre", most=most)
        self._title.limit(self._left - self._padding)

    def point(self, pointer: Pointer) -> None:
        if pointer.clicked:
            back = -self._padding <= pointer.x - self._left < (self._right - self._left) / 4
            self.obey("left" if back else "right")

    def obey(self, intent: Intent) -> bool:
        values = list(self._options())
        if used := intent in ("accept", *_WAYS) and len(values) > 1:
            self._set(values[(values.index(self._value.read()) + _WAYS.get(intent, 1)) % len(values)])
        return used

    def _words(self) -> str:
        return self._options()[self._value.read()]

    def _show(self, accent: Colour, track: Colour) -> None:
        self._word.set(self._words())
        self._word.tint(accent if self.name or accent == INK else PAPER)
        for arrow in self._arrows:
            show(arrow, len(self._options()) > 1)
            arrow.set_texture(glyph("play", INK if accent == INK else MUTED))
