"""The table in which keys and buttons are bound to actions."""

from collections.abc import Sequence

from songwreck.app.preferences.rows import CARD
from songwreck.library.actions import PAUSE_KEYS, Action
from songwreck.library.bindings import GROUPS, TITLES, Group, clashes, rebind, reset
from songwreck.stage.input.controls import Controls
from songwreck.stage.input.gamepads import BUTTON_NAMES
from songwreck.stage.input.intents import Intent
from songwreck.stage.nodes import Node
from songwreck.stage.ui.dialogs import Dialog
from songwreck.stage.ui.forms import CHOSEN, RADIUS, Box, Part, Pointer
from songwreck.stage.ui.scrolling import BAR_WIDTH, WHEEL_ROWS, ScrollBar, Scroller
from songwreck.stage.ui.widgets import CORAL, GOLD, INK, MUTED, PAPER, Bar, Label, Panel, show
from songwreck.stage.view import Staging

SLOTS = 3  # for each of the two kinds of device
WAITING_S = 6.0
HEAD, PITCH = 30, 42
_TITLE_WIDTH, _SLOT_PITCH, _GAP = 310, 134, 24
_CLEARING = ("delete", "backspace", "face_x", "mouse3")


def _left_of(column: int) -> float:
    return _TITLE_WIDTH + column * _SLOT_PITCH + _GAP * (column >= SLOTS)


