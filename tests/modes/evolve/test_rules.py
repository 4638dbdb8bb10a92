import collections
import random

import numpy as np
import pytest

from songwreck.app.game import Request, play_headless
from songwreck.cli import main
from songwreck.modes.evolve import MODE, arena, waves
from songwreck.modes.evolve.difficulty import pressure_of
from songwreck.modes.evolve.foes import BOSSES, BREEDS, PATIENCE_S, WARNING_S
from songwreck.modes.evolve.level import make_level
from songwreck.modes.evolve.options import Options
from songwreck.modes.evolve.rules import FINALE_S
from songwreck.modes.evolve.scoring import MOST_MULTIPLIER, SHARD_POINTS
from songwreck.modes.evolve.ship import FULL_HULL, SHARDS_TO_FLOURISH, Ship
from tests.modes.evolve.games import kinds, kit, place, run
from tests.worlds import song, soundtrack


def test_the_guns_wait_for_the_players_first_touch(empty_field):
    rules = empty_field()
    rules.ship.firing = False
    assert "note" not in kinds(run(rules, 1))
    assert "note" in kinds(run(rules, north=1) + run(rules, 0.3))


def test_the_ship_stays_on_the_field_and_is_no_quicker_on_a_slant(empty_field):
    rules = empty_field()
    run(rules, 0.4, east=1, north=1)
    assert np.hypot(rules.ship.vx, rules.ship.vy) == pytest.approx(arena.SHIP_SPEED, rel=0.01)
    run(rules, 4, east=1, north=1)
    assert (rules.ship.x, rules.ship.y) == pytest.approx((31.3, 7.3))


def test_a_small_rock_breaks_for_points(empty_field, tmp_path):
    rules = empty_field(**kit(tmp_path))
    place(rules, "pebble", 20)
    assert [(each.text, each.z) for each in run(rules, 1.2) if each.kind == "destroyed"] == [("pebble", 20)]
    assert (rules.score, rules.ship.hull) == (20, FULL_HULL)


def test_a_large_rock_stops_bullets_and_harms_the_hull_once(empty_field, tmp_path):
    rules = empty_field(**kit(tmp_path))
    boulder, hidden = place(rules, "boulder", 14), place(rules, "pod", 24)
    assert "blocked" in kinds(run(rules, 1.2))
    assert (boulder in rules.horde.foes, hidden.hull) == (True, hidden.most)
    run(rules, 1.2)
    assert rules.ship.hull == FULL_HULL - BREEDS["boulder"].harm


def test_a_blow_ends_the_streak_and_the_last_one_the_game(empty_field):
    rules = empty_field()
    rules.tally.streak, rules.ship.hull = 25, 5
    assert rules.tally.multiplier == 3
    rules.horde.shots = np.array([[rules.ship.x, 0, 0, 0]])
    assert kinds(run(rules))[-2:] == ["hurt", "lost"]
    assert (rules.tally.multiplier, rules.outcome) == (1, None)
    run(rules, FINALE_S + 0.1)
    assert rules.outcome == "lost"


def test_a_flourish_needs_a_full_charge_and_sweeps_the_shots_away(empty_field):
    rules = empty_field()
    rules.horde.shots, rules.ship.charge = np.array([[20.0, 5, -1, 0]]), 0.99
    run(rules, picks=("flourish",))
    assert len(rules.horde.shots) == 1
    rules.ship.charge = 1
    run(rules, picks=("flourish",))
    assert (len(rules.horde.shots), rules.ship.charge, len(rules.bullets.all)) == (0, 0, 24)


@pytest.mark.parametrize("kind", ["diver", "comet", "stalker"])
def test_a_charge_is_announced(empty_field, kind):
    rules = empty_field()
    rules.ship.firing = False
    rules.horde.add(kind, 3)
    warned = sum(len(rules.observe().warnings) for _ in range(200) if run(rules) is not None)
    assert warned / 60 == pytest.approx(WARNING_S, abs=0.05)


