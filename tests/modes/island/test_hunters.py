import itertools
import math
from dataclasses import replace

import pytest

from songwreck.sim.contract import TICK_S, Command
from songwreck.terrain import Flag, grid
from songwreck.terrain.mission import Placed
from tests.modes.island.games import CHORUS_S, STILL, VERSE_AND_CHORUS, game, north, play, post, skip_to
from tests.worlds import song

SOUTH = math.pi


def doings(rules, command, seconds):
    """Its activities in turn."""
    seen = []
    for _ in range(seconds * 10):
        play(rules, command, 0.1)
        seen.append(rules.hunters[0].activity)
    return [activity for activity, _ in itertools.groupby(seen)]


def flood(mask):
    def change(island):
        levels = island.levels.copy()
        levels[mask] = 14
        return replace(island, levels=levels)

    return change


def test_left_alone_it_wanders_and_looks_near_its_home():
    rules = game(Placed("hunter", 0, 70))
    assert set(doings(rules, STILL, 40)) == {"wander", "look"}
    assert 0 < math.dist(rules.hunters[0].place, (0, 70)) < 28


def test_it_listens_then_investigates_what_it_heard_and_gives_up_on_someone_who_has_crept_off():
    rules = game(Placed("hunter", 30, 5))
    post(rules.hunters[0], math.pi / 2)
    assert doings(rules, north(), 2) == ["dance", "listen", "investigate"]
    assert doings(rules, north("creep"), 24)[:3] == ["investigate", "search", "wander"]
    assert (rules.stats()["noticed"], rules.hunters[0].on_trail) == (1, False)


@pytest.mark.parametrize(
    ("heading", "apart_m", "seen"), [(SOUTH, 6, True), (0, 6, False), (SOUTH, 10, False)]
)
def test_it_sees_someone_keeping_still_only_ahead_and_near(heading, apart_m, seen):
    rules = game(Placed("hunter", 0, apart_m))
    post(rules.hunters[0], heading)
    assert ("chase" in play(rules, STILL, 2)) == seen


def test_tall_grass_hides_someone_who_keeps_low():
    def sow(island):
        return replace(island, flags=island.flags + Flag.TALL_GRASS.value)

    for pace, seen in (("creep", False), ("walk", True)):
        rules = game(Placed("hunter", 2, 6), island=sow, at_s=CHORUS_S)
        post(rules.hunters[0], SOUTH)
        assert ("noticed" in play(rules, Command(east=1, pace=pace), 2)) == seen


def test_it_bites_only_within_two_metres_and_a_dash_dodges_it():
    for dash, outcome in ((False, "bite"), (True, "snap")):
        rules = game(Placed("hunter", 0, 6))
        hunter = post(rules.hunters[0], SOUTH)
        while "lunge" not in play(rules, STILL):
            assert rules.time_s < 5
        assert 1.4 < math.hypot(hunter.x, hunter.y) < 2
        assert outcome in play(rules, Command(east=dash, dash=dash), 0.6)
        assert rules.you.health == (100 if dash else 78)


def test_it_goes_round_a_pool_and_not_through_it():
    x, y = grid.places()
    rules = game(Placed("hunter", 0, 24), island=flood((abs(x) < 14) & (abs(y - 12) < 5)))
    hunter, widest_m = post(rules.hunters[0], 0), 0
    while not hunter.sees:
        play(rules, Command(east=1 - 2 * (rules.player.x > 0), pace="run"), 0.5)
        widest_m = max(widest_m, abs(hunter.x))
        assert (hunter.z > 0, rules.time_s < 30) == (True, True)
    assert widest_m > 14


def test_one_that_gives_chase_calls_the_others_unless_the_song_drowns_it():
    for at_s, comes in ((0, True), (CHORUS_S, False)):
        rules = game(Placed("hunter", 0, 6), Placed("hunter", 35, 0), at_s=at_s)
        post(rules.hunters[0], SOUTH)
        other = post(rules.hunters[1], math.pi / 2)
        play(rules, STILL, 2)
        assert bool(other.suspicion) == comes


def test_a_stone_lures_it_to_where_it_fell_without_being_noticed():
    rules = game(Placed("hunter", 20, 30))
    hunter = post(rules.hunters[0], 0)
    assert play(rules, Command(throw=True, heading=0), 2) == ["throw", "decoy", "lured"]
    play(rules, STILL, 8)
    assert math.dist(hunter.place, (0, 20)) < 5
    assert (rules.stats()["noticed"], rules.you.pack["stones"]) == (0, 2)


def test_a_hole_traps_the_first_that_crosses_it():
    rules = game(Placed("hunter", 0, 8), at_s=CHORUS_S)
    hunter = post(rules.hunters[0], 0)
    play(rules, Command(dig=True), 1.7)
    post(hunter, SOUTH)
    assert "trapped" in play(rules, STILL, 4)
    assert hunter.z < 4
    assert (doings(rules, STILL, 10), rules.you.health, rules.holes[0].sprung) == (["trapped"], 100, True)


