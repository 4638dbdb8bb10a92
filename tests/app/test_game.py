from pathlib import Path

import pytest

from songwreck.app.game import Game, Request
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.island import MODE
from songwreck.sim.contract import Command
from tests.worlds import level_of, meadow, song


@pytest.fixture
def game(tmp_path):
    request = Request(MODE, [], MODE.options(), pytest.fail)
    return Game(request, Soundtrack([Path()], [song()]), level_of(meadow(), tmp_path))


def test_the_frame_rate_does_not_change_the_game(game):
    results = []
    for fps in (7, 60, 240):
        run = game.again()
        run.steer(Command(east=1))
        for frame in range(3 * fps + 1):
            run.advance(frame / fps)
        results.append(run.result())
    assert results[0] == results[1] == results[2] != game.result()
    assert (results[0].outcome, results[0].seconds) == ("timeout", 3)


def test_a_press_between_ticks_acts_exactly_once(game):
    events = []
    game.steer(Command(jump=True))
    assert game.advance(0.004, events.extend) == pytest.approx(0.24, abs=1e-3)
    game.steer(Command())
    game.advance(5, events.extend)
    assert [event.kind for event in events] == ["jump", "land"]


def test_the_clock_stops_when_the_game_ends(game):
    game.rules.you.food, game.rules.you.health = 0, 1
    game.advance(1200)
    assert (game.result().outcome, game.result().seconds) == ("lost", pytest.approx(3.5, abs=0.04))


def test_keys_held_after_a_stall_move_the_player_for_only_a_moment(game):
    events = []
    game.steer(Command(east=1, jump=True))
    game.skip_stall(4)
    game.advance(4, events.extend)
    assert 0.1 < game.rules.player.x < 1
    assert game.rules.player.gait == "air"
    assert game.seconds == 4
