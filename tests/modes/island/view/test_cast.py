"""Which clips, effects and angles show the game. None of it needs a window."""

import math
import typing
from dataclasses import replace

import numpy as np
import pytest

from songwreck.modes.island.hunters.state import WIND_UP_S, Activity
from songwreck.modes.island.models import characters
from songwreck.modes.island.view.cast import hunters
from songwreck.modes.island.view.cast.castaway import Acting
from songwreck.modes.island.view.cast.stagehand import Tweens
from songwreck.modes.island.view.director.cuts import STEERABLE, Cuts
from songwreck.modes.island.view.director.opening import ENDS_S, Opening
from songwreck.modes.island.view.effects.fires import Equaliser
from songwreck.modes.island.view.effects.senses import Senses
from songwreck.modes.island.view.poses import castaway as castaway_poses
from songwreck.modes.island.view.poses import hunters as hunter_poses
from songwreck.sim.angles import turn_between
from songwreck.sim.contract import TICK_HZ, TICK_S, Command, Event
from songwreck.stage.cameras import FollowCamera
from songwreck.stage.models.clips import bake
from songwreck.terrain import grid
from songwreck.terrain.mission import Placed
from tests.modes.island.games import CHORUS_S, PRESSES, STILL, USE, game, north, play, skip_to


def hilly(island):
    x, y = grid.places()
    hills = 50 * (1 + np.sin(x / 7) * np.cos(y / 9)) * (island.levels > 0)
    return replace(island, levels=(island.levels + hills).astype(np.uint8))


def clips_shown(rules, command, seconds):
    acting, shown = Acting(rules), set()
    for _ in range(round(seconds * TICK_HZ)):
        acting.witness(rules.step(command, rules.time_s + TICK_S))
        shown |= {name for name, _, weight in acting.layers(0, 0, rules.time_s) if weight > 0.5}
        command = replace(command, **PRESSES)
    assert shown <= castaway_poses.CLIPS.keys()
    return shown


def test_whatever_the_castaway_does_has_its_own_clip():
    rules = game(Placed("tree", 0, 1.5))
    rules.you.pack["wood"] = 1
    assert clips_shown(rules, USE, 3) == {"shin_up", "sit"}
    play(rules, USE, 2)
    for clip, command in {
        "run": Command(north=-1, pace="run"),
        "kindle": Command(kindle=True),
        "walk": Command(east=1),
        "throw": Command(throw=True),
        "creep": Command(east=1, pace="creep"),
        "dig": Command(dig=True),
    }.items():
        assert clip in clips_shown(rules, command, 2)
    for clip, time_s, command in (
        ("dash", 30.25, Command(dash=True)),
        ("stumble", 35.5, Command(dash=True)),
        ("spring", 40.25, Command(jump=True)),
        ("air", 45.5, Command(jump=True)),
    ):
        play(rules, STILL, 1)
        skip_to(rules, time_s)
        assert clips_shown(rules, command, 0.1) & {"dash", "stumble", "spring", "air"} == {clip}
    rules.you.health = 0
    assert clips_shown(rules, STILL, 0.1) <= {"dying"}


@pytest.mark.parametrize("gait", ["creep", "walk", "run", "climb", "swim"])
def test_every_gait_moves_the_limbs_of_each_side_in_turn(gait):
    quarter, three_quarters = (castaway_poses.CLIPS[gait](strides) for strides in (0.25, 0.75))
    assert quarter["left_arm"][0] == pytest.approx(three_quarters["right_arm"][0])
    assert abs(quarter["left_arm"][0] - quarter["right_arm"][0]) > 0.4


def test_the_idle_foot_comes_down_on_the_beat():
    [(name, phase, _), _] = Acting(game()).layers(0, 7.0, 0)
    toes = [castaway_poses.CLIPS[name](phase + beats / 2)["right_foot"][0] for beats in (-0.3, 0, 0.3)]
    assert toes[1] < min(toes[0] - 0.5, toes[2])


def test_every_clip_of_the_castaway_fits_its_bones():
    for clip in castaway_poses.CLIPS.values():
        assert np.nanmax(np.abs(bake(clip, characters.castaway(0).index))) > 0.3


