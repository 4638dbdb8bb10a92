"""A setting as one row of a form: a switch, a slider, a choice or a button."""

from collections.abc import Callable
from typing import Any

from songwreck.app.preferences.options import Errand, OneOf, Option, Range, Switch
from songwreck.library.settings import Settings
from songwreck.stage.forms import CHOSEN, RADIUS, Box, Part, Pointer
from songwreck.stage.glyphs import glyph
from songwreck.stage.intents import Intent
from songwreck.stage.nodes import Node
from songwreck.stage.widgets import GOLD, INK, MUTED, PAPER, TRACK, Label, Panel, picture

PADDING, CONTROL_WIDTH, VALUE_WIDTH = 22, 400, 100
KNOB, SWITCH_WIDTH = 22, 56
CARD = "#2e3251"
_DARK_TRACK = "#1d214038"
_WAYS = {"left": -1, "right": 1}


class Row(Part):
    """`changed` hears of each new value, and of a press of a button."""

    def __init__(
        self, parent: Node, box: Box, option: Option, settings: Settings, changed: Callable[[Option], None]
    ) -> None:
        super().__init__(parent, box, option.title)
        self.option, self._settings, self._changed = option, settings, changed
        self._right, self._middle = box.width - PADDING, box.height / 2
        self._left = self._right - CONTROL_WIDTH
        self._back = Panel(self.node, 0, 0, box.width, box.height, radius=RADIUS)
        self._title = Label(self.node, option.title, PADDING, self._middle, 22)
        self._look: tuple[bool, Any] | None = None
        self._build()

    @property
    def value(self) -> Any:
        return getattr(self._settings, self.option.field)

    def draw(self, *, focused: bool) -> None:
        if (focused, self.value) != self._look:
            self._look = focused, self.value
            self._back.tint(GOLD if focused else CARD)
            self._title.tint(INK if focused else PAPER)
            self._show(INK if focused else GOLD, _DARK_TRACK if focused else TRACK)

    def _set(self, value: Any) -> None:
        if value != self.value:
            setattr(self._settings, self.option.field, value)
            self._changed(self.option)

    def _build(self) -> None:
        """Make the control."""

    def _show(self, accent: str, track: str) -> None:
        """Bring it up to date."""


class _SwitchRow(Row):
    def _build(self) -> None:
        self._slot = Panel(
            self.node, self._right - SWITCH_WIDTH, self._middle - 15, SWITCH_WIDTH, 30, radius=15
        )
        self._knob = Panel(self.node, 0, 0, 1, 1)
        self._word = Label(self.node, "", self._right - SWITCH_WIDTH - 14, self._middle, 20, align="right")

    def obey(self, intent: Intent) -> bool:
        if used := intent in ("accept", *_WAYS):
            self._set(not self.value)
        return used

    def _show(self, accent: str, track: str) -> None:
        on, focused = self.value, accent == INK
        self._slot.tint(accent if on else track)
        x = self._right - (KNOB + 4 if on else SWITCH_WIDTH - 4)
        self._knob.place(x, self._middle - KNOB / 2, KNOB, KNOB)
        self._knob.tint((GOLD if focused else INK) if on else INK if focused else MUTED)
        self._word.set("On" if on else "Off")
        self._word.tint(accent if on or focused else MUTED)


class _RangeRow(Row):
    option: Range
    _LENGTH = CONTROL_WIDTH - VALUE_WIDTH

    def _build(self) -> None:
        self._track = Panel(self.node, self._left, self._middle - 4, self._LENGTH, 8)
        self._fill, self._knob = Panel(self.node, 0, 0, 1, 1), Panel(self.node, 0, 0, 1, 1)
        self._word = Label(self.node, "", self._right, self._middle, 20, align="right")
        self._sliding = False

    def point(self, pointer: Pointer) -> None:
        along, option = pointer.x - self._left, self.option
        self._sliding = -KNOB < along < self._LENGTH + KNOB if pointer.clicked else self._sliding
        if self._sliding and pointer.dragging:
            self._set(option.nearest(option.least + (option.most - option.least) * along / self._LENGTH))
        elif pointer.wheel:
            self._set(option.nearest(self.value - pointer.wheel * option.step))

    def obey(self, intent: Intent) -> bool:
        if intent in _WAYS:
            self._set(self.option.nearest(self.value + _WAYS[intent] * self.option.step))
        return intent in _WAYS

    def _show(self, accent: str, track: str) -> None:
        option = self.option
        zero, x = (
            self._left + self._LENGTH * (value - option.least) / (option.most - option.least)
            for value in (max(option.least, 0), self.value)
        )
        self._track.tint(track)
        self._fill.place(min(zero, x), self._middle - 4, abs(x - zero), 8)
        self._knob.place(x - KNOB / 2, self._middle - KNOB / 2, KNOB, KNOB)
        self._word.set(option.in_words(self.value))
        for each in (self._fill, self._knob, self._word):
            each.tint(accent)


class _OneOfRow(Row):
    option: OneOf

    def _build(self) -> None:
        self._centre = self._left + CONTROL_WIDTH / 2
        self._well = Panel(self.node, self._left - 8, self._middle - 18, CONTROL_WIDTH + 8, 36, radius=10)
        self._arrows = [
            picture(self.node, glyph("play", PAPER), x, self._middle, 20)
            for x in (self._left + 12, self._right - 20)
        ]
        self._arrows[0].set_r(180)
        self._word = Label(
            self.node, "", self._centre - 4, self._middle, 20, align="centre", most=CONTROL_WIDTH - 72
        )

    def point(self, pointer: Pointer) -> None:
        if pointer.clicked:
            self.obey("left" if self._left - PADDING < pointer.x < self._centre else "right")

    def obey(self, intent: Intent) -> bool:
        if used := intent in ("accept", *_WAYS):
            values = list(self.option.choices(self._settings))
            self._set(values[(values.index(self.value) + _WAYS.get(intent, 1)) % len(values)])
        return used

    def _show(self, accent: str, track: str) -> None:
        self._well.tint("#1d21401c" if accent == INK else "#1d214080")
        self._word.set(self.option.choices(self._settings)[self.value])
        self._word.tint(accent)
        for arrow in self._arrows:
            arrow.set_texture(glyph("play", INK if accent == INK else MUTED))


class _ErrandRow(Row):
    def _build(self) -> None:
        self._pill = Panel(self.node, self._right - 130, self._middle - 17, 130, 34, radius=17)
        Label(self.node, "Measure", self._right - 65, self._middle, 18, align="centre")

    def obey(self, intent: Intent) -> bool:
        if intent == "accept":
            self._changed(self.option)
        return intent == "accept"

    def _show(self, accent: str, track: str) -> None:
        self._pill.tint(INK if accent == INK else CHOSEN)


ROWS: dict[type[Option], type[Row]] = {
    Switch: _SwitchRow,
    Range: _RangeRow,
    OneOf: _OneOfRow,
    Errand: _ErrandRow,
}
