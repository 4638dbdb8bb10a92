import io
import json
import sys

import pytest

from songwreck.cli import main
from songwreck.library.records import Song
from songwreck.library.store import Library, library_path
from tests.music.sounds import tone, write


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def run(*arguments):
    return main(["library", *map(str, arguments)])


def test_songs_are_added_listed_and_removed_past_a_bad_file(tmp_path, capsys):
    song = write(tmp_path / "Music/a.flac", tone(60, 1), tags={"title": "Tide", "artist": "Ann"})
    song = song.rename(song.with_name("caf\udce9.flac"))
    (bad := tmp_path / "Music/bad.mp3").touch()
    assert run("add", song.parent) == 1
    assert capsys.readouterr() == ("", f"{bad}: is empty\nSongs: 1 added, 1 unusable.\n")
    assert run("list", "--json") == 0
    listed = json.loads(capsys.readouterr().out)
    assert listed.items() >= {"path": str(song), "title": "Tide", "artist": "Ann", "duration": 1}.items()
    assert (run("remove", song), run("remove", song), run("list", "--json")) == (0, 1, 0)
    assert capsys.readouterr().out == ""


def test_tags_and_paths_are_listed_as_harmless_text(capsys):
    with Library(pytest.fail) as library:
        library.register(Song("/a\n\udce9.mp3", "id", "[b]Tide\x1b[2J", "Ann", 185, None, None), "stamp")
    assert run("list") == 0
    assert capsys.readouterr().out == "  3:05  Ann - [b]Tide\ufffd[2J  (/a\ufffd\ufffd.mp3)\n"


def test_a_name_printed_above_the_bar_is_not_markup(tmp_path, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert run("add", missing := tmp_path / "[bold]a :smile: [/x].mp3") == 1
    assert "Finding songs" in terminal.getvalue()
    assert f"{missing}: no such file" in terminal.getvalue()


def test_listing_an_empty_home_makes_nothing(home, capsys):
    assert run("list") == 0
    assert "library is empty" in capsys.readouterr().err
    assert not home.exists()


def test_a_home_that_cannot_be_made_is_explained(home, tmp_path, capsys):
    home.write_text("a file where the folder should be")
    assert run("add", tmp_path) == 1
    assert capsys.readouterr().err.startswith(f"{library_path()}: cannot be written")


def test_damage_is_reported_once(home, capsys):
    home.mkdir()
    library_path().write_text("not a database" * 99)
    assert (run("list", "--json"), run("list", "--json")) == (1, 0)
    assert capsys.readouterr().err.count("is damaged") == 1


@pytest.mark.parametrize("arguments", [(), ("add",), ("remove",), ("shuffle",)])
def test_wrong_usage(arguments):
    assert run(*arguments) == 2
