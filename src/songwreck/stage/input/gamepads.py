"""The buttons and sticks of every gamepad, which may be plugged in or pulled out at any time."""

import math

from panda3d import core as p3d

DEAD_TILT, FULL_TILT = 0.2, 0.95  # sticks rest a little off centre, and do not quite reach their rims
PRESSING_TILT, RELEASING_TILT = 0.5, 0.3  # apart, so that a trembling stick presses once
_WAYS = ("left", "right", "up", "down")
BUTTON_NAMES = {
    **{f"dpad_{way}": way.capitalize() for way in _WAYS},
    **{f"{side}stick_{way}": f"{side.upper()}S {way}" for side in "lr" for way in _WAYS},
    **{f"face_{letter}": letter.upper() for letter in "abcxyz12"},
    "lshoulder": "LB",
    "rshoulder": "RB",
    "ltrigger": "LT",
    "rtrigger": "RT",
    "lstick": "LS click",
    "rstick": "RS click",
    "lgrip": "Left grip",
    "rgrip": "Right grip",
    "start": "Start",
    "back": "Back",
    "guide": "Guide",
}
_STICKS = {"lstick": ("left_x", "left_y"), "rstick": ("right_x", "right_y")}
_TRIGGERS = {"ltrigger": "left_trigger", "rtrigger": "right_trigger"}


def plugged_in() -> list[p3d.InputDevice]:
    manager = p3d.InputDeviceManager.get_global_ptr()
    manager.update()
    pads = manager.get_devices(p3d.InputDevice.DeviceClass.gamepad)  # type: ignore[arg-type]
    return [pads[index] for index in range(len(pads))]


class Gamepads:
    """A trigger, and each way of a stick, is a button too."""

    def __init__(self) -> None:
        self._held: dict[p3d.InputDevice, set[str]] = {}
        self.tilts: dict[str, float] = {}  # how far each of those is pushed, up to 1; none that is at rest

    def poll(self) -> list[tuple[str, bool]]:
        """Each button that went down or up since the last poll. A pad that is gone lets go of all."""
        changes, before, self._held, self.tilts = [], self._held, {}, {}
        for pad in plugged_in():
            pad.poll()
            if pad.connected:
                held = self._held[pad] = before.pop(pad, set())
                for name, down in self._news(pad, held):
                    (held.add if down else held.discard)(name)
                    changes.append((name, down))
        return changes + [(name, False) for held in before.values() for name in held]

    def _news(self, pad: p3d.InputDevice, held: set[str]) -> list[tuple[str, bool]]:
        tilts = _tilts(pad)
        events = pad.get_button_events().events if pad.has_button_event() else ()
        # Some drivers report a trigger both as an axis and as a button.
        news = [
            (each.button.name, each.type != each.T_up) for each in events if each.button.name not in tilts
        ]
        for name, tilt in tilts.items():
            if tilt > self.tilts.get(name, 0):
                self.tilts[name] = tilt
            if (tilt > (RELEASING_TILT if name in held else PRESSING_TILT)) != (name in held):
                news.append((name, name not in held))
        return news


def _tilts(pad: p3d.InputDevice) -> dict[str, float]:
    values = {each.axis.name: each.value for each in pad.axes if each.known}
    tilts = {name: _alive(values[axis]) for name, axis in _TRIGGERS.items() if axis in values}
    for stick, axes in _STICKS.items():
        x, y = (values.get(axis, 0.0) for axis in axes)
        scale = _alive(math.hypot(x, y)) / max(math.hypot(x, y), DEAD_TILT)
        for way, tilt in zip(_WAYS, (-x, x, y, -y), strict=True):
            tilts[f"{stick}_{way}"] = max(tilt * scale, 0)
    return tilts


def _alive(tilt: float) -> float:
    return min(max((tilt - DEAD_TILT) / (FULL_TILT - DEAD_TILT), 0), 1)
