import json

import numpy as np
import pytest
import soundfile

from songwreck.cli import main
from songwreck.synth import RATE, patch, render, save_patch, sounds
from songwreck.synth import units as u
from tests.synth.measures import strongest_hz
from tests.synth.plain import tone


@pytest.fixture
def wav(tmp_path):
    return tmp_path / "out.wav"


def test_list_gives_every_sound_with_its_ranges(capsys):
    assert main(["sound", "list", "--json"]) == 0
    listed = {each["name"]: each["params"] for each in map(json.loads, capsys.readouterr().out.splitlines())}
    assert list(listed) == list(sounds())
    assert {"name": "speed", "min": 0, "max": 9, "default": 1.4, "unit": "m/s"} in listed["step"]
    assert main(["sound", "list"]) == 0
    assert "    footwear=boot  (bare, trainer, boot, heel)\n" in capsys.readouterr().out


@pytest.mark.parametrize("seconds", [None, 1.25])
def test_render_writes_the_take_that_python_gives(wav, seconds):
    length = ["--seconds", str(seconds)] if seconds else []
    assert (
        main(["sound", "render", "step", "surface=snow", "slope=-10", "-o", str(wav), "--seed", "3", *length])
        == 0
    )
    samples, rate = soundfile.read(wav)
    assert rate == RATE
    assert np.abs(samples - render("step", surface="snow", slope=-10, seed=3, seconds=seconds)).max() < 1e-3


def test_render_plays_a_patch_file(wav, tmp_path):
    save_patch(tone, tmp_path / "tone.json")
    assert main(["sound", "render", str(tmp_path / "tone.json"), "hz=330", "-o", str(wav)]) == 0
    assert strongest_hz(soundfile.read(wav)[0][:, 0]) == pytest.approx(330, abs=1)


def test_a_choice_that_looks_like_a_number_goes_by_its_name(wav, tmp_path):
    hum = patch(continuous=True)(lambda: 0.2 * u.sine(u.pick(u.choice("gear", ["1", "2"]), 100, 200)))
    save_patch(hum, tmp_path / "hum.txt")
    assert main(["sound", "render", str(tmp_path / "hum.txt"), "gear=1", "-o", str(wav)]) == 0
    assert strongest_hz(soundfile.read(wav)[0][:, 0]) == pytest.approx(100, abs=1)


def test_the_outputs_folder_is_made_and_its_name_is_checked(tmp_path, capsys):
    assert main(["sound", "render", "step", "-o", str(tmp_path / "new/er/A.WAV")]) == 0
    assert main(["sound", "render", "step", "-o", str(tmp_path / "other/a.mp3")]) == 2
    assert "must end in .wav" in capsys.readouterr().err
    assert main(["sound", "render", "step", "-o", str(tmp_path / "new/er/A.WAV/a.wav")]) == 1
    assert "cannot be written" in capsys.readouterr().err
    assert [path.name for path in tmp_path.rglob("*")] == ["new", "er", "A.WAV"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["footstep"], "Did you mean footsteps"),
        (["step", "colour=red"], "not a parameter of step"),
        (["step", "speed=99"], "speed must be from 0 to 9 m/s, not 99"),
        (["step", "speed=nan"], "speed must be from"),
        (["step", "speed"], "PARAM=VALUE"),
        (["step", "surface=lava"], "Choose from: stone"),
        (["gone.json"], "gone.json: no such file"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_the_old_file(wav, capsys, words, message):
    wav.write_bytes(b"old")
    assert main(["sound", "render", *words, "-o", str(wav)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert wav.read_bytes() == b"old"
