"""From a first launch to a kept score, in a real window with real keys and clicks."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from songwreck.modes import all_modes
from songwreck.synth import RATE
from tests.rigs import PATIENCE_S, null_sink, require, virtual_display, wait_until
from tests.worlds import write_tune

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")

# The game as it is, but that each frame's words go to a file, the song's clock races while there is a file
# called "hurry" beside that, and the fortress's later levels are won in one step.
WATCHED = """
import itertools, json, pathlib, sys
from songwreck.cli import main
from songwreck.modes.fortress import level, plan
from songwreck.stage.window import Window
from songwreck.synth.player import Player
from tests.words import words_on

def render(window, usual=Window.render, frames=itertools.count(), file=pathlib.Path(sys.argv[1])):
    usual(window)
    file.with_suffix(".new").write_text(json.dumps([next(frames), words_on(window)]))
    file.with_suffix(".new").replace(file)

def position(song, usual=Player.position, hurry=pathlib.Path(sys.argv[1]).with_name("hurry")):
    song.lead_s = getattr(song, "lead_s", 0) + 20 * hurry.exists()
    return usual(song) + song.lead_s

def load_plan(number, usual=level.load_plan):
    yard = 'name = "Yard"\\nseconds = 60\\npar_seconds = 30\\nguards = []\\nmap = "#G## #S.# #..# ####"'
    return plan.parse_plan(yard) if number > 1 else usual(number)

