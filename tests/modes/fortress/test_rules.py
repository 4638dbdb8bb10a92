import math

import numpy as np
import pytest
from scipy.sparse.csgraph import dijkstra

from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.fortress.level import level_of, make_level
from songwreck.modes.fortress.options import Options, next_level
from songwreck.modes.fortress.plan import WALLS, cell_of, load_plan
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.walking import SPEED_MPS
from songwreck.modes.fortress.yards import Yards
from songwreck.sim.contract import Command, Heard
from tests.modes.fortress.yard import EAST, WEST, fortress, guard, play
from tests.worlds import song, soundtrack


def test_picking_the_lock_wins_with_a_rank():
    rules = fortress(["..S..."])
    play(rules, 1.4, east=-1)
    assert 0 < rules.unlocking < 1
    assert "unlocked" in play(rules, 3)[0]
    assert (rules.outcome, rules.rank, rules.score) == ("won", "Ghost", 2000 + 5 * 56)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_walking_straight_on_from_the_start_leads_somewhere(level):
    rules = FortressRules(make_level(soundtrack(song()), Options(level)), 0, "normal")
    start, heading = rules.player.place, rules.player.heading
    play(rules, 2, east=math.sin(heading), north=math.cos(heading))
    assert math.dist(start, rules.player.place) > 0.85 * 2 * SPEED_MPS["walk"]


def test_dawn_loses():
    rules = fortress(["..S..."], seconds=2)
    play(rules, 2)
    assert (rules.outcome, rules.score) == ("lost", 0)


def test_a_guard_who_hears_steps_wonders_investigates_searches_and_gives_up():
    rules = fortress(["." * 16, "." * 16, "." * 16, ":S::::::......hh"], guard(5, 1))
    _, [early] = play(rules, 1.8, east=1)
    rules.player.x = 33.0
    _, [late] = play(rules, 30, pace="creep")
    assert early + late[1:] == ["patrol", "wonder", "investigate", "search", "patrol"]
    assert math.dist(rules.guards[0].place, rules.level.plan.place_of((5, 1))) < 1
    assert rules.stats()["noticed"] == 1


@pytest.mark.parametrize(
    ("row", "pace", "facing", "options", "seen"),
    [
        ("...S..", "walk", 90, {}, True),
        ("...S..", "walk", 270, {}, False),
        ("...S..", "walk", 90, {"no_sight": True}, False),
        ("......S.", "walk", 90, {}, False),
        ("......So", "walk", 90, {}, True),
        ("....xSo", "walk", 90, {}, True),
        ("....xSo", "creep", 90, {}, False),
        ("....DSo", "walk", 90, {}, False),
    ],
)
def test_sight_depends_on_facing_light_and_what_is_between(row, pace, facing, options, seen):
    rules = fortress([row], guard(1, 1, facing), **options)
    play(rules, 0.3, pace=pace)
    assert rules.guards[0].sees == seen


@pytest.mark.parametrize("corner", [(-0.8, -0.8), (0.6, 0.6), (0.9, 0), (0, 0.9)])
def test_no_nook_beside_a_thing_is_out_of_reach(corner):
    rules = fortress(["....So", "....x."], guard(2, 1, 90))
    rules.player.x, rules.player.y = rules.level.yards.standing_room((13 + corner[0], 5 + corner[1] * 0.7))
    assert "caught" in play(rules, 6)[0]


def test_walking_into_a_sleeper_wakes_him():
    rules = fortress(["...S"], guard(3, 1, kind="sleeper"))
    assert "caught" in play(rules, 2, east=-1, pace="creep")[0]


def test_tapping_creep_does_not_hush_a_run():
    rules, events = fortress([":S" + ":" * 14]), []
    play(rules, 0.5, east=1, pace="run")
    for pace in ("run", "creep") * 100:
        events += play(rules, 1 / 60, east=1, pace=pace)[0]
    assert set(events) == {"run gravel"}


