"""The ride in a real window, with a real pointer. The test moves the song's clock, so speed cannot matter."""

import subprocess
import sys

import pytest

from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.modes.ride import MODE
from songwreck.modes.ride.view.field import resting_place
from tests.app.test_live import Sitting
from tests.rigs import null_sink, require, virtual_display, wait_until
from tests.worlds import write_tune

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")

WITH_A_CLOCK_IN_A_FILE = """
import pathlib, sys
from songwreck.cli import main
from songwreck.synth.player import Player

def position(player):
    if player._playing:
        player._position_s = float(pathlib.Path(sys.argv[1]).read_text() or player._position_s)
    return player._position_s

Player.position = position
sys.exit(main(sys.argv[2:]))
"""


def test_a_star_is_clicked_and_the_next_is_hit_by_its_key(tmp_path, monkeypatch):
    require("xdotool")
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    tune, clock = write_tune(tmp_path / "tune.wav"), tmp_path / "clock"
    request = Request(MODE, [tune], MODE.options(), pytest.fail, difficulty="easy")
    first, second = Game(request, find_soundtrack(request)).rules.stars[:2]
    clock.write_text("0")
    command = [sys.executable, "-c", WITH_A_CLOCK_IN_A_FILE, clock, "play", "ride", tune, "--json"]
    command += ["--difficulty", "easy", "--seconds", str(second.time_s + 0.1)]

    def pixel_of(star):
        x, y = resting_place(star)
        return round(640 + x), round(360 + y)

    def green(star):
        x, y = pixel_of(star)
        red, green, blue = game.screen()[y - 25 : y + 25, x - 25 : x + 25].transpose(2, 0, 1)
        return ((green > red + 50) & (green > blue + 30)).sum() > 300

    def score():
        return game.screen()[25:60, 1150:1255].min(axis=2) > 215

    def hit(star, *actions):
        clock.write_text(str(star.time_s))
        wait_until(lambda: green(star), "the star to turn green")
        before = score()
        game.hands(*actions)
        wait_until(lambda: (score() != before).sum() > 100, "the score to change")

    with null_sink(tmp_path / "sink") as sink, virtual_display() as display:
        env, pipe = sink.env | {"DISPLAY": display}, subprocess.PIPE
        with subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True) as process:
            try:
                game = Sitting(process, env)
                hit(first, "mousemove", *pixel_of(first), "click", 1)
                hit(second, "mousemove", 20, 360, "key", "dfjk"[second.lane])
                clock.write_text("99")
                result, messages = game.finish()
            finally:
                process.kill()
    assert (result["stats"]["perfect"], result["stats"]["missed"], messages) == (2, 0, [])
