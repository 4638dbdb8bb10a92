"""What a guard does when two things want him at once."""

import itertools
import math

import pytest

from songwreck.modes.fortress.fittings import Made
from tests.modes.fortress.yard import EAST, fortress, guard, play


def test_standing_at_a_guards_elbow_is_no_hiding_place():
    rules = fortress(["......", "....S.", "......"], guard(3, 2, 270), difficulty="easy")
    [rook] = rules.guards
    for _ in range(30):
        rules.player.x, rules.player.y = rook.x + 0.85, rook.y
        if "caught" in play(rules, 0.05, pace="creep")[0]:
            break
    assert rules.stats()["caught"] == 1


def test_a_bell_does_not_make_a_guard_on_the_scent_dither():
    rules = fortress(["A" + "." * 15, "." * 15 + "S"], guard(8, 1), distance_only=True)
    rules.fittings.devices[0].on = True
    activities = []
    for _ in range(3):
        rules._sound(Made("shatter", 33.0, 5.0))
        activities += play(rules, 1)[1][0]
    assert [name for name, _ in itertools.groupby(activities)] == ["patrol", "investigate"]


def test_a_door_heard_on_an_errand_ends_the_errand():
    rules = fortress(["A" + "." * 15, "#" * 16, "." * 15 + "S"], guard(12, 1))
    rules._garrison.minds[0].see_to(rules.fittings.devices[0])
    play(rules, 0.2)
    rules._sound(Made("creak", 31.0, 7.0))
    assert play(rules, 0.3)[1] == [["tend", "investigate"]]


def test_a_shout_matters_more_than_an_errand_which_is_taken_up_again():
    rows = ["..SE" + "." * 12, "." * 16, "#" * 15 + ".", "." * 16]
    rules = fortress(rows, guard(14, 2), guard(14, 4, kind="sleeper", name="Piet"), no_sight=True)
    assert play(rules, 0.5, use=True, heading=EAST)[1][0] == ["patrol", "tend"]
    rules.player.x, rules.player.y = 3.0, 3.0
    rules._garrison.say(rules.guards[1], "chase")
    assert play(rules, 1)[1][0] == ["tend", "investigate"]
    play(rules, 35)
    assert rules.fittings.generators_running


def test_a_bottle_after_one_faint_step_does_not_count_as_noticed():
    rules = fortress(["..S" + "." * 13], guard(10, 1, 90))
    rules._sound(Made("walk gravel", 15.0, 3.0))
    play(rules, 0.2)
    assert rules.guards[0].suspicion > 0
    rules._sound(Made("shatter", 31.0, 3.0))
    assert play(rules, 0.5)[1][0][-1] == "investigate"
    assert rules.stats()["noticed"] == 0


def test_small_talk_does_not_cut_off_the_line_before():
    rules = fortress(["..S" + "." * 13], guard(10, 1, 90))
    rules._sound(Made("shatter", 29.0, 3.0))
    play(rules, 0.2)
    rules._garrison.minds[0]._chat_s = 0
    assert play(rules, 15)[0].count("chat plain") == 1


@pytest.mark.parametrize("draws", range(4))
def test_no_guard_begins_beside_the_player(draws):
    walker = guard(3, 1).replace("}]", "}, {at = [14, 1], facing = 0}]")
    rules = fortress(["S" + "." * 15], walker)
    for _ in range(draws):
        rules._begin()
    assert math.dist(rules.guards[0].place, rules.player.place) > 20
