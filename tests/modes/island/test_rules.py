import math
from dataclasses import replace
from itertools import pairwise

import pytest

from songwreck.errors import FileError
from songwreck.modes.island.level import make_level
from songwreck.modes.island.options import Options
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.scoring import Tally
from songwreck.sim import contract
from songwreck.sim.contract import Command, Heard, Tune
from songwreck.terrain import Flag, grid
from songwreck.terrain.mission import Circle, Event, Placed
from tests.modes.island.games import PLANE_S, STILL, USE, game, north, play, post, skip_to
from tests.worlds import level_of, meadow, song, soundtrack

ARMED = Placed("flare_gun", 0, 1), Placed("flares", 1, 0)
FIRE = Command(fire=True)


def test_a_flare_fired_while_the_plane_is_in_range_brings_rescue():
    rules = game(Placed("flare_gun", 0, 7), Placed("flares", 0, 14), Placed("beacon", 3, 28))
    assert play(rules, north(), 3) == ["flare_gun", "flares"]
    assert (rules.use, skip_to(rules, PLANE_S - 29)) == (None, ["plane_heard"])
    assert skip_to(rules, PLANE_S) == ["plane_here"]
    assert play(rules, USE, 6) == ["flare", "signalled"]
    assert rules.outcome is None
    play(rules, STILL, 2)
    assert (rules.outcome, rules.score) == ("won", 500 + 300 + 3000 + 5 * 100 + 1000)


def test_a_hunter_bites_the_castaway_to_death_and_then_nothing_changes():
    rules = game(Placed("hunter", 0, 5))
    post(rules.hunters[0], math.pi)
    happened = play(rules, STILL, 20)
    assert (happened.count("bite"), happened.count("died"), rules.outcome) == (5, 1, "lost")
    assert rules.you.harm == "bitten"
    before = repr(rules.state())
    play(rules, north(), 1)
    assert repr(rules.state()) == before


@pytest.mark.parametrize("thing", ARMED, ids=lambda thing: thing.kind)
def test_the_gun_and_the_flares_are_no_use_apart(thing):
    rules = game(thing, Placed("beacon", 5, 0), at_s=PLANE_S)
    assert "refused" in play(rules, FIRE)
    assert (rules.in_range, rules.use, rules.signalled) == (True, None, False)


def test_flares_fired_too_soon_are_wasted_but_more_turn_up():
    rules = game(*ARMED, Placed("beacon", 5, 0))
    play(rules, north(), 1)
    assert play(rules, FIRE) == ["flare", "unseen"]
    assert play(rules, FIRE) == ["flare", "unseen", "restocked"]
    assert rules.supplies.items["flares"] == [(1, 0)]


@pytest.mark.parametrize("kindle", [False, True])
def test_a_campfire_widens_the_planes_range(kindle):
    rules = game(*ARMED, Placed("wood", 0, 0), Placed("beacon", 0, 130), at_s=PLANE_S - 2)
    play(rules, Command(kindle=kindle), 2)
    assert not rules.in_range
    play(rules, STILL, 2)  # by when it has come round to the near side
    assert rules.in_range == kindle


def test_a_missed_plane_brings_night_more_hunters_and_a_smaller_prize_next_time_round():
    rules = game(*ARMED, Placed("beacon", 5, 0), at_s=PLANE_S)
    play(rules, STILL, 0.1)
    assert rules.sky.dusk == 1
    assert skip_to(rules, PLANE_S + 33) == ["plane_missed"]
    skip_to(rules, PLANE_S + 60)
    assert (rules.sky.dusk, rules.in_range, len(rules.hunters)) == (2, False, 6)
    assert min(math.hypot(one.x, one.y) for one in rules.hunters) > 55
    skip_to(rules, PLANE_S + 120)
    play(rules, USE, 8)
    assert (rules.outcome, rules.score) == ("won", 500 + 300 + 1500 + 5 * 100 + 1000)


def test_a_plane_that_has_just_begun_to_leave_still_sees_a_flare():
    rules = game(*ARMED, Placed("beacon", 5, 0), at_s=PLANE_S)
    skip_to(rules, PLANE_S + 30.5)
    assert play(rules, USE, 8) == ["flare", "signalled"]
    assert rules.outcome == "won"


