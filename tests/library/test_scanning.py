import os
import shutil

import pytest

from songwreck.errors import FileError
from songwreck.library import analyses, examining, scanning
from songwreck.library.analyses import cached_analysis
from songwreck.library.records import Correction, Score
from songwreck.library.scanning import Tally, add_songs, remove_songs
from songwreck.library.store import Library
from songwreck.library.workers import WorkerError
from songwreck.music import analyze
from tests.music.sounds import tone, write

SCORE = Score("island", "normal", "1", 900, "won")
CORRECTION = Correction(120.0, doublings=1)


class Player:
    """A library whose files are read in this process, with a note of the work done."""

    def __init__(self, library, monkeypatch):
        self.library, self.refused, self.read, self.analysed = library, [], [], []
        monkeypatch.setattr(scanning, "in_parallel", self._in_turn)
        monkeypatch.setattr(examining, "analyze", lambda path: self.analysed.append(path) or analyze(path))

    def _in_turn(self, work, jobs, workers):
        for job in jobs:
            self.read.append(job)
            yield job, work(job)

    def add(self, *paths, **options):
        self.refused, self.read, self.analysed = [], [], []
        return add_songs(self.library, paths, refuse=self.refused.append, **options)

    def remove(self, *paths):
        return remove_songs(self.library, paths, refuse=self.refused.append)

    def paths(self):
        return [song.path for song in self.library.songs()]

    def play(self):
        (song,) = self.library.songs()
        self.library.add_score(song.id, SCORE)
        self.library.set_correction(song.id, CORRECTION)

    def remembers(self):
        return [
            (self.library.scores(song.id), self.library.correction(song.id)) == ([SCORE], CORRECTION)
            for song in self.library.songs()
        ]


