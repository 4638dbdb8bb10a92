import os

import numpy as np
import pytest

from songwreck.errors import FileError
from songwreck.library import analyses
from songwreck.library.analyses import cached_analysis
from songwreck.music import analyze
from songwreck.music.pipeline import begin_analysis
from tests.music.sounds import drums, tone, write


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def song(tmp_path, home):
    return write(tmp_path / "song.wav", drums(np.arange(0.5, 6, 0.5), 6) + tone(57, 6))


@pytest.fixture
def analysed(monkeypatch):
    """The paths that missed the cache."""
    paths = []
    monkeypatch.setattr(analyses, "begin_analysis", lambda path: paths.append(path) or begin_analysis(path))
    return paths


def assert_identical(first, second):
    for name, value in vars(first).items():
        other = getattr(second, name)
        assert type(other) is type(value), name
        if isinstance(value, np.ndarray):
            assert (value.dtype, value.shape, value.tobytes()) == (other.dtype, other.shape, other.tobytes())
        else:
            assert value == other, name


@pytest.mark.parametrize("silent", [False, True])
def test_the_second_call_reads_the_same_bits_from_disk(song, analysed, silent):
    if silent:
        write(song, np.zeros(100))
    cached_analysis(song)
    assert_identical(cached_analysis(song), analyze(song))
    assert analysed == [song]


def test_a_changed_file_is_analysed_again(song):
    cached_analysis(song)
    assert cached_analysis(write(song, tone(60, 2))).duration == 2


def test_a_new_analyser_replaces_the_old_entry(song, home, analysed, monkeypatch):
    cached_analysis(song)
    monkeypatch.setattr(analyses, "ANALYSER_VERSION", analyses.ANALYSER_VERSION + 1)
    cached_analysis(song)
    assert len(analysed) == 2
    assert len(list(home.rglob("*.bin"))) == 1


def test_pruning_drops_older_analysers_entries_and_keeps_newer_ones(home, monkeypatch):
    now = analyses.ANALYSER_VERSION
    for version in (now + 1, now, now - 1):
        monkeypatch.setattr(analyses, "ANALYSER_VERSION", version)
        analyses.write_entry("key", b"data")
    monkeypatch.setattr(analyses, "ANALYSER_VERSION", now)
    analyses.prune()
    assert sorted(int(entry.name.split("-")[0]) for entry in home.rglob("*.bin")) == [now, now + 1]


def test_a_full_cache_drops_what_was_used_longest_ago(home, monkeypatch):
    monkeypatch.setattr(analyses, "_SHELVES", 1)
    monkeypatch.setattr(analyses, "MAX_BYTES", 35_000)
    for age, key in enumerate("abc"):
        analyses.write_entry(key, bytes(10_000))
        os.utime(analyses._entry(key), (age, age))
    analyses.read_entry("a")
    analyses.write_entry("d", bytes(10_000))
    assert [key for key in "abcd" if analyses.read_entry(key)] == ["a", "c", "d"]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data[:999] + b"oops" + data[1003:]],
    ids=["emptied", "cut short", "altered"],
)
def test_a_damaged_entry_is_replaced(song, home, analysed, damage):
    fresh = cached_analysis(song)
    (entry,) = home.rglob("*.bin")
    entry.write_bytes(damage(entry.read_bytes()))
    assert_identical(cached_analysis(song), fresh)
    cached_analysis(song)
    assert len(analysed) == 2


def test_a_cache_that_cannot_be_written_is_harmless(song, home):
    home.write_text("a file where the folder should be")
    assert_identical(cached_analysis(song), analyze(song))


def test_a_deleted_song_is_an_error_even_if_it_was_cached(song):
    cached_analysis(song)
    song.unlink()
    with pytest.raises(FileError, match="no such file"):
        cached_analysis(song)
