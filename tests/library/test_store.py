import contextlib
import math
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from songwreck.errors import FileError
from songwreck.library import database, schema
from songwreck.library.records import Correction, Score, Song
from songwreck.library.store import Library, library_path
from songwreck.storage import NewerFileError

SONG = Song("/music/caf\udce9.mp3", "ab" * 16, "'); DROP TABLE scores; --", None, 61.5, 120.0, "A minor")
SCORE = Score("island", "normal", "island 1", 900, "won", 1e9, 8, "x2 +0.000")
CORRECTION = Correction(120.0, shift_s=0.25)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    return tmp_path


def opened():
    return Library(pytest.fail)


def fill():
    with opened() as library:
        library.register(SONG, "stamp")
        library.add_score(SONG.id, SCORE)
        library.set_correction(SONG.id, CORRECTION)


def assert_filled():
    with opened() as library:
        assert library.songs() == [SONG]
        assert library.scores(SONG.id) == [SCORE]
        assert library.correction(SONG.id) == CORRECTION


def tamper(script):
    with contextlib.closing(sqlite3.connect(library_path())) as connection:
        connection.executescript(script)


def test_what_is_stored_comes_back():
    fill()
    assert_filled()


def test_scores_compete_only_on_the_same_level():
    others = [
        replace(SCORE, points=5000, **{name: "other"}) for name in ("mode", "difficulty", "course", "beats")
    ]
    others.append(replace(SCORE, points=5000, analyser=9))
    worse, tie = replace(SCORE, points=10), replace(SCORE, played_at=2e9)
    with opened() as library:
        for score in (worse, SCORE, tie, *others):
            library.add_score(SONG.id, score)
        assert library.best_score(SONG.id, worse) == SCORE
        assert library.best_score("another song", worse) is None
        assert library.scores(SONG.id) == [*others, SCORE, tie, worse]


def test_a_correction_can_be_replaced_and_withdrawn():
    fill()
    with opened() as library:
        library.set_correction(SONG.id, Correction(120.0, doublings=1))
        assert library.correction(SONG.id) == Correction(120.0, 1, 0.0)
        library.set_correction(SONG.id, None)
        assert library.correction(SONG.id) is None


@pytest.mark.parametrize(
    ("heard", "correction", "tempo"),
    [
        (120.0, Correction(120.0, -1), 60),
        (61.0, Correction(120.0, -1), 61),  # a better analyser has halved it already
        (None, Correction(120.0, 1), None),
        (None, Correction(0, 1, tapped_tempo=80), 160),
    ],
)
def test_a_song_is_listed_with_the_tempo_that_games_use(heard, correction, tempo):
    with opened() as library:
        library.register(SONG._replace(tempo=heard), "stamp")
        library.set_correction(SONG.id, correction)
        assert library.songs() == [SONG._replace(tempo=tempo)]


@pytest.mark.parametrize("fields", [{"doublings": 3}, {"shift_s": math.nan}, {"analysed_tempo": 0}])
def test_an_absurd_correction_is_refused(fields):
    with pytest.raises(ValueError, match=r"doublings|finite"):
        replace(CORRECTION, **fields)


def test_an_upgrade_happens_whole_or_not_at_all(monkeypatch):
    fill()
    before, released = library_path().read_bytes(), schema.MIGRATIONS
    step = "ALTER TABLE scores ADD COLUMN seed INTEGER"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step, "nonsense")))
    with pytest.raises(FileError):
        opened()
    assert library_path().read_bytes() == before
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step,)))
    assert_filled()
    assert_filled()
    tamper("SELECT seed FROM scores")


def test_a_newer_library_is_refused_and_left_alone():
    fill()
    tamper("DROP TABLE files; PRAGMA user_version = 99")
    before = library_path().read_bytes()
    with pytest.raises(NewerFileError, match="format 99"):
        opened()
    assert library_path().read_bytes() == before


DAMAGE = {
    "overwritten": lambda data: b"not a database" * 99,
    "cut short": lambda data: data[:9000],
    "a page lost": lambda data: data[:-4096] + b"\xff" * 4096,
    "a column lost": lambda data: data.replace(b"points", b"pointz"),
    "garbled": lambda data: data.replace(b"CREATE TABLE scores", b"CREATE \xff\xfeBLE scores"),
    "foreign": lambda data: data.replace(b"SWRL", b"ELSE"),
    "no version": lambda data: data[:60] + bytes(4) + data[64:],
    "an index astray": lambda data: data.replace(b"ababisland", b"abacisland"),
}


def rescued():
    """What the library then holds, and what was said."""
    notes = []
    with Library(notes.append) as library:
        held = library.songs(), library.scores(SONG.id), library.correction(SONG.id)
    opened().close()
    (note,) = notes
    return *held, note


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_library_is_kept_whole_and_loses_no_score_or_correction(home, damage):
    fill()
    library_path().write_bytes(damaged := DAMAGE[damage](library_path().read_bytes()))
    (home / "library.sqlite.damaged").write_text("from last time")
    songs, scores, correction, note = rescued()
    assert (songs, scores, correction) == ([] if damage == "overwritten" else [SONG], [SCORE], CORRECTION)
    assert "rebuilt (scores: 1, corrections: 1, " in note
    assert "kept as library.sqlite.damaged-2" in note
    assert (home / "library.sqlite.damaged-2").read_bytes() == damaged
    assert (home / "library.sqlite.damaged").read_text() == "from last time"


