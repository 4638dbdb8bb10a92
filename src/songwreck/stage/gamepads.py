"""The buttons of every gamepad, which may be plugged in or pulled out at any time."""

from panda3d import core as p3d

BUTTON_NAMES = {
    **{f"dpad_{way}": way.capitalize() for way in ("left", "right", "up", "down")},
    **{f"face_{letter}": letter.upper() for letter in "abxy"},
    "lshoulder": "LB",
    "rshoulder": "RB",
    "start": "Start",
    "back": "Back",
}


def plugged_in() -> list[p3d.InputDevice]:
    manager = p3d.InputDeviceManager.get_global_ptr()
    manager.update()
    pads = manager.get_devices(p3d.InputDevice.DeviceClass.gamepad)  # type: ignore[arg-type]
    return [pads[index] for index in range(len(pads))]


class Gamepads:
    def __init__(self) -> None:
        self._held: dict[p3d.InputDevice, set[str]] = {}

    def poll(self) -> list[tuple[str, bool]]:
        """Each button that went down or up since the last poll. A pad that is gone lets go of all."""
        changes, before, self._held = [], self._held, {}
        for pad in plugged_in():
            pad.poll()
            if pad.connected:
                held = self._held[pad] = before.pop(pad, set())
                for event in pad.get_button_events().events if pad.has_button_event() else ():
                    name, down = event.button.name, event.type != event.T_up
                    (held.add if down else held.discard)(name)
                    changes.append((name, down))
        return changes + [(name, False) for held in before.values() for name in held]
