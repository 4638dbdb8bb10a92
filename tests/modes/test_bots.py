import pytest

from songwreck.app.game import Request, play_headless
from songwreck.library.builtin import builtin_songs
from songwreck.modes import all_modes
from songwreck.modes.island import MODE as ISLAND


def play(mode, path, bot, difficulty="normal"):
    return play_headless(Request(mode, [path], mode.options(), pytest.fail, 0, difficulty, bot), None)


@pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.name)
@pytest.mark.parametrize("path", builtin_songs(), ids=lambda path: path.stem)
def test_the_expert_wins_every_mode(mode, path):
    assert play(mode, path, "expert").outcome == "won"


@pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.name)
def test_doing_nothing_loses_every_mode(mode):
    result = play(mode, builtin_songs()[0], "idle")
    assert (result.outcome, result.score) == ("lost", 0)


def test_the_island_expert_explores_it_all_and_is_noticed_less_than_the_careless():
    expert, careless = (play(ISLAND, builtin_songs()[0], bot) for bot in ("expert", "careless"))
    assert expert.stats["cairns"] == careless.stats["cairns"] >= 5
    assert expert.stats["metres"] > 1000
    assert expert.stats["noticed"] < careless.stats["noticed"]


def test_the_island_expert_cuts_its_tour_short_to_be_in_time():
    assert play(ISLAND, builtin_songs()[2], "expert", "hard").outcome == "won"
