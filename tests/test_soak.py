"""The soak can fail, and keeps to its own folder."""

import sys

import pytest

from benchmarks.soaking.fence import fence_in
from benchmarks.soaking.records import Plan
from benchmarks.soaking.rig import soak
from songwreck.stage.ui.picker import Picker
from songwreck.stage.window import Window
from tests.rigs import require

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")


def test_it_finds_a_leak_and_exceptions_on_a_thread_or_behind_a_notice(tmp_path, capsys):
    require("Xvfb", "pulseaudio", "parec")
    figures = soak(Plan(changes=2, warm_up=1, steps=0), tmp_path, "tests.soak_toy")
    said = capsys.readouterr().err
    assert figures["reached"]["changes"] == 2, said
    assert figures["memory_growth"] > 0.1 > figures["baseline_growth"]
    assert figures["crashes"] >= 3
    assert all(words in said for words in ("seed 1, change 2", "ZeroDivisionError", "KeyError('hush')"))


def test_the_picker_neither_shows_nor_chooses_what_is_outside_the_scratch_folder(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    for name in ("_open", "_finish"):
        monkeypatch.setattr(Picker, name, getattr(Picker, name))  # to be put back
    fence_in(scratch)
    chosen = []
    with Window((64, 36), offscreen=True) as window:
        for name in ("../outside.wav", "inside.wav"):
            picker = Picker(window.canvas, "Save", chosen.append, want="save", start=tmp_path, name=name)
            assert picker.folder == scratch
            picker._confirm()
    assert chosen == [scratch / "inside.wav"]
