"""Each save meets a real kill, a full disk and a read-only folder, in a child process."""

import itertools
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec
import pytest

from songwreck import cppn, hearing, synth, terrain
from songwreck.app.lab.ears import yard
from songwreck.app.lab.ears.fitting import characters
from songwreck.errors import FileError
from songwreck.library.choices import Choices, Playlists
from songwreck.library.keeping import RecordFile
from songwreck.library.records import Score
from songwreck.library.settings import Settings
from songwreck.library.store import Library
from songwreck.modes.evolve import storing
from songwreck.modes.evolve.stock import Stock
from songwreck.modes.ride.scenes.writing import save_scene
from tests.formats import values
from tests.formats.kinds import KINDS, copy_release

if sys.platform != "linux":
    pytest.skip("needs fork, and Linux's limits", allow_module_level=True)

import resource

NOBODY = 65534
STEPS = {"open", "sendfile", "fsync", "replace", "rename", "unlink", "BufferedWriter.write"}
STEPS |= {"Connection.commit", "Connection.rollback"}


def _change_record(name, kind, change, _home, notify):
    stored = RecordFile(name, kind, 1, notify)
    change(stored.record)
    return stored.save


def _change_stock(_home, notify):
    storing.recall(stock := Stock(0), notify)
    stock.rate(bullets=5, note_s=1)
    return partial(storing.keep, stock, notify)


def _add_score(_home, notify):
    return partial(Library(notify).add_score, "none", Score("evolve", "hard", "1 level 1", 5, "won", 0))


def _save_island(home, _notify):
    island = terrain.Island(values.LEVELS, values.FLAGS, msgspec.structs.replace(values.MISSION, wind=1))
    return partial(terrain.save_island, island, home / "island", overwrite=True)


def _save_ears(*_):
    return partial(
        next(each for each in characters() if each.title == "plain guard").save, hearing.EarProfile()
    )


def _to_sample(name, save, value):
    return lambda home, _: partial(save, value, home / KINDS[name].sample)


# Each is given the data folder and `notify`, and returns the save itself.
SAVES = {
    "library": _add_score,
    "settings": partial(_change_record, "settings.json", Settings, lambda each: each.keys.clear()),
    "menu": partial(_change_record, "menu.json", Choices, lambda each: each.folders.append("/new")),
    "playlists": partial(_change_record, "playlists.json", Playlists, lambda each: each.queue.append("/new")),
    "profile": _save_ears,
    "yard": lambda *_: partial(yard.save_yard, yard.FIRST_YARD),
    "patch": _to_sample("patch", synth.save_patch, replace(values.PATCH, name="other")),
    "scene": _to_sample(
        "scene", partial(save_scene, overwrite=True), msgspec.structs.replace(values.SCENE, name="")
    ),
    "island": _save_island,
    "genome": _to_sample("genome", cppn.save_genome, values.population(values.TUNE)["members"][0][0]),
    "weapons": _change_stock,
}


@pytest.fixture
def home(monkeypatch):
    """Not in `tmp_path`, which another user cannot enter."""
    monkeypatch.setattr("songwreck.terrain.folder.preview", lambda _: terrain.folder.Image.new("L", (1, 1)))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        monkeypatch.setenv("SONGWRECK_HOME", str(home := Path(folder, "home")))
        yield copy_release(home)


def restore(home):
    shutil.rmtree(home)
    copy_release(home)


def state(name, home):
    found = KINDS[name].read(home / KINDS[name].sample, pytest.fail)
    return (found.mission, found.levels.tobytes()) if name == "island" else found


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.suffix != ".lock"}


def in_child(prepare, home, mishap, *, early=lambda: None):
    """Its exit code, and what it told the player."""
    context = multiprocessing.get_context("fork")
    said = context.SimpleQueue()

    def run():
        try:
            early()
            save = prepare(home, said.put)
            mishap()
            save()
        except FileError as error:
            said.put(str(error))
        sys.setprofile(None)

    child = context.Process(target=run)
    child.start()
    child.join()
    return child.exitcode, [said.get() for _ in iter(said.empty, True)]