def test_a_sudden_loud_onset_startles_the_timid_and_angers_the_rest():
    rules = game(Placed("hunter", 50, 0), Placed("hunter", 0, 50), at_s=59)
    timid, fierce = rules.hunters
    timid.timid, fierce.timid = True, False
    calm_m = rules.pack.setting.sight_m(fierce)
    assert play(rules, STILL, 2) == ["startled", "angered"]
    assert timid.activity == "startled"
    assert rules.pack.setting.sight_m(fierce) > 1.3 * calm_m
    assert "startled" not in play(rules, STILL, 5)  # the beats after it are no surprise


def test_fast_dense_music_makes_it_quicker():
    def chasing_mps(tempo, energy):
        music = replace(song(VERSE_AND_CHORUS, energy=energy, duration=120), tempo=tempo)
        rules = game(Placed("hunter", 0, 7), music=music, at_s=CHORUS_S)
        post(rules.hunters[0], SOUTH)
        while "chase" not in play(rules, STILL):
            assert rules.time_s < CHORUS_S + 4
        return rules.hunters[0].pace_mps

    assert 4 < chasing_mps(60, 0.1) < chasing_mps(170, 0.9) - 1.3 < 7 - 1.3


def test_a_flare_scares_off_those_nearby():
    rules = game(Placed("flare_gun", 0, 0), Placed("flares", 0, 0), Placed("hunter", 0, 6))
    play(rules, Command(fire=True), 5)
    assert math.hypot(*rules.hunters[0].place) > 20


@pytest.mark.parametrize(("apart_m", "comes"), [(74, True), (76, False)])
def test_a_classic_hunter_looks_within_75_m_but_only_on_arriving(apart_m, comes):
    rules = game(Placed("hunter", 0, apart_m), difficulty="classic")
    [hunter] = rules.hunters
    hunter.x, hunter.y, hunter.goal = 0, 20, (0, apart_m)
    assert play(rules, Command(east=1 - 2 * (rules.player.x > 0), pace="run"), 1) == []
    hunter.x, hunter.y, hunter.pace_mps = rules.player.x, apart_m, 0
    hunter.goal, rules.player.east_mps = hunter.place, 0
    assert play(rules, STILL, 6 * TICK_S) == ["noticed"] * comes
    assert (hunter.goal == (rules.player.x, 0)) == comes


def test_a_classic_hunter_goes_to_where_the_player_was_and_bites_if_they_still_are():
    rules = game(Placed("hunter", 0, 30), difficulty="classic")
    [hunter] = rules.hunters
    hunter.goal = hunter.place
    play(rules, STILL, 0.2)
    play(rules, Command(east=1), 3)
    assert hunter.goal == (0, 0)
    assert "bite" in play(rules, STILL, 9)


def test_the_planes_sound_draws_the_nearest_three_to_the_summit():
    rules = game(Placed("beacon", 0, 130), *(Placed("hunter", x, 130) for x in (70, 75, 80, 170)), at_s=66)
    play(rules, STILL, 30)
    assert [math.dist(one.place, (0, 130)) < 45 for one in rules.hunters] == [True, True, True, False]


def test_a_lunge_catches_someone_who_walks_away_but_not_someone_who_runs():
    for pace, outcome in (("walk", "bite"), ("run", "snap")):
        rules = game(Placed("hunter", 0, -6))
        post(rules.hunters[0], 0)
        while "lunge" not in play(rules, STILL):
            assert rules.time_s < 5
        assert outcome in play(rules, north(pace), 0.6)


def test_a_camp_that_notices_at_once_raises_the_alarm_once_and_a_quiet_minute_lowers_it():
    rules = game(*(Placed("hunter", x, 6) for x in (-1, 0, 1)), Placed("hunter", 200, 0))
    *camp, far = (post(one, SOUTH) for one in rules.hunters)
    calm_m = rules.pack.setting.sight_m(far)
    happened = play(rules, STILL, 2)
    assert (happened.count("noticed"), happened.count("alarm")) == (3, 1)
    assert rules.pack.setting.sight_m(far) == pytest.approx(1.1 * calm_m, rel=0.01)
    rules.pack.scatter()
    for one in camp:
        post(one, 0).x = 150
    for at_s, level in ((55, 1), (64, 0)):
        skip_to(rules, at_s)
        play(rules, STILL, 0.2)
        assert rules.pack.alarm.level == level


def test_once_the_alarm_is_up_it_runs_after_what_it_hears():
    rules = game(Placed("hunter", 30, 5))
    hunter = post(rules.hunters[0], math.pi / 2)
    while "alarm" not in play(rules, north()):
        assert rules.time_s < 3
    trot_mps = hunter.pace_mps
    play(rules, north(), 2.2)
    assert (hunter.sees, hunter.pace_mps > 1.8 * trot_mps) == (False, True)


def test_each_step_of_the_alarm_draws_two_more_to_the_summit():
    def guards():
        return sum(math.dist(one.home, (0, 130)) < 30 for one in rules.hunters)

    others = (Placed("hunter", 70 + 5 * n, 130) for n in range(6))
    rules = game(Placed("beacon", 0, 130), Placed("hunter", 0, 6), *others, at_s=63)
    post(rules.hunters[0], SOUTH)
    assert ("alarm" in play(rules, STILL, 2), guards()) == (True, 2)
    assert ("plane_heard" in play(rules, STILL, 3), guards()) == (True, 2 + 3)