def test_each_activity_looks_different_and_anger_shows_over_it():
    [hunter] = game(Placed("hunter", 0, 40)).hunters
    hunter.speed_mps, shown = 1, set()
    for activity in typing.get_args(Activity):
        hunter.begin(activity, 0, 2)
        shown.add(hunters.layers(hunter, 0, 0, 0.3)[0][0])
    assert len(shown & hunter_poses.CLIPS.keys()) == len(typing.get_args(Activity))
    hunter.begin("wander", 0)
    hunter.angry_until_s = 1
    assert [name for name, *_ in hunters.layers(hunter, 0, 0, 0.3)] == ["wander", "anger"]
    hunter.begin("bite", 0, WIND_UP_S)
    assert hunters.layers(hunter, 0, 0, WIND_UP_S / 2) == (("bite", 0.5, 1),)


def test_eyes_redden_and_brighten_with_suspicion():
    [hunter] = game(Placed("hunter", 0, 40)).hunters
    reds, greens, _ = np.transpose([hunters.eyes(replace(hunter, suspicion=s), 0) for s in (0, 0.5, 1)])
    assert (np.diff(reds) > 0).all()
    assert (np.diff(greens) < 0).all()


def test_a_walker_is_drawn_between_two_ticks_turning_the_short_way():
    [hunter] = walkers = game(Placed("hunter", 0, 40)).hunters
    tweens = Tweens(walkers)
    for hunter.x, hunter.heading in ((0, 3.0), (2, -3.0)):
        tweens.tick()
    assert tweens.at(0, 0.5)[:3] == pytest.approx((1, 40, math.pi))


def test_a_ring_spreads_as_far_as_its_noise_carries():
    def reach_of_a_step(**options):
        rules = game(**options)
        senses = Senses(rules, None)
        senses.hear(Event("step", 0, 0, 5, "run grass"))
        carries_m = rules.air.reaches_m(["run grass"], (0, 0, 5)).item()
        assert all(ring.reach_m == pytest.approx(carries_m) for ring in senses.rings)
        return sum(ring.reach_m for ring in senses.rings)

    assert reach_of_a_step(at_s=10) > 2 * reach_of_a_step(at_s=CHORUS_S) > 0
    assert reach_of_a_step(difficulty="classic") == 0


def test_a_tongue_of_flame_leaps_with_its_own_band_and_falls_back():
    equaliser, steady = Equaliser(), np.full(8, 0.5)
    before = equaliser.follow(steady, TICK_S)
    hit = equaliser.follow(steady + 0.2 * (np.arange(8) == 1), TICK_S)
    assert (hit > 2 * before).tolist() == [False, True, *[False] * 6]
    assert equaliser.follow(steady, 1) == pytest.approx(before, abs=0.01)


@pytest.mark.parametrize("steered", [False, True])
def test_cuts_fall_on_onsets_a_second_apart_and_stay_above_the_hills(steered):
    rules = game(island=hilly)
    cuts, body, cuts_s, eye, turns = Cuts(rules, steered=steered), rules.player, [], None, []
    for _ in range(15 * TICK_HZ):
        play(rules, north())
        cuts.tick()
        shot = cuts.shot((body.x, body.y, body.z), 0, rules.time_s, TICK_S)
        assert shot.eye[2] > rules.ground.height(*shot.eye[:2]) + 0.3
        if eye and math.dist(eye[:2], shot.eye[:2]) > 1:
            cuts_s.append(rules.time_s)
            assert rules.music.hit.strength
        eye = shot.eye
        turns.append(abs(turn_between(0, shot.heading)))
    assert len(cuts_s) > 4
    assert np.diff(cuts_s).min() >= 1
    assert (max(turns) <= STEERABLE) == steered


def test_the_opening_flies_clear_of_the_hills_and_lands_behind_the_castaway():
    rules = game(Placed("wreck", 0, 240), island=hilly)
    feet = rules.player.x, rules.player.y, rules.player.z
    last = FollowCamera(rules.ground, 0).shot((*feet[:2], feet[2] + 1.5), 1, first_person=False, hurry=0)
    opening = Opening(rules)
    for time_s in np.linspace(0, ENDS_S, 200).tolist():
        shot = opening.shot(time_s, last, feet)
        assert shot.eye[2] > max(rules.ground.height(*shot.eye[:2]), 0) + 0.3
    assert (*shot.eye, *shot.forward) == pytest.approx((*last.eye, *last.forward))
