"""One frame's input, and the one focus that mouse, keys and gamepad all move."""

import math
from collections import deque
from typing import NamedTuple

from songwreck.stage.input.controls import Controls
from songwreck.stage.input.navigation import Move
from songwreck.stage.ui.forms import Box

ZOOMS_PER_S, ZOOM_PER_NOTCH = 2.0, 0.25  # doublings
DRAG_FROM = 4  # units: a press that moves less is a click
_BUTTONS = ("mouse1", "mouse2", "mouse3")
_NEXT_PANEL = ("tab", "face_y")
_SWAYS = (("j", "rstick_left"), ("l", "rstick_right"), ("i", "rstick_up"), ("k", "rstick_down"))
_ZOOMS = (("-", "page_down", "ltrigger"), ("=", "page_up", "rtrigger"))


class Stop(NamedTuple):
    """A place where the focus can be."""

    name: str
    panel: str
    box: Box
    adjusts: bool  # left and right change its value
    visible: bool


class Touch(NamedTuple):
    focused: bool = False
    clicked: bool = False
    dragged: bool = False  # from the frame of the click until the button is let go
    accepted: bool = False  # by a key or a gamepad
    step: int = 0


class Hands:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self.x = self.y = self.dx = self.dy = self.elapsed_s = 0.0
        self.keys: list[str] = []
        self.move: Move | None = None  # whoever uses it sets it to None
        self.focus, self.stops = "", list[Stop]()
        self.gesture = 0  # changes with each click and move of the focus, so that a drag is undone as one
        self.travel = 0.0  # since the last click
        self._waiting: deque[Move] = deque()
        self._held: set[str] = set()
        self._grabbed, self._moved, self._last_in = "", False, dict[str, str]()

    def begin(self, place: tuple[float, float], elapsed_s: float, *, deaf: bool) -> None:
        """A frame takes one move, so that quick presses each meet what the last has left."""
        controls, self.stops, self.elapsed_s = self.controls, [], min(elapsed_s, 0.1)
        self.keys = [] if deaf else controls.keys_pressed
        self._held = set() if deaf else controls.keys_held.union(self.keys)
        self.dx, self.dy = (0, 0) if self.pressed(*_BUTTONS) else (place[0] - self.x, place[1] - self.y)
        self.x, self.y = place
        self._moved = controls.pointer_moved and not deaf
        self.travel += math.hypot(self.dx, self.dy)
        if self.pressed(*_BUTTONS):
            self.travel, self._grabbed, self.gesture = 0, "", self.gesture + 1
        if deaf:
            self._waiting.clear()
        elif not (self.commanding or self.pressed("tab")):
            self._waiting.extend(move for move in controls.moves if not move.startswith("page"))
        self.move = self._waiting.popleft() if self._waiting else None

    def pressed(self, *keys: str) -> bool:
        return any(key in self.keys for key in keys)

    def held(self, *keys: str) -> bool:
        return not self._held.isdisjoint(keys)

    @property
    def commanding(self) -> bool:
        return self.held("lcontrol", "rcontrol", "lmeta", "rmeta")

    @property
    def shifted(self) -> bool:
        return self.held("lshift", "rshift")

    def command(self, letter: str) -> bool:
        """Whether Ctrl was pressed with the key that has this letter on it."""
        return self.commanding and any(self.controls.name_of(key) == letter for key in self.keys)

    def wheel(self, box: Box) -> int:
        """Notches up, over the box."""
        return (self.keys.count("wheel_up") - self.keys.count("wheel_down")) * box.holds(self.x, self.y)

    def sway(self) -> tuple[float, float]:
        """The seconds for which the view was pushed right and down."""
        left, right, up, down = (self.held(*keys) * self.elapsed_s for keys in _SWAYS)
        return right - left, down - up

    def zoom(self, box: Box) -> float:
        """How many times larger the view in the box is to be."""
        held = self.held(*_ZOOMS[1]) - self.held(*_ZOOMS[0])
        return math.pow(2, ZOOM_PER_NOTCH * self.wheel(box) + ZOOMS_PER_S * held * self.elapsed_s)

    def grip(self, name: str, box: Box) -> Touch:
        """For what only the pointer works, with any of its buttons."""
        clicked = self.pressed(*_BUTTONS) and box.holds(self.x, self.y) and not self._grabbed
        self._grabbed = name if clicked else self._grabbed
        return Touch(clicked=clicked, dragged=self._grabbed == name)

    def touch(self, stop: Stop) -> Touch:
        self.stops.append(stop)
        clicked = stop.visible and self.pressed("mouse1") and self.grip(stop.name, stop.box).clicked
        if clicked or (self._moved and stop.visible and not self._grabbed and stop.box.holds(self.x, self.y)):
            self.focus = stop.name
        if self.focus != stop.name:
            return Touch()
        self._last_in[stop.panel] = stop.name
        accepted = self.take("accept")
        step = self.take("right") - self.take("left") if stop.adjusts else 0
        return Touch(True, clicked, self._grabbed == stop.name, accepted, step)

    def take(self, move: Move) -> bool:
        taken = self.move == move
        self.move = None if taken else self.move
        return taken

    def end(self) -> None:
        if self.controls.keys_held.isdisjoint(_BUTTONS):
            self._grabbed = ""
        here = next((stop for stop in self.stops if stop.name == self.focus), None)
        if here is None:  # it has gone, so stay in its panel
            panel = self.focus.partition("/")[0]
            there = next((stop for stop in self.stops if stop.panel == panel), self.stops[0])
        elif self.pressed(*_NEXT_PANEL):
            there = self._in_next_panel(here)
        elif self.move in ("up", "down", "left", "right"):
            there = self._towards(here, self.move)
        else:
            return
        self.focus, self.gesture = there.name, self.gesture + 1

    def _in_next_panel(self, here: Stop) -> Stop:
        panels = list(dict.fromkeys(stop.panel for stop in self.stops))
        panel = panels[(panels.index(here.panel) + (-1 if self.shifted else 1)) % len(panels)]
        inside = [stop for stop in self.stops if stop.panel == panel]
        return next((stop for stop in inside if stop.name == self._last_in.get(panel)), inside[0])

    def _towards(self, here: Stop, way: Move) -> Stop:
        fellows = [stop for stop in self.stops if stop.panel == here.panel]
        following = fellows.index(here) + (1 if way == "down" else -1)
        if here.adjusts and 0 <= following < len(fellows):
            return fellows[following]  # even if it is beside it, since left and right are taken
        for stops in (fellows, [stop for stop in self.stops if stop.visible]):
            costs = {stop: here.box.cost_to(stop.box, way, strict=stops is fellows) for stop in stops}
            if costs and costs[best := min(costs, key=costs.__getitem__)] < math.inf:
                return best
        return here
