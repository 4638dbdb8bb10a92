"""`play --listen --headless`, with a sound server's monitor for a microphone."""

import contextlib
import json
import subprocess
import sys

import pytest

from songwreck.app.listening import SILENT, STOPPED
from songwreck.terrain import save_island
from tests.rigs import PATIENCE_S, null_sink
from tests.worlds import meadow, write_tune

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs PulseAudio")


@pytest.fixture
def sink(tmp_path):
    with null_sink(tmp_path / "sink") as sink:
        yield sink


@contextlib.contextmanager
def listening(sink, folder):
    save_island(meadow(), folder / "island")
    command = [sys.executable, "-m", "songwreck", "play", "island", write_tune(folder / "tune.wav")]
    command += ["--island", folder / "island", "--listen", "--headless", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=sink.env, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_an_input_that_is_silent_and_then_hangs_is_reported_and_the_game_ends(sink, tmp_path):
    with listening(sink, tmp_path) as process:
        assert process.stderr.readline().strip() == SILENT
        sink.freeze()
        out, err = process.communicate(timeout=PATIENCE_S)
    assert (process.returncode, err.strip(), json.loads(out)["outcome"]) == (0, STOPPED, "lost")


def test_with_no_input_it_says_so_and_does_not_play(sink, tmp_path):
    sink.kill()
    with listening(sink, tmp_path) as process:
        out, err = process.communicate(timeout=PATIENCE_S)
    assert (process.returncode, out) == (1, "")
    assert err == "--listen needs a microphone or line input, and none was found.\n"
