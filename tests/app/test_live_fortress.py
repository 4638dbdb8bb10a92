"""The fortress in a real window, from the last step of a win to its results."""

import json
import os
import subprocess
import sys

import pytest

from tests.app.test_live import Sitting
from tests.rigs import PATIENCE_S, null_sink, require, virtual_display, wait_until
from tests.worlds import write_tune

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")

ON_THE_DOORSTEP = """
import runpy
from songwreck.modes.fortress import level, plan
yard = 'name = "Yard"\\nseconds = 60\\npar_seconds = 30\\nguards = []\\nmap = "#G## #S.# #..# ####"'
level.load_plan = lambda number: plan.parse_plan(yard)
runpy.run_module("songwreck", run_name="__main__")
"""


def test_the_last_levels_win_ends_in_results(tmp_path):
    require("xdotool")
    command = [sys.executable, "-c", ON_THE_DOORSTEP, "play", "fortress", "--json", "--level", "3"]
    with null_sink(tmp_path / "sink") as sink, sink.record(), virtual_display() as display:
        env = sink.env | {"DISPLAY": display, "SONGWRECK_HOME": os.fspath(tmp_path / "home")}
        command.append(write_tune(tmp_path / "tune.wav"))
        with subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                game = Sitting(process, env)
                wait_until(lambda: len(game.gold_rows(800)) > 30, "the results")
                quit_y = game.gold_rows(800).max() + 27
                wait_until(
                    lambda: (
                        game.hands("mousemove", 800, quit_y, "click", 1, "sleep", 0.3)
                        or process.poll() is not None
                    ),
                    "Quit, which is second when no level is left",
                )
                out, err = process.communicate(timeout=PATIENCE_S)
            finally:
                process.kill()
    assert [json.loads(line)["outcome"] for line in out.splitlines()] == ["won"]
    assert err == ""
