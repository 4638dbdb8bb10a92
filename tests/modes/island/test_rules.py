import math
from dataclasses import replace

import pytest

from songwreck.modes.island.rules import IslandRules
from songwreck.sim.contract import TICK_HZ, Command, Heard
from songwreck.terrain import Flag, grid
from songwreck.terrain.mission import Circle, Event, Placed, Start
from tests.worlds import level_of, meadow

NORTH, USE = Command(north=1, pace="run"), Command(use=True)


@pytest.fixture
def game(tmp_path):
    def start(*objects, difficulty="normal", seed=0, **changes):
        return IslandRules(level_of(meadow(objects=objects, **changes), tmp_path), seed, difficulty)

    return start


def play(rules, command, seconds, start_s=0):
    ticks = range(1, round(seconds * TICK_HZ) + 1)
    events = [event for tick in ticks for event in rules.step(command, start_s + tick / TICK_HZ)]
    return [event.text or event.kind for event in events if event.kind != "step"]


def test_the_flare_gun_fired_at_the_beacon_brings_rescue(game):
    rules = game(Placed("flare_gun", 0, 7), Placed("beacon", 3, 28))
    assert play(rules, NORTH, 2) == ["flare_gun"]
    assert play(rules, USE, 1) == []  # too far from the beacon
    play(rules, NORTH, 2)
    assert play(rules, USE, 6) == ["flare"]
    assert rules.outcome is None
    play(rules, USE, 2)
    assert rules.outcome == "won"
    assert rules.score == 500 + 1000 + 2 * 55


def test_the_beacon_is_no_use_without_the_gun(game):
    rules = game(Placed("beacon", 3, 0))
    assert play(rules, USE, 1) == []
    assert not rules.observe().can_fire


@pytest.mark.parametrize(("difficulty", "seconds"), [("easy", 30), ("normal", 20), ("hard", 14)])
def test_the_game_is_lost_when_time_runs_out(game, difficulty, seconds):
    rules = game(difficulty=difficulty, game_length=20)
    play(rules, Command(), seconds - 0.1)
    assert rules.outcome is None
    play(rules, Command(), 0.1)
    assert rules.outcome == "lost"
    before = repr(rules.state())
    play(rules, NORTH, 1)
    assert repr(rules.state()) == before


def test_fruit_and_cairns_score_once(game):
    rules = game(Placed("fruit", 0, 5), Placed("cairn", 3, 10), Placed("fruit", 9, 5))
    assert play(rules, NORTH, 3) == ["fruit", "cairn"]
    assert play(rules, Command(north=-1, pace="run"), 3) == []
    assert rules.score == 300


def test_flags_place_things_just_as_the_mission_does(tmp_path):
    flags = meadow().flags.copy()
    for flag, y in (
        (Flag.ITEM, 5),
        (Flag.TREE, 10),
        (Flag.ANIMAL, 100),
        (Flag.HOSTILE, 150),
        (Flag.ITEM, 300),
    ):
        flags[grid.cell_at(0, y)] = flag
    rules = IslandRules(level_of(replace(meadow(), flags=flags), tmp_path), 0, "normal")
    assert (rules.fruit, len(rules.animals), len(rules.hunters)) == ([(0, 5)], 1, 1)  # none out at sea
    play(rules, NORTH, 3)
    assert 9 < rules.player.y < 9.6


@pytest.mark.parametrize(
    ("pace", "apart_m", "noticed"), [("run", 20, 1), ("walk", 20, 0), ("walk", 8, 1), ("creep", 8, 0)]
)
def test_a_hunter_notices_a_faster_passer_from_farther_off(game, pace, apart_m, noticed):
    rules = game(Placed("hunter", apart_m, 10))
    play(rules, Command(north=1, pace=pace), 12)
    assert rules.stats()["noticed"] == noticed


def test_an_animal_bolts_from_a_runner_but_not_into_the_sea(game):
    rules = game(Placed("animal", 0, 240), start=Start(0, 220))
    [animal] = rules.animals
    play(rules, NORTH, 1.5)
    play(rules, Command(), 3)
    assert math.dist((animal.x, animal.y), (0, 240)) > 8
    assert rules.level.ground.height(animal.x, animal.y) > 0


def test_events_wait_for_their_time_and_place_and_happen_once(game):
    events = (
        Event(at=2, weather="storm", message="Thunder"),
        Event(near=Circle(0, 20, 5), spawn=Placed("flare_gun", 50, 50), message="Smoke"),
        Event(at=9, near=Circle(0, 0, 5), message="Home"),
    )
    rules = game(events=events)
    assert (play(rules, Command(), 1.9), rules.weather) == ([], "clear")
    assert (play(rules, NORTH, 3, start_s=1.9), rules.weather) == (["Thunder", "Smoke"], "storm")
    assert rules.flare_guns == [(50, 50)]
    assert play(rules, Command(), 1, start_s=10) == ["lightning"]
    assert play(rules, Command(north=-1, pace="run"), 4, start_s=11) == ["Home"]


def test_the_same_seed_and_commands_give_the_same_state(game):
    def state(seed, command):
        rules = game(Placed("animal", 40, 0), seed=seed)
        play(rules, command, 5)
        return repr(rules.state())

    assert state(1, NORTH) == state(1, NORTH)
    assert len({state(1, NORTH), state(2, NORTH), state(1, Command(north=1))}) == 3


def test_loud_live_sound_spoils_the_weather_until_it_calms(game):
    rules, weathers = game(weather="rain"), []
    for intensity, seconds in ((1, 5), (1, 10), (0.6, 15), (0, 5)):
        play(rules, Command(heard=Heard(intensity=intensity)), seconds)
        weathers.append(rules.weather)
    assert weathers == ["rain", "storm", "storm", "rain"]


def test_live_sound_leaves_the_clock_and_messages_but_not_the_weather_timed_to_the_song(game):
    rules = game(events=(Event(at=1, weather="storm", message="Ahoy"),))
    assert play(rules, Command(heard=Heard()), 59) == ["Ahoy"]
    assert (rules.weather, rules.outcome) == ("clear", None)
    play(rules, Command(heard=Heard()), 1)
    assert rules.outcome == "lost"


def test_a_game_counts_only_the_beats_and_onsets_that_it_heard(game):
    rules = game()
    assert "beats_heard" not in rules.stats()
    for beats, onset in ((40.5, 0), (40.9, 0.2), (41.1, 0), (42.0, 1), (42.5, 0.1)):
        rules.step(Command(heard=Heard(beats=beats, onset=onset)), 0)
    assert (rules.stats()["beats_heard"], rules.stats()["onsets_heard"]) == (2, 3)