def kill_at(step):
    calls = itertools.count()

    def watch(_frame, event, function):
        if event == "c_call" and function.__qualname__ in STEPS and next(calls) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def fill_at(size, *, fatal=False):
    """No file can be written past that byte. If that is fatal, the process dies in mid-write."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL if fatal else signal.SIG_IGN)


@pytest.mark.parametrize("name", SAVES)
def test_a_kill_at_any_step_leaves_the_old_or_the_new(home, name):
    old, left = state(name, home), []
    for step in itertools.count():
        restore(home)
        code, said = in_child(SAVES[name], home, partial(kill_at, step))
        left.append(state(name, home))
        if code != -signal.SIGKILL:
            break
    assert (code, said, step > 3, left[-1] != old) == (0, [], True, True)
    assert all(each in (old, left[-1]) for each in left)


@pytest.mark.parametrize("size", [100, 600, 5000, 9000, 13_000, 17_000])
def test_a_kill_inside_the_databases_own_write_is_undone(home, size):
    assert in_child(_add_score, home, partial(fill_at, size, fatal=True))[0] == -signal.SIGXFSZ
    assert state("library", home) == values.LIBRARY


@pytest.mark.parametrize("name", ["library", "settings"])
def test_a_kill_while_a_damaged_file_is_mended_loses_nothing(home, name):
    path, old = home / KINDS[name].sample, state(name, home)
    damaged = path.read_bytes().replace(b"points", b"pointz").replace(b'"music"', b'"fly": 1,\n  "music"')
    for step in itertools.count():
        restore(home)
        path.write_bytes(damaged)
        code, _ = in_child(
            lambda _, notify: partial(KINDS[name].read, path, notify), home, partial(kill_at, step)
        )
        assert KINDS[name].read(path, print) == old
        assert [each.read_bytes() for each in home.glob("*.damaged*")] == [damaged]
        if code != -signal.SIGKILL:
            break
    assert (code, step > 3) == (0, True)


@pytest.mark.parametrize("name", SAVES)
def test_a_full_disk_is_explained_and_changes_nothing(home, name):
    before = contents(home)
    code, said = in_child(SAVES[name], home, partial(fill_at, 20))
    assert (code, contents(home)) == (0, before)
    assert said[0].startswith(str((home / KINDS[name].sample).parent))
    assert "written" in said[0]


@pytest.mark.parametrize("name", ["library", "settings"])
def test_a_damaged_file_is_not_mended_on_a_full_disk(home, name):
    (path := home / KINDS[name].sample).write_bytes(path.read_bytes()[:2000])
    before = contents(home)
    code, said = in_child(
        lambda _, notify: partial(KINDS[name].read, path, notify), home, partial(fill_at, 20)
    )
    assert (code, contents(home)) == (0, before)
    assert said[0].startswith(f"{path}: ")
    assert "is damaged and cannot be copied aside" in said[0]


@pytest.mark.parametrize("name", SAVES)
def test_a_read_only_home_is_read_and_a_save_explained(home, name):
    def lose_the_right_to_write():
        if os.getuid() == 0:
            os.setuid(NOBODY)
        assert state(name, home) == old

    old = state(name, home)
    SAVES[name](home, pytest.fail)()  # imports what it needs, which another user may not be able to read
    restore(home)
    before = contents(home)
    for path in (home, *home.rglob("*")):
        path.chmod(0o555 if path.is_dir() else 0o644)
    code, said = in_child(SAVES[name], home, lambda: None, early=lose_the_right_to_write)
    assert (code, contents(home)) == (0, before)
    assert said[0].startswith(str((home / KINDS[name].sample).parent))
    assert "cannot be written" in said[0]
