import contextlib
import sqlite3
from dataclasses import replace

import numpy as np
import pytest

from songwreck.app.errands import Preparation
from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.library.corrections import corrected, stored_correction
from songwreck.library.fingerprints import fingerprint
from songwreck.library.records import Correction
from songwreck.library.store import Library, library_path
from songwreck.modes import ride
from tests.rigs import wait_until
from tests.worlds import song, write_tune

SONG = song(duration=20)  # beats at 0.25 s and every half second on, in fours
PULSELESS = replace(SONG, tempo=None, metre=None, beats=np.zeros(0), downbeats=np.zeros(0))


@pytest.fixture
def tune(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    return write_tune(tmp_path / "tune.wav")


def store(path, correction):
    with Library(pytest.fail) as library:
        library.set_correction(fingerprint(path), correction)


@pytest.mark.parametrize(("doublings", "tempo"), [(-2, 30), (-1, 60), (1, 240), (2, 480)])
def test_halving_and_doubling_keep_the_first_downbeat(doublings, tempo):
    made = corrected(replace(SONG, downbeats=SONG.beats[1::4]), Correction(120, doublings))
    assert made.tempo == tempo
    assert np.diff(made.beats) == pytest.approx(60 / tempo)
    assert np.diff(made.downbeats) == pytest.approx(240 / tempo)
    assert 0.75 in made.downbeats


def test_shifted_beats_stay_within_the_song():
    assert corrected(SONG, Correction(120, shift_s=-0.3)).beats[0] == pytest.approx(0.45)
    assert corrected(SONG, Correction(120, shift_s=0.3)).beats[-1] == pytest.approx(19.55)


def test_an_analyser_that_now_hears_the_wanted_tempo_is_not_doubled_again():
    assert corrected(SONG, Correction(60.5, doublings=1)).beats.tolist() == SONG.beats.tolist()


def test_a_tapped_tempo_gives_a_pulse_to_a_song_with_none(tune):
    store(tune, Correction(0, tapped_tempo=75, tapped_at_s=10.1))
    made = corrected(PULSELESS, stored_correction(tune))
    assert (made.tempo, made.metre, len(made.beats)) == (75, 4, 25)
    assert made.downbeats == pytest.approx(np.arange(0.5, 20, 3.2))
    assert corrected(PULSELESS, Correction(120, 1)) is PULSELESS


def test_games_and_the_jukebox_play_to_the_corrected_beats(tune):
    def game():
        request = Request(ride.MODE, [tune], ride.MODE.options(), pytest.fail, difficulty="easy")
        return Game(request, find_soundtrack(request))

    before = game()
    store(tune, Correction(before.soundtrack.songs[0].tempo, shift_s=0.11))
    after, preparation = game(), Preparation(tune)
    beats = before.soundtrack.songs[0].beats[:10] + 0.11
    assert after.soundtrack.songs[0].beats[:10] == pytest.approx(beats)
    assert after.result().stats["target_times"] != before.result().stats["target_times"]
    assert (before.soundtrack.mark, after.soundtrack.mark) == ("", "x1 +0.110")
    wait_until(preparation.poll, "the analysis")
    assert preparation.poll().beats[:10] == pytest.approx(beats)


def test_each_correction_has_a_mark_of_its_own_which_never_changes():
    corrections = [Correction(120, 1), Correction(120, -2, -0.01), Correction(0, 0, -0.0, 80, 1.5)]
    marks = ["x2 +0.000", "x0.25 -0.010", "tapped 80.000 at 1.500 x1 +0.000"]
    assert [each.mark for each in corrections] == marks


def test_a_damaged_tempo_cannot_multiply_the_beats_without_end():
    assert corrected(song(), Correction(1e11, 1)).tempo < 3000


def test_looking_for_a_correction_never_makes_or_changes_a_library(tune):
    assert stored_correction(tune) is None
    assert not library_path().exists()
    library_path().parent.mkdir()
    library_path().write_text("damaged")
    assert stored_correction(tune) is None
    assert library_path().read_text() == "damaged"


def test_a_correction_in_an_older_format_is_applied_before_any_upgrade(tune, monkeypatch):
    with Library(pytest.fail) as library:
        library.set_correction(fingerprint(tune), Correction(120, -1, 0.25))
    with contextlib.closing(sqlite3.connect(library_path())) as connection:
        connection.execute("ALTER TABLE corrections DROP COLUMN tapped_at_s")
    assert stored_correction(tune) == Correction(120, -1, 0.25)
