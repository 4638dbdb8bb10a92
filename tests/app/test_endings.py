"""A game that the system ends keeps what it would on quitting."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rigs import PATIENCE_S, require, virtual_display

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")

GAMES = """
import signal, subprocess
from contextlib import closing
from songwreck.app.game import Game, Request
from songwreck.app.live import Showing
from songwreck.app.theatre import Theatre
from songwreck.library.settings import SettingsFile
from songwreck.stage.window import Window
from tests.app.front import toy
from tests.worlds import song

signal.signal(signal.SIGHUP, signal.SIG_DFL)
endings = {
    0.1: lambda _: signal.raise_signal(signal.SIGTERM),
    0.2: lambda _: signal.raise_signal(signal.SIGHUP),
    0.3: lambda shown: subprocess.run(["xdotool", "windowclose", str(shown.window_handle.get_int_handle())]),
}
for volume, end in endings.items():
    with Window((64, 36), offscreen=False) as window, closing(Theatre(window, None, str)) as theatre:
        log, frames = [], iter([print, print, end])
        toy.View.draw = lambda *_, **__: next(frames, print) is end and end(window.output)
        game = Game(Request(toy.mode(log), [], toy.Options(), print), toy.Backing([], [song()]))
        theatre.settings.volume = volume
        Showing(theatre, game, None).run(count_in=False)
    print(log[-1], SettingsFile(print).settings.volume, signal.getsignal(signal.SIGTERM).name)
"""


def test_a_kill_a_hang_up_or_a_destroyed_window_ends_the_game_and_saves(tmp_path):
    require("xdotool")
    with virtual_display("640x360") as display:
        env = os.environ | {"DISPLAY": display, "SONGWRECK_HOME": str(tmp_path)}
        command, root = [sys.executable, "-c", GAMES], Path(__file__).parents[2]
        done = subprocess.run(
            command, env=env, cwd=root, capture_output=True, text=True, timeout=3 * PATIENCE_S
        )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [f"keep {volume} SIG_DFL" for volume in (0.1, 0.2, 0.3)]
