"""`songwreck lab` in a real window, with real keys and clicks."""

import json
import sys

import pytest

from tests.app.test_live_menu import launch as launch
from tests.rigs import wait_until

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")


def test_the_lab_edits_a_scene_saves_it_and_goes_on_to_give_guards_new_ears(launch, tmp_path):
    (scene := tmp_path / "mine.xml").write_text('<scene version="1"><!-- Mine --></scene>')
    player = launch("lab", scene)
    player.insist(lambda: player.do("mousemove", 58, 563, "click", 1), "Add a thing")
    player.click("Cone")
    player.do("key", "ctrl+s")
    player.click("Save over it")
    wait_until(lambda: "cone" in scene.read_text(), "the scene to be saved")
    player.do("key", "q")
    player.do("mousemove", 288, 175, "click", 1)  # the far end of Age
    player.do("key", "Escape")
    player.see("Save the plain guard's ears first?")
    player.do("key", "Return")
    assert json.loads((tmp_path / "home/ears/fortress/plain.json").read_text())["age"] == 100
