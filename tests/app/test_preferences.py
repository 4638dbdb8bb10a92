import itertools

import msgspec
import pytest

from songwreck.app.preferences import page
from songwreck.app.preferences.keys import WAITING_S
from songwreck.library.settings import Settings
from songwreck.stage import speakers
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.pages import Visit
from songwreck.stage.view import Staging
from songwreck.stage.window import Window
from songwreck.synth import Engine
from tests.words import words_on

TO_THE_KEYS = "e e e arrow_down arrow_down"


@pytest.fixture(scope="module")
def window():
    with Window((640, 480), offscreen=True) as window:
        yield window


class Desk:
    def __init__(self, window):
        self.window, self.settings, self.left, self.opened = window, Settings(), [], []
        self.controls = Controls(None, self.settings)
        staging = Staging(window, self.controls, self.settings, PRESETS["low"], False)
        self.page = page.SettingsPage(Visit(staging, pytest.fail, lambda: self.left.append(True)))

    def press(self, keys, elapsed_s=0.2):
        for key in keys.split():
            self.controls.keys_pressed = [key]
            self.page.update(elapsed_s)

    def wait(self, seconds):
        self.controls.keys_pressed = []
        for _ in range(round(seconds / 0.5)):
            self.page.update(0.5)

    def click(self, words, x=None, button="mouse1"):
        place = words_on(self.window)[words]
        self.controls.pointer_px, self.controls.pointer_moved = (x or place[0], place[1]), True
        self.press(button)
        self.controls.pointer_moved = False

    def sees(self, text):
        return any(text in words for words in words_on(self.window))


@pytest.fixture
def desk(window, monkeypatch):
    def silent(*, device, **options):
        desk.opened.append(device)
        return Engine(live=False, **options)

    monkeypatch.setattr(speakers, "Engine", silent)
    monkeypatch.setattr(page, "output_devices", lambda: ["Headphones"])
    desk = Desk(window)
    yield desk
    desk.page.close()
    assert not words_on(window)


def test_a_gamepad_changes_every_setting_to_something_that_can_be_saved_and_leaves(desk):
    desk.press("dpad_down")
    for _ in range(5):
        while desk.page.form.focus in desk.page.options:
            desk.press("dpad_left lstick_down")
        desk.press("rshoulder")
    changed = {
        name
        for name in Settings.__struct_fields__
        if getattr(desk.settings, name) != getattr(Settings(), name)
    }
    assert changed == set(Settings.__struct_fields__) - {"version", "keys", "learnt"}
    assert msgspec.json.decode(msgspec.json.encode(desk.settings), type=Settings) == desk.settings
    assert desk.opened[-1] == "Headphones"
    desk.press("face_b")
    assert desk.left


def test_the_mouse_works_each_kind_of_row_and_resets_only_its_tab(desk):
    desk.click("Full screen")
    desk.click("Quality", x=400)
    desk.click("Field of view", x=360)
    assert desk.settings == Settings(full_screen=True, quality="low", field_of_view=120)
    desk.click("Accessibility")
    desk.click("Captions")
    desk.click("Picture")
    desk.click("Reset this tab")
    assert desk.settings == Settings(captions=True)
    desk.click("Done")
    assert desk.left


def test_a_key_is_rebound_at_once_and_a_clash_is_explained(desk):
    desk.press(f"{TO_THE_KEYS} enter e")
    assert desk.controls.bindings["forward"] == desk.settings.keys["forward"] == ("e", "lstick_up")
    assert desk.sees('E is also "Use" in Island')
    desk.press("arrow_right enter wheel_up arrow_right arrow_right face_a rtrigger")
    assert desk.controls.bindings["forward"] == ("e", "rtrigger", "wheel_up")
    desk.press("face_x")
    assert desk.controls.bindings["forward"] == ("e", "wheel_up")
    desk.click("Reset this tab")
    assert (desk.settings.keys, desk.controls.bindings) == ({}, Settings().bindings())


@pytest.mark.parametrize("answer", ["escape", "start", "face_b", ""])
def test_waiting_for_a_key_can_always_be_given_up(desk, answer):
    desk.press(f"{TO_THE_KEYS} face_a")
    assert desk.sees("Press a key")
    desk.press(answer) if answer else desk.wait(WAITING_S)
    assert (desk.sees("Press a key"), desk.settings.keys, desk.left) == (False, {}, [])


def test_the_menu_cannot_be_unbound(desk):
    desk.press(f"{TO_THE_KEYS} end" + " delete delete arrow_right" * 6)
    assert sorted(desk.controls.bindings["pause"]) == ["escape", "start"]


def test_the_tap_test_opens_from_its_row_and_goes_back_there(desk):
    desk.click("Sound")
    desk.click("Tap along by eye")
    assert desk.sees("Tap as the ring closes")
    assert not desk.sees("Audio offset")
    desk.press("escape")
    assert (desk.page.form.focus.name, desk.left) == ("Tap along by eye", [])


def test_no_words_are_cut_short_and_a_device_that_is_gone_is_marked(desk):
    desk.settings.audio_device, seen = "Old speakers", set()
    for keys in itertools.chain(["x e"] * 3, ["s"], ["d s page_down page_down page_down home w"] * 6, "e"):
        for key in keys.split():
            desk.press(key)
            seen.update(words_on(desk.window))
    assert {"Gone: Old speakers", "Environment mapping", "Captions"} <= seen
    assert not [words for words in seen if words.endswith("...")]
