from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from songwreck.library.settings import Settings
from songwreck.stage import gamepads
from songwreck.stage.controls import Controls
from songwreck.stage.menus import Button, Menu, Stepper
from songwreck.stage.window import Window


class Pad:
    def __init__(self):
        self.connected, self._events, self.axes = True, [], []

    def send(self, name, *downs):
        button = SimpleNamespace(name=name)
        self._events += [SimpleNamespace(button=button, type=down, T_up=False) for down in downs]

    def poll(self):
        pass

    def has_button_event(self):
        return bool(self._events)

    def get_button_events(self):
        events, self._events = self._events, []
        return SimpleNamespace(events=events)


@pytest.fixture
def pads(monkeypatch):
    pads = [Pad()]
    monkeypatch.setattr(gamepads, "plugged_in", lambda: pads)
    return pads


@pytest.fixture
def controls(pads):
    window = MagicMock(**{"is_closed.return_value": False})
    window.get_pointer.return_value = SimpleNamespace(x=0, y=0)
    return Controls(window, Settings())


def test_looking_for_real_pads_is_safe_with_none():
    assert all(isinstance(name, str) for name, _ in gamepads.Gamepads().poll())


def test_a_button_is_a_key_even_when_tapped_within_a_frame(pads, controls):
    pads[0].send("dpad_left", True, False)
    pads[0].send("start", True)
    controls.poll()
    assert (controls.pressed("lane_1"), controls.pressed("pause")) == (True, True)
    assert controls.key_name("lane_4") == "B"
    controls.poll()
    assert (controls.held("lane_1"), controls.held("pause")) == (False, True)


@pytest.mark.parametrize("still_listed", [False, True])
def test_a_pad_that_is_pulled_out_lets_go_and_another_takes_over(pads, controls, still_listed):
    pads[0].send("face_b", True)
    controls.poll()
    pads[0].connected = False
    del pads[still_listed:]
    controls.poll()
    assert not controls.held("lane_4")
    pads.append(Pad())
    pads[-1].send("face_b", True)
    controls.poll()
    assert controls.pressed("lane_4")


def test_a_pad_works_a_menu(pads, controls):
    done = []
    items = [Stepper("Size", lambda: "3", done.append), Button("Go", lambda: done.append("go"))]
    with Window((64, 36), offscreen=True) as window:
        menu = Menu(window.canvas, window.canvas.layer(0), items, 0, 0, 400)
        for name in ("dpad_left", "dpad_right", "dpad_down", "face_a"):
            pads[0].send(name, True, False)
            controls.poll()
            menu.update(controls)
    assert done == [-1, 1, "go"]
