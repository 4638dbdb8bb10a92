import pytest

from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.modes.evolve import MODE, progress
from tests.modes.evolve.games import run


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))


def finish(level, outcome, bot=None, notify=pytest.fail):
    """Returns the levels that the menu then offers."""
    request = Request(MODE, [], MODE.options(level), pytest.fail, bot=bot)
    game = Game(request, find_soundtrack(request))
    game.recall(notify)
    game.rules.ending = outcome, 0
    run(game.rules)
    game.keep(notify)
    return list(MODE.knob.choices().values())


def test_a_players_win_opens_the_next_level_and_nothing_closes_it():
    assert finish(1, "lost") == finish(1, "won", "expert") == [1]
    assert finish(1, "won") == [1, 2]
    assert finish(2, "won") == finish(1, "won") == finish(3, "lost") == [1, 2, 3]
    assert finish(9, "won") == list(range(1, 10))


def test_a_damaged_file_is_reported_by_the_next_game_and_kept(tmp_path):
    path, said = tmp_path / progress.FILE, []
    path.parent.mkdir()
    path.write_text("{")
    assert finish(1, "lost", notify=said.append) == [1]
    assert ["progress.json" in line for line in said] == [True]
    assert path.with_suffix(".json.damaged").read_text() == "{"
