import json

import numpy as np
import pytest
import soundfile
from PIL import Image

from songwreck.cli import main
from songwreck.library.fingerprints import fingerprint
from songwreck.library.records import Correction
from songwreck.library.store import Library
from songwreck.music import stream
from tests.music.sounds import drums, write

HITS = np.arange(0.5, 10, 0.5)


@pytest.fixture
def song(tmp_path):
    return write(tmp_path / "song.wav", drums(HITS, 12), tags={"title": "[b]Tide\x1b[2J", "artist": "Ann"})


def run(*arguments):
    return main(["analyze", *map(str, arguments)])


def test_json_has_the_promised_fields(song, capsys):
    assert run(song, "--json") == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["path"], found["artist"], found["duration"]) == (str(song), "Ann", 12)
    assert found["tempo"] == pytest.approx(120, abs=0.2)
    assert found["beats"] == pytest.approx(HITS, abs=0.01)
    assert found["onsets"] == pytest.approx(HITS, abs=0.01)
    assert set(found["downbeats"]) < set(found["beats"])
    assert found["sections"] == [{"start": 0, "end": 12, "label": "A"}]
    assert {"title", "key"} <= found.keys()


def test_the_summary_shows_tags_as_harmless_text(song, capsys):
    assert run(song) == 0
    assert capsys.readouterr().out.startswith("Ann - [b]Tide\ufffd[2J: 0:12, 120 BPM")


def test_a_bad_file_is_named_and_the_rest_are_analysed(song, tmp_path, capsys):
    (empty := tmp_path / "empty.mp3").touch()
    assert run(empty, song, "--json") == 1
    output = capsys.readouterr()
    bad, good = map(json.loads, output.out.splitlines())
    assert bad == {"path": str(empty), "error": "is empty"}
    assert good["duration"] == 12
    assert output.err == f"{empty}: is empty\n"


def test_no_cache_stores_nothing(song, tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(home := tmp_path / "home"))
    run(song, "--no-cache")
    assert not home.exists()
    run(song)
    assert home.exists()


def test_clicks_are_added_on_the_beats_and_nowhere_else(song, tmp_path):
    assert run(song, "--clicks", tmp_path / "out.wav") == 0
    mixed, rate = soundfile.read(tmp_path / "out.wav")
    added = np.flatnonzero(np.abs(mixed - 0.55 * np.concatenate(list(stream(song))))[:, 0] > 0.01) / rate
    assert added[np.diff(added, prepend=0) > 0.1] == pytest.approx(HITS, abs=0.01)


@pytest.mark.parametrize(("hits", "strokes"), [(HITS, len(HITS)), ([], 0)])
def test_the_plot_has_a_stroke_for_each_beat(tmp_path, hits, strokes):
    assert run(write(tmp_path / "a.wav", drums(hits, 12)), "--plot", tmp_path / "out.png") == 0
    with Image.open(tmp_path / "out.png") as picture:
        beat_row = np.asarray(picture.convert("L"))[510, 80:]
    assert np.sum(beat_row > beat_row[0]) == strokes


def test_outputs_never_replace_a_song(song, tmp_path, capsys):
    before = song.read_bytes()
    assert run(song, "--clicks", song) == 2
    assert run(song, "--plot", tmp_path / "other.mp3") == 2
    assert run(song, song, "--plot", tmp_path / "out.png") == 2
    assert len(capsys.readouterr().err.splitlines()) == 3
    assert list(tmp_path.iterdir()) == [song]
    assert song.read_bytes() == before


def test_an_output_that_cannot_be_written_is_one_line(song, capsys):
    assert run(song, "--clicks", song / "out.wav") == 1
    assert "cannot be written" in capsys.readouterr().err


def test_no_path_is_wrong_usage():
    assert run() == 2


def test_live_reports_onsets_once_heard_and_beats_once_found(song, tmp_path, capsys):
    (empty := tmp_path / "empty.mp3").touch()
    assert run(empty, song, "--live", "--json") == 1
    bad, found = map(json.loads, capsys.readouterr().out.splitlines())
    assert bad == {"path": str(empty), "error": "is empty"}
    assert (found["path"], found["artist"], found["duration"]) == (str(song), "Ann", 12)
    assert found["tempo"] == pytest.approx(120, abs=0.5)
    assert found["onsets"] == pytest.approx(HITS + 0.015, abs=0.016)
    assert found["beats"][0] > HITS[2]
    assert [beat for beat in found["beats"] if 4.2 < beat < 9.7] == pytest.approx(HITS[8:], abs=0.015)
    assert (found["key"], found["downbeats"], found["sections"]) == (None, [], [])


def test_live_says_when_there_is_no_pulse(tmp_path, capsys):
    assert run(write(tmp_path / "hush.wav", np.zeros(48_000)), "--live") == 0
    assert capsys.readouterr().out == "hush: 0:02, no pulse, 0 onsets\n"


def test_live_does_not_go_with_a_plot(song, tmp_path, capsys):
    assert run(song, "--live", "--plot", tmp_path / "song.png") == 2
    assert "--live" in capsys.readouterr().err


def test_a_built_in_song_goes_by_its_name(song, monkeypatch, capsys):
    monkeypatch.setattr("songwreck.library.builtin.SONGS_FOLDER", song.parent)
    song.rename(song.with_name("neon-regatta.opus"))
    assert run("builtin:driving") == 0
    assert "0:12, 120 BPM" in capsys.readouterr().out


def test_a_correction_is_mentioned_and_changes_no_field(song, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    run(song, "--json")
    before = capsys.readouterr()
    with Library(pytest.fail) as library:
        library.set_correction(fingerprint(song), Correction(120, doublings=-1))
    assert run(song, "--json") == 0
    after = capsys.readouterr()
    assert (after.out, before.err) == (before.out, "")
    assert "corrected in the lab, at 60.0 BPM" in after.err
