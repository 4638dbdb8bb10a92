import pytest

from songwreck.app.game import Request, play_headless
from songwreck.library.builtin import builtin_songs
from songwreck.modes import all_modes


def play(mode, path, bot):
    return play_headless(Request(mode, [path], mode.options(), pytest.fail, 0, "normal", bot), None)


@pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.name)
@pytest.mark.parametrize("path", builtin_songs(), ids=lambda path: path.stem)
def test_the_expert_wins_every_mode(mode, path):
    assert play(mode, path, "expert").outcome == "won"


@pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.name)
def test_doing_nothing_loses_every_mode(mode):
    result = play(mode, builtin_songs()[0], "idle")
    assert (result.outcome, result.score) == ("lost", 0)
