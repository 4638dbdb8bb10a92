"""A pretend installation of a small kernel, in which each `launch` stands for a new process."""

import importlib.util
import os
import re
import sys
from pathlib import Path

import numba
import pytest

from songwreck import codecache


class Installation:
    def __init__(self, folder, monkeypatch):
        self.home, self.site, self._patch = folder / "home", folder / "site", monkeypatch
        (self.site / "songwreck").mkdir(parents=True)
        self.source, self.other = self.site / "songwreck/adding.py", self.site / "songwreck/other.py"
        self.source.write_text("def add(x):\n    return x + STEP\n")
        self.other.write_text("")
        self.record("first")
        monkeypatch.syspath_prepend(self.site)
        monkeypatch.setattr(codecache, "_PACKAGE", self.site / "songwreck")
        monkeypatch.setenv("SONGWRECK_HOME", str(self.home))

    def record(self, text):
        (self.site / "songwreck-1.dist-info").mkdir(exist_ok=True)
        (self.site / "songwreck-1.dist-info/RECORD").write_text(text)

    def launch(self, step=1):
        """What it gives for 1, and whether that needed compiling."""
        codecache._edition.cache_clear()
        spec = importlib.util.spec_from_file_location("adding", self.source)
        module = importlib.util.module_from_spec(spec)
        self._patch.setitem(sys.modules, "adding", module)
        spec.loader.exec_module(module)
        module.STEP = step  # as if it came from another file
        add = codecache.cached(numba.njit(module.add), self.other)
        return add(1), not add.stats.cache_hits


@pytest.fixture
def game(tmp_path, monkeypatch):
    yield Installation(tmp_path, monkeypatch)
    codecache._edition.cache_clear()


def test_an_installed_copy_compiles_once_into_the_cache_folder(game):
    assert [game.launch(), game.launch()] == [(2, True), (2, False)]
    assert list(game.home.glob("cache/compiled/*/adding/*.nbc"))
    assert not list(game.site.rglob("*.nb?"))


def test_a_checkout_keeps_its_code_beside_its_sources(game, monkeypatch):
    monkeypatch.setattr(codecache, "_is_checkout", lambda: True)
    assert [game.launch(), game.launch()] == [(2, True), (2, False)]
    assert not game.home.exists()


def test_an_upgrade_or_an_edit_to_a_named_source_compiles_again(game):
    game.launch()
    game.record("second")
    assert game.launch(step=2) == (3, True)
    game.other.write_text("STEP = 3")
    assert game.launch(step=3) == (4, True)


def test_only_the_latest_editions_are_kept(game):
    for age in range(1, 9):
        (old := game.home / f"cache/compiled/old{age}").mkdir(parents=True)
        os.utime(old, (1e9 - age, 1e9 - age))
    game.launch()
    assert sorted(path.name for path in old.parent.glob("old*")) == ["old1", "old2", "old3"]


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_damaged_file_is_replaced(game, suffix):
    game.launch()
    [file] = game.home.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[:40])
    assert [game.launch(), game.launch()] == [(2, True), (2, False)]


def test_with_nowhere_to_write_it_compiles_every_time(game):
    game.home.write_text("not a folder")
    assert [game.launch(), game.launch()] == [(2, True), (2, True)]


def test_nothing_uses_numbas_own_cache():
    sources = Path(codecache.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if re.search(r"[( ]cache=True", path.read_text("utf-8"))] == []
