"""Keys, mouse and gamepads, as actions. Keys go by their place on the keyboard, not their letter."""

import math
import time
from collections.abc import Sequence

from panda3d import core as p3d

from songwreck.library.actions import DEFAULT_KEYS, PAUSE_KEYS, Action
from songwreck.library.settings import Settings
from songwreck.sim.contract import Pace
from songwreck.stage.input.gamepads import BUTTON_NAMES, Gamepads
from songwreck.stage.input.navigation import Move, Navigation

SLOWEST_RADIANS_PER_PX, FASTEST_RADIANS_PER_PX = 0.0006, 0.0096
SLOWEST_RADIANS_PER_S, FASTEST_RADIANS_PER_S = 1.0, 6.0  # by a stick or a key
CREEPING_TILT = 0.55  # a stick that is pushed less than this creeps
_KEY_NAMES = BUTTON_NAMES | {
    "lshift": "Shift",
    "rshift": "Right Shift",
    "lcontrol": "Ctrl",
    "rcontrol": "Right Ctrl",
    "lalt": "Alt",
    "ralt": "Right Alt",
    "lmeta": "Meta",
    "rmeta": "Right Meta",
    "escape": "Esc",
    "mouse1": "Click",
    "mouse2": "Middle click",
    "mouse3": "Right click",
}
_CLUSTERS = {"ls ": "Left stick", "rs ": "Right stick", "": None}
_EDITING_KEYS = {"backspace", "enter", "tab", "page_up", "page_down"} | {
    f"arrow_{way}" for way in ("left", "right", "up", "down")
}
_SETTLING_FRAMES = 3  # the pointer jumps as it is captured