@pytest.fixture
def player(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    with Library(pytest.fail) as library:
        yield Player(library, monkeypatch)


@pytest.fixture
def music(tmp_path):
    return tmp_path / "Music"


def song(path, note=60, **tags):
    return write(path, tone(note, 0.3), tags=tags)


def test_a_song_is_registered_once_however_it_is_reached(player, music, tmp_path, monkeypatch):
    path = song(music / "a.flac", title="Tide", artist="Ann")
    (tmp_path / "link").symlink_to(music)
    (tmp_path / "list.m3u").write_text("link/../Music/a.flac\nMusic/a.flac")
    monkeypatch.chdir(music)
    assert player.add(music, tmp_path / "link", tmp_path / "list.m3u", "a.flac") == Tally(added=1)
    (found,) = player.library.songs()
    assert (found.path, found.title, found.artist, found.duration) == (str(path), "Tide", "Ann", 0.3)
    monkeypatch.setattr(analyses, "begin_analysis", pytest.fail)
    assert cached_analysis(tmp_path / "link/a.flac").title == "Tide"


def test_a_rescan_reads_nothing_unchanged_and_still_names_bad_files(player, music):
    song(music / "a.flac")
    (bad := music / "bad.mp3").write_text("<html>")
    assert player.add(music) == Tally(added=1, unusable=1)
    assert player.add(music) == Tally(unchanged=1, unusable=1)
    assert player.read == []
    assert [error.path for error in player.refused + player.library.unreadable()] == [str(bad)] * 2
    song(bad, 62)
    assert player.add(music) == Tally(added=1, unchanged=1)
    assert player.library.unreadable() == []


def test_a_moved_song_keeps_everything_and_takes_its_new_name(player, music, tmp_path):
    player.add(old := song(tmp_path / "old.flac"))
    player.play()
    music.mkdir()
    new = old.rename(music / "caf\udce9.flac")
    assert player.add(music) == Tally(moved=1)
    assert (player.paths(), player.remembers(), player.analysed) == ([str(new)], [True], [])
    assert cached_analysis(new).title == analyze(new).title == "café"


def test_a_retagged_song_keeps_everything(player, music):
    player.add(song(music / "a.mp3", title="Old", artist="Ann"))
    player.play()
    song(music / "a.mp3", title="New")
    assert player.add(music) == Tally(updated=1)
    assert (player.remembers(), player.analysed) == ([True], [])
    assert [(each.title, each.artist) for each in player.library.songs()] == [("New", None)]


def test_copies_are_each_listed_and_share_everything(player, music):
    player.add(first := song(music / "a.flac"))
    player.play()
    shutil.copy(first, music / "b.flac")
    assert player.add(music) == Tally(added=1, unchanged=1)
    assert (player.remembers(), player.analysed) == ([True, True], [])


def test_another_song_in_the_same_place_inherits_nothing(player, music):
    player.add(path := song(music / "a.wav"))
    player.play()
    before = path.stat()
    os.utime(song(path, 67), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size
    player.add(music)
    assert (player.remembers(), player.analysed) == ([False], [path])
    song(music / "b.wav")
    player.add(music)
    assert player.remembers() == [False, True]
    assert cached_analysis(music / "b.wav").chroma.argmax() == 0


def test_removing_then_adding_elsewhere_keeps_everything(player, music, tmp_path):
    player.add(song(tmp_path / "old/a.flac"))
    player.play()
    (tmp_path / "old").rename(music)
    assert (player.remove(tmp_path / "old"), player.paths()) == (1, [])
    player.add(music)
    assert (player.remembers(), player.analysed) == ([True], [])


def test_a_rescan_drops_deleted_songs_but_not_those_of_an_unplugged_drive(player, music, tmp_path):
    kept = [song(music / name) for name in ("a.flac", "usb/album/a.flac")] + [song(tmp_path / "usb/a.flac")]
    song(music / "sold/a.flac", 62)
    player.add(music, tmp_path / "usb")
    for folder in (music / "sold", music / "usb/album", tmp_path / "usb"):
        shutil.rmtree(folder)
    assert player.add(music, music / "usb", tmp_path / "usb") == Tally(unchanged=1, deleted=1, unusable=2)
    assert player.paths() == list(map(str, kept))


def test_remove_takes_songs_folders_and_playlists_and_touches_no_file(player, music):
    names = ("gone.flac", "listed.flac", "100%/a.flac", "100% more/a.flac", "100x/a.flac")
    gone, listed, inside, *others = (song(music / name) for name in names)
    player.add(music)
    gone.unlink()
    (music / "list.m3u").write_text("listed.flac")
    assert player.remove(gone, music / "list.m3u", music / "100%", music / "100") == 3
    assert player.paths() == list(map(str, others))
    assert list(map(str, player.refused)) == [f"{music / '100'}: is not in the library"]
    assert (listed.exists(), inside.exists()) == (True, True)


def test_a_stopped_scan_carries_on_where_it_was(player, music):
    _, second = song(music / "a.flac"), song(music / "b.flac", 62)

    def stop_after_one(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        player.add(music, progress=stop_after_one)
    assert (player.add(music), player.read) == (Tally(added=1, unchanged=1), [str(second)])


def test_a_new_analyser_reads_every_song_again(player, music, monkeypatch):
    player.add(path := song(music / "a.flac"))
    player.play()
    monkeypatch.setattr(analyses, "ANALYSER_VERSION", analyses.ANALYSER_VERSION + 1)
    player.add(music)
    assert (player.remembers(), player.analysed) == ([True], [path])


@pytest.mark.parametrize("mishap", ["crash", "failing disk", "still being written"])
def test_a_mishap_is_not_held_against_the_file(player, music, monkeypatch, mishap):
    def fail(path):
        raise FileError(path, "input/output error") from OSError()

    song(music / "a.flac")
    with monkeypatch.context() as patch:
        if mishap == "crash":
            patch.setattr(scanning, "examine", lambda place: WorkerError("crashed"))
        elif mishap == "failing disk":
            patch.setattr(examining, "analyze", fail)
        else:
            patch.setattr(examining, "analyze", lambda path: analyze(song(path, 62)))
        assert player.add(music) == Tally(unusable=1)
    assert player.add(music) == Tally(added=1)
