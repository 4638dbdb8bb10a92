"""`songwreck lab` in a real window, with real keys and clicks."""

import json
import os
import subprocess
import sys

import pytest

from tests.rigs import PATIENCE_S, require, virtual_display

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")

# The lab as it is, but that after each frame `steps` goes on to its next `yield`.
SCRIPT = """
import subprocess, sys
from songwreck.app.lab import LabPage
from songwreck.cli import main

def do(command, until):
    subprocess.run(["xdotool", *command.split()], check=True)
    while not until():
        yield
    yield

def click(bench, name, along, until):
    [box] = [stop.box for stop in bench.hands.stops if stop.name == name]
    x, y = round(box.x + along * box.width), round(box.middle[1])
    yield from do(f"mousemove {x} {y} click 1", until)

def work(page):
    yield
    scene = page.bench
    yield from click(scene, "outline/Add", 0.5, lambda: scene.dialog)
    yield from do("key Return", scene.unsaved)
    yield from do("key ctrl+s", lambda: scene.dialog)
    yield from do("key Down Return", lambda: not scene.unsaved())
    yield from do("key q", lambda: page.bench is not scene)
    ears = page.bench
    yield from click(ears, "dials/Age", 0.995, ears.unsaved)
    yield from do("key Escape", lambda: ears.dialog)
    yield from do("key Return", lambda: False)

def update(page, elapsed_s, usual=LabPage.update):
    usual(page, elapsed_s)
    page.steps = getattr(page, "steps", None) or work(page)
    next(page.steps)

LabPage.update = update
sys.exit(main(["lab", sys.argv[1]]))
"""


def test_a_scene_is_edited_and_saved_and_guards_are_given_new_ears_on_the_way_out(tmp_path, home):
    require("xdotool")
    (scene := tmp_path / "mine.xml").write_text('<scene version="1"><!-- Mine --></scene>')
    with virtual_display() as display:
        command, env = [sys.executable, "-c", SCRIPT, scene], os.environ | {"DISPLAY": display}
        run = subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE_S)
    assert (run.returncode, run.stderr) == (0, "")
    assert "<thing" in scene.read_text()
    assert json.loads((home / "ears/fortress/plain.json").read_text())["age"] == 100