class Controls:
    """The state of the player's hands. With no window, nothing is ever pressed."""

    def __init__(self, window: p3d.GraphicsWindow | None, settings: Settings) -> None:
        self._window, self._settings = window, settings
        self._rebindings = 0
        self.rebind()
        self._layout = window.get_keyboard_map() if window else None
        self._pads, self._navigation = Gamepads(), Navigation()
        self._captured = self._hidden = self._ever_focused = False
        self._settling = 0
        self._grab: int = p3d.WindowProperties.M_relative
        self._motion_px = (0.0, 0.0)
        self.keys_held: set[str] = set()
        self.keys_pressed: list[str] = []  # since the last poll, in order
        self.typed: list[str] = []  # characters and the names of editing keys, with repeats, in order
        self.typing = False  # while it is set, no action is pressed or held
        self.pointer_px = (0.0, 0.0)
        self.pointer_moved = False
        self.on_pad = False  # whether the last press was a gamepad's
        self.away = False  # whether the window has had the keyboard, and lost it

    def rebind(self) -> None:
        """Take up the settings' keys. Esc and Start always pause, so that the settings can be reached."""
        self.bindings, self._rebindings = self._settings.bindings(), self._rebindings + 1
        self.unknown_keys: list[str] = []  # an action bound to one of these keeps its usual keys
        for action, keys in self.bindings.items():
            if unknown := [key for key in keys if not _exists(key)]:
                self.unknown_keys += unknown
                self.bindings[action] = DEFAULT_KEYS[action]
        self.bindings["pause"] = tuple(dict.fromkeys((*self.bindings["pause"], *PAUSE_KEYS)))

    @property
    def moves(self) -> list[Move]:
        """What this frame asks of a menu, by keys, D-pad, stick or triggers. One that is held repeats."""
        return self._navigation.moves(self.keys_pressed, typing=self.typing)

    def held(self, action: Action) -> bool:
        """A tap shorter than a frame counts as held for that frame."""
        return self.pressed(action) or not (self.typing or self.keys_held.isdisjoint(self.bindings[action]))

    def pressed(self, action: Action) -> bool:
        if self.typing or not self.keys_pressed:
            return False
        return any(key in self.keys_pressed for key in self.bindings[action])

    def axis(self, negative: Action, positive: Action) -> float:
        """From -1 to 1. Only a stick or a trigger gives less than the whole."""
        return self._push(positive) - self._push(negative)

    def _push(self, action: Action) -> float:
        tilts = self._pads.tilts
        if self.typing or self.away or not tilts:
            return self.held(action)
        down = self.keys_held.union(self.keys_pressed)
        return max((tilts.get(key, key in down) for key in self.bindings[action]), default=0)

    def walk(self, heading: float) -> tuple[float, float, Pace]:
        """The way east and north, at most 1 long, for someone who faces `heading`; and the pace."""
        right, ahead = self.axis("left", "right"), self.axis("back", "forward")
        sin, cos, tilt = math.sin(heading), math.cos(heading), math.hypot(right, ahead)
        creeping = self.held("creep") or (0 < tilt < CREEPING_TILT and not self.held("run"))
        pace: Pace = "creep" if creeping else "run" if self.held("run") else "walk"
        length = max(tilt, CREEPING_TILT)
        return (right * cos + ahead * sin) / length, (ahead * cos - right * sin) / length, pace

    def look(self, elapsed_s: float) -> tuple[float, float]:
        """Radians to turn right and up this frame."""
        per_px = _between(SLOWEST_RADIANS_PER_PX, FASTEST_RADIANS_PER_PX, self._settings.mouse_speed)
        across, rise = self.axis("look_left", "look_right"), self.axis("look_down", "look_up")
        per_s = _between(SLOWEST_RADIANS_PER_S, FASTEST_RADIANS_PER_S, self._settings.stick_speed)
        per_push = per_s * elapsed_s * min(math.hypot(across, rise), 1)  # a light push aims finely
        right = self._motion_px[0] * per_px + across * per_push
        up = -self._motion_px[1] * per_px + rise * per_push / 2
        return right, -up if self._settings.invert_look else up

    @property
    def naming(self) -> tuple[bool, int]:
        """It changes whenever the names of the keys may have."""
        return self.on_pad, self._rebindings

    def caps(self, actions: Sequence[Action]) -> list[str]:
        """The keycaps that stand for some actions. The four ways of a stick or the like make one."""
        names = [self.key_name(action) for action in actions]
        ways = {name.lower() for name in names}
        for lead, whole in _CLUSTERS.items():
            if ways == {lead + way for way in ("left", "right", "up", "down")}:
                return [whole or ("D-pad" if self.on_pad else "Arrows")]
        return names

    def key_name(self, action: Action) -> str:
        """What is printed on the action's first key, or on its first button while a gamepad is in use."""
        return next(iter(self.key_names(action)), "?")

    def key_names(self, action: Action) -> list[str]:
        """Those of the device in use, or else those of the other."""
        keys = self.bindings[action]
        at_hand = [key for key in keys if (key in BUTTON_NAMES) == self.on_pad]
        return [self.name_of(key) for key in at_hand or keys]

    def name_of(self, key: str) -> str:
        if self._layout and len(key) == 1:
            key = self._layout.get_mapped_button_label(key) or key
        return _KEY_NAMES.get(key) or key.removeprefix("arrow_").replace("_", " ").capitalize()

    def capture_mouse(self, captured: bool, *, hidden: bool = False) -> None:
        """Hide the pointer and turn its motion into looking, or give it back.

        A free one can be `hidden`, for a view to draw. Then only dragging is looking.
        """
        if self._window and (captured, hidden) != (self._captured, self._hidden):
            self._captured, self._hidden, self._settling = captured, hidden, _SETTLING_FRAMES
            self._request(self._grab if captured else p3d.WindowProperties.M_absolute)

    def poll(self) -> None:
        """Take in what happened since the last frame."""
        self.keys_pressed, self.typed = [], []
        if self._window is None or self._window.is_closed():
            return
        device = self._window.get_input_device(0)
        for event in device.get_button_events().events:
            key = event.button.name
            by_place = not key.startswith(("mouse", "wheel"))
            if event.type == (event.T_raw_down if by_place else event.T_down):
                self._press(key, on_pad=False)
            elif event.type == (event.T_raw_up if by_place else event.T_up):
                self.keys_held.discard(key)
            elif event.type == event.T_keystroke and chr(event.keycode).isprintable():
                self.typed.append(chr(event.keycode))
            elif event.type in (event.T_down, event.T_repeat) and key in _EDITING_KEYS:
                self.typed.append(key)
        for key, down in self._pads.poll():
            if down and not self.away:
                self._press(key, on_pad=True)
            else:
                self.keys_held.discard(key)
        focused = bool(self._window.get_properties().foreground)
        self._ever_focused |= focused
        self.away = self._ever_focused and not focused
        if self.away:
            self.keys_held.clear()  # their releases will go to another window
        self._navigation.poll(self.keys_pressed, self.keys_held, time.monotonic())
        self._follow_pointer(self._window)

    def _press(self, key: str, *, on_pad: bool) -> None:
        self.keys_pressed += [] if key in self.keys_held else [key]
        self.keys_held.add(key)
        self.on_pad = on_pad

    def _follow_pointer(self, window: p3d.GraphicsWindow) -> None:
        pointer = window.get_pointer(0)
        motion = pointer.x - self.pointer_px[0], pointer.y - self.pointer_px[1]
        self.pointer_px, self.pointer_moved = (pointer.x, pointer.y), any(motion)
        dragging = self._hidden and not self.keys_held.isdisjoint(("mouse1", "mouse3"))
        self._motion_px = motion if dragging or (self._captured and not self._settling) else (0, 0)
        if not self._captured:
            return
        relative = window.get_properties().mouse_mode == p3d.WindowProperties.M_relative
        self._settling = max(self._settling - 1, 0)
        if self._settling == 1 and not relative:  # not every system has it: confine and recentre instead
            self._grab = p3d.WindowProperties.M_confined
            self._request(self._grab)
        centre = window.get_x_size() // 2, window.get_y_size() // 2
        if not relative and self.pointer_px != centre and window.move_pointer(0, *centre):
            self.pointer_px = centre

    def _request(self, mouse_mode: int) -> None:
        if self._window:
            self._window.request_properties(
                p3d.WindowProperties(cursor_hidden=self._captured or self._hidden, mouse_mode=mouse_mode)
            )


def _exists(key: str) -> bool:
    return key in BUTTON_NAMES or bool(p3d.ButtonRegistry.ptr().find_button(key))


def _between(least: float, most: float, share: float) -> float:
    """Each step of the share multiplies by the same amount."""
    return least * math.pow(most / least, share)
