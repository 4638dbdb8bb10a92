"""The real game in a real window, with keys and a mouse, heard through a sound server."""

import contextlib
import json
import subprocess
import sys
from dataclasses import dataclass

import numpy as np
import pytest
import soundfile
from PIL import ImageGrab
from scipy import signal

from songwreck import music
from songwreck.app.menus.screens import ROW_PITCH
from songwreck.library.builtin import builtin_songs
from songwreck.stage.colours import rgba
from songwreck.stage.ui.widgets import CORAL, GOLD
from songwreck.synth.format import RATE
from songwreck.terrain import save_island
from songwreck.terrain.mission import Placed
from tests.music import sounds
from tests.rigs import PATIENCE_S, null_sink, require, virtual_display, wait_until
from tests.worlds import meadow, write_tune

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")


@dataclass
class Sitting:
    process: subprocess.Popen
    env: dict

    def hands(self, *actions):
        subprocess.run(["xdotool", *map(str, actions)], env=self.env, check=True)

    def screen(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return np.asarray(ImageGrab.grab(xdisplay=self.env["DISPLAY"])).astype(int)

    def gold_rows(self, x):
        """Where a column of the screen crosses a focused menu item."""
        return np.flatnonzero(np.abs(self.screen()[:, x] - 255 * np.array(rgba(GOLD)[:3])).max(axis=1) < 4)

    def meter_shows(self, colour):
        """Whether much of the input's meter has this colour."""
        meter = self.screen()[620:710, 950:1270]
        return (np.abs(meter - 255 * np.array(rgba(colour)[:3])).max(axis=2) < 4).sum() > 200

    def wait_for_island(self):
        wait_until(lambda: self.screen()[200:500].mean() > 110, "the island")

    def pause(self):
        self.hands("key", "Escape")
        wait_until(lambda: len(self.gold_rows(470)) > 30, "the pause screen")

    def finish(self):
        out, err = self.process.communicate(timeout=PATIENCE_S)
        assert self.process.returncode == 0, err
        return json.loads(out), err.splitlines()


@pytest.fixture
def sink(tmp_path):
    with null_sink(tmp_path / "sink") as sink:
        yield sink


@pytest.fixture
def sit(sink, tmp_path):
    require("xdotool")
    with virtual_display() as display, contextlib.ExitStack() as stack:

        def start(*arguments):
            env = sink.env | {"DISPLAY": display, "SONGWRECK_HOME": str(tmp_path / "home")}
            command = [sys.executable, "-m", "songwreck", "play", "island", "--json", *map(str, arguments)]
            process = subprocess.Popen(
                command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return Sitting(process, env)

        yield start


def wait_for_sound(recording, seconds):
    end_s = recording.seconds + seconds
    wait_until(lambda: recording.seconds > end_s, "the song to go on")


def test_a_built_in_song_is_heard_and_its_island_walked(sit, sink, tmp_path):
    with sink.record() as heard:
        game = sit()
        wait_until(lambda: game.screen().max() > 200, "the loading screen")
        game.hands("mousemove", 640, 360, "key", "Escape")  # too early to pause anything
        game.wait_for_island()
        game.hands("keydown", "w", "keydown", "shift", "key", "space")
        wait_for_sound(heard, 4)
        game.hands("keyup", "w", "keyup", "shift")
        wait_for_sound(heard, 1)

        before = game.screen()[150:350]
        for _ in range(8):
            game.hands("mousemove_relative", 100, 0)
            wait_for_sound(heard, 0.15)
        wait_until(lambda: np.abs(game.screen()[150:350] - before).mean() > 25, "the mouse to turn the view")
        music_heard = heard.samples[:, 0]

        game.pause()
        wait_until(lambda: not heard.samples[-RATE // 2 :].any(), "the music to pause")
        volume_y = round(game.gold_rows(470).mean()) + ROW_PITCH
        game.hands("mousemove", 286, volume_y, "click", 1)
        wait_until(lambda: volume_y in game.gold_rows(240), "the volume slider to take the click")
        game.hands("key", "Up", "Up", "Return")
        result, messages = game.finish()

    assert (result["outcome"], messages) == ("timeout", [])
    assert result["stats"]["metres"] > 10
    assert json.loads((tmp_path / "home/settings.json").read_text())["volume"] == pytest.approx(0.3, abs=0.02)
    song = np.vstack(list(music.stream(builtin_songs()[0])))[:, 0]
    assert any(likeness(part, song) > 0.9 for part in np.split(music_heard[-2 * RATE :], 4))


def likeness(excerpt, song):
    """The correlation with the song where the excerpt fits best."""
    start = signal.correlate(song, excerpt, "valid") ** 2 / (
        signal.fftconvolve(song**2, np.ones(len(excerpt)), "valid") + 1e-3
    )
    return np.corrcoef(excerpt, song[start.argmax() :][: len(excerpt)])[0, 1]


def test_a_game_outlives_its_sound_device_and_ends_in_results(sit, sink, tmp_path):
    save_island(meadow(objects=tuple(Placed("hunter", x, 2) for x in range(-2, 3))), tmp_path / "island")
    game = sit("--island", tmp_path / "island", "--difficulty", "hard")
    game.wait_for_island()
    sink.kill()
    wait_until(lambda: len(game.gold_rows(500)) > 30, "the results")
    quit_y = game.gold_rows(500).max() + 27
    wait_until(
        lambda: (
            game.hands("mousemove", 500, quit_y, "click", 1, "sleep", 0.3) or game.process.poll() is not None
        ),
        "Quit",
    )
    result, messages = game.finish()
    assert result["outcome"] == "lost"
    assert messages == ["The sound device has stopped, so there is no more sound."]


def test_a_listening_game_shows_what_it_hears_and_outlives_its_microphone(sit, sink, tmp_path):
    save_island(meadow(), tmp_path / "island")
    game = sit(write_tune(tmp_path / "tune.wav"), "--listen", "--island", tmp_path / "island")
    wait_until(lambda: game.meter_shows(CORAL), "the meter to show silence: the song must not be playing")
    with sink.play(sounds.drums(np.arange(0, 60, 0.25), 60), sounds.RATE):
        wait_until(lambda: game.meter_shows(GOLD), "the meter to show the drums")
        with sink.record() as heard:  # the meter moves before the first onset is reported
            wait_for_sound(heard, 3)
        sink.kill()
    wait_until(lambda: game.meter_shows(CORAL), "the meter to show that the input has stopped")
    game.pause()
    game.hands("key", "Up", "Return")
    result, messages = game.finish()
    assert result["stats"]["onsets_heard"] > 0
    assert messages.count("The sound input has stopped, so the game hears nothing.") == 1


def test_with_no_microphone_it_says_so_and_does_not_play(sit, sink, tmp_path):
    sink.kill()
    process = sit(write_tune(tmp_path / "tune.wav"), "--listen").process
    out, err = process.communicate(timeout=PATIENCE_S)
    assert (process.returncode, out) == (1, "")
    assert err == "--listen needs a microphone or line input, and none was found.\n"


def test_with_no_sound_device_it_says_so_once_and_plays(sit, sink):
    sink.kill()
    result, messages = sit("--autoplay", "--seconds", 2).finish()
    assert (result["seconds"], len(messages)) == (2, 1)
    assert result["stats"]["metres"] > 5
    assert "sound" in messages[0]


def test_a_file_that_is_not_music_gets_one_line_with_a_window_too(sit, tmp_path):
    (tmp_path / "notes.mp3").write_text("not music")
    process = sit(tmp_path / "notes.mp3").process
    out, err = process.communicate(timeout=PATIENCE_S)
    [line] = err.splitlines()
    assert (process.returncode, out) == (1, "")
    assert "notes.mp3: is not audio" in line


def test_the_jukebox_changes_what_is_heard_and_typing_moves_nobody(sit, sink, tmp_path):
    save_island(meadow(), tmp_path / "island")
    pitches = {"Alpha": 311, "Beta": 523, "Wéa sad": 880}
    for name, hz in pitches.items():
        soundfile.write(tmp_path / f"{name}.wav", 0.7 * np.sin(np.arange(240_000) * hz * np.pi / 4000), 8000)

    def wait_for(hz):
        """0 is no music."""

        def pitch():
            spectrum = np.abs(np.fft.rfft(heard.samples[-RATE // 2 :, 0], RATE)) / (RATE / 4)
            return spectrum.argmax() if spectrum.max() > 0.2 else 0

        wait_until(lambda: pitch() == hz, f"{hz} Hz")

    with sink.record() as heard:
        game = sit(*(tmp_path / f"{name}.wav" for name in pitches), "--island", tmp_path / "island")
        wait_for(311)
        game.hands("mousemove", 300, 360, "key", "n")  # an edited island has no record to warn of
        wait_for(523)
        game.hands("key", "k")
        wait_for(0)
        game.hands("key", "j")
        wait_until(lambda: len(game.gold_rows(1000)) > 30, "the panel")
        game.hands("type", "--delay", 100, "WEA sad")
        game.hands("key", "Return")
        wait_for(880)
        wait_until(lambda: len(game.gold_rows(1000)) < 30, "the panel to close")
        game.pause()
        game.hands("key", "Up", "Return")
        result, messages = game.finish()
    assert (result["stats"]["metres"], messages) == (0, [])
