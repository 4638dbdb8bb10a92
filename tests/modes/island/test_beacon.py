import math
from dataclasses import replace

import numpy as np

from songwreck.modes.island.beacon import STROKES
from songwreck.modes.island.bots import BOTS
from songwreck.sim.contract import TICK_S
from songwreck.terrain.mission import Placed
from tests.modes.island.games import STILL, USE, VERSE_AND_CHORUS, game, play, post, skip_to
from tests.worlds import song

BEACON = Placed("beacon", 0, 4)
ON_S, OFF_S, BEAT_S = 1.25, 1.5, 0.5


def stroke(rules, at_s):
    skip_to(rules, at_s - TICK_S)
    return play(rules, USE)


def test_a_stroke_is_silent_on_the_beat_and_loud_off_it():
    for at_s, kind, score in ((ON_S, "fanned", 10), (OFF_S, "fumble", 0)):
        rules = game(BEACON, Placed("hunter", 40, 0))
        post(rules.hunters[0], math.pi / 2)
        assert (stroke(rules, at_s)[0], rules.score) == (kind, score)
        assert bool(rules.hunters[0].suspicion) == (at_s == OFF_S)


def test_hammering_the_key_fans_it_less_than_keeping_time():
    hammered, timed = game(BEACON), game(BEACON)
    for _ in range(120):
        play(hammered, USE, 5 * TICK_S)
    for beat in range(18):
        stroke(timed, ON_S + beat * BEAT_S)
    assert hammered.beacon.strokes < timed.beacon.strokes / 2 == 9


def test_its_blaze_scares_off_hunters_and_heals():
    rules = game(BEACON, Placed("hunter", 30, 0))
    post(rules.hunters[0], math.pi / 2)
    rules.you.health = 50
    kinds = [stroke(rules, ON_S + beat * BEAT_S) for beat in range(STROKES)]
    assert kinds == [["fanned"]] * (STROKES - 1) + [["fanned", "blaze"]]
    play(rules, STILL, 2)
    assert (rules.hunters[0].activity, round(rules.you.health), rules.use) == ("flee", 60, None)
    assert rules.score == 10 * STROKES + 500


def test_with_no_beat_there_is_nothing_to_fan_it_to():
    none = np.zeros(0)
    music = song(VERSE_AND_CHORUS, duration=120)
    music = replace(music, beats=none, downbeats=none, onset_strengths=0 * music.onset_strengths)
    assert (game(BEACON).use, game(BEACON, music=music).use) == ("fan", None)


def test_the_expert_fans_it_while_it_waits():
    rules = game(Placed("flare_gun", 0, 1), Placed("flares", 1, 0), Placed("beacon", 0, 12))
    bot = BOTS["expert"]()
    while rules.time_s < 8:
        rules.step(bot.act(rules.observe()), rules.time_s + TICK_S)
    assert rules.stats()["strokes"] >= 10
