from dataclasses import replace

import numpy as np
import pytest

from songwreck.modes.ride import rules as ride
from songwreck.modes.ride.chart import Star
from songwreck.modes.ride.level import make_level
from songwreck.modes.ride.options import Options
from songwreck.modes.ride.sound import RideSound
from songwreck.sim.contract import Command, Tap
from songwreck.synth import RATE, Engine
from tests.worlds import song, soundtrack


@pytest.fixture
def listen(monkeypatch):
    def start(key="A minor", lane=1, hold_s=0):
        """To a ride with one star, at 2 s. Each call is a tick, and gives the half second after it."""
        monkeypatch.setattr(ride, "make_chart", lambda *_: [Star(2, lane, 0, 0, hold_s, 1)])
        level = make_level(soundtrack(replace(song(duration=9), key=key)), Options())
        rules, engine = ride.RideRules(level, 0, "normal"), Engine(live=False, seed=0)
        sound = RideSound(rules, engine)

        def tick(time_s, *taps):
            sound.witness(rules.step(Command(taps=taps), time_s))
            return engine.render(0.5)[:, 0]

        return tick

    return start


def level(samples):
    return np.sqrt(np.mean(samples**2))


@pytest.mark.parametrize(
    ("key", "lane", "pitch_class"), [("A minor", 1, 9), ("A minor", 2, 4), ("D major", 3, 2), (None, 1, 0)]
)
def test_a_hit_starts_at_once_ends_soon_and_is_the_tonic_or_its_fifth(listen, key, lane, pitch_class):
    heard = listen(key, lane)(2, Tap(0))
    hz = np.abs(np.fft.rfft(heard, RATE)).argmax()
    assert round(69 + 12 * np.log2(hz / 440)) % 12 == pitch_class
    assert np.abs(heard).argmax() < 0.004 * RATE
    assert level(heard[RATE // 5 :]) < level(heard[: RATE // 20]) / 100


def test_a_held_star_sounds_until_it_is_let_go(listen):
    tick = listen(hold_s=3)
    tick(2, Tap(0))
    assert level(tick(2.5)) > 0.03
    tick(3, Tap(down=False))
    assert level(tick(3.5)) < 0.001


def test_a_lock_and_a_miss_are_heard_and_are_duller_than_a_hit(listen):
    hit, lock, miss = listen()(2, Tap(0)), listen()(1.5, Tap(0)), listen()(2.2)
    brightness = [level(np.diff(each)) / level(each) for each in (hit, lock, miss)]
    assert min(level(lock), level(miss)) > 0.01
    assert brightness[0] > max(brightness[1:])
