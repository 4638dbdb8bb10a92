from types import SimpleNamespace

import pytest

from songwreck.app.bests import record
from songwreck.app.game import Request
from songwreck.library.records import Correction
from songwreck.modes.fortress import MODE
from tests.worlds import write_tune


@pytest.fixture
def finish(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    song = write_tune(tmp_path / "tune.wav", seconds=1)

    def finish(score, outcome="won", course="1.1", notify=pytest.fail, mark="", **request):
        game = SimpleNamespace(
            request=Request(MODE, [song], MODE.options(), pytest.fail, **request),
            rules=SimpleNamespace(score=score, outcome=outcome, course=course),
            soundtrack=SimpleNamespace(paths=[song], mark=mark),
            song_changed=False,
        )
        return record(game, notify)

    return finish


def test_only_a_players_better_win_is_a_new_best(finish):
    assert finish(0, "lost") is None
    assert finish(9000, bot="expert") is None
    assert [finish(points) for points in (2000, 1500, 2500)] == ["New!", "2,000", "New! It was 2,000"]
    assert finish(0, "lost") == "2,500"
    assert finish(100, course="2.1") == finish(100, difficulty="hard") == "New!"


def test_a_score_on_corrected_beats_is_kept_apart(finish):
    halved, doubled = (Correction(120, doublings).mark for doublings in (-1, 1))
    assert [finish(2000), finish(9000, mark=doubled), finish(100, mark=halved)] == ["New!"] * 3
    assert (finish(1500), finish(1500, mark=doubled)) == ("2,000", "9,000")


def test_a_score_under_another_analyser_is_kept_apart(finish, monkeypatch):
    finish(2000)
    with monkeypatch.context() as patch:
        patch.setattr("songwreck.app.bests.ANALYSER_VERSION", 999)
        assert finish(100) == "New!"
    assert finish(100) == "2,000"


def test_a_library_that_cannot_be_written_is_reported(finish, tmp_path):
    (tmp_path / "home").write_text("a file in the way")
    notices = []
    assert finish(2000, notify=notices.append) is None
    assert notices[-1].startswith("The score was not saved.")