def test_a_bush_hides():
    rules = fortress(["...hSo"], guard(1, 1, 90))
    rules.player.x -= 2
    play(rules, 2)
    assert (rules.guards[0].suspicion, rules.meter.hidden) == (0, True)


@pytest.mark.parametrize(("difficulty", "column"), [("normal", 12), ("easy", 9)])
def test_being_caught_sends_you_to_the_start_or_on_easy_to_a_checkpoint(difficulty, column):
    rules = fortress(["........C..S"], guard(2, 1, 90), difficulty=difficulty)
    events, [activities] = play(rules, 5.2, east=-1)
    while "restart" not in events:
        more, [later] = play(rules, 0.5)
        events, activities = events + more, activities + later
    assert "chase" in activities
    assert rules.player.place == rules.level.plan.place_of((column, 1))
    assert (rules.stats()["caught"], rules.stats()["noticed"], rules.guards[0].suspicion) == (1, 1, 0)


def test_a_shout_brings_another_guard_round_the_wall_and_through_a_door():
    rules = fortress(
        [".....#...", "..S..#...", ".....D...", ".....#..."], guard(1, 2, 90), guard(8, 1, name="Hob")
    )
    play(rules, 0.5)
    rules.player.y -= 4
    rules.guards[0].suspicion = 1
    play(rules, 0.3)
    rules.player.x, rules.player.y = 19.0, 3.0
    events, [_, activities] = play(rules, 4, pace="creep")
    assert activities[0] == "investigate"
    assert "creak" in events
    assert rules.guards[1].x < 12


def test_a_guard_who_loses_the_player_gives_up():
    rules = fortress([".....#.h", "..S..#.."], guard(1, 2, 90))
    while rules.guards[0].activity != "chase":
        play(rules, 0.1)
    rules.player.x, rules.player.y = 17.0, 5.0
    assert play(rules, 25)[1] == [["chase", "search", "patrol"]]


@pytest.mark.parametrize("friends", [True, False])
def test_only_a_friend_heeds_a_call(friends):
    pair = guard(4, 1, name="Hob", friend="Nob" * friends), guard(11, 1, name="Nob", friend="Hob" * friends)
    rules = fortress(["." * 12, "." * 12, ":S:........."], *pair)
    for east in (1, -1, 1):
        play(rules, 0.6, east=east)
    assert [each.activity for each in rules.guards][1] == ("investigate" if friends else "patrol")


def test_a_thrown_bottle_draws_a_guard_away_without_counting_as_noticed():
    rules = fortress(["." * 14, "." * 14, "bS" + "." * 12], guard(6, 1))
    assert "clink" in play(rules, 0.7, east=-1, pace="creep")[0]
    assert rules.player.bottles == 1
    events, [activities] = play(rules, 8, throw=True, heading=EAST)
    assert {"throw", "shatter"} <= set(events)
    assert activities[:2] == ["patrol", "investigate"]
    assert rules.guards[0].x > 15
    assert (rules.stats()["noticed"], rules.player.bottles) == (0, 0)
    assert "throw" not in play(rules, 0.1, throw=True)[0]


@pytest.mark.parametrize(("pace", "heard"), [("walk", True), ("creep", False)])
def test_a_door_blocks_the_way_and_creaks_unless_eased(pace, heard):
    rules = fortress(["SD......"], guard(7, 1, 90))
    play(rules, 2, east=1, pace="creep", heading=EAST)
    assert rules.player.x < 4.5
    assert rules.prompt == "Open the door softly"
    play(rules, 0.3, use=True, pace=pace)
    assert (rules.guards[0].suspicion > 0) == heard
    play(rules, 2, east=1, pace="creep")
    assert rules.player.x > 5.5


