"""A real window, in a child process on a private display."""

import os
import subprocess
import sys

import pytest

from tests.rigs import PATIENCE_S, require, virtual_display

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")

PRELUDE = """
import subprocess, time
from songwreck.library.settings import Settings
from songwreck.stage.display import Display
from songwreck.stage.window import Window

def until(condition):
    while not condition():
        display.update(0.1)
        window.render()
        time.sleep(0.01)
"""
FIRST_LAUNCH = """
with Window(Settings().window_size, offscreen=False) as window:
    display = Display(window, Settings(), print)
    until(lambda: window.size == (1024, 768))
"""
CHANGES = """
with Window((320, 180), offscreen=False) as window:
    settings = Settings(window_size=(3840, 2160))
    display = Display(window, settings, print)
    until(lambda: window.size == settings.window_size == (1280, 720))
    settings.window_size = (640, 360)
    until(lambda: window.size == (640, 360))
    subprocess.run("xdotool search --name Songwreck windowsize 700 500".split(), check=True)
    until(lambda: settings.window_size == (700, 500))
    settings.full_screen = True
    until(lambda: window.size == (1280, 720))
    settings.full_screen = False
    until(lambda: window.size == (700, 500))
"""


def notices_of(script, screen):
    with virtual_display(screen) as display:
        command, env = [sys.executable, "-c", PRELUDE + script], os.environ | {"DISPLAY": display}
        run = subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE_S)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_a_window_follows_the_settings_remembers_its_size_and_never_outgrows_the_screen():
    require("xdotool")
    said = notices_of(CHANGES, "1280x720")
    assert said == "A window of 3840 x 2160 does not fit this screen, so it is 1280 x 720.\n"


def test_the_first_window_shrinks_to_a_small_screen_without_a_word():
    assert notices_of(FIRST_LAUNCH, "1024x768") == ""
