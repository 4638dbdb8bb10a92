import contextlib
import os
import sqlite3
import subprocess
import sys
from collections import namedtuple

import pytest

from songwreck.app import checkup
from songwreck.library.store import Library, library_path
from tests.rigs import null_sink, require, virtual_display


def run(*arguments, **changes):
    command = [sys.executable, *(arguments or ("-m", "songwreck", "doctor"))]
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | changes
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert "Traceback" not in done.stderr
    return done.returncode, " ".join(done.stdout.split())


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def test_a_working_machine_passes_and_nothing_is_written(home, tmp_path):
    require("Xvfb", "pulseaudio")
    with virtual_display() as display, null_sink(tmp_path) as sink:
        status, report = run(**sink.env | {"DISPLAY": display, "LIBGL_ALWAYS_SOFTWARE": "1"})
    assert status == 0
    for line in ("draws with no graphics card", "sound ok", "codecs ok", f"data ok {home}"):
        assert line in report
    assert not home.exists()


def test_each_fault_comes_with_its_fix(tmp_path):
    (tmp_path / "file").write_text("")
    (tmp_path / "asound.conf").write_text("pcm.!default { type hw card 30 }")
    broken = {"SONGWRECK_HOME": tmp_path / "file/home", "ALSA_CONFIG_PATH": tmp_path / "asound.conf"}
    status, report = run(DISPLAY="not a display", **broken)
    assert status == 1
    assert 'graphics fault OpenGL works, but no window opens on the display "not a display"' in report
    assert "sound warning no device could be opened" in report
    assert "cannot be written: not a directory Allow it, or set SONGWRECK_HOME" in report


@pytest.mark.skipif(sys.platform != "linux", reason="needs Mesa and ALSA")
def test_a_missing_driver_and_an_empty_alsa_configuration_are_named(tmp_path):
    (empty := tmp_path / "empty").write_text("")
    status, report = run(
        DISPLAY="not a display", __EGL_VENDOR_LIBRARY_FILENAMES=empty, ALSA_CONFIG_PATH=empty
    )
    assert status == 1
    assert "graphics fault OpenGL 3.3 could not be started Install your graphics card's driver" in report
    assert "sound warning ALSA's configuration is damaged or has no default device" in report
    assert "Unset ALSA_CONFIG_PATH" in report


def test_a_cache_that_cannot_be_written_is_only_a_warning(home):
    home.mkdir()
    (home / "cache").write_text("")
    assert checkup.data().state == "warning"
    assert checkup.data().found.endswith("so every launch is slow")


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins reach the children by forking")
def test_a_check_that_crashes_or_hangs_is_reported_and_the_rest_go_on():
    script = """
import os, signal
from songwreck.app import checkup
from songwreck.cli import main
checkup.CHECKS.update(graphics=lambda: os._exit(9), sound=signal.pause, codecs=lambda: 1 / 0)
checkup.PATIENCE_S = 3
del checkup.CHECKS["data"]
raise SystemExit(main(["doctor"]))"""
    status, report = run("-c", script)
    assert status == 1
    for line in ("graphics fault it crashed", "sound fault it hung", "codecs fault ZeroDivisionError"):
        assert line in report


def test_a_missing_codec_is_named(monkeypatch):
    monkeypatch.setattr(checkup, "_DECODERS", ("mp3", "gramophone"))
    assert checkup.codecs().found == "songs in gramophone cannot be read"


def test_a_damaged_library_is_noticed_and_left_alone(home):
    with Library(pytest.fail):
        pass
    assert checkup.data().state == "ok"
    library_path().write_bytes(damaged := b"not a database" * 100)
    assert checkup.data().found.endswith("library.sqlite is damaged")
    assert library_path().read_bytes() == damaged


@pytest.mark.parametrize(
    ("change", "words"),
    [("DROP TABLE scores", "is damaged"), ("PRAGMA user_version = 99", "from a newer Songwreck")],
)
def test_it_finds_fault_with_any_library_that_the_game_would(home, change, words):
    with Library(pytest.fail), contextlib.closing(sqlite3.connect(library_path())) as connection:
        connection.executescript(change)
    assert words in checkup.data().found


def test_a_full_disk_is_a_fault(home, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: namedtuple("Usage", "free")(3 * 2**20))
    assert (checkup.data().state, checkup.data().found) == ("fault", f"{home} has only 3 MB free")