@pytest.mark.parametrize(
    ("rows", "ringing"), [(["PS#.....P", "..#......"], 1), (["AS.......", "........."], 0)]
)
def test_a_telephone_or_an_alarm_clock_rings_until_a_guard_sees_to_it(rows, ringing):
    rules = fortress(rows, guard(6, 2, 90), no_sight=True)
    assert ("dialled" in play(rules, 0.1, use=True, heading=WEST)[0]) == ringing
    rules.player.x = 19.0 if ringing == 0 else rules.player.x
    device = sorted(rules.fittings.devices, key=lambda each: each.place)[ringing]
    while not device.on:
        play(rules, 0.1)
        assert rules.now_s < 7
    assert play(rules, 8)[1][0][:2] == ["patrol", "tend"]
    assert not device.on


def test_stopping_a_generator_puts_out_its_lamp_until_a_guard_starts_it():
    rules = fortress(["L.SE......", ".........."], guard(10, 1, 90), no_sight=True)
    play(rules, 0.2, heading=EAST)
    assert rules.meter.light > 0.8
    play(rules, 0.2, use=True)
    assert rules.meter.light == 0
    play(rules, 1.5, east=-1, north=-1, pace="creep")
    play(rules, 12)
    assert rules.fittings.generators_running


def test_no_run_of_keys_gets_through_a_wall_and_the_same_run_repeats():
    def run():
        rules, rng = fortress(["..x#..", "oS.D~.", "b.t#.h"], guard(6, 1)), np.random.default_rng(0)
        for _ in range(60):
            east, north, heading = rng.uniform(-3, 3, 3)
            for _ in range(30):
                rules.step(Command(east, north, "run", use=True, throw=True, heading=heading), 0)
                assert rules.level.plan.mark_at(rules.player.place) not in WALLS + "x~"
        return repr(rules.state())

    assert run() == run()


@pytest.mark.parametrize("number", [1, 2, 3])
def test_in_each_level_everything_can_be_reached(number):
    plan = load_plan(number)
    yards, [start] = Yards(plan), plan.places("S")
    apart = dijkstra(
        yards.graph(np.ones(plan.cells.shape)), indices=np.ravel_multi_index(cell_of(start), plan.cells.shape)
    )
    posts = [plan.place_of(post.at) for each in plan.guards for post in each.posts]
    lessons = [plan.place_of(lesson.at) for lesson in plan.lessons]
    for place in (plan.doorstep, *posts, *lessons, *plan.places("bCD")):
        assert np.isfinite(apart.reshape(plan.cells.shape)[cell_of(place)]), place
    assert np.isfinite(apart[yards.open.ravel()]).all()
    assert {each.kind for each in plan.guards} == {"plain", "old", "keen", "sleeper"}


def test_levels_follow_each_other_with_the_same_options():
    assert next_level(Options(1, no_sight=True)) == Options(2, no_sight=True)
    assert next_level(Options(3)) is None


def test_going_back_past_a_checkpoint_keeps_the_later_one():
    rules = fortress(["...S..C...C..."], difficulty="easy")
    assert play(rules, 5, east=1)[0].count("checkpoint") == 2
    assert "checkpoint" not in play(rules, 4, east=-1)[0]


def test_a_silent_microphone_gives_the_radios_nothing_to_play():
    def cover_db(heard):
        rules = fortress(["...SR"])
        play(rules, 0.2, heard=heard)
        return rules.meter.cover_db[4]

    assert cover_db(Heard(input="silent")) < 40 < 48 < cover_db(Heard()) < cover_db(Heard(intensity=1))


def test_a_playlist_sets_no_record_for_its_first_song():
    level = fortress(["...S"]).level
    both = Soundtrack(level.soundtrack.paths * 2, level.soundtrack.songs * 2)
    assert FortressRules(level_of(level.plan, both, level.options), 0, "normal").course is None


def test_a_listening_game_has_its_own_best_score():
    sung, heard = fortress(["...S"]), fortress(["...S"])
    play(sung, 0.1)
    play(heard, 0.1, heard=Heard())
    assert sung.course != heard.course
