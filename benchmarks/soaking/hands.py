"""Input that joins the window's own queue of events, and a stand-in gamepad.

Whatever takes time is a generator, which yields once a frame.
"""

import random
import string
from collections.abc import Iterator
from types import SimpleNamespace

from panda3d import core as p3d

from benchmarks.soaking.desktop import Desktop
from songwreck.library.actions import DEFAULT_KEYS
from songwreck.stage.input import gamepads
from songwreck.stage.window import Window
from tests.words import words_on

Frames = Iterator[None]

_AXES = ("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger")
_PAD_BUTTONS = [name for name in gamepads.BUTTON_NAMES if "stick_" not in name and "trigger" not in name]
_EDITING = ["enter", "tab", "delete", "home", "end", "page_up", "page_down", "lalt", "f6", "f11", "f12"]
_BOUND = [key for keys in DEFAULT_KEYS.values() for key in keys if key not in gamepads.BUTTON_NAMES]
_KEYS = [*_BOUND, *_EDITING, *string.ascii_lowercase, *_PAD_BUTTONS]
_WAYS_OUT = ("escape", "start", "face_b", "p", "backspace", "`", "back")
_TEXTS = ("a", "cut", "/", "~", "..", "%_'\"\\", "é夜אב🎵", "-1e999", "nan", "0", "\x01x\x02", "W" * 300)
_SIZES = ((320, 180), (400, 225), (240, 320), (480, 120), (333, 217), (64, 48), (1, 1))
SIZE = _SIZES[0]


class Pad:
    """As much of Panda3D's `InputDevice` as the game reads."""

    def __init__(self) -> None:
        self.connected, self.events = True, []
        self.axes = [
            SimpleNamespace(axis=p3d.InputDevice.Axis[name], value=0.0, known=True) for name in _AXES
        ]

    def poll(self) -> None:
        pass

    def has_button_event(self) -> bool:
        return bool(self.events)

    def get_button_events(self) -> SimpleNamespace:
        events, self.events = self.events, []
        return SimpleNamespace(events=events)


class Hands:
    def __init__(self, window: Window) -> None:
        self._window, self._device, self._pad = window, window.output.get_input_device(0), Pad()
        self._desktop = Desktop(window.output)
        self._held: list[str] = []
        self.inputs = 0  # random ones
        gamepads.plugged_in = lambda: [self._pad] * self._pad.connected

    @property
    def words(self) -> dict[str, tuple[int, int]]:
        return words_on(self._window)

    def press(self, *keys: str) -> Frames:
        """Within one frame."""
        for key in keys:
            self._send(key, down=True)
            self._send(key, down=False)
        yield

    def click(self, pixel: tuple[int, int]) -> Frames:
        self._desktop.point_at(*pixel)
        yield from self.press("mouse1")

    def type(self, text: str) -> None:
        for letter in text:
            self._device.keystroke(ord(letter))

    def resize(self, size: tuple[int, int]) -> None:
        self._window.output.request_properties(p3d.WindowProperties(size=size, origin=(0, 0)))

    def mash(self, dice: random.Random, steps: int) -> Frames:
        """A few random things in each frame. Then it lets go."""
        deeds = {
            self._key: 50,
            self._hold: 14,
            self._point: 10,
            self._click: 14,
            self._tilt: 7,
            self._type: 3,
        }
        deeds |= {self._replug: 0.5, self._resize: 1, self._refocus: 0.6}
        for _ in range(steps):
            for deed in dice.choices(list(deeds), list(deeds.values()), k=dice.randint(1, 4)):
                deed(dice)
                self.inputs += 1
            yield
        while self._held:
            self._send(self._held.pop(), down=False)
        self._pad = Pad()
        self._desktop.focus(on_game=True)
        if self._window.size != SIZE:
            self.resize(SIZE)
        yield

    def _key(self, dice: random.Random) -> None:
        key = dice.choice(_KEYS)
        if key not in _WAYS_OUT or dice.random() < 0.3:  # or it would seldom stay anywhere
            next(self.press(key))

    def _hold(self, dice: random.Random) -> None:
        key = dice.choice([*self._held, *"wwwasd", "lshift", "lcontrol", "mouse1", dice.choice(_KEYS)])
        (self._held.remove if key in self._held else self._held.append)(key)
        self._send(key, down=key in self._held)

    def _point(self, dice: random.Random) -> None:
        self._desktop.point_at(*(dice.randint(-20, side + 20) for side in self._window.size))

    def _click(self, dice: random.Random) -> None:
        """Mostly on some words, which may be a button's."""
        self._point(dice)
        if dice.random() < 0.7 and (places := list(self.words.values())):
            self._desktop.point_at(*dice.choice(places))
        next(self.press(dice.choice(["mouse1"] * 7 + ["mouse2", "mouse3", "wheel_up", "wheel_down"])))

    def _tilt(self, dice: random.Random) -> None:
        dice.choice(self._pad.axes).value = dice.choice([0, 1, -1, dice.uniform(-1, 1)])

    def _type(self, dice: random.Random) -> None:
        self.type(dice.choice(_TEXTS))

    def _replug(self, _: random.Random) -> None:
        self._pad.connected ^= True

    def _refocus(self, dice: random.Random) -> None:
        self._desktop.focus(on_game=dice.random() < 0.5)

    def _resize(self, dice: random.Random) -> None:
        self.resize(dice.choice(_SIZES))

    def _send(self, key: str, *, down: bool) -> None:
        """The events that X11 would give."""
        device = self._device
        if key in _PAD_BUTTONS:
            self._pad.events.append(SimpleNamespace(button=SimpleNamespace(name=key), type=down, T_up=False))
            return
        button = p3d.ButtonRegistry.ptr().find_button(key)
        if not key.startswith(("mouse", "wheel")):
            (device.raw_button_down if down else device.raw_button_up)(button)
        (device.button_down if down else device.button_up)(button)
        if down and (len(key) == 1 or key == "space"):
            device.keystroke(ord(" " if key == "space" else key))
