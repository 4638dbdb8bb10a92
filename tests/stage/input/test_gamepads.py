from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from panda3d import core as p3d

from songwreck.library.settings import Settings
from songwreck.stage.input import gamepads
from songwreck.stage.input.controls import Controls
from songwreck.stage.input.navigation import Navigation
from songwreck.stage.ui.forms import Box, Form, PushButton
from songwreck.stage.ui.rows import Bound, Choice, Look
from songwreck.stage.window import Window


class Pad:
    def __init__(self):
        self.connected, self._events, self.axes = True, [], []

    def send(self, name, *downs):
        button = SimpleNamespace(name=name)
        self._events += [SimpleNamespace(button=button, type=down, T_up=False) for down in downs]

    def tilt(self, **values):
        axes = p3d.InputDevice.Axis
        self.axes = [SimpleNamespace(axis=axes[name], value=at, known=True) for name, at in values.items()]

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
    sizes, size = {-1: "Small", 0: "Usual", 1: "Large"}, Bound(lambda: 0, done.append)
    with Window((64, 36), offscreen=True) as window:
        layer = window.canvas.layer(0)
        choice = Choice(layer, Box(0, 0, 400, 42), "Size", size, Look(), options=lambda: sizes)
        menu = Form(
            window.canvas, [choice, PushButton(layer, Box(0, 48, 400, 42), "Go", lambda: done.append("go"))]
        )
        for name in ("dpad_left", "dpad_right", "dpad_down", "face_a"):
            pads[0].send(name, True, False)
            controls.poll()
            menu.update(controls)
    assert done == [-1, 1, "go"]


@pytest.mark.parametrize(
    ("tilts", "expected"),
    [
        ({"left_x": 0.1, "left_y": -0.1}, (0, 0, "walk")),
        ({"left_y": 0.4}, (0, 0.48, "creep")),
        ({"left_x": -0.6, "left_y": 0.8}, (-0.6, 0.8, "walk")),
        ({"left_x": 1, "left_trigger": 0.9}, (1, 0, "run")),
    ],
)
def test_a_stick_walks_any_way_and_creeps_when_pushed_lightly(pads, controls, tilts, expected):
    pads[0].tilt(**tilts)
    controls.poll()
    assert controls.walk(0) == pytest.approx(expected, abs=0.01)


def test_a_stick_looks_finely_near_its_centre_and_its_prompts_name_it(pads, controls):
    turns = []
    for push in (0.5, 1):
        pads[0].tilt(right_x=push)
        controls.poll()
        turns.append(controls.look(1)[0])
    assert 0 < 4 * turns[0] < turns[1]
    assert controls.caps(("forward", "left", "back", "right")) == ["Left stick"]
    assert controls.caps(("dash", "jump")) == ["RT", "A"]


def test_a_trembling_stick_moves_a_menu_once(pads, controls):
    moves = []
    for push in (0.7, 0.55, 0.7, 0.55, 0, 0.7):
        pads[0].tilt(left_y=-push)
        controls.poll()
        moves.append(controls.moves)
    assert moves == [["down"], [], [], [], [], ["down"]]


@pytest.mark.parametrize(("key", "count"), [("lstick_down", 7), ("rtrigger", 7), ("face_a", 1)])
def test_a_move_that_is_held_repeats_but_a_choice_does_not(key, count):
    navigation, moves = Navigation(), []
    for frame in range(10):
        navigation.poll([key] * (frame == 0), {key}, frame / 10)
        moves += navigation.moves([key] * (frame == 0), typing=False)
    assert len(moves) == count
