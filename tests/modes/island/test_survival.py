import math

import pytest

from songwreck.sim.contract import Command, Tune
from songwreck.terrain.mission import Placed, Start
from tests.modes.island.games import CHORUS_S, STILL, USE, game, north, play, post, skip_to

DIG, KINDLE = Command(dig=True), Command(kindle=True)


def test_running_tires_until_a_rest():
    rules = game()
    play(rules, north(), 17.5)
    assert (rules.you.winded, rules.player.gait) == (True, "walk")
    play(rules, north(), 4)
    assert rules.player.gait == "run"


def test_fruit_is_kept_until_there_is_room_for_it_and_hunger_kills():
    rules = game(Placed("fruit", 0, 1))
    assert (play(rules, STILL, 1), rules.you.pack["fruit"]) == ([], 1)
    rules.you.food = 75.1
    assert play(rules, STILL, 1) == ["eat"]
    assert rules.you.food > 99
    rules.you.food, rules.you.health = 0.5, 2
    assert play(rules, STILL, 7) == ["died"]
    assert (rules.outcome, rules.you.harm) == ("lost", "starved")


def test_a_swimmer_who_runs_out_of_stamina_drowns():
    rules = game(start=Start(0, 270))
    rules.you.stamina, rules.you.health = 5, 10
    play(rules, STILL, 8)
    assert (rules.outcome, rules.you.harm) == ("lost", "drowned")


def test_what_there_is_no_room_for_is_left_lying():
    rules = game(*(Placed("wood", 0, y) for y in range(3, 8)))
    assert play(rules, north("walk"), 3) == ["wood"] * 3
    assert len(rules.supplies.items["wood"]) == 2


def test_fruit_and_cairns_score_once():
    rules = game(Placed("fruit", 0, 5), Placed("cairn", 3, 10), Placed("fruit", 9, 5))
    assert play(rules, north(), 3) == ["fruit", "cairn"]
    assert (play(rules, Command(north=-1, pace="run"), 3), rules.score) == ([], 300)


def test_a_campfire_takes_wood_heals_and_burns_out():
    assert play(game(), KINDLE, 2) == ["refused"]
    rules = game(Placed("wood", 0, 0))
    rules.you.health = 50
    assert play(rules, KINDLE, 3.2)[-1] == "campfire"
    assert (rules.you.health, rules.you.pack["wood"], len(rules.fires())) == (pytest.approx(60, 0.01), 0, 1)
    skip_to(rules, 125)
    assert rules.fires() == []


def test_digging_lowers_the_land_once_and_the_hole_hides():
    rules = game()
    assert play(rules, DIG, 2)[-1] == "hole"
    [hole] = rules.holes
    assert rules.ground.height(*hole.place) == pytest.approx(rules.level.ground.height(*hole.place) - 1.3)
    assert play(rules, DIG, 2) == ["refused"]
    play(rules, north("creep"), 1.5)
    assert rules.you.hidden
    play(rules, north("walk"), 2)
    assert (rules.you.hidden, rules.player.z) == (False, pytest.approx(5))


def test_digging_at_a_cache_uncovers_supplies():
    rules = game(Placed("cache", -2, 0))
    rules.you.health = 30
    assert play(rules, USE, 2)[-2:] == ["hole", "cache"]
    assert (rules.you.health, rules.you.pack["wood"], rules.use, rules.score) == (70, 1, None, 300)


def test_there_is_no_digging_in_water():
    assert play(game(start=Start(0, 270)), DIG, 2)[0] == "refused"


def grove(wanted, *others, **options):
    """A game that starts beside a tree that is `wanted`."""
    trees = tuple(Placed("tree", x, 0) for x in range(-200, 200, 10))
    level = game(*trees).level
    x = next(tree.x for number, tree in enumerate(trees) if wanted(level, number))
    others = tuple(Placed(kind, x + east, y) for kind, east, y in others)
    return game(*trees, *others, start=Start(x, -1.2), **options)


def test_a_treetop_gives_fruit_a_view_and_a_hiding_place():
    hunters = ("hunter", 0, -8), ("hunter", 0, 140)
    rules = grove(lambda level, n: level.fruiting[n] and level.sprouts[n] > 0.85, *hunters)
    near, _ = (post(hunter, math.pi) for hunter in rules.hunters)
    assert len(rules.glimpses()) == 1
    assert play(rules, USE, 3)[-3:] == ["treetop", "fruit", "fruit"]
    assert (rules.player.z > 7.5, rules.you.hidden, len(rules.glimpses())) == (True, True, 2)
    near.suspicion = 0
    post(near, 0)
    assert play(rules, STILL, 3) == []
    play(rules, USE, 1.5)
    assert (rules.you.perch, rules.player.z, rules.you.hidden) == (None, pytest.approx(5), False)


def test_a_sapling_can_be_climbed_once_it_has_grown():
    rules = grove(lambda level, n: level.sprouts[n] < 0.4, growth_rate=0.5)
    assert (rules.use, play(rules, USE)) == (None, ["refused"])
    skip_to(rules, 90)
    assert rules.use == "climb"


@pytest.mark.parametrize(("at_s", "height_m"), [(10.25, 2.2), (10.75, 1.3)])
def test_a_jump_on_the_downbeat_goes_higher(at_s, height_m):
    rules, heights = game(at_s=at_s), []
    for tick in range(50):
        play(rules, Command(jump=tick == 0))
        heights.append(rules.player.z - 5)
    assert max(heights) == pytest.approx(height_m, abs=0.12)


def test_the_wind_pushes_a_runner_more_in_loud_music_but_not_someone_standing():
    def drift_m(at_s, command):
        rules = game(at_s=at_s, wind=1)
        play(rules, command, 5)
        return rules.player.x

    assert drift_m(CHORUS_S, STILL) == 0 < 2 * drift_m(0, north()) < drift_m(CHORUS_S, north()) < 2


def test_the_current_pulls_a_swimmer_clockwise_until_the_music_stops():
    rules = game(start=Start(0, 270), at_s=CHORUS_S)
    play(rules, STILL, 5)
    assert 2 < rules.player.x < 4
    play(rules, Command(tune=Tune(rules.level.soundtrack, 0, paused=True)), 8)
    held_x = rules.player.x
    play(rules, STILL, 2)
    assert rules.player.x == pytest.approx(held_x, abs=0.02)
