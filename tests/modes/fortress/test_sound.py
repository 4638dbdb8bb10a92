import numpy as np

from songwreck.modes.fortress.sound import FortressSound
from songwreck.sim.contract import TICK_HZ, TICK_S, Command
from songwreck.synth import RATE, Engine
from tests.modes.fortress.yard import EAST, fortress, guard
from tests.synth.measures import band, decibels

TONE = np.tile(0.1 * np.sin(2 * np.pi * 2500 * np.arange(4 * RATE) / RATE)[:, None], 2).astype(np.float32)


def listen(rules, seconds, **command):
    engine, blocks = Engine(live=False, seed=1, song=[TONE]), []
    engine.song.volume = 0
    engine.render(TICK_S)
    engine.song.resume()
    engine.set_volume("ambience", 0)
    sound = FortressSound(rules, engine)
    for tick in range(round(seconds * TICK_HZ)):
        sound.witness(rules.step(Command(**command | {"use": command.get("use") and tick == 0}), 0))
        sound.update(tick * TICK_S, 0)
        blocks.append(engine.render(TICK_S))
    return np.vstack(blocks)[RATE // 2 :].T.astype(float)


def song_db(*rows, **command):
    return [decibels(band(side, 2450, 2550)) for side in listen(fortress(rows), 1, **command)]


def test_the_song_comes_from_the_radio_through_whatever_is_between():
    left, right = song_db("S....R")
    assert right > left + 3
    assert song_db("S.D..R")[1] < right - 15
    assert max(song_db("S....r")) < right - 40
    assert max(song_db("SR....", use=True, heading=EAST)) < right - 30


def test_what_is_too_quiet_for_a_guard_is_quiet_for_the_player():
    walking, creeping = (listen(fortress([":S::::::"]), 2, east=1, pace=pace) for pace in ("walk", "creep"))
    assert decibels(walking) > decibels(creeping) + 10


def test_a_sleeper_is_heard_from_his_side():
    left, right = listen(fortress(["......S"], guard(3, 1, kind="sleeper")), 4)
    assert decibels(left) > decibels(right) + 6 > -60
