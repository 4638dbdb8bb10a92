"""Buttons, lists and fields laid out freely, with one focus that mouse, keys and gamepad all move.

name = TextField(canvas, node, Box(0, 0, 400, 44), hint="Name")
form = Form(canvas, [name, PushButton(node, Box(0, 52, 120, 44), "Save", save)], back=leave)
form.update(controls)  # once a frame
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from songwreck.stage.input.controls import Controls
from songwreck.stage.input.intents import Intent, intents
from songwreck.stage.nodes import Node
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.glyphs import Glyph, glyph
from songwreck.stage.ui.widgets import GOLD, INK, PAPER, Label, Panel, picture

RESTING, CHOSEN, RADIUS = "#ffffff14", "#4a5499", 12
_ASIDE_COST = 3  # a part that is not straight ahead counts as this much further, for each unit aside


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def turned(self) -> "Box":
        """With across and down exchanged."""
        return Box(self.y, self.x, self.height, self.width)

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x <= self.width and 0 <= y - self.y < self.height

    def cost_to(self, there: "Box", way: Intent, *, strict: bool = False) -> float:
        """How far the focus would go that way to reach it. If `strict`, left and right keep to the row."""
        here, upright = self, way in ("up", "down")
        if upright:
            here, there = here.turned, there.turned
        ahead = there.x - here.x - here.width if way in ("right", "down") else here.x - there.x - there.width
        aside = max(there.y - here.y - here.height, here.y - there.y - there.height, 0)
        if ahead <= -1 or (strict and aside and not upright):
            return math.inf
        return ahead + (0 if strict else _ASIDE_COST * aside) + abs(there.y - here.y) / 100


class Pointer(NamedTuple):
    """Its place is from the top left corner of the part that it is given to."""

    x: float
    y: float
    clicked: bool
    dragging: bool  # down since a click on this part, wherever it now is
    moved: bool
    wheel: int  # notches down


class Overlay(Protocol):
    def update(self, controls: Controls) -> None: ...


class Part:
    """Something that can have the focus. While its node is hidden, or it is not enabled, it is passed by."""

    takes_text = False

    def __init__(self, parent: Node, box: Box, name: str) -> None:
        self.name, self.width, self.height, self.enabled = name, box.width, box.height, True
        self.node = parent.attach_new_node(name)
        self.node.set_pos(box.x, 0, -box.y)
        self.overlay: Overlay | None = None  # while there is one, it has all the input

    def point(self, pointer: Pointer) -> None:
        if pointer.clicked:
            self.obey("accept")

    def obey(self, intent: Intent) -> bool:
        """Returns whether it was of use. If not, a move goes on to the next part."""
        return False

    def take_text(self, controls: Controls, *, focused: bool) -> None:
        """For a part that `takes_text`."""

    def draw(self, *, focused: bool) -> None:
        """Once a frame."""


def backing(parent: Node, box: Box) -> Panel:
    """The rounded ground of a control of that size."""
    return Panel(parent, 0, 0, box.width, box.height, radius=min(RADIUS, box.height / 3))


class Pressable(Part):
    def __init__(self, parent: Node, box: Box, name: str, press: Callable[[], None]) -> None:
        super().__init__(parent, box, name)
        self._press = press

    def obey(self, intent: Intent) -> bool:
        if intent == "accept":
            self._press()
        return intent == "accept"


class PushButton(Pressable):
    """With a symbol and no room for its title, it shows only the symbol."""

    def __init__(
        self,
        parent: Node,
        box: Box,
        title: str,
        press: Callable[[], None],
        *,
        symbol: Glyph | None = None,
        size: float = 19,
        resting: str = RESTING,
        flush: bool = False,
    ) -> None:
        """A `flush` one has its title on the left."""
        super().__init__(parent, box, title, press)
        self.chosen = False  # as one of several tabs
        self.symbol, self._resting, self._flush = symbol, resting, flush
        self._lead = 1.6 * size if symbol else 0.0
        self._back = backing(self.node, box)
        self._picture = symbol and picture(self.node, glyph(symbol, PAPER), 0, box.height / 2, 1.3 * size)
        self._label = Label(self.node, "", 0, box.height / 2, size, most=box.width - self._lead - 6)
        self._look: object = None
        self.retitle(title)

    def retitle(self, title: str) -> None:
        bare = self.symbol is not None and self.width < 1.5 * self.height
        self.name = title
        self._label.set("" if bare else title)
        left = round(0.36 * self.height) if self._flush else (self.width - self._label.width - self._lead) / 2
        self._label.node.set_x(left + self._lead)
        if self._picture:
            self._picture.set_x(self.width / 2 if bare else left + 0.36 * self._lead)

    def draw(self, *, focused: bool) -> None:
        if (look := (focused, self.chosen, self.enabled, self.symbol)) != self._look:
            self._look, ink = look, INK if focused else GOLD if self.chosen else PAPER
            self._back.tint(GOLD if focused else CHOSEN if self.chosen else self._resting)
            self._label.tint(ink)
            self.node.set_alpha_scale(1 if self.enabled else 0.35)
            if self.symbol and self._picture:
                self._picture.set_texture(glyph(self.symbol, ink))


class Form:
    """Arrows move to the nearest part that way, and Tab goes through them in order.

    Letters go to the focused field, or else to `typing_to`. Esc and B call `back`.
    """

    def __init__(
        self,
        canvas: Canvas,
        parts: Sequence[Part],
        *,
        back: Callable[[], None] | None = None,
        typing_to: Part | None = None,
        wraps: bool = False,
    ) -> None:
        """If it `wraps`, the first part is below the last."""
        self.parts, self.focus = parts, parts[0]
        self._canvas, self._back, self._typing_to, self._wraps = canvas, back, typing_to, wraps
        self._dragged = False
        self.draw()

    @property
    def overlaid(self) -> bool:
        return self.focus.overlay is not None

    def update(self, controls: Controls) -> None:
        if self.focus.overlay:
            self.focus.overlay.update(controls)
        else:
            self._point(controls)
            field = self.focus if self.focus.takes_text else self._typing_to
            if field:
                field.take_text(controls, focused=field is self.focus)
            for intent in intents(controls, typing=field is not None):
                if not self.overlaid and self.obey(intent):
                    break
        self.draw()

    def draw(self) -> None:
        if (usable := self._usable()) and self.focus not in usable:
            self.focus = usable[0]
        for part in self.parts:
            part.draw(focused=part is self.focus)

    def box_of(self, part: Part) -> Box:
        """From the middle of the window."""
        corner = part.node.get_pos(self._canvas.root)
        return Box(corner.x, -corner.z, part.width, part.height)

    def _usable(self) -> list[Part]:
        return [part for part in self.parts if part.enabled and not part.node.is_hidden()]

    def _point(self, controls: Controls) -> None:
        keys, moved = controls.keys_pressed, controls.pointer_moved
        clicked, wheel = "mouse1" in keys, keys.count("wheel_down") - keys.count("wheel_up")
        self._dragged &= "mouse1" in controls.keys_held and not clicked
        if not self._dragged:
            if not (clicked or wheel or moved):
                return
            place = self._canvas.locate(controls.pointer_px, self._canvas.root)
            under = next((part for part in self._usable() if self.box_of(part).holds(*place)), None)
            if under is None or (self.focus.takes_text and not (clicked or wheel)):
                return  # a nudge of the mouse does not end typing
            self.focus, self._dragged = under, clicked
        x, y = self._canvas.locate(controls.pointer_px, self.focus.node)
        self.focus.point(Pointer(x, y, clicked, self._dragged, moved, wheel))

    def obey(self, intent: Intent) -> bool:
        """Returns whether the form may have been left."""
        if self.focus.obey(intent):
            return intent == "accept"
        usable = self._usable()
        if intent == "back" and self._back:
            self._back()
        elif intent in ("next", "previous") and self.focus in usable:
            self.focus = usable[(usable.index(self.focus) + (1 if intent == "next" else -1)) % len(usable)]
        elif intent in ("up", "down", "left", "right"):
            here = self.box_of(self.focus)
            costs = {part: here.cost_to(self.box_of(part), intent) for part in usable}
            ahead = [part for part in usable if costs[part] < math.inf]
            if self._wraps and not ahead and intent in ("up", "down"):
                self.focus = usable[0 if intent == "down" else -1]
            self.focus = min(ahead, key=costs.__getitem__, default=self.focus)
        return intent == "back"
