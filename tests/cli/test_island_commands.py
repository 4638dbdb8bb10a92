import json
import shutil
import subprocess
import sys

import av
import numpy as np
import pytest
import soundfile
from PIL import Image

from songwreck.cli import main
from songwreck.terrain import save_island
from songwreck.terrain.mission import Placed
from tests.worlds import meadow, write_tune

SMALL = ("--size", "160x90", "--quality", "low")


@pytest.fixture(scope="module")
def tune(tmp_path_factory):
    return write_tune(tmp_path_factory.mktemp("music") / "tune.wav")


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)

    def command(*arguments):
        status = main([str(argument) for argument in arguments])
        captured = capsys.readouterr()
        return status, captured.out, captured.err

    return command


def test_headless_play_prints_the_contracts_fields(run, tune):
    status, out, err = run("play", "island", tune, "--headless", "--bot", "expert", "--seconds", 5, "--json")
    result = json.loads(out)
    assert (status, err) == (0, "")
    assert (result["mode"], result["outcome"], result["seconds"]) == ("island", "timeout", 5)
    assert {"score", "state_hash"} < set(result)
    assert result["stats"]["noticed"] == 0 < result["stats"]["metres"]


def test_an_exported_island_plays_exactly_as_its_song_does(run, tune, tmp_path):
    assert run("terrain", tune, "-o", tmp_path)[0] == 0
    play = ("play", "island", tune, "--headless", "--autoplay", "--seconds", 20, "--json")
    assert run(*play) == run(*play, "--island", tmp_path) != run(*play, "--seed", 1)


def test_an_edited_island_is_the_one_played(run, tune, tmp_path):
    save_island(meadow(objects=(Placed("flare_gun", 9, 0), Placed("beacon", 30, 0))), tmp_path)
    result = json.loads(
        run("play", "island", tune, "--island", tmp_path, "--headless", "--autoplay", "--json")[1]
    )
    assert result["outcome"] == "won"
    assert result["stats"]["metres"] < 80


def test_the_same_song_gives_the_same_bytes_in_another_process_under_another_name(run, tune, tmp_path):
    run("terrain", tune, "-o", tmp_path / "first")
    copy = shutil.copy(tune, tmp_path / "renamed.wav")
    subprocess.run(
        [sys.executable, "-m", "songwreck", "terrain", copy, "-o", tmp_path / "second"], check=True
    )
    for name in ("height.png", "island.json", "preview.png"):
        assert (tmp_path / "first" / name).read_bytes() == (tmp_path / "second" / name).read_bytes()


def test_a_playlist_with_a_missing_song_still_gives_an_island(run, tune, tmp_path):
    (tmp_path / "list.m3u").write_text(f"{tune}\ngone.mp3\n{tune}\n")
    status, _, err = run("terrain", tmp_path / "list.m3u", "-o", tmp_path / "out")
    assert status == 1
    assert "gone.mp3" in err
    assert len(json.loads((tmp_path / "out/island.json").read_text())["regions"]) == 2


def test_render_writes_a_picture_of_the_size_asked(run, tune, tmp_path):
    assert run("render", "island", tune, "-o", tmp_path / "a.png", "--camera", "aerial", *SMALL) == (
        0,
        "",
        "",
    )
    with Image.open(tmp_path / "a.png") as image:
        assert image.size == (160, 90)
        assert np.asarray(image).std() > 20


def test_render_writes_a_moving_picture_with_sound(run, tune, tmp_path):
    assert run("render", "island", tune, "-o", tmp_path / "a.mp4", "--at", 8, "--seconds", 1, *SMALL)[0] == 0
    with av.open(tmp_path / "a.mp4") as video:
        pictures = [frame.to_ndarray(format="rgb24").astype(int) for frame in video.decode(video=0)]
        video.seek(0)
        sound = np.hstack([frame.to_ndarray() for frame in video.decode(audio=0)])
    assert len(pictures) == 30
    assert np.abs(pictures[0] - pictures[-1]).mean() > 3
    assert np.abs(sound).max() > 0.35  # the tune's climax, not its quiet start


def test_render_never_replaces_the_song(run, tune):
    before = tune.read_bytes()
    assert run("render", "island", tune.parent, "-o", tune, "--seconds", 1)[0] == 1
    assert tune.read_bytes() == before


def test_render_writes_the_sound_from_the_time_asked(run, tune, tmp_path):
    assert run("render", "island", tune, "-o", tmp_path / "a.wav", "--at", 7.25, "--seconds", 0.5)[0] == 0
    sound, rate = soundfile.read(tmp_path / "a.wav")
    assert len(sound) == rate // 2
    note = np.exp(-6 * (time := np.arange(rate // 8) / rate)) * np.sin(2 * np.pi * 220 * time)
    assert np.correlate(sound[:, 0], note).argmax() / rate == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "no such file"), (b"", "empty"), (b"<html>" * 99, "audio")]
)
@pytest.mark.parametrize(
    "command", ["play island", "play island --headless", "render island -o a.png", "terrain -o a"]
)
def test_an_unusable_song_gets_one_line_and_status_1(run, tmp_path, monkeypatch, command, content, cause):
    monkeypatch.chdir(tmp_path)
    if content is not None:
        (tmp_path / "song.mp3").write_bytes(content)
    status, out, err = run(*command.split(), "song.mp3")
    [line] = err.splitlines()
    assert (status, out) == (1, "")
    assert line.startswith("song.mp3: ")
    assert cause in line
    assert not list(tmp_path.glob("a*"))


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="other systems always have a display")
def test_playing_with_no_display_says_what_to_do_instead(run, tune):
    status, _, err = run("play", "island", tune)
    assert status == 1
    assert "no display" in err
    assert "--headless" in err


@pytest.mark.parametrize(
    "arguments",
    [
        "play",
        "play chess",
        "play island --difficulty brutal",
        "play island --seconds -1",
        "play island --seconds nan",
        "render island",
        "render island -o a.gif",
        "render island -o a.png --size 10",
        "render island -o a.png --camera drone",
        "render island -o a.wav --seconds 0",
        "render island -o a.mp4 --seconds inf",
        "terrain",
    ],
)
def test_wrong_usage_is_status_2(run, arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert err
