"""The song is your cover."""

import math
from dataclasses import replace

import numpy as np
import pytest

from songwreck.modes.island.cues import CUES, TABLE, levels_db
from songwreck.sim.contract import Command, Heard, Tune
from songwreck.sim.cues import baked, measure
from songwreck.terrain.mission import Placed, Start
from tests.modes.island.games import CHORUS_S, STILL, game, north, play, post, skip_to
from tests.worlds import song, soundtrack


def passing(pace="run", apart_m=20, **options):
    """A game with a hunter beside the way north, facing away from it."""
    rules = game(Placed("hunter", apart_m, 7), **options)
    post(rules.hunters[0], math.pi / 2)
    return rules, north(pace)


@pytest.mark.parametrize(
    ("pace", "at_s", "apart_m", "heard"),
    [
        ("run", 0, 38, True),
        ("run", CHORUS_S, 15, False),
        ("run", CHORUS_S, 5, True),
        ("walk", 0, 20, False),
        ("walk", 0, 7, True),
        ("walk", CHORUS_S, 5, False),
        ("creep", 0, 5, False),
    ],
)
def test_a_hunter_hears_steps_from_as_far_as_the_song_lets_them_carry(pace, at_s, apart_m, heard):
    rules, command = passing(pace, apart_m, at_s=at_s)
    assert ("heard" in play(rules, command, 2.5)) == heard


@pytest.mark.parametrize("at_s", [0, CHORUS_S])
def test_the_forecast_tells_how_far_a_plain_ear_hears(at_s):
    reach_m = game(at_s=at_s).forecast().reach_m["run"][0]
    for share, heard in ((0.75, True), (1.2, False)):
        rules, command = passing("run", share * reach_m, at_s=at_s)
        assert ("heard" in play(rules, command, 2)) == heard


def test_the_forecast_shows_the_chorus_coming():
    reach_m = game(at_s=56).forecast().reach_m["run"]
    assert reach_m[8] > 45
    assert reach_m[24] < 10


def test_each_hunter_has_its_own_ears():
    reach_m = game().forecast().reach_m["run"][0]
    rules = game(*(Placed("hunter", 1.02 * reach_m, y) for y in (2, 4, 6, 8)))
    for hunter in rules.hunters:
        post(hunter, math.pi / 2)
    play(rules, north(), 1)
    assert [one.kind for one in rules.hunters if one.suspicion] == ["keen"]


def test_rain_is_cover_too():
    assert game(weather="rain").forecast().reach_m["run"][0] < 0.8 * game().forecast().reach_m["run"][0]


def test_surf_covers_only_as_well_as_a_hunter_inland_hears_it():
    beach = Start(0, 243)
    reach_m = game(start=beach).forecast().reach_m["run"][0]
    assert reach_m < 0.9 * game().forecast().reach_m["run"][0]
    for share, heard in ((0.75, True), (1.2, False)):
        rules = game(Placed("hunter", 5, beach.y - share * reach_m), start=beach)
        post(rules.hunters[0], math.pi)
        assert ("heard" in play(rules, Command(east=1, pace="run"), 2)) == heard


def test_thunder_covers_for_a_moment():
    rules = game()
    rules.sky.struck_s = rules.time_s
    [[now_m, later_m]] = rules.air.reaches_m(["run grass"], (0, 0, 5), (0, 6))
    assert now_m < later_m / 10 ** (15 / 20)


def test_a_hill_between_keeps_steps_from_a_hunter():
    def raise_wall(island):
        levels = island.levels.copy()
        levels[:, 268:274] += 20
        return replace(island, levels=levels)

    rules, command = passing("run", 35, island=raise_wall)
    assert "heard" not in play(rules, command, 2.5)


def test_pausing_the_music_leaves_the_castaway_exposed_and_another_song_covers_at_once():
    rules, command = passing(at_s=CHORUS_S)
    assert "heard" in play(
        rules, replace(command, tune=Tune(rules.level.soundtrack, CHORUS_S, paused=True)), 1
    )
    rules, command = passing()
    loud = Tune(soundtrack(song((("A", 1.0),))), 0, changed=True)
    assert "heard" not in play(rules, replace(command, tune=loud), 2)


@pytest.mark.parametrize(("intensity", "heard"), [(0, True), (1, False)])
def test_live_sound_is_the_cover_when_listening(intensity, heard):
    rules, command = passing()
    assert ("heard" in play(rules, replace(command, heard=Heard(intensity=intensity)), 2)) == heard


@pytest.mark.parametrize(("late_s", "on_beat"), [(-0.09, True), (0.09, True), (-0.11, False), (0.11, False)])
def test_a_dash_on_the_beat_is_silent_and_free_and_off_it_is_loud(late_s, on_beat):
    rules, _ = passing(apart_m=10, at_s=10.25 + late_s - 1 / 60)
    happened = play(rules, Command(north=1, pace="creep", dash=True), 0.4)
    assert happened[0] == ("dash" if on_beat else "stumble")
    assert ("heard" in happened, rules.you.stamina < 90) == (not on_beat, not on_beat)
    assert 3.5 < rules.player.y < 4.3


def test_dashes_cannot_follow_each_other_on_every_beat():
    rules, kinds = game(), []
    for beat in range(4):
        skip_to(rules, 10.24 + beat / 2)
        kinds += play(rules, Command(dash=True))
    assert kinds == ["dash"] * 2


def test_dashes_run_out_so_that_creeping_and_dashing_is_slower_than_walking():
    rules, kinds = game(at_s=10.24), []
    for _ in range(40):
        kinds += play(rules, Command(north=1, pace="creep", dash=True), 0.5)
    assert (kinds[:3], kinds.count("dash"), "refused" in kinds) == (["dash"] * 3, 7, True)
    assert rules.player.y < 0.9 * 20 * 3.4


def test_running_close_by_unheard_scores_once():
    rules, command = passing(apart_m=14, at_s=CHORUS_S)
    play(rules, command, 2)
    play(rules, Command(north=-1, pace="run"), 2)
    play(rules, STILL, 1)
    assert (rules.stats()["slipped"], rules.score) == (1, 100)


@pytest.mark.parametrize(("pace", "level_db"), [("creep", 45), ("walk", 60), ("run", 75)])
def test_steps_are_about_as_loud_as_designed(pace, level_db):
    assert 10 * np.log10(np.sum(10 ** (levels_db(f"{pace} gravel") / 10))) == pytest.approx(level_db, abs=4)


def test_hunters_hear_the_levels_that_the_patches_have():
    assert baked(TABLE).keys() == CUES.keys()
    for name, cue in CUES.items():
        assert measure(cue) == pytest.approx(baked(TABLE)[name], abs=1.5), name