def test_an_item_inside_the_wreck_rolls_clear_of_it():
    rules = game(Placed("wreck", 0, 20), Placed("flare_gun", 0, 20))
    [(x, y)] = rules.supplies.items["flare_gun"]
    assert abs(x) > 2.3 or abs(y - 20) > 7.5


def test_an_island_with_no_land_is_refused(tmp_path):
    with pytest.raises(FileError, match="no land"):
        level_of(meadow(water_level=100), tmp_path)


def test_an_island_with_no_gun_or_flares_has_them_by_the_start(tmp_path):
    items = IslandRules(level_of(meadow(), tmp_path), 0, "normal").supplies.items
    assert [round(math.hypot(*place)) for place in items["flare_gun"] + items["flares"]] == [6, 6]


def test_the_plane_waits_for_an_errand_that_has_been_made_longer():
    rules = game(Placed("flare_gun", 0, 240), Placed("flares", 0, -240))
    assert rules.flights.first.arrives_s == PLANE_S + 240


def test_flags_place_things_just_as_the_mission_does():
    def flag(island):
        flags = island.flags.copy()
        for bit, y in (
            (Flag.ITEM, 5),
            (Flag.TREE, 10),
            (Flag.ANIMAL, 100),
            (Flag.HOSTILE, 150),
            (Flag.ITEM, 300),
        ):
            flags[grid.cell_at(0, y)] = bit
        return replace(island, flags=flags)

    rules = game(island=flag)
    assert (rules.supplies.items["fruit"], len(rules.animals), len(rules.hunters)) == ([(0, 5)], 1, 1)
    play(rules, north(), 3)
    assert 9 < rules.player.y < 9.6


def test_events_wait_for_their_time_and_place_and_happen_once():
    events = (
        Event(at=2, weather="mist", message="Fog"),
        Event(near=Circle(0, 20, 5), spawn=Placed("wood", 50, 50), message="Driftwood"),
        Event(at=9, near=Circle(0, 0, 5), spawn=Placed("hunter", 90, 0)),
    )
    rules = game(events=events)
    assert (play(rules, STILL, 1.9), rules.sky.weather) == ([], "clear")
    assert (play(rules, north(), 3), rules.sky.weather) == (["message"] * 2, "mist")
    assert (play(rules, STILL, 5), rules.supplies.items["wood"], rules.hunters) == ([], [(50, 50)], [])
    play(rules, Command(north=-1, pace="run"), 4)
    assert len(rules.hunters) == 1


def test_the_same_seed_and_commands_give_the_same_state_even_after_another_game_has_dug():
    level = game(Placed("animal", 40, 0), Placed("hunter", 20, 20)).level

    def state(seed, command):
        rules = IslandRules(level, seed, "normal")
        play(rules, Command(dig=True), 2)
        play(rules, command, 5)
        return repr(rules.state())

    assert state(1, north()) == state(1, north())
    assert len({state(1, north()), state(2, north()), state(1, north("walk"))}) == 3


def test_only_a_songs_own_island_and_music_set_a_record():
    own = soundtrack(song())
    rules = IslandRules(make_level(own, Options()), 0, "normal")
    play(rules, Command(tune=Tune(own, 0, paused=True)))
    assert rules.course == "island 2"
    play(rules, Command(tune=Tune(soundtrack(song(key=3)), 0, changed=True)))
    assert rules.course is game().course is None


def test_a_game_counts_only_the_beats_and_onsets_that_it_heard():
    rules = game()
    assert "beats_heard" not in rules.stats()
    for beats, onset in ((40.5, 0), (40.9, 0.2), (41.1, 0), (42.0, 1), (42.5, 0.1)):
        play(rules, Command(heard=Heard(beats=beats, onset=onset)))
    assert (rules.stats()["beats_heard"], rules.stats()["onsets_heard"]) == (2, 3)


def test_each_slip_in_a_row_is_worth_more_until_being_noticed():
    tally, totals = Tally((0, 0)), [0]
    for kind in ["slipped"] * 6 + ["noticed", "slipped"]:
        tally.follow([contract.Event(kind, 0, 0, 0)], (0, 0))
        totals.append(tally.points(100, rescued=False))
    assert [after - before for before, after in pairwise(totals)] == [100, 150, 200, 250, 300, 300, -100, 100]
    assert tally.points(100, rescued=True) == totals[-1] + 3000 + 500