class KeyTable(Part):
    """Each row is an action, with slots for the keyboard and mouse, and then for a gamepad."""

    def __init__(self, parent: Node, box: Box, staging: Staging) -> None:
        super().__init__(parent, box, "keys")
        self._staging, self._controls = staging, staging.controls
        self._scroller, self._column = Scroller(int((box.height - HEAD) // PITCH)), 0
        for column, title in ((0, "Keyboard and mouse"), (SLOTS, "Gamepad")):
            Label(self.node, title, _left_of(column) + 4, HEAD / 2 - 3, 16, colour=MUTED)
        self._lines = [
            _Line(self.node, HEAD + row * PITCH, box.width - BAR_WIDTH) for row in range(self._scroller.rows)
        ]
        self._bar = ScrollBar(
            self.node, Box(0, HEAD, box.width, PITCH * len(self._lines) - 4), self._scroller
        )
        self._question: _Question | None = None
        self.open(GROUPS[0])

    @property
    def action(self) -> Action:
        return self.group.actions[self._scroller.cursor]

    @property
    def trouble(self) -> str:
        """With the action under the cursor, if any."""
        found = self._clashes.get(self.action, {})
        if found:
            key = self._key if self._key in found else next(iter(found))
            other, mode = found[key]
            return f'{self._controls.name_of(key)} is also "{TITLES[other]}" in {mode}, and does both.'
        return "" if self._controls.bindings[self.action] else "Nothing is bound to this."

    def open(self, group: Group) -> None:
        self.group, self._scroller.count = group, len(group.actions)
        self._scroller.move_to(0)
        self._take_up()

    def reset(self) -> None:
        reset(self._staging.settings, self.group.actions)
        self._take_up()

    def clear_if_asked(self) -> None:
        """While it has the focus."""
        if any(key in self._controls.keys_pressed for key in _CLEARING):
            self._bind(None)

    def wait(self, elapsed_s: float) -> None:
        if self._question:
            self._question.wait(elapsed_s)

    def close(self) -> None:
        if self._question:
            self._question.close()
        self.overlay = self._question = None

    def point(self, pointer: Pointer) -> None:
        scroller, row = self._scroller, int((pointer.y - HEAD) // PITCH)
        on_bar = self._bar.point(pointer)
        scroller.scroll(WHEEL_ROWS * pointer.wheel)
        if 0 <= row < min(scroller.rows, scroller.count) and not on_bar:
            scroller.move_to(scroller.top + row)
            self._column = max((each for each in range(2 * SLOTS) if _left_of(each) <= pointer.x), default=0)
            if pointer.clicked:
                self.obey("accept")

    def obey(self, intent: Intent) -> bool:
        if intent in ("left", "right"):
            self._column = (self._column + (1 if intent == "right" else -1)) % (2 * SLOTS)
        elif intent == "accept" and self._key not in PAUSE_KEYS:
            self.overlay = self._question = _Question(self._staging, self, on_pad=self._column >= SLOTS)
        else:
            return self._scroller.obey(intent)
        return True

    def answer(self, key: str | None) -> None:
        self.close()
        if key:
            self._bind(key)

    def draw(self, *, focused: bool) -> None:
        top, count = self._scroller.top, self._scroller.count
        for place, line in enumerate(self._lines):
            show(line.node, top + place < count)
            if top + place < count:
                action = self.group.actions[top + place]
                here = self._column if focused and action == self.action else None
                keys, clashing = self._slots(action), self._clashes.get(action, {})
                names = [key and self._controls.name_of(key) + " !" * (key in clashing) for key in keys]
                line.draw(TITLES[action], names, [key in clashing for key in keys], here)
        self._bar.draw()

    @property
    def _key(self) -> str:
        return self._slots(self.action)[self._column]

    def _slots(self, action: Action) -> list[str]:
        """An empty one is ""."""
        keys = self._controls.bindings[action]
        kinds = ([key for key in keys if (key in BUTTON_NAMES) == on_pad] for on_pad in (False, True))
        return [key for kind in kinds for key in (kind + [""] * SLOTS)[:SLOTS]]

    def _bind(self, key: str | None) -> None:
        rebind(self._staging.settings, self.action, self._controls.bindings[self.action], self._key, key)
        self._take_up()

    def _take_up(self) -> None:
        self._controls.rebind()
        self._clashes = clashes(self._controls.bindings)


class _Line:
    def __init__(self, parent: Node, top: float, width: float) -> None:
        self.node, middle = parent.attach_new_node("line"), top + PITCH / 2 - 2
        self._back = Panel(self.node, 0, top, width, PITCH - 4, radius=RADIUS)
        self._title = Label(self.node, "", 18, middle, 19, most=_TITLE_WIDTH - 24)
        lefts, wide = [_left_of(column) for column in range(2 * SLOTS)], _SLOT_PITCH - 6
        self._caps = [Panel(self.node, left, top + 4, wide, PITCH - 12, radius=8) for left in lefts]
        self._names = [
            Label(self.node, "", left + wide / 2, middle, 17, align="centre", most=wide - 8) for left in lefts
        ]

    def draw(self, title: str, names: Sequence[str], clashing: Sequence[bool], here: int | None) -> None:
        self._back.tint(CARD if here is None else "#3a3f63")
        self._title.set(title)
        self._title.tint(PAPER if here is None else GOLD)
        for column, (cap, label) in enumerate(zip(self._caps, self._names, strict=True)):
            name, chosen = names[column], column == here
            cap.tint(GOLD if chosen else CORAL if clashing[column] else CHOSEN if name else "#0b0d1f40")
            label.set(name or "+" * chosen)
            label.tint(INK if chosen or clashing[column] else PAPER)


class _Question(Dialog):
    """Waits for a key. It gives up by itself, so that a player with no such device is not stuck."""

    def __init__(self, staging: Staging, table: KeyTable, *, on_pad: bool) -> None:
        super().__init__(staging.window.canvas, TITLES[table.action], 600, 220)
        self._table, self._on_pad, self._left_s = table, on_pad, WAITING_S
        asked = "Press a button, or push a stick" if on_pad else "Press a key, click, or turn the wheel"
        Label(self.card, asked, 28, 104, 24, colour=GOLD)
        Label(self.card, "Esc or Start leaves it as it is", 28, 142, 18, colour=MUTED)
        self._bar = Bar(self.card, 28, 186, 544)
        self._bar.set(1)

    def wait(self, elapsed_s: float) -> None:
        self._left_s -= min(elapsed_s, 0.5)
        self._bar.set(max(self._left_s, 0) / WAITING_S)

    def update(self, controls: Controls) -> None:
        key = next(iter(controls.keys_pressed), None)
        if key or self._left_s <= 0:
            fitting = (key in BUTTON_NAMES) == self._on_pad and key not in PAUSE_KEYS
            self._table.answer(key if fitting else None)