Window.render, Player.position, level.load_plan = render, position, load_plan
sys.exit(main(sys.argv[2:]))
"""


class Player:
    def __init__(self, process, env, file):
        self._process, self._env, self._file = process, env, file

    @property
    def words(self):
        return self._look()[1]

    def see(self, *starts):
        """Wait for a text that starts as any of these does, and return it."""
        found = []

        def seen():
            found[:] = [text for text in self.words if text.startswith(starts)]
            return found

        wait_until(seen, starts)
        return found[0]

    def do(self, *actions):
        """And let the game answer."""
        subprocess.run(["xdotool", *map(str, actions)], env=self._env, check=True)
        frame = self._look()[0]
        wait_until(lambda: self._process.poll() == 0 or self._look()[0] > frame + 2, "a few frames")

    def shrink(self):
        """Software draws a small window far sooner."""
        wait_until(lambda: self.words, "the window")
        self.do("search", "--sync", "--name", "Songwreck", "windowsize", 640, 360, "windowmove", 0, 0)
        wait_until(lambda: max(x for x, _ in self.words.values()) < 640, "the window to shrink")

    def click(self, start):
        text = self.see(start)
        self.do("mousemove", *self.words[text], "click", 1)

    def insist(self, act, *starts):
        """For a screen that may be deaf for a moment."""
        wait_until(lambda: any(text.startswith(starts) for text in self.words) or act(), starts)

    def wait_for_results(self):
        """One who does nothing loses every mode, in up to seven minutes of its time."""
        hurry = self._file.with_name("hurry")
        hurry.touch()
        for _ in range(40):
            if "Play again" in self.words:
                break
            self.do("sleep", 0)
        self.see("Play again")
        hurry.unlink()

    def leave_results(self):
        way_back = "mousemove", *self.words["Back to the menu"], "click", 1
        self.insist(lambda: self.do(*way_back), "All songs")

    def quit(self):
        self.click("Quit")
        out, err = self._process.communicate(timeout=PATIENCE_S)
        assert (self._process.returncode, out) == (0, "")
        assert [line for line in err.splitlines() if "no sound" not in line] == []

    def quit_results(self):
        """Returns what the game printed."""
        quitting = "mousemove", *self.words["Quit"], "click", 1
        wait_until(lambda: self._process.poll() is not None or self.do(*quitting), "the game to end")
        return self._process.communicate(timeout=PATIENCE_S)[0]

    def _look(self):
        assert not self._process.poll(), self._process.stderr.read()
        return json.loads(self._file.read_text()) if self._file.exists() else (0, {})


@pytest.fixture
def launch(tmp_path):
    require("xdotool")
    with virtual_display() as display, contextlib.ExitStack() as stack:

        def launch(*arguments, env=os.environ):
            env = env | {"DISPLAY": display, "SONGWRECK_HOME": str(tmp_path / "home")}
            file, pipe, root = tmp_path / "words.json", subprocess.PIPE, Path(__file__).parents[2]
            file.unlink(missing_ok=True)
            command = [sys.executable, "-c", WATCHED, file, *arguments]
            process = subprocess.Popen(command, env=env, cwd=root, stdout=pipe, stderr=pipe, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            player = Player(process, env, file)
            player.shrink()
            return player

        yield launch


def test_a_newcomer_adds_music_plays_every_mode_and_finds_a_score_and_a_setting_kept(launch, tmp_path):
    (music := tmp_path / "music").mkdir()
    write_tune(music / "Alpha.wav", hz=330)
    write_tune(music / "Harbour Light.wav", seconds=90)

    player = launch()
    player.click("Add a folder")
    player.see("Use this folder")
    player.do("type", music)
    player.do("key", "Return")
    player.see("Alpha.wav")
    player.click("Use this folder")
    player.see("Alpha")
    player.do("type", "LIGHT har")
    player.see("1 song")
    assert "Alpha" not in player.words

    for mode in all_modes():
        player.see("All songs")
        player.do("key", "Return")
        player.click(mode.name.capitalize())
        wait_until(lambda: not {"Cancel", "Play"} & player.words.keys(), f"{mode.name} to load")
        player.insist(lambda: player.do("key", "Escape"), "Paused")
        player.click("Resume")
        player.wait_for_results()
        player.leave_results()

    player.see("All songs")
    player.do("key", "Return")
    player.click("The Gatehouse")
    player.see("The Waterworks")
    player.click("Fortress")
    player.see("Next level")
    words = player.words
    [score] = [text for text in words if text != "Score" and words[text][1] == words["Score"][1]]
    player.leave_results()

    player.do("key", "Escape")  # empties the search
    player.do("key", "Escape")
    player.click("Settings")
    player.click("Accessibility")
    player.click("Captions")
    player.do("key", "Escape")
    player.quit()

    player = launch()
    player.click("Songs")
    player.see("The Waterworks, Normal")  # the cursor is back on the song
    assert score in player.words
    player.do("key", "Return")
    player.see(f"Best {score}")
    assert "The Waterworks" in player.words
    player.do("key", "Escape")
    player.do("key", "Escape")
    player.click("Settings")
    player.click("Accessibility")
    player.click("Captions")  # off again only if it was read as on
    assert json.loads((tmp_path / "home/settings.json").read_text())["captions"] is True
    player.do("key", "Escape")
    player.quit()
    assert json.loads((tmp_path / "home/settings.json").read_text())["captions"] is False


def test_a_song_that_is_named_at_launch_is_heard_and_ready_to_play(launch, tmp_path):
    soundfile.write(tmp_path / "Tone.wav", 0.7 * np.sin(np.arange(800_000) * 523 * np.pi / 4000), 8000)
    with null_sink(tmp_path / "sink") as sink, sink.record() as heard:
        player = launch(tmp_path / "Tone.wav", env=sink.env)
        player.see("Tone")
        player.see("Its own music")
        wait_until(lambda: np.abs(np.fft.rfft(heard.samples[-RATE:, 0], RATE)).argmax() == 523, "the preview")


def test_a_win_on_the_last_level_ends_in_results_with_no_next_level(launch, tmp_path):
    player = launch("play", "fortress", "--json", "--level", "3", write_tune(tmp_path / "tune.wav"))
    player.see("Play again")
    assert "Next level" not in player.words
    assert json.loads(player.quit_results())["outcome"] == "won"