@pytest.mark.parametrize("kind", sorted(set(BREEDS) - set(BOSSES)))
def test_every_lesser_foe_comes_on_to_the_field_and_leaves_it(empty_field, kind):
    rules = empty_field()
    foe, seen = rules.horde.add(kind, 4), False
    for _ in range(40 * 60):
        rules.horde.step(0, (6, 0), beat=False)
        seen |= foe.on_field
    assert (seen, rules.horde.foes) == (True, [])


def test_foes_fire_on_the_songs_beats(empty_field):
    rules = empty_field(soundtrack(song()))
    rules.ship.firing, rules.ship.shield_s = False, 99
    rules.horde.add("organ", 0)
    times = np.array([rules.time_s for _ in range(600) if "volley" in kinds(run(rules))])
    assert len(times) > 3
    assert times % 0.5 == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_level_is_won_by_its_boss_falling(empty_field, level):
    rules = empty_field(level=level)
    rules.time_s = rules.level.boss_s
    assert [event.text for event in run(rules) if event.kind == "boss"] == [BOSSES[level - 1]]
    rules.horde.boss.hull, rules.horde.boss.x = 0.1, 10
    run(rules, FINALE_S + 1)
    assert rules.outcome == "won"
    assert MODE.sequel(rules.level.options).level == level + 1


def boss_fight(rules, age_s):
    rules.time_s, rules.ship.shield_s, rules.ship.firing = rules.level.boss_s, 999, False
    run(rules)
    rules.horde.boss.age_s = age_s
    return rules.horde.boss


def test_a_boss_loses_more_worth_by_waiting_than_its_escorts_bring(empty_field):
    rules = empty_field()
    boss, escorts = boss_fight(rules, 0), set()
    at_once = rules.tally.kill(boss)
    for _ in range(20):
        run(rules, 1)
        escorts |= {foe.id for foe in rules.horde.foes if foe is not boss}
    farmed = len(escorts) * MOST_MULTIPLIER * (BREEDS["dart"].points + SHARD_POINTS)
    assert 0 < farmed < at_once - rules.tally.kill(boss)


def test_a_furious_boss_says_so_once_and_leaves_nothing_to_farm(empty_field):
    rules = empty_field()
    boss = boss_fight(rules, PATIENCE_S - 1)
    assert kinds(run(rules, 11)).count("fury") == 1
    assert rules.horde.foes == [boss]


def test_the_last_shard_of_so_many_charges_a_flourish():
    ship = Ship()
    charged = [ship.take_shard() for _ in range(SHARDS_TO_FLOURISH + 1)]
    assert charged == [False] * (SHARDS_TO_FLOURISH - 1) + [True, False]


def test_loud_sections_are_crowded_and_quiet_ones_rocky():
    form = [("A", 0.5), ("B", 0.05), ("C", 1.0), ("A", 0.5)]
    level = make_level(soundtrack(song(form, duration=240)), Options(level=2))
    counts = collections.Counter()
    for arrival in waves.plan(level, pressure_of("normal", 2), random.Random(0)):
        counts[arrival.time_s // 60, arrival.kind in ("pebble", "boulder")] += (
            BREEDS[arrival.kind].points or 20
        )
    assert counts[2, False] > 2.5 * counts[1, False]
    assert counts[1, True] > counts[2, True]
    assert level.boss_s == 180


@pytest.mark.parametrize(("duration", "boss_s"), [(2, 75), (10_000, 200)])
def test_a_level_is_of_a_fair_length_whatever_the_songs(duration, boss_s):
    assert make_level(soundtrack(song(duration=duration)), Options()).boss_s == boss_s


@pytest.mark.parametrize("level", [0, 10])
def test_a_level_that_does_not_exist_is_refused(level, capsys):
    assert main(["play", "evolve", "--headless", "--level", str(level)]) == 2
    assert "--level" in capsys.readouterr().err


def test_a_seed_gives_the_same_game_and_its_figures():
    first, again, other = (
        play_headless(Request(MODE, [], Options(), pytest.fail, seed, bot="expert"), 10) for seed in (1, 1, 2)
    )
    assert first == again
    assert first.state_hash != other.state_hash
    wanted = {
        "generations": 0,
        "play_seconds": 10,
        "weapon_nodes": 9,
        "weapon_connections": 25,
        "tune_nodes": 9,
    }
    assert first.stats.items() >= wanted.items()
