"""`scripts/bench fortress` plays twenty seeds."""

import pytest

from songwreck.app.game import Request, play_headless
from songwreck.library.builtin import builtin_songs
from songwreck.modes.fortress import MODE


def play(bot, seconds=None, **options):
    return play_headless(
        Request(MODE, builtin_songs()[:1], MODE.options(**options), pytest.fail, bot=bot), seconds
    )


def test_the_careless_bot_is_caught_again_and_again():
    result = play("careless", 90)
    assert result.outcome == "timeout"
    assert result.stats["noticed"] >= result.stats["caught"] >= 4


@pytest.mark.parametrize("level", [2, 3])
def test_the_expert_wins_the_later_levels(level):
    assert play("expert", level=level).outcome == "won"