@pytest.mark.parametrize("loss", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_library_that_has_gone_comes_back_from_its_spare(loss):
    fill()
    loss(library_path())
    songs, scores, correction, note = rescued()
    assert (songs, scores, correction) == ([], [SCORE], CORRECTION)
    assert "was missing or empty" in note


@pytest.mark.parametrize("value", ["duration = 'long'", "tempo = 9e999", "title = NULL", "path = 5"])
def test_a_row_that_cannot_be_used_costs_only_itself(value):
    fill()
    with opened() as library:
        library.register(SONG._replace(path="/other", title="Other"), "stamp")
    tamper(f"UPDATE files SET {value} WHERE title = 'Other'")
    assert rescued()[:3] == ([SONG], [SCORE], CORRECTION)


def test_with_no_spare_a_lost_page_costs_only_its_own_rows(home):
    fill()
    tamper(
        "WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < 999) INSERT INTO scores"
        " SELECT NULL, song, mode, difficulty, course, i, 'won ' || i, 0, 0, '' FROM scores, n"
    )
    (home / "library.spare").write_text("damaged too")
    data = library_path().read_bytes()
    start = data.index(b"won 500") // 4096 * 4096
    library_path().write_bytes(data[:start] + bytes(4096) + data[start + 4096 :])
    lost = data[start : start + 4096].count(b"won ")
    assert 1000 - lost - 2 <= len(rescued()[1]) <= 1000 - lost  # reading looks one row ahead


def test_a_damaged_spare_that_is_the_last_copy_is_never_overwritten(home):
    fill()
    library_path().unlink()
    remains = b"no header" + (home / "library.spare").read_bytes()[9:]
    (home / "library.spare").write_bytes(remains)
    assert "is kept as library.spare.damaged" in rescued()[3]
    fill()
    assert (home / "library.spare.damaged").read_bytes() == remains


def test_a_newer_spare_is_left_alone(home):
    fill()
    with contextlib.closing(sqlite3.connect(home / "library.spare")) as spare:
        spare.execute("PRAGMA user_version = 99")
    before = (home / "library.spare").read_bytes()
    fill()
    assert (home / "library.spare").read_bytes() == before


@pytest.mark.parametrize("damaged", [False, True])
def test_many_can_create_and_write_it_at_once(damaged):
    if damaged:
        library_path().write_bytes(b"not a database" * 99)
    notes, together = [], threading.Barrier(6)

    def play(points):
        together.wait()
        with Library(notes.append) as library:
            library.register(SONG._replace(path=f"/{points}"), "stamp")
            library.add_score(SONG.id, replace(SCORE, points=points))

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(play, range(6)))
    with opened() as library:
        assert (len(library.songs()), len(library.scores(SONG.id)), len(notes)) == (6, 6, damaged)


def test_a_library_that_stays_locked_is_not_taken_for_damaged(monkeypatch):
    fill()
    monkeypatch.setattr(database, "PATIENCE_S", 0.01)
    with contextlib.closing(sqlite3.connect(library_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(FileError, match="locked by another program"):
            opened()
    assert_filled()


@pytest.mark.parametrize(
    ("limit", "cause"), [("max_page_count = 1", "the disk is full"), ("query_only = 1", "read-only")]
)
def test_a_write_that_fails_is_explained_and_loses_nothing(limit, cause):
    fill()
    with opened() as library:
        library._run(f"PRAGMA {limit}")
        with pytest.raises(FileError, match=cause):
            library.register(SONG._replace(path="/new", title="x" * 99_999), "stamp", moved_from=[SONG.path])
        assert library.songs() == [SONG]
    assert_filled()


@pytest.mark.parametrize(
    "harm",
    [
        lambda journal: journal,
        lambda journal: b"",
        lambda journal: b"not a journal" * 999,
        lambda journal: journal[:700],
        lambda journal: journal[:600] + bytes(len(journal) - 600),
        lambda journal: journal[:16] + bytes(4) + journal[20:],
    ],
    ids=["sound", "emptied", "overwritten", "cut short", "zeroed", "of an empty file"],
)
def test_a_write_cut_off_by_a_kill_is_undone_whatever_becomes_of_its_journal(home, monkeypatch, harm):
    fill()
    with contextlib.closing(sqlite3.connect(library_path())) as writer:
        writer.execute("PRAGMA cache_size = 1")  # so that changes reach the file before their commit
        writer.execute("UPDATE scores SET outcome = zeroblob(999999)")
        shutil.copytree(home, home / "killed", ignore=lambda *_: ["killed"])
    journal = home / "killed" / "library.sqlite-journal"
    journal.write_bytes(harmed := harm(sound := journal.read_bytes()))
    monkeypatch.setenv("SONGWRECK_HOME", str(home / "killed"))
    if harmed == sound:
        assert_filled()
    with Library(lambda _: None) as library:
        assert (library.scores(SONG.id), library.correction(SONG.id)) == ([SCORE], CORRECTION)
