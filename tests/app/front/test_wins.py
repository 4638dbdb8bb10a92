from dataclasses import replace

import pytest

from songwreck.app.front.catalogue import Track
from songwreck.app.front.wins import points_to_beat, read_wins, wins_in
from songwreck.library.choices import Choices
from songwreck.library.records import Correction, Score
from songwreck.library.store import Library
from songwreck.modes import all_modes, island, ride
from songwreck.music import ANALYSER_VERSION


def win(mode):
    return Score(mode.name, "normal", mode.course(mode.options()), 100, "won", analyser=ANALYSER_VERSION)


@pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.name)
@pytest.mark.parametrize("older", [{"course": "version 0"}, {"analyser": ANALYSER_VERSION - 1}])
def test_a_win_under_another_version_is_not_the_one_to_beat(mode, older):
    dated = replace(win(mode), points=900, **older)
    assert points_to_beat(mode, [dated, win(mode)], Choices()) == 100
    assert points_to_beat(mode, [dated], Choices()) is None


@pytest.mark.parametrize("mode", [island.MODE, ride.MODE], ids=lambda mode: mode.name)
def test_it_is_still_listed_as_such(mode):
    wins = wins_in(mode, [replace(win(mode), points=900, course="version 0"), win(mode)])
    assert [(each.points, each.terms) for each in wins] == [(100, "Normal"), (900, "Normal, old version")]


def test_only_wins_on_the_beats_as_they_now_are_count(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    track, doubled, plain = Track.unread("/song")._replace(id="ab"), Correction(120, 1), win(ride.MODE)
    with Library(pytest.fail) as library:
        library.add_score("ab", plain)
        library.add_score("ab", mended := replace(plain, beats=doubled.mark))
        assert read_wins(track, pytest.fail) == [plain]
        library.set_correction("ab", doubled)
        assert read_wins(track, pytest.fail) == [mended]
